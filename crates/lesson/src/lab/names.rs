//! Names of items and groups, and the order in which groups appear. Links depend on all of it.

use super::MOST_ITEMS;

/// Plants, because letters and digits are taken by the formulas.
pub const ITEM_NAMES: [&str; MOST_ITEMS] = [
    "Ash", "Bay", "Elm", "Fig", "Ivy", "Oak", "Rye", "Yew", "Aloe", "Bean", "Beet", "Corn", "Date", "Dill",
    "Fern", "Fir", "Flax", "Gum", "Hemp", "Hop", "Iris", "Kale", "Kelp", "Kiwi", "Leek", "Lily", "Lime",
    "Mint", "Moss", "Nut", "Oat", "Okra", "Palm", "Pea", "Pear", "Pine", "Plum", "Reed", "Rice", "Rose",
    "Rush", "Sage", "Soy", "Taro", "Tea", "Teak", "Vine", "Yam",
];

/// The marks for classes. A class with one of these names always gets that mark.
pub const SHAPES: [&str; 8] =
    ["circle", "square", "triangle", "diamond", "star", "cross", "hexagon", "wedge"];

const LONGEST_LABEL: usize = 40;

pub fn class_name(index: usize) -> String {
    SHAPES.get(index).map_or_else(|| format!("class {}", index + 1), |&shape| shape.into())
}

pub fn cluster_name(index: usize) -> String {
    (index + 1).to_string()
}

/// The first name of a series that is not taken.
pub fn unused(taken: &[String], series: fn(usize) -> String) -> String {
    (0..).map(series).find(|name| !taken.contains(name)).unwrap_or_default()
}

/// The distinct labels: shapes first, then numbers by value, then the rest by their characters.
pub fn in_order(labels: &mut dyn Iterator<Item = &str>) -> Vec<String> {
    fn rank(label: &str) -> (usize, bool, &str, usize, &str) {
        let shape = SHAPES.iter().position(|&shape| shape == label).unwrap_or(SHAPES.len());
        let stem = label.trim_end_matches(|c: char| c.is_ascii_digit());
        (shape, !stem.is_empty(), stem, label.len(), label)
    }
    let mut ordered: Vec<String> = Vec::new();
    for label in labels {
        if !ordered.iter().any(|seen| seen == label) {
            ordered.insert(ordered.partition_point(|other| rank(other) < rank(label)), label.into());
        }
    }
    ordered
}

/// Trims a label; the error completes the sentence "The label …".
pub fn checked(label: &str) -> Result<String, &'static str> {
    let label = label.trim();
    if label.is_empty() {
        Err("is empty")
    } else if label.chars().count() > LONGEST_LABEL {
        Err("is longer than 40 characters")
    } else if label.contains(',') {
        Err("contains a comma")
    } else if label.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER) {
        Err("is not readable text")
    } else {
        Ok(label.into())
    }
}
