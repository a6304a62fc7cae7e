//! The fully optimised site and JavaScript package.

use crate::shell::{Result, Shell};
use crate::tools;

/// Files that go in the package beside what wasm-pack builds, and their names there.
const PACKAGE_FILES: [(&str, &str); 4] = [
    ("crates/js/package.json", "package.json"),
    ("docs/library.md", "README.md"),
    ("LICENSE-APACHE", "LICENSE-APACHE"),
    ("LICENSE-MIT", "LICENSE-MIT"),
];

pub fn build(shell: &Shell) -> Result {
    tools::for_release(shell)?;
    let shell = without_home_in_wasm(shell);
    shell.run("trunk build", &[])?;
    package(&shell)
}

fn package(shell: &Shell) -> Result {
    let folder = shell.root.join("pkg");
    if folder.exists() {
        std::fs::remove_dir_all(&folder).map_err(|error| format!("cannot empty pkg: {error}"))?;
    }
    shell.run(
        "wasm-pack build crates/js --mode no-install --target web --release --no-pack",
        &["--out-dir", "../../pkg", "--out-name", "ari_lab", "--", "--locked"],
    )?;
    for (source, name) in PACKAGE_FILES {
        std::fs::copy(shell.root.join(source), folder.join(name))
            .map_err(|error| format!("cannot copy {source}: {error}"))?;
    }
    shell.run("cargo run --quiet --locked --package site -- package-licences pkg", &[])
}

/// Panic messages name their source files, and a published build should not carry the builder's name.
fn without_home_in_wasm(shell: &Shell) -> Shell {
    let mut shell = shell.clone();
    let Some(home) = std::env::home_dir() else { return shell };
    let remap = format!("--remap-path-prefix={}=~", home.display());
    let own_flags = std::env::var("RUSTFLAGS").ok();
    if own_flags.is_none() && !remap.contains(' ') {
        // Cargo adds this to the flags in .cargo/config.toml, and leaves native builds as they are.
        shell.export("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", remap);
    } else {
        // Only this form allows a space and outranks RUSTFLAGS. It replaces the file's flags, so they are repeated.
        let own_flags = own_flags.iter().flat_map(|flags| flags.split_whitespace());
        let flags: Vec<&str> = own_flags.chain(["--cfg", "erase_components", &remap]).collect();
        shell.export("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    }
    shell
}
