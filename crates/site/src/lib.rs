//! Turns `content`, `style` and Trunk's output into the finished site.

mod archive;
mod assets;
mod catalogue;
mod examples;
mod files;
mod language;
mod licences;
mod markdown;
mod math;
mod page;
mod question;
mod sections;
mod styles;
mod translations;
mod usage;

pub use examples::{Example, Examples};
pub use language::Language;
pub use licences::Licences;
pub use question::{Choice, Question};
pub use translations::{check_translation, record_translation};

use anyhow::Result;
use assets::Assets;
use page::Page;
use std::path::Path;

/// The views that have sections of prose, in the order of the header.
const VIEWS: [&str; 5] = ["lesson", "practice", "methods", "calculator", "teach"];

/// Renders the first state of a view's figure in the installed language; `None` for an unknown name.
pub type Prerender = fn(view: &str, figure: &str) -> Option<String>;

/// How much of the site to build.
#[derive(Clone, Copy)]
pub enum Build {
    /// Quick to make. One module serves every view, and the figures are empty until it runs.
    Preview {
        is_packed: bool,
    },
    Release(Prerender),
}

impl Build {
    /// Whether to make what is handed on to others: the one-file edition, the licences and the zip.
    fn is_packed(self) -> bool {
        !matches!(self, Self::Preview { is_packed: false })
    }
}

/// Finishes the site in `folder`, where Trunk has put the wasm modules. `root` is the project's folder.
pub fn publish(root: &Path, folder: &Path, build: Build) -> Result<()> {
    let languages = Language::load_all(root)?;
    usage::check(root, &languages[0], build)?;
    for language in &languages[1..] {
        for piece in check_translation(&languages[0], language)? {
            eprintln!(
                "warning: the English of “{piece}” has changed since it was translated into {}",
                language.code
            );
        }
    }
    let assets = Assets::write(root, folder, &languages, build)?;
    let styles = styles::combined(&root.join("style/page"))?;
    let licences = build.is_packed().then(|| Licences::of_site(root)).transpose()?;
    let licences = licences.as_ref();
    for language in &languages {
        Page { root, language, languages: &languages, assets: &assets, styles: &styles, licences, build }
            .write(folder)?;
    }
    if let Some(licences) = licences {
        licences.write(folder)?;
        archive::write(folder)?;
    }
    Ok(())
}
