//! Names of items and groups, and the order in which groups first appear. Links depend on all of it.

use super::{MAX_ITEMS, Mark};

/// The names that items get unless they are given others. Letters and digits are taken by the formulas.
pub const ITEM_NAMES: [&str; MAX_ITEMS] = [
    "Ash", "Bay", "Elm", "Fig", "Ivy", "Oak", "Rye", "Yew", "Aloe", "Bean", "Beet", "Corn", "Date", "Dill",
    "Fern", "Fir", "Flax", "Gum", "Hemp", "Hop", "Iris", "Kale", "Kelp", "Kiwi", "Leek", "Lily", "Lime",
    "Mint", "Moss", "Nut", "Oat", "Okra", "Palm", "Pea", "Pear", "Pine", "Plum", "Reed", "Rice", "Rose",
    "Rush", "Sage", "Soy", "Taro", "Tea", "Teak", "Vine", "Yam",
];

/// A name has at most this many characters.
pub const MAX_NAME_LENGTH: usize = 40;

/// Why a text cannot name an item or a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    TooLong,
    /// Links separate names with commas.
    Comma,
    Unreadable,
}

/// The name without the space around it.
pub fn checked(name: &str) -> Result<String, NameError> {
    let name = name.trim();
    if name.is_empty() {
        Err(NameError::Empty)
    } else if name.chars().count() > MAX_NAME_LENGTH {
        Err(NameError::TooLong)
    } else if name.contains(',') {
        Err(NameError::Comma)
    } else if name.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER) {
        Err(NameError::Unreadable)
    } else {
        Ok(name.into())
    }
}

/// The distinct names, in order of first appearance.
pub fn distinct(names: &[String]) -> Vec<String> {
    let is_first = |&(index, name): &(usize, &String)| !names[..index].contains(name);
    names.iter().enumerate().filter(is_first).map(|(_, name)| name.clone()).collect()
}

/// The distinct names: shapes first, then numbers by value, then the rest by their characters.
pub fn in_default_order(names: &[String]) -> Vec<String> {
    fn rank(name: &str) -> (usize, bool, &str, usize, &str) {
        let shape = if let Some(Mark::Shape(index)) = Mark::named(name) { index } else { Mark::DRAWN_SHAPES };
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        (shape, !stem.is_empty(), stem, name.len(), name)
    }
    let mut names = distinct(names);
    names.sort_unstable_by(|x, y| rank(x).cmp(&rank(y)));
    names
}
