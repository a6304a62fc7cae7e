use super::names::checked;
use super::state::with_marks;
use super::{Class, ITEM_NAMES, Item, Lab, Mark, NameError};

/// One change to the lab. Items and groups are indices, and an index past the last group means a new one.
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
    /// Adds an item with the same class and cluster as this one.
    Add {
        like: usize,
    },
    Remove {
        item: usize,
    },
    SwapSides,
    Rename {
        target: Named,
        to: String,
    },
    Load(Lab),
}

/// Something in the lab that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    Item(usize),
    Class(usize),
    Cluster(usize),
}

/// Why an edit cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditError {
    /// The item or group is no longer in the lab.
    Gone,
    AloneInCluster {
        item: String,
    },
    AloneInClass {
        item: String,
    },
    Full,
    LastItem,
    BadName(NameError),
    NameTaken {
        name: String,
    },
}

impl Edit {
    /// The lab after this edit.
    pub fn apply(&self, before: &Lab) -> Result<Lab, EditError> {
        let mut lab = before.clone();
        match *self {
            Self::Load(ref other) => return Ok(other.clone()),
            Self::Move { item, cluster } => lab.move_item(item, cluster)?,
            Self::Reclass { item, class } => lab.reclass(item, class)?,
            Self::Add { like } => lab.add(like)?,
            Self::Remove { item } => lab.remove(item)?,
            Self::SwapSides => lab.swap_sides(),
            Self::Rename { target, ref to } => lab.rename(target, to)?,
        }
        let lab = lab.without_empty_groups();
        Ok(if lab == *before { lab } else { Lab { preset: None, ..lab } })
    }
}

impl Lab {
    pub fn name_of(&self, target: Named) -> Option<&str> {
        match target {
            Named::Item(index) => self.items.get(index).map(|item| &*item.name),
            Named::Class(index) => self.classes.get(index).map(|class| &*class.name),
            Named::Cluster(index) => self.clusters.get(index).map(String::as_str),
        }
    }

    fn item(&self, index: usize) -> Result<&Item, EditError> {
        self.items.get(index).ok_or(EditError::Gone)
    }

    fn move_item(&mut self, index: usize, cluster: usize) -> Result<(), EditError> {
        let (item, count) = (self.item(index)?, self.clusters.len());
        if cluster >= count {
            if self.items.iter().filter(|other| other.cluster == item.cluster).count() == 1 {
                return Err(EditError::AloneInCluster { item: item.name.clone() });
            }
            let unused = (1..).map(|number| number.to_string()).find(|name| !self.clusters.contains(name));
            self.clusters.extend(unused);
        }
        self.items[index].cluster = cluster.min(count);
        Ok(())
    }

    fn reclass(&mut self, index: usize, class: usize) -> Result<(), EditError> {
        let (item, count) = (self.item(index)?, self.classes.len());
        if class >= count {
            if self.items.iter().filter(|other| other.class == item.class).count() == 1 {
                return Err(EditError::AloneInClass { item: item.name.clone() });
            }
            let has_animals = self.classes.iter().any(|class| matches!(class.mark, Mark::Animal(_)));
            let suits = |mark: &Mark| has_animals || matches!(mark, Mark::Shape(_));
            let is_unused = |new: &Class| {
                self.classes.iter().all(|class| class.mark != new.mark && class.name != new.name)
            };
            let unused = Mark::animals().filter(suits).map(Class::from).find(is_unused);
            self.classes.extend(unused);
        }
        self.items[index].class = class.min(count);
        Ok(())
    }

    fn add(&mut self, like: usize) -> Result<(), EditError> {
        let unused = ITEM_NAMES.into_iter().find(|&name| self.items.iter().all(|item| item.name != name));
        let name = unused.filter(|_| self.items.len() < super::MAX_ITEMS).ok_or(EditError::Full)?;
        self.items.push(Item { name: name.into(), ..*self.item(like)? });
        Ok(())
    }

    fn remove(&mut self, index: usize) -> Result<(), EditError> {
        self.item(index)?;
        if self.items.len() == 1 {
            return Err(EditError::LastItem);
        }
        self.items.remove(index);
        Ok(())
    }

    fn swap_sides(&mut self) {
        let class_names = self.class_names();
        self.classes = with_marks(std::mem::replace(&mut self.clusters, class_names));
        self.items.iter_mut().for_each(|item| std::mem::swap(&mut item.class, &mut item.cluster));
    }

    fn rename(&mut self, target: Named, to: &str) -> Result<(), EditError> {
        let name = checked(to).map_err(EditError::BadName)?;
        let (index, mut names): (usize, Vec<&mut String>) = match target {
            Named::Item(index) => (index, self.items.iter_mut().map(|item| &mut item.name).collect()),
            Named::Class(index) => (index, self.classes.iter_mut().map(|class| &mut class.name).collect()),
            Named::Cluster(index) => (index, self.clusters.iter_mut().collect()),
        };
        if names.iter().position(|other| **other == name).is_some_and(|other| other != index) {
            return Err(EditError::NameTaken { name });
        }
        **names.get_mut(index).ok_or(EditError::Gone)? = name;
        Ok(())
    }
}
