use crate::catalogue::Catalogue;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

const ENGLISH: &str = "en";

/// One folder of `content`.
pub struct Language {
    /// The folder's name, which is also the language's folder on the site.
    pub code: String,
    pub folder: PathBuf,
    pub(crate) catalogue: Catalogue,
}

impl Language {
    pub fn load(root: &Path, code: &str) -> Result<Self> {
        let folder = root.join("content").join(code);
        Ok(Self { code: code.into(), catalogue: Catalogue::load(&folder.join("messages"))?, folder })
    }

    pub fn english(root: &Path) -> Result<Self> {
        Self::load(root, ENGLISH)
    }

    /// English, and then the translations.
    pub fn load_all(root: &Path) -> Result<Vec<Self>> {
        let folders =
            std::fs::read_dir(root.join("content"))?.flatten().filter(|entry| entry.path().is_dir());
        let mut codes: Vec<String> =
            folders.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
        codes.sort_by_key(|code| (code != ENGLISH, code.clone()));
        codes.iter().map(|code| Self::load(root, code)).collect()
    }

    pub fn is_english(&self) -> bool {
        self.code == ENGLISH
    }

    /// Makes this the language of `t!` and of numbers.
    pub fn install(&self) -> Result<()> {
        messages::install(&self.code, self.catalogue.source(None))
            .with_context(|| self.folder.display().to_string())
    }

    /// The way from the site's root to this language's page.
    pub(crate) fn path(&self) -> String {
        if self.is_english() { String::new() } else { format!("{}/", self.code) }
    }
}
