use super::names::{class_name, cluster_name};
use crate::chance::SeededRng;

pub const MOST_ITEMS: usize = 48;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// An index into [`super::ITEM_NAMES`], unique within a lab.
    pub name: usize,
    pub class: String,
    pub cluster: String,
}

/// Everything that the reader can change: between one and [`MOST_ITEMS`] labelled items.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lab {
    pub(super) items: Vec<Item>,
    /// Set until the first edit.
    pub(super) preset: Option<Preset>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Fixture,
    Singletons,
    Random { seed: u64 },
    Perfect,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Fixture, Self::Singletons, Self::Random { seed: 3 }, Self::Perfect];

    /// As links spell it.
    pub fn id(self) -> &'static str {
        self.names().0
    }

    pub fn title(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Fixture => ("fixture", "Fixture"),
            Self::Singletons => ("singletons", "Singleton over-split"),
            Self::Random { .. } => ("random", "Random"),
            Self::Perfect => ("perfect", "Perfect"),
        }
    }

    pub fn lab(self) -> Lab {
        let mut clusters = match self {
            Self::Fixture | Self::Random { .. } => [0, 0, 1, 1, 2, 2, 3, 3],
            Self::Singletons => [0, 1, 2, 3, 4, 5, 6, 7],
            Self::Perfect => [2, 2, 2, 0, 0, 0, 1, 1],
        };
        if let Self::Random { seed } = self {
            SeededRng::new(seed).shuffle(&mut clusters);
        }
        Lab { preset: Some(self), ..Lab::numbered(&[0, 0, 0, 1, 1, 1, 2, 2], &clusters) }
    }
}

impl Lab {
    /// Neutral names for group indices. The lists are equally long, with 1 to [`MOST_ITEMS`] entries.
    pub(crate) fn numbered(classes: &[u32], clusters: &[u32]) -> Self {
        let item = |(name, (&class, &cluster)): (usize, (&u32, &u32))| Item {
            name,
            class: class_name(class as usize),
            cluster: cluster_name(cluster as usize),
        };
        Self { items: classes.iter().zip(clusters).enumerate().map(item).collect(), preset: None }
    }

    /// The lab with this contingency table; `None` when it is empty or too large.
    pub fn from_table(rows: &[Vec<u32>]) -> Option<Self> {
        let total: u64 = rows.iter().flatten().map(|&count| u64::from(count)).sum();
        if !(1..=MOST_ITEMS as u64).contains(&total) {
            return None;
        }
        let (mut classes, mut clusters) = (Vec::new(), Vec::new());
        for column in 0..rows.iter().map(Vec::len).max()? {
            for (row, counts) in (0..).zip(rows) {
                for _ in 0..counts.get(column).copied().unwrap_or(0) {
                    classes.push(column as u32);
                    clusters.push(row);
                }
            }
        }
        Some(Self::numbered(&classes, &clusters))
    }

    /// The same items and classes, in clusters given by index.
    pub fn reclustered(&self, clusters: &[u32], name: &dyn Fn(usize) -> String) -> Self {
        let item = |(item, &cluster): (&Item, &u32)| Item { cluster: name(cluster as usize), ..item.clone() };
        Self { items: self.items.iter().zip(clusters).map(item).collect(), preset: None }
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn preset(&self) -> Option<Preset> {
        self.preset
    }
}

impl Default for Lab {
    fn default() -> Self {
        Preset::Fixture.lab()
    }
}
