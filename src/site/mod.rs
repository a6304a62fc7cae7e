//! Turns `src/content`, `style` and Trunk's output into the finished site, at build time.

mod examples;
mod lesson;
mod markdown;
mod math;
mod publish;
mod question;
mod styles;

pub use examples::{Example, Examples};
pub use lesson::Lesson;
pub use publish::publish;
pub use question::{Choice, Question};

use std::path::{Path, PathBuf};

/// An error is a message for whoever is editing the content.
pub type Result<T> = std::result::Result<T, String>;

/// Draws the figures that the Markdown asks for.
pub trait Figures {
    /// The first state of a live figure; `None` for an unknown name.
    fn live(&self, name: &str) -> Option<String>;
    /// Examples side by side, each with a link that opens it in the lab.
    fn examples(&self, examples: &[(&str, &Example)]) -> String;
}

fn read(path: &Path) -> Result<String> {
    std::fs::read_to_string(path).map_err(at(path))
}

/// The files of a folder that have this extension, by name.
fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let entries = std::fs::read_dir(folder).map_err(at(folder))?.flatten().map(|entry| entry.path());
    let mut paths: Vec<_> =
        entries.filter(|path| path.extension().is_some_and(|own| own == extension)).collect();
    paths.sort();
    Ok(paths)
}

fn at<E: std::fmt::Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", path.display())
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
