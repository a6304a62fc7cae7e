//! A dense table of counts that grows to take in the labels it meets.

use super::terms::{RowSums, Terms};

/// A grid this small is kept in several copies, so that a run of equal labels does not wait on one counter.
const MOST_COPIED_CELLS: usize = 1024;
const COPIES: usize = 4;

pub trait Counter: Copy + Default + From<u8> + Into<u32> {
    /// Notes `cell` in `carries` when 256 items have been dropped from the count.
    fn add(&mut self, more: Self, cell: u32, carries: &mut Vec<u32>);
    fn sums(row: &[Self]) -> RowSums;
}

impl Counter for u32 {
    #[inline(always)]
    fn add(&mut self, more: Self, _: u32, _: &mut Vec<u32>) {
        *self += more;
    }

    #[inline(always)]
    fn sums(row: &[Self]) -> RowSums {
        row.iter().copied().fold(RowSums::default(), RowSums::with)
    }
}

impl Counter for u8 {
    #[inline(always)]
    fn add(&mut self, more: Self, cell: u32, carries: &mut Vec<u32>) {
        #[cold]
        #[inline(never)]
        fn carry(cell: u32, carries: &mut Vec<u32>) {
            carries.push(cell);
        }
        let has_wrapped;
        (*self, has_wrapped) = self.overflowing_add(more);
        if has_wrapped {
            carry(cell, carries);
        }
    }

    /// Squares of bytes add up in narrow lanes, as long as each run is short.
    #[inline(always)]
    fn sums(row: &[Self]) -> RowSums {
        let (mut size, mut squares) = (0, 0);
        for run in row.chunks(1 << 16) {
            size += run.iter().map(|&count| u32::from(count)).sum::<u32>();
            squares += u64::from(run.iter().map(|&count| u32::from(u16::from(count).pow(2))).sum::<u32>());
        }
        let largest = row.iter().copied().fold(0, u8::max).into();
        RowSums { size, shared: (squares - u64::from(size)) / 2, largest }
    }
}

/// A dense table whose sides are powers of two. Each pair of fields is for rows, then columns.
#[derive(Default)]
pub struct Grid<Count> {
    lowest: [i32; 2],
    bits: [u32; 2],
    /// One copy of the table after another; empty before the first chunk.
    counts: Vec<Count>,
    /// A cell's index, once for each time that its counter has wrapped.
    carries: Vec<u32>,
}

impl<Count: Counter> Grid<Count> {
    fn size(&self) -> usize {
        1 << (self.bits[0] + self.bits[1])
    }

    /// Writes each item's cell, and says whether all of them are inside the grid.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn locate(&self, rows: &[i32], columns: &[i32], cells: &mut [u32]) -> bool {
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

    pub fn count(&mut self, cells: &[u32]) {
        let (groups, rest) = cells.as_chunks::<COPIES>();
        let (is_copied, carries) = (self.size() <= MOST_COPIED_CELLS, &mut self.carries);
        match <&mut [Count; COPIES * MOST_COPIED_CELLS]>::try_from(&mut self.counts[..]) {
            Ok(copies) if is_copied => {
                for group in groups {
                    for (copy, &cell) in group.iter().enumerate() {
                        let count = &mut copies[copy * MOST_COPIED_CELLS + cell as usize % MOST_COPIED_CELLS];
                        count.add(1.into(), cell, carries);
                    }
                }
            }
            _ => {
                let counts = &mut self.counts[..];
                for group in groups {
                    group.iter().for_each(|&cell| counts[cell as usize].add(1.into(), cell, carries));
                }
            }
        }
        rest.iter().for_each(|&cell| self.counts[cell as usize].add(1.into(), cell, carries));
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn terms(mut self) -> Terms {
        self.merge_copies();
        self.carries.sort_unstable();
        let width = 1 << self.bits[1];
        // The few large cells leave the grid, and are added to their rows and columns one by one.
        let whole = |carries: &[u32]| {
            let cell = carries[0] as usize;
            (cell, 256 * carries.len() as u32 + std::mem::take(&mut self.counts[cell]).into())
        };
        let large: Vec<(usize, u32)> = self.carries.chunk_by(u32::eq).map(whole).collect();
        let mut class_sizes = vec![0; width];
        for row in self.counts.chunks(width) {
            class_sizes.iter_mut().zip(row).for_each(|(size, &count)| *size += count.into());
        }
        large.iter().for_each(|&(cell, count)| class_sizes[cell % width] += count);
        let (mut terms, mut large) = (Terms::with_classes(&class_sizes), &large[..]);
        for (index, row) in self.counts.chunks(width).enumerate() {
            let overflow;
            (overflow, large) =
                large.split_at(large.partition_point(|&(cell, _)| cell < (index + 1) * width));
            terms.add_summed(overflow.iter().map(|&(_, count)| count).fold(Count::sums(row), RowSums::with));
        }
        terms
    }

    fn merge_copies(&mut self) {
        let size = self.size();
        if size <= MOST_COPIED_CELLS && !self.counts.is_empty() {
            let (first, others) = self.counts.split_at_mut(MOST_COPIED_CELLS);
            for copy in others.chunks(MOST_COPIED_CELLS) {
                for (cell, (count, &more)) in (0..).zip(first[..size].iter_mut().zip(copy)) {
                    count.add(more, cell, &mut self.carries);
                }
            }
            self.counts.truncate(size);
        }
    }

    /// The grid widened to take in these bounds, unless that needs more than `most_cells`.
    pub fn grown(mut self, bounds: [(i32, i32); 2], most_cells: u64) -> Option<Self> {
        self.merge_copies();
        let mut grown = Self::default();
        for (side, (low, high)) in bounds.into_iter().enumerate() {
            let (mut low, mut high) = (i64::from(low), i64::from(high));
            let old_low = i64::from(self.lowest[side]);
            if !self.counts.is_empty() {
                (low, high) = (low.min(old_low), high.max(old_low + (1 << self.bits[side]) - 1));
            }
            grown.bits[side] = (high.abs_diff(low) + 1).next_power_of_two().ilog2();
            let spare = (1 << grown.bits[side]) - (high - low + 1);
            // The spare room goes where labels are moving. At first it reaches toward 0, or else both ways.
            let lowest = match self.counts.is_empty() {
                true if (0..=spare).contains(&low) => 0,
                true => low - spare / 2,
                false if low < old_low => low - spare,
                false => low,
            };
            grown.lowest[side] = lowest.max(i32::MIN.into()) as i32;
        }
        if grown.bits[0] + grown.bits[1] > most_cells.ilog2() {
            return None;
        }
        grown.counts =
            vec![
                Count::default();
                if grown.size() <= MOST_COPIED_CELLS { COPIES * MOST_COPIED_CELLS } else { grown.size() }
            ];
        let [down, right] = [0, 1].map(|side| self.lowest[side].abs_diff(grown.lowest[side]) as usize);
        for (row, counts) in self.counts.chunks(1 << self.bits[1]).enumerate() {
            grown.counts[((row + down) << grown.bits[1]) + right..][..counts.len()].copy_from_slice(counts);
        }
        let moved = |cell: &u32| {
            let (row, column) = (cell >> self.bits[1], cell % (1 << self.bits[1]));
            ((row + down as u32) << grown.bits[1]) + column + right as u32
        };
        grown.carries = self.carries.iter().map(moved).collect();
        Some(grown)
    }
}
