//! The module that holds the Practice view alone.

fn main() {
    app::start(|_, name| app::views::practice::figure(name));
}
