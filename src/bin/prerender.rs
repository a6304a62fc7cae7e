//! Trunk's last step: renders the content and each figure's first state into the finished site.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let staging = std::env::var_os("TRUNK_STAGING_DIR").ok_or("run this through Trunk")?;
    Ok(site::publish(".".as_ref(), staging.as_ref(), site::Build::Release(app::prerender))?)
}

#[cfg(target_arch = "wasm32")]
fn main() {}
