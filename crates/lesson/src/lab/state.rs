use super::{ITEM_NAMES, Mark, Preset};

pub const MAX_ITEMS: usize = 48;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// Unique within a lab.
    pub name: String,
    /// An index into [`Lab::classes`].
    pub class: usize,
    /// An index into [`Lab::clusters`].
    pub cluster: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    pub name: String,
    pub mark: Mark,
}

impl From<Mark> for Class {
    fn from(mark: Mark) -> Self {
        Self { name: mark.to_string(), mark }
    }
}

/// Everything that the reader can change: between one and [`MAX_ITEMS`] items, in groups that are never
/// empty. Groups keep their places and their marks through every edit, whatever they are called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lab {
    pub(super) items: Vec<Item>,
    pub(super) classes: Vec<Class>,
    pub(super) clusters: Vec<String>,
    /// Set until the first edit.
    pub(super) preset: Option<Preset>,
}

impl Lab {
    /// Shapes in numbered clusters. The lists are equally long, with 1 to [`MAX_ITEMS`] group indices each.
    pub fn numbered(classes: &[u32], clusters: &[u32]) -> Self {
        let count = |ids: &[u32]| ids.iter().max().map_or(0, |&last| last as usize + 1);
        let item = |(name, (&class, &cluster)): (&str, (&u32, &u32))| Item {
            name: name.into(),
            class: class as usize,
            cluster: cluster as usize,
        };
        Self {
            items: ITEM_NAMES.into_iter().zip(classes.iter().zip(clusters)).map(item).collect(),
            classes: Mark::shapes().take(count(classes)).map(Class::from).collect(),
            clusters: (1..=count(clusters)).map(|number| number.to_string()).collect(),
            preset: None,
        }
        .without_empty_groups()
    }

    /// Each item's labels, with the groups in the given order. Every label must be among its groups.
    pub(super) fn labelled(labels: [&[String]; 2], [classes, clusters]: [Vec<String>; 2]) -> Self {
        let index = |groups: &[String], label| groups.iter().position(|group| group == label).unwrap_or(0);
        let item = |(name, (class, cluster)): (&str, _)| Item {
            name: name.into(),
            class: index(&classes, class),
            cluster: index(&clusters, cluster),
        };
        let items = ITEM_NAMES.into_iter().zip(labels[0].iter().zip(labels[1])).map(item).collect();
        Self { items, classes: with_marks(classes), clusters, preset: None }.without_empty_groups()
    }

    /// The lab with this contingency table, a row for each cluster; `None` when it is empty or too large.
    pub fn from_table(rows: &[Vec<u32>]) -> Option<Self> {
        let total: u64 = rows.iter().flatten().map(|&count| u64::from(count)).sum();
        if !(1..=MAX_ITEMS as u64).contains(&total) {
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

    /// The same groups, with an animal for each class.
    pub fn with_animals(mut self) -> Self {
        self.classes = Mark::animals().take(self.classes.len()).map(Class::from).collect();
        self
    }

    /// The same items and classes in other clusters, each named from its index.
    pub fn reclustered(&self, clusters: &[u32], name: impl Fn(usize) -> String) -> Self {
        let item = |(item, &cluster): (&Item, &u32)| Item { cluster: cluster as usize, ..item.clone() };
        Self {
            items: self.items.iter().zip(clusters).map(item).collect(),
            classes: self.classes.clone(),
            clusters: (0..=clusters.iter().max().map_or(0, |&last| last as usize)).map(name).collect(),
            preset: None,
        }
        .without_empty_groups()
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn classes(&self) -> &[Class] {
        &self.classes
    }

    /// The clusters' names.
    pub fn clusters(&self) -> &[String] {
        &self.clusters
    }

    pub fn preset(&self) -> Option<Preset> {
        self.preset
    }

    /// Whether the items have the names that they get when none are given.
    pub fn has_usual_item_names(&self) -> bool {
        self.items.iter().zip(ITEM_NAMES).all(|(item, usual)| item.name == usual)
    }

    /// Whether the items and groups are the same, whichever preset they came from.
    pub fn looks_like(&self, other: &Self) -> bool {
        (&self.items, &self.classes, &self.clusters) == (&other.items, &other.classes, &other.clusters)
    }

    pub(super) fn class_names(&self) -> Vec<String> {
        self.classes.iter().map(|class| class.name.clone()).collect()
    }

    pub(super) fn without_empty_groups(mut self) -> Self {
        drop_empty(&mut self.classes, self.items.iter_mut().map(|item| &mut item.class).collect());
        drop_empty(&mut self.clusters, self.items.iter_mut().map(|item| &mut item.cluster).collect());
        self
    }
}

impl Default for Lab {
    fn default() -> Self {
        Preset::Fixture.lab()
    }
}

pub(super) fn with_marks(class_names: Vec<String>) -> Vec<Class> {
    let marks = Mark::assign(&class_names);
    class_names.into_iter().zip(marks).map(|(name, mark)| Class { name, mark }).collect()
}

fn drop_empty<Group>(groups: &mut Vec<Group>, mut members: Vec<&mut usize>) {
    for group in (0..groups.len()).rev() {
        if members.iter().all(|member| **member != group) {
            groups.remove(group);
            members.iter_mut().filter(|member| ***member > group).for_each(|member| **member -= 1);
        }
    }
}
