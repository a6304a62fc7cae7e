use super::rows::{Side, for_each_row};
use super::{Error, Partition, Terms};

/// A non-empty cell: `count` items are in cluster `row` and class `column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The index of the cluster.
    pub row: u32,
    /// The index of the class.
    pub column: u32,
    /// The number of items, which is at least 1.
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
    pub fn new<Ids: AsRef<[u32]>>(
        reference: &Partition<Ids>,
        clusters: &Partition<Ids>,
    ) -> Result<Self, Error> {
        Error::check_lengths(reference.ids().len(), clusters.ids().len())?;
        Ok(Self::of_sides(reference.side(), clusters.side()))
    }

    pub(super) fn of_sides<Ids>(reference: Side<Ids>, clusters: Side<Ids>) -> Self
    where
        Ids: ExactSizeIterator<Item = u32> + Clone,
    {
        let (items, width) = (reference.ids.len(), reference.groups);
        // Counting straight into a grid is quickest, as long as the grid is no larger than the input.
        if width.checked_mul(clusters.groups).is_some_and(|size| size <= items) {
            let mut grid = vec![0; width * clusters.groups];
            for (column, row) in reference.ids.zip(clusters.ids) {
                grid[row as usize * width + column as usize] += 1;
            }
            return Self::from_rows(grid.chunks(width)).expect("the lengths were checked");
        }
        let (mut cells, mut row_sums, column_sums) = (Vec::new(), Vec::new(), reference.sizes());
        // Every row reuses one tally, and leaves it all zero.
        let mut tally = vec![0; width];
        for_each_row(reference, clusters, |classes: &[u32]| {
            let row = row_sums.len() as u32;
            classes.iter().for_each(|&class| tally[class as usize] += 1);
            let take =
                |&column: &u32| Cell { row, column, count: std::mem::take(&mut tally[column as usize]) };
            cells.extend(classes.iter().map(take).filter(|cell| cell.count > 0));
            row_sums.push(classes.len() as u32);
        });
        Self { cells, row_sums, column_sums, items: items as u32 }
    }

    /// Takes cells in any order. Cells at the same place are added together, and empty ones are dropped.
    pub fn from_cells(cells: impl IntoIterator<Item = Cell>) -> Result<Self, Error> {
        let mut cells: Vec<Cell> = cells.into_iter().filter(|cell| cell.count > 0).collect();
        let items = cells.iter().try_fold(0_u32, |items, cell| items.checked_add(cell.count));
        let items = items.ok_or(Error::TooManyItems)?;
        cells.sort_unstable_by_key(|cell| (cell.row, cell.column));
        cells.dedup_by(|next, kept| {
            let is_same = (next.row, next.column) == (kept.row, kept.column);
            kept.count += if is_same { next.count } else { 0 };
            is_same
        });
        let last_row = cells.last().ok_or(Error::Empty)?.row;
        let last_column = cells.iter().fold(0, |last, cell| cell.column.max(last));
        let (mut row_sums, mut column_sums) =
            (vec![0; last_row as usize + 1], vec![0; last_column as usize + 1]);
        for cell in &cells {
            row_sums[cell.row as usize] += cell.count;
            column_sums[cell.column as usize] += cell.count;
        }
        Ok(Self { cells, row_sums, column_sums, items })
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

    /// The non-empty cells, one row after another.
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

    /// The number of items, n.
    pub fn items(&self) -> u32 {
        self.items
    }

    /// Whether a side is one group or all single items, so that every shuffle scores the same.
    pub fn has_trivial_side(&self) -> bool {
        let is_trivial = |sizes: &[u32]| sizes.contains(&self.items) || sizes.iter().all(|&size| size <= 1);
        is_trivial(&self.row_sums) || is_trivial(&self.column_sums)
    }

    /// The table with its zeros, which takes O(rc) memory: for display only.
    pub fn dense(&self) -> Vec<Vec<u32>> {
        let mut rows = vec![vec![0; self.column_sums.len()]; self.row_sums.len()];
        for cell in &self.cells {
            rows[cell.row as usize][cell.column as usize] = cell.count;
        }
        rows
    }

    /// The pair counts, from which the exact scores follow.
    pub fn terms(&self) -> Terms {
        let mut terms = Terms::with_classes(&self.column_sums);
        self.cells
            .chunk_by(|x, y| x.row == y.row)
            .for_each(|row| terms.add_cluster(row.iter().map(|cell| cell.count)));
        terms
    }
}
