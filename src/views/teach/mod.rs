//! The Teach view.

use super::Figure;

pub fn figure(_name: &str) -> Option<Figure> {
    None
}
