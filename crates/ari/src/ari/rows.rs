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

/// Gives `visit` the columns and counts of each row's non-empty cells: a counting sort by cluster, then
/// one tally that every row reuses. `Class` must hold every class's index; a narrow one sorts faster.
pub fn for_each_row<Class, Ids>(
    reference: Side<Ids>,
    clusters: Side<Ids>,
    mut visit: impl FnMut(&[Class], &[u32]),
) where
    Class: Copy + Default + TryFrom<u32> + Into<u32>,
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

    let (mut tally, mut counts, mut start) = (vec![0; reference.groups], Vec::new(), 0);
    for end in next_slot {
        let classes = &mut classes_by_row[std::mem::replace(&mut start, end as usize)..end as usize];
        // Moves each class's first appearance to the front, without a branch to mispredict.
        let mut distinct = 0;
        for index in 0..classes.len() {
            let class = classes[index];
            let count = &mut tally[class.into() as usize];
            classes[distinct] = class;
            distinct += usize::from(*count == 0);
            *count += 1;
        }
        counts.clear();
        counts.extend(
            classes[..distinct].iter().map(|&class| std::mem::take(&mut tally[class.into() as usize])),
        );
        visit(&classes[..distinct], &counts);
    }
}
