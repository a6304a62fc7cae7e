//! Build tools: one on PATH is used when its version fits, and otherwise the pinned one is installed.

use crate::shell::{Result, Shell, TOOLS};
use std::ops::Range;
use std::path::Path;

struct Tool {
    program: &'static str,
    fits: Range<[u32; 3]>,
    /// Takes the folder to install into as its last argument.
    install: &'static str,
}

const TRUNK: Tool = Tool {
    program: "trunk",
    fits: [0, 21, 14]..[0, 22, 0],
    install: "cargo install --debug --locked trunk@0.21.14 --root",
};
const WASM_BINDGEN: Tool = Tool {
    program: "wasm-bindgen",
    fits: [0, 2, 132]..[0, 2, 133],
    install: "cargo install --debug --locked wasm-bindgen-cli@0.2.132 --root",
};
/// Older versions, Debian's among them, break the page at run time.
const WASM_OPT: Tool = Tool {
    program: "wasm-opt",
    fits: [121, 0, 0]..[u32::MAX, 0, 0],
    install: "npm install binaryen@132.0.0 --prefix",
};
const WASM_PACK: Tool = Tool {
    program: "wasm-pack",
    fits: [0, 14, 0]..[0, 16, 0],
    install: "cargo install --debug --locked wasm-pack@0.14.0 --root",
};

pub fn for_preview(shell: &Shell) -> Result {
    if !Path::new(&shell.capture("rustc --print target-libdir --target wasm32-unknown-unknown")?).is_dir() {
        shell.say("Rust's wasm32 target is missing; adding it");
        shell.run("rustup target add wasm32-unknown-unknown", &[])?;
    }
    [TRUNK, WASM_BINDGEN].iter().try_for_each(|tool| tool.ensure(shell))
}

pub fn for_release(shell: &Shell) -> Result {
    for_preview(shell)?;
    [WASM_OPT, WASM_PACK].iter().try_for_each(|tool| tool.ensure(shell))
}

pub fn node_packages(shell: &Shell) -> Result {
    let modified = |path: &str| shell.root.join(path).metadata().and_then(|file| file.modified()).ok();
    if modified("tests/node_modules/.package-lock.json") < modified("tests/package-lock.json") {
        shell.run("npm --prefix tests ci", &[])?;
    }
    Ok(())
}

/// Python with the libraries that the tests and benchmarks compare against, in a virtual environment of its own.
/// Set `ARI_LAB_PYTHON` to use another.
pub fn python(shell: &mut Shell) -> Result {
    if std::env::var_os("ARI_LAB_PYTHON").is_some() {
        return Ok(());
    }
    let (system, scripts) = if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
    let (python, pip) = (format!("{TOOLS}/python/{scripts}/python"), format!("{TOOLS}/python/{scripts}/pip"));
    if shell.find(&pip).is_none() {
        let advice = |error| format!("{error}; the tests need Python 3.11 or later, with its venv module");
        shell.run(&format!("{system} -m venv {TOOLS}/python"), &[]).map_err(advice)?;
    }
    shell.run(
        &format!("{python} -m pip install --quiet --disable-pip-version-check -r tests/requirements.txt"),
        &[],
    )?;
    let python = shell.root.join(python);
    shell.export("ARI_LAB_PYTHON", python);
    Ok(())
}

impl Tool {
    fn ensure(&self, shell: &Shell) -> Result {
        let program = self.program;
        match shell.capture(&format!("{program} --version")) {
            Ok(found) if self.fits.contains(&version(&found)) => return Ok(()),
            Ok(found) => {
                shell.say(&format!("{found} does not fit; installing the pinned version in {TOOLS}"))
            }
            Err(_) => shell.say(&format!(
                "{program} is missing; installing it in {TOOLS}, which can take a few minutes"
            )),
        }
        // The tools are built without optimisation or debug information, which makes the first run much shorter.
        let mut shell = shell.clone();
        shell.export("CARGO_PROFILE_DEV_DEBUG", "false");
        shell.run(self.install, &[TOOLS])
    }
}

/// The first numbers in a line such as `wasm-opt version 121 (version_121)`.
fn version(line: &str) -> [u32; 3] {
    let word = line
        .split_whitespace()
        .find(|word| word.starts_with(|c: char| c.is_ascii_digit()))
        .unwrap_or_default();
    let mut parts = word.split('.').map(|part| part.parse().unwrap_or(0));
    [(); 3].map(|()| parts.next().unwrap_or(0))
}
