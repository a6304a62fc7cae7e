//! Brings the lesson's figures to life.

fn main() {
    ari_lab::ui::start();
}
