use super::{Error, Partition, Terms, pairs};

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
    /// Counts the table in O(n) time: a counting sort by cluster, then one tally that every row reuses.
    pub fn new(reference: &Partition, clusters: &Partition) -> Result<Self, Error> {
        Error::check_lengths(reference.ids().len(), clusters.ids().len())?;
        let row_sums = clusters.sizes();
        let mut items = 0;
        let mut next_slot: Vec<u32> = Vec::with_capacity(row_sums.len());
        for &size in &row_sums {
            next_slot.push(items);
            items += size;
        }
        let mut classes_by_row = vec![0; items as usize];
        for (&class, &cluster) in reference.ids().iter().zip(clusters.ids()) {
            let slot = &mut next_slot[cluster as usize];
            classes_by_row[*slot as usize] = class;
            *slot += 1;
        }

        let mut cells = Vec::new();
        let mut tally = vec![0; reference.groups()];
        for (row, (&end, &size)) in (0..).zip(next_slot.iter().zip(&row_sums)) {
            let first = cells.len();
            for &column in &classes_by_row[(end - size) as usize..end as usize] {
                if tally[column as usize] == 0 {
                    cells.push(Cell { row, column, count: 0 });
                }
                tally[column as usize] += 1;
            }
            for cell in &mut cells[first..] {
                cell.count = std::mem::take(&mut tally[cell.column as usize]);
            }
        }
        Ok(Self { cells, row_sums, column_sums: reference.sizes(), items })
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
        let pairs_in = |sizes: &[u32]| sizes.iter().copied().map(pairs).sum();
        let largest = |row: &[Cell]| row.iter().map(|cell| cell.count).max().unwrap_or(0);
        Terms {
            n: self.items,
            s: self.cells.iter().map(|cell| pairs(cell.count)).sum(),
            a: pairs_in(&self.row_sums),
            b: pairs_in(&self.column_sums),
            in_majority: self.cells.chunk_by(|x, y| x.row == y.row).map(largest).sum(),
        }
    }
}
