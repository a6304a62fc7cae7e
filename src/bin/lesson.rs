//! The module that holds the Lesson view alone.

fn main() {
    app::start(|_, name| app::views::lesson::figure(name));
}
