//! The fast path for integer labels. While they span a small grid, each cache-sized chunk is counted
//! straight into it; otherwise they go through the general table.

use super::{Error, Partition, Terms};

const CHUNK: usize = 4096;
/// A grid this small is kept in several copies, so that a run of equal labels does not wait on one counter.
const MOST_COPIED_CELLS: usize = 1024;
const COPIES: usize = 4;
/// Past this, a grid misses the cache too often to beat sorting.
const MOST_CELLS: u64 = 1 << 24;

/// Labels that can be read a piece at a time, such as a JavaScript typed array.
pub trait IntegerLabels {
    fn count(&self) -> usize;
    /// The labels from `start` on, as many as `buffer` holds. They may be copied into it.
    fn read<'a>(&'a self, start: usize, buffer: &'a mut [i32]) -> &'a [i32];
    fn to_vec(&self) -> Vec<i32>;
}

impl IntegerLabels for &[i32] {
    fn count(&self) -> usize {
        self.len()
    }

    fn read<'a>(&'a self, start: usize, buffer: &'a mut [i32]) -> &'a [i32] {
        &self[start..start + buffer.len()]
    }

    fn to_vec(&self) -> Vec<i32> {
        <[i32]>::to_vec(self)
    }
}

pub fn score_integers(reference: &dyn IntegerLabels, clusters: &dyn IntegerLabels) -> Result<Terms, Error> {
    let items = reference.count();
    Error::check_lengths(items, clusters.count())?;
    let most_cells = (4 * items as u64).clamp(256, MOST_CELLS);
    let mut buffers = [(); 2].map(|()| vec![0; CHUNK.min(items)]);
    let (mut grid, mut cells) = (Grid::default(), vec![0; CHUNK.min(items)]);
    for start in (0..items).step_by(CHUNK) {
        let length = CHUNK.min(items - start);
        let [columns, rows] = &mut buffers;
        let (columns, rows) =
            (reference.read(start, &mut columns[..length]), clusters.read(start, &mut rows[..length]));
        while !grid.locate(rows, columns, &mut cells[..length]) {
            if !grid.grow([bounds(rows), bounds(columns)], most_cells) {
                return Terms::of(
                    &Partition::from_integers(reference.to_vec())?,
                    &Partition::from_integers(clusters.to_vec())?,
                );
            }
        }
        grid.count(&cells[..length]);
    }
    grid.merge_copies();
    Ok(grid.terms())
}

#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
pub(super) fn bounds(labels: &[i32]) -> (i32, i32) {
    labels.iter().fold((i32::MAX, i32::MIN), |(low, high), &label| (low.min(label), high.max(label)))
}

/// A dense table whose sides are powers of two. Each pair of fields is for rows, then columns.
#[derive(Default)]
struct Grid {
    lowest: [i32; 2],
    bits: [u32; 2],
    /// One copy of the table after another; empty before the first chunk.
    counts: Vec<u32>,
}

impl Grid {
    fn size(&self) -> usize {
        1 << (self.bits[0] + self.bits[1])
    }

    /// Writes each item's cell, and says whether all of them are inside the grid.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn locate(&self, rows: &[i32], columns: &[i32], cells: &mut [u32]) -> bool {
        let (mut row_bits, mut column_bits) = (0, 0);
        for ((cell, row), column) in cells.iter_mut().zip(rows).zip(columns) {
            let (row, column) =
                (row.wrapping_sub(self.lowest[0]) as u32, column.wrapping_sub(self.lowest[1]) as u32);
            row_bits |= row;
            column_bits |= column;
            *cell = row << self.bits[1] | column;
        }
        !self.counts.is_empty() && row_bits >> self.bits[0] == 0 && column_bits >> self.bits[1] == 0
    }

    fn count(&mut self, cells: &[u32]) {
        let (groups, rest) = cells.as_chunks::<COPIES>();
        match <&mut [u32; COPIES * MOST_COPIED_CELLS]>::try_from(&mut self.counts[..]) {
            Ok(copies) if self.bits[0] + self.bits[1] <= MOST_COPIED_CELLS.ilog2() => {
                for group in groups {
                    for (copy, &cell) in group.iter().enumerate() {
                        copies[copy * MOST_COPIED_CELLS + cell as usize % MOST_COPIED_CELLS] += 1;
                    }
                }
            }
            _ => {
                let counts = &mut self.counts[..];
                groups.iter().for_each(|group| group.iter().for_each(|&cell| counts[cell as usize] += 1));
            }
        }
        rest.iter().for_each(|&cell| self.counts[cell as usize] += 1);
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn terms(&self) -> Terms {
        let mut class_sizes = vec![0; 1 << self.bits[1]];
        for row in self.counts.chunks(class_sizes.len()) {
            class_sizes.iter_mut().zip(row).for_each(|(size, count)| *size += count);
        }
        let mut terms = Terms::with_classes(&class_sizes);
        for row in self.counts.chunks(class_sizes.len()) {
            terms.add_cluster(row.iter().copied());
        }
        terms
    }

    fn merge_copies(&mut self) {
        let size = self.size();
        if size <= MOST_COPIED_CELLS && !self.counts.is_empty() {
            for cell in 0..size {
                self.counts[cell] = self.counts[cell..].iter().step_by(MOST_COPIED_CELLS).sum();
            }
            self.counts.truncate(size);
        }
    }

    /// Widens the grid to take in these bounds, unless that needs more than `most_cells`.
    fn grow(&mut self, bounds: [(i32, i32); 2], most_cells: u64) -> bool {
        self.merge_copies();
        let mut grown = Self::default();
        for (side, (low, high)) in bounds.into_iter().enumerate() {
            let (mut low, mut high) = (i64::from(low), i64::from(high));
            let old_low = i64::from(self.lowest[side]);
            if !self.counts.is_empty() {
                (low, high) = (low.min(old_low), high.max(old_low + (1 << self.bits[side]) - 1));
            }
            grown.bits[side] = (high.abs_diff(low) + 1).next_power_of_two().ilog2();
            // The spare room goes on the side that labels are moving toward.
            let lowest = if !self.counts.is_empty() && low < old_low {
                high + 1 - (1 << grown.bits[side])
            } else {
                low
            };
            grown.lowest[side] = lowest.max(i32::MIN.into()) as i32;
        }
        if grown.bits[0] + grown.bits[1] > most_cells.ilog2() {
            return false;
        }
        grown.counts =
            vec![
                0;
                if grown.size() <= MOST_COPIED_CELLS { COPIES * MOST_COPIED_CELLS } else { grown.size() }
            ];
        let [down, right] = [0, 1].map(|side| self.lowest[side].abs_diff(grown.lowest[side]) as usize);
        for (row, counts) in self.counts.chunks(1 << self.bits[1]).enumerate() {
            grown.counts[((row + down) << grown.bits[1]) + right..][..counts.len()].copy_from_slice(counts);
        }
        *self = grown;
        true
    }
}
