use super::{Error, Partition, Terms};

/// A non-empty cell: `count` items are in cluster `row` and class `column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub row: u32,
    pub column: u32,
    pub count: u32,
}

/// Clusters (rows) against classes (columns). Only non-empty cells are kept, so the size is O(n).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contingency {
    /// Grouped by row, in row order.
    cells: Vec<Cell>,
    row_sums: Vec<u32>,
    column_sums: Vec<u32>,
    items: u32,
}

impl Contingency {
    /// Counts the table in O(n) time.
    pub fn new(reference: &Partition, clusters: &Partition) -> Result<Self, Error> {
        let (mut cells, mut row_sums) = (Vec::new(), Vec::new());
        for_each_row(reference, clusters, |columns, counts| {
            let row = row_sums.len() as u32;
            cells.extend(columns.iter().zip(counts).map(|(&column, &count)| Cell { row, column, count }));
            row_sums.push(counts.iter().sum());
        })?;
        Ok(Self { cells, row_sums, column_sums: reference.sizes(), items: reference.ids().len() as u32 })
    }

    /// Takes counts that are already tabulated, one row per cluster. A short row ends in zeros.
    pub fn from_rows<Row: AsRef<[u32]>>(rows: impl IntoIterator<Item = Row>) -> Result<Self, Error> {
        let mut table = Self { cells: Vec::new(), row_sums: Vec::new(), column_sums: Vec::new(), items: 0 };
        for (row, counts) in (0..).zip(rows) {
            let counts = counts.as_ref();
            table.column_sums.resize(table.column_sums.len().max(counts.len()), 0);
            let before = table.items;
            for (column, &count) in (0..).zip(counts).filter(|(_, count)| **count > 0) {
                table.items = table.items.checked_add(count).ok_or(Error::TooManyItems)?;
                table.column_sums[column as usize] += count;
                table.cells.push(Cell { row, column, count });
            }
            table.row_sums.push(table.items - before);
        }
        if table.items == 0 { Err(Error::Empty) } else { Ok(table) }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Cluster sizes.
    pub fn row_sums(&self) -> &[u32] {
        &self.row_sums
    }

    /// Class sizes.
    pub fn column_sums(&self) -> &[u32] {
        &self.column_sums
    }

    pub fn items(&self) -> u32 {
        self.items
    }

    /// The table with its zeros, which takes O(rc) memory: for display only.
    pub fn dense(&self) -> Vec<Vec<u32>> {
        let mut rows = vec![vec![0; self.column_sums.len()]; self.row_sums.len()];
        for cell in &self.cells {
            rows[cell.row as usize][cell.column as usize] = cell.count;
        }
        rows
    }

    pub fn terms(&self) -> Terms {
        let mut terms = Terms::with_classes(&self.column_sums);
        self.cells
            .chunk_by(|x, y| x.row == y.row)
            .for_each(|row| terms.add_cluster(row.iter().map(|cell| cell.count)));
        terms
    }
}

/// Gives `visit` the columns and counts of each row's non-empty cells: a counting sort by cluster, then
/// one tally that every row reuses.
pub(super) fn for_each_row(
    reference: &Partition,
    clusters: &Partition,
    mut visit: impl FnMut(&[u32], &[u32]),
) -> Result<(), Error> {
    Error::check_lengths(reference.ids().len(), clusters.ids().len())?;
    let mut next_slot = clusters.sizes();
    next_slot.iter_mut().fold(0, |start, size| start + std::mem::replace(size, start));
    let mut classes_by_row = vec![0; reference.ids().len()];
    for (&class, &cluster) in reference.ids().iter().zip(clusters.ids()) {
        let slot = &mut next_slot[cluster as usize];
        classes_by_row[*slot as usize] = class;
        *slot += 1;
    }

    let (mut tally, mut counts, mut start) = (vec![0; reference.groups()], Vec::new(), 0);
    for end in next_slot {
        let classes = &mut classes_by_row[std::mem::replace(&mut start, end as usize)..end as usize];
        // Moves each class's first appearance to the front, without a branch to mispredict.
        let mut distinct = 0;
        for index in 0..classes.len() {
            let class = classes[index];
            classes[distinct] = class;
            distinct += usize::from(tally[class as usize] == 0);
            tally[class as usize] += 1;
        }
        counts.clear();
        counts.extend(classes[..distinct].iter().map(|&class| std::mem::take(&mut tally[class as usize])));
        visit(&classes[..distinct], &counts);
    }
    Ok(())
}
