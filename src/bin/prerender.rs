//! Trunk's post_build hook: renders the lesson into the staged page.

use std::path::Path;

fn main() -> Result<(), String> {
    let staging = std::env::var_os("TRUNK_STAGING_DIR").ok_or("run this through Trunk")?;
    ari_lab::site::publish(Path::new("."), staging.as_ref(), &ari_lab::ui::Prerenderer)
}
