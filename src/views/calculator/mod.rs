//! The Calculator view.

use super::Figure;

pub fn figure(_name: &str) -> Option<Figure> {
    None
}
