//! The table one row at a time, in O(n) however many cells it has.

/// The items' group indices, wherever they are kept.
pub struct Side<Ids> {
    pub ids: Ids,
    pub groups: usize,
}

impl<Ids: ExactSizeIterator<Item = u32> + Clone> Side<Ids> {
    pub fn sizes(&self) -> Vec<u32> {
        let mut sizes = vec![0; self.groups];
        self.ids.clone().for_each(|id| sizes[id as usize] += 1);
        sizes
    }
}

/// Gives `visit` the classes of each cluster's items, by a counting sort. `Class` must hold every class's
/// index; a narrow one sorts faster.
pub fn for_each_row<Class, Ids>(reference: Side<Ids>, clusters: Side<Ids>, mut visit: impl FnMut(&[Class]))
where
    Class: Copy + Default + TryFrom<u32>,
    Ids: ExactSizeIterator<Item = u32> + Clone,
{
    let mut next_slot = clusters.sizes();
    next_slot.iter_mut().fold(0, |start, size| start + std::mem::replace(size, start));
    let mut classes_by_row = vec![Class::default(); reference.ids.len()];
    for (class, cluster) in reference.ids.zip(clusters.ids) {
        let slot = &mut next_slot[cluster as usize];
        classes_by_row[*slot as usize] = class.try_into().unwrap_or_default();
        *slot += 1;
    }
    let mut start = 0;
    for end in next_slot {
        visit(&classes_by_row[start..end as usize]);
        start = end as usize;
    }
}
