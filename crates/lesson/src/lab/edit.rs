use super::names::{checked, class_name, cluster_name, unused};
use super::{Item, Lab, MOST_ITEMS, Picture};

/// One change to the lab. Items and groups are indices into the current [`Picture`]; an index past
/// the last group means a new one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Move {
        item: usize,
        cluster: usize,
    },
    Reclass {
        item: usize,
        class: usize,
    },
    /// Adds a twin of this item.
    Add {
        like: usize,
    },
    Remove {
        item: usize,
    },
    SwapSides,
    Rename {
        cluster: usize,
        to: String,
    },
    RenameAll,
    Load(Lab),
}

impl Edit {
    /// The lab after this edit, or why it cannot be made.
    pub fn apply(&self, picture: &Picture) -> Result<Lab, String> {
        const GONE: &str = "That is no longer in the lab.";
        let mut items = picture.lab.items.clone();
        let group = |names: &[String], index: usize, series| {
            names.get(index).cloned().unwrap_or_else(|| unused(names, series))
        };
        match self {
            Self::Load(lab) => return Ok(lab.clone()),
            Self::Move { item, cluster } => {
                let moved = items.get_mut(*item).ok_or(GONE)?;
                let is_alone = picture.table.row_sums()[picture.cluster(*item)] == 1;
                if is_alone && *cluster >= picture.cluster_names.len() {
                    return Err(format!("{} already has a cluster to itself.", picture.name(*item)));
                }
                moved.cluster = group(&picture.cluster_names, *cluster, cluster_name);
            }
            Self::Reclass { item, class } => {
                items.get_mut(*item).ok_or(GONE)?.class = group(&picture.class_names, *class, class_name);
            }
            Self::Add { like } => {
                let free = (0..MOST_ITEMS).find(|&name| items.iter().all(|item| item.name != name));
                let name = free.ok_or_else(|| format!("The lab holds at most {MOST_ITEMS} items."))?;
                items.push(Item { name, ..items.get(*like).ok_or(GONE)?.clone() });
            }
            Self::Remove { item } if *item >= items.len() => return Err(GONE.into()),
            Self::Remove { .. } if items.len() == 1 => return Err("The lab needs at least one item.".into()),
            Self::Remove { item } => drop(items.remove(*item)),
            Self::SwapSides => {
                items.iter_mut().for_each(|item| std::mem::swap(&mut item.class, &mut item.cluster))
            }
            Self::Rename { cluster, to } => {
                let old = picture.cluster_names.get(*cluster).ok_or(GONE)?;
                let new = checked(to).map_err(|fault| format!("That name {fault}."))?;
                if new != *old && picture.cluster_names.contains(&new) {
                    return Err(format!("Another cluster is already called {new}."));
                }
                items
                    .iter_mut()
                    .filter(|item| item.cluster == *old)
                    .for_each(|item| item.cluster.clone_from(&new));
            }
            Self::RenameAll => {
                let is_numbered = picture.cluster_names[0].starts_with(|c: char| c.is_ascii_digit());
                let series: fn(usize) -> String = if is_numbered { room_name } else { cluster_name };
                return Ok(picture.lab.reclustered(picture.clusters.ids(), &series));
            }
        }
        let preset = picture.lab.preset.filter(|_| items == picture.lab.items);
        Ok(Lab { items, preset })
    }
}

/// In alphabetical order, so that renamed clusters keep their places.
fn room_name(index: usize) -> String {
    const ROOMS: [&str; 8] = ["attic", "barn", "cellar", "den", "hall", "loft", "porch", "shed"];
    ROOMS.get(index).map_or_else(|| format!("tent {}", index + 1), |&room| room.into())
}
