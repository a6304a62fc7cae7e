//! The module that holds the Calculator view alone.

fn main() {
    app::start(|_, name| app::views::calculator::figure(name));
}
