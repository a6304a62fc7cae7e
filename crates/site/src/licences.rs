//! The licences and notices of everything that is compiled into the site or the package.

use crate::files;
use anyhow::{Context, Result, bail, ensure};
use minijinja::{Environment, context};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The crates of this workspace that are compiled for the site.
const SITE_CRATES: [&str; 2] = ["app", "workers"];
const PACKAGE_CRATES: [&str; 1] = ["js"];
const TARGET: &str = "wasm32-unknown-unknown";
/// A crate's file is a notice when its name starts with one of these.
const NOTICE_NAMES: [&str; 6] = ["LICENSE", "LICENCE", "UNLICENSE", "COPYING", "COPYRIGHT", "NOTICE"];

/// A text, and everything that it applies to.
#[derive(Serialize)]
struct Notice {
    works: Vec<String>,
    text: String,
}

#[derive(Default)]
pub struct Licences {
    notices: Vec<Notice>,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
    authors: Vec<String>,
    license: Option<String>,
    /// A crate of this workspace has none.
    source: Option<String>,
    manifest_path: PathBuf,
}

impl Licences {
    pub fn of_site(root: &Path) -> Result<Self> {
        let mut licences = Self::of_crates(root, &SITE_CRATES)?;
        licences.add("STIX Two Math", files::read(&root.join("style/fonts/OFL.txt"))?);
        Ok(licences)
    }

    pub fn of_package(root: &Path) -> Result<Self> {
        Self::of_crates(root, &PACKAGE_CRATES)
    }

    /// Writes `licences.html` in a folder.
    pub fn write(&self, folder: &Path) -> Result<()> {
        files::write(&folder.join("licences.html"), self.render(true)?)
    }

    /// The notices as HTML to put inside another page.
    pub(crate) fn fragment(&self) -> Result<String> {
        self.render(false)
    }

    fn render(&self, is_page: bool) -> Result<String> {
        let values = context!(is_page, notices => minijinja::value::Serde(&self.notices));
        Ok(Environment::new().render_named_str("licences.html", include_str!("licences.html"), values)?)
    }

    fn of_crates(root: &Path, roots: &[&str]) -> Result<Self> {
        let mut licences = Self::default();
        let (mit, apache) =
            (files::read(&root.join("LICENSE-MIT"))?, files::read(&root.join("LICENSE-APACHE"))?);
        let mit_terms = &mit[mit.find("Permission").context("LICENSE-MIT has no terms")?..];
        let mit_for = |holders: &str| format!("MIT License\n\nCopyright (c) {holders}\n\n{mit_terms}");
        licences.add("ARI Lab", mit.clone());
        licences.add("ARI Lab", apache.clone());
        licences.add("The Rust standard library", mit_for("The Rust Project Contributors"));

        for shipped in shipped_crates(root, roots)? {
            let (work, mut texts) = (format!("{} {}", shipped.name, shipped.version), shipped.notices()?);
            if texts.is_empty() {
                // Some crates name a licence but leave its text out of what they publish.
                texts.push(match shipped.authors.join(", ") {
                    authors if shipped.offers("MIT") && !authors.is_empty() => mit_for(&authors),
                    _ if shipped.offers("MIT") => mit_for(&format!("The {} contributors", shipped.name)),
                    _ if shipped.offers("Apache-2.0") => apache.clone(),
                    _ => bail!("{work} has no licence text, and its licence is {:?}", shipped.license),
                });
            }
            texts.into_iter().for_each(|text| licences.add(&work, text));
        }
        Ok(licences)
    }

    fn add(&mut self, work: &str, text: String) {
        let is_same = |notice: &&mut Notice| notice.text.split_whitespace().eq(text.split_whitespace());
        match self.notices.iter_mut().find(is_same) {
            Some(notice) => notice.works.push(work.into()),
            None => self.notices.push(Notice { works: vec![work.into()], text: text.trim().into() }),
        }
    }
}

impl Crate {
    /// Whether this licence alone is enough to use the crate.
    fn offers(&self, licence: &str) -> bool {
        let expression = self.license.as_deref().unwrap_or_default();
        !expression.contains("AND") && expression.split([' ', '/']).any(|word| word == licence)
    }

    /// The texts that the crate publishes. Where it offers MIT as a choice, the longer Apache text is left out.
    fn notices(&self) -> Result<Vec<String>> {
        let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        let mut paths = BTreeSet::new();
        for entry in self.manifest_path.with_file_name("").read_dir()? {
            let path = entry?.path();
            if path.is_file() && NOTICE_NAMES.iter().any(|start| name(&path).starts_with(start)) {
                paths.insert(path);
            }
        }
        if self.offers("MIT") && paths.iter().any(|path| name(path).contains("MIT")) {
            paths.retain(|path| !name(path).contains("APACHE"));
        }
        paths.iter().map(|path| files::read(path)).collect()
    }
}

/// Other people's crates that these depend on in the browser. Macros and build scripts do not ship.
fn shipped_crates(root: &Path, roots: &[&str]) -> Result<Vec<Crate>> {
    let packages: String = roots.iter().map(|name| format!(" --package {name}")).collect();
    let tree =
        cargo(root, &format!("tree --edges normal,no-proc-macro --prefix none --target {TARGET}{packages}"))?;
    let shipped: BTreeSet<_> = tree.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>()).collect();
    let metadata = cargo(root, &format!("metadata --format-version 1 --filter-platform {TARGET}"))?;
    let mut crates = serde_json::from_str::<Metadata>(&metadata)?.packages;
    crates.retain(|package| {
        package.source.is_some() && shipped.contains(&vec![&*package.name, &format!("v{}", package.version)])
    });
    Ok(crates)
}

fn cargo(root: &Path, arguments: &str) -> Result<String> {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    let output = command.args(arguments.split(' ')).arg("--locked").current_dir(root).output()?;
    ensure!(output.status.success(), "cargo {arguments} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
