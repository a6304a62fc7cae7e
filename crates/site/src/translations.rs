//! Compares a translation with the English, piece by piece. A piece is a message or a file of prose.

use crate::{Language, files};
use anyhow::{Result, bail};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// In a translation's folder, this holds a checksum of each English piece as it was when translated.
const RECORD: &str = "translated-from.toml";

struct Piece {
    text: String,
    /// What a translation must keep.
    placeholders: BTreeSet<String>,
}

/// Fails on a missing piece or a changed placeholder, and returns the pieces whose English has changed.
pub fn check_translation(english: &Language, language: &Language) -> Result<Vec<String>> {
    let (originals, mut translated) = (pieces(english)?, pieces(language)?);
    let record = language.folder.join(RECORD);
    let recorded: BTreeMap<String, u32> =
        if record.exists() { toml::from_str(&files::read(&record)?)? } else { BTreeMap::new() };
    let (mut faults, mut outdated) = (Vec::new(), Vec::new());
    for (name, original) in &originals {
        match translated.remove(name) {
            None => faults.push(format!("“{name}” is missing")),
            Some(piece) if piece.placeholders != original.placeholders => {
                let changed: Vec<_> =
                    piece.placeholders.symmetric_difference(&original.placeholders).collect();
                faults.push(format!("“{name}” differs from the English in {changed:?}"));
            }
            Some(_) if recorded.get(name) != Some(&checksum(original)) => outdated.push(name.clone()),
            Some(_) => {}
        }
    }
    faults.extend(translated.keys().map(|name| format!("“{name}” is not in the English")));
    if !faults.is_empty() {
        bail!("{}:\n{}", language.folder.display(), faults.join("\n"));
    }
    Ok(outdated)
}

/// Notes that a translation is up to date with today's English.
pub fn record_translation(root: &Path, code: &str) -> Result<()> {
    let (english, language) = (Language::english(root)?, Language::load(root, code)?);
    check_translation(&english, &language)?;
    let checksums: BTreeMap<String, u32> =
        pieces(&english)?.into_iter().map(|(name, piece)| (name, checksum(&piece))).collect();
    let header = format!("# Written by `cargo xtask translated {code}`.\n");
    files::write(&language.folder.join(RECORD), header + &toml::to_string(&checksums)?)
}

fn pieces(language: &Language) -> Result<BTreeMap<String, Piece>> {
    let mut pieces = BTreeMap::new();
    for (id, message) in &language.catalogue.0 {
        pieces.insert(
            id.clone(),
            Piece { text: message.source.clone(), placeholders: message.placeholders.clone() },
        );
    }
    for path in [files::find(&language.folder, "md")?, files::find(&language.folder, "toml")?].concat() {
        let name = path.strip_prefix(&language.folder)?.to_string_lossy().replace('\\', "/");
        // Files beside the folders, such as the glossary, are the translation's own.
        if name.contains('/') {
            let text = files::read(&path)?;
            pieces.insert(name, Piece { placeholders: fixed_parts(&text), text });
        }
    }
    Ok(pieces)
}

/// A file's numbers, its fenced blocks, and the lines that identify a question.
fn fixed_parts(text: &str) -> BTreeSet<String> {
    let numbers = text.split("{{").skip(1).filter_map(|rest| Some(rest.split_once("}}")?.0));
    let is_fixed =
        |line: &&str| ["```", "id =", "set =", "show ="].iter().any(|start| line.starts_with(start));
    numbers.chain(text.lines().filter(is_fixed)).map(String::from).collect()
}

fn checksum(piece: &Piece) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(piece.text.as_bytes());
    crc.sum()
}
