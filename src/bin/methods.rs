//! The module that holds the Methods view alone.

fn main() {
    app::start(|_, name| app::views::methods::figure(name));
}
