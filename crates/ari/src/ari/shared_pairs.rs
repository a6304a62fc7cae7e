use super::Partition;

/// Counts S again and again against one reference, without allocating: the inner loop of shuffling.
#[derive(Clone, Debug)]
pub struct SharedPairs {
    reference: Partition,
    /// A dense table, all zero between calls.
    tally: Vec<u32>,
}

impl SharedPairs {
    /// Prepares to count against clusterings that have at most `clusters` groups.
    pub fn new(reference: Partition, clusters: usize) -> Self {
        Self { tally: vec![0; reference.groups() * clusters], reference }
    }

    /// S for one clustering. `clusters` holds indices below the count given to `new`.
    pub fn count(&mut self, clusters: &[u32]) -> u64 {
        let columns = self.reference.groups();
        let cells = clusters
            .iter()
            .zip(self.reference.ids())
            .map(|(&row, &column)| row as usize * columns + column as usize);
        let mut shared = 0;
        for cell in cells.clone() {
            // An item pairs with each one that reached its cell before it.
            shared += u64::from(self.tally[cell]);
            self.tally[cell] += 1;
        }
        cells.for_each(|cell| self.tally[cell] = 0);
        shared
    }
}
