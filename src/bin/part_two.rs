//! The two figures that need a worker. src/site/boot.js loads this when the reader nears them.

fn main() {
    ari_lab::ui::part_two::start();
}
