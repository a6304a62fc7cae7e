//! The Calculator view.

pub mod results;

use super::Figure;

pub fn figure(_name: &str) -> Option<Figure> {
    None
}
