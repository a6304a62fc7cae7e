//! The jobs of the site builder that need no pre-rendering, and so no native build of the app.

use anyhow::{Context, Result, bail};
use site::Build;
use std::env;
use std::path::Path;

fn main() -> Result<()> {
    // Trunk runs its hooks in a folder of its own, and Cargo names this crate's.
    let root =
        &Path::new(&env::var_os("CARGO_MANIFEST_DIR").context("run this through Cargo")?).join("../..");
    let preview = Build::Preview { is_packed: env::var_os("ARI_LAB_PACKED").is_some() };
    let arguments: Vec<String> = env::args().skip(1).collect();
    match (&arguments.iter().map(String::as_str).collect::<Vec<_>>()[..], env::var_os("TRUNK_STAGING_DIR")) {
        (["translated", language], _) => site::record_translation(root, language),
        (["package-licences", folder], _) => site::Licences::of_package(root)?.write(folder.as_ref()),
        (["preview", folder], _) => site::publish(root, folder.as_ref(), preview),
        (["preview"], Some(staging)) => site::publish(root, staging.as_ref(), preview),
        _ => bail!("usage: site preview FOLDER, site package-licences FOLDER, or site translated LANGUAGE"),
    }
}
