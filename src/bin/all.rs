//! The module that holds every view. Teach, the one-file edition and the preview use it.

fn main() {
    app::start(app::views::figure);
}
