//! The lab's state, its edits, and the links that hold it.

mod edit;
mod explain;
mod link;
mod names;
mod narrate;
mod picture;
mod spot;
mod state;
mod workbench;

pub use edit::Edit;
pub use explain::{why, working};
pub use link::{Link, View};
pub use names::{ITEM_NAMES, SHAPES};
pub use picture::Picture;
pub use spot::Spot;
pub use state::{Item, Lab, MOST_ITEMS, Preset};
pub use workbench::Workbench;

/// `1 pair`, `2 pairs`.
pub fn counted(count: u64, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", ari_lab::ari::grouped(count.into()))
}
