//! The page. Built for the browser it brings the figures to life; built natively it pre-renders them.

mod ui;

#[cfg(feature = "prerender")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let staging = std::env::var_os("TRUNK_STAGING_DIR").ok_or("Trunk runs this, as a post_build hook")?;
    Ok(ari_lab::site::publish(std::path::Path::new("."), staging.as_ref(), &ui::prerender::Prerenderer)?)
}

#[cfg(not(feature = "prerender"))]
fn main() {
    ui::start();
}
