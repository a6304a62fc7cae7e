//! The fast path for integer labels. While they span a small grid, each cache-sized chunk is counted
//! straight into it; otherwise they go through the general table.

use super::grid::{Counter, Grid};
use super::rows::Side;
use super::{Contingency, Error, Partition, Terms};
use std::borrow::Cow;

const CHUNK: usize = 16384;
/// Whole counters are quicker while the grid fits in the cache, and bytes after that.
const MOST_WHOLE_CELLS: u64 = 1 << 20;
/// Past this, a grid misses the cache too often to beat sorting.
const MOST_CELLS: u64 = 1 << 24;

/// Labels that can be read a piece at a time, such as a JavaScript typed array.
pub trait IntegerLabels {
    /// The number of labels.
    fn count(&self) -> usize;
    /// The labels from `start` on, as many as `buffer` holds. They may be copied into it.
    fn read<'a>(&'a self, start: usize, buffer: &'a mut [i32]) -> &'a [i32];
    /// All the labels at once.
    fn whole(&self) -> Cow<'_, [i32]>;
}

impl IntegerLabels for &[i32] {
    fn count(&self) -> usize {
        self.len()
    }

    fn read<'a>(&'a self, start: usize, buffer: &'a mut [i32]) -> &'a [i32] {
        &self[start..start + buffer.len()]
    }

    fn whole(&self) -> Cow<'_, [i32]> {
        Cow::Borrowed(self)
    }
}

/// Scores two lists of integer labels, without copying them whole unless their range is wide.
pub fn score_integers(reference: &dyn IntegerLabels, clusters: &dyn IntegerLabels) -> Result<Terms, Error> {
    Error::check_lengths(reference.count(), clusters.count())?;
    let most_cells = (8 * reference.count() as u64).clamp(512, MOST_CELLS);
    let counted = count::<u32>(reference, clusters, (most_cells / 2).min(MOST_WHOLE_CELLS))
        .or_else(|| (most_cells > MOST_WHOLE_CELLS).then(|| count::<u8>(reference, clusters, most_cells))?);
    if let Some(terms) = counted {
        return Ok(terms);
    }
    let (reference, clusters) = (Narrow::new(reference.whole())?, Narrow::new(clusters.whole())?);
    Ok(if reference.groups <= 1 << u16::BITS {
        Terms::of_sides::<u16, _>(reference.side(), clusters.side())
    } else {
        Terms::of_sides::<u32, _>(reference.side(), clusters.side())
    })
}

impl Contingency {
    /// Counts the table of two lists of integer labels. The order of its rows and columns is unspecified,
    /// and some may be empty.
    pub fn from_integers(reference: &dyn IntegerLabels, clusters: &dyn IntegerLabels) -> Result<Self, Error> {
        Error::check_lengths(reference.count(), clusters.count())?;
        let (reference, clusters) = (Narrow::new(reference.whole())?, Narrow::new(clusters.whole())?);
        Ok(Self::of_sides(reference.side(), clusters.side()))
    }
}

/// Integers in a narrow range, which are their own indices less the lowest.
struct Narrow<'a> {
    labels: Cow<'a, [i32]>,
    lowest: i32,
    groups: usize,
}

impl<'a> Narrow<'a> {
    /// Scattered labels are numbered afresh.
    fn new(labels: Cow<'a, [i32]>) -> Result<Self, Error> {
        let (lowest, highest) = bounds(&labels);
        let span = highest.abs_diff(lowest) as usize;
        if span <= labels.len() {
            return Ok(Self { labels, lowest, groups: span + 1 });
        }
        let numbered = Partition::from_labels(labels.iter().copied())?;
        let groups = numbered.groups();
        let labels: Vec<i32> = numbered.into_ids().into_iter().map(|id| id as i32).collect();
        Ok(Self { labels: labels.into(), lowest: 0, groups })
    }

    fn side(&self) -> Side<impl ExactSizeIterator<Item = u32> + Clone> {
        let lowest = self.lowest;
        Side {
            ids: self.labels.iter().map(move |label| label.wrapping_sub(lowest) as u32),
            groups: self.groups,
        }
    }
}

/// `None` once the labels outgrow `most_cells`.
fn count<Count: Counter>(
    reference: &dyn IntegerLabels,
    clusters: &dyn IntegerLabels,
    most_cells: u64,
) -> Option<Terms> {
    let items = reference.count();
    let mut buffers = [(); 2].map(|()| vec![0; CHUNK.min(items)]);
    let (mut grid, mut cells) = (Grid::<Count>::default(), vec![0; CHUNK.min(items)]);
    for start in (0..items).step_by(CHUNK) {
        let length = CHUNK.min(items - start);
        let [columns, rows] = &mut buffers;
        let (columns, rows) =
            (reference.read(start, &mut columns[..length]), clusters.read(start, &mut rows[..length]));
        while !grid.locate(rows, columns, &mut cells[..length]) {
            grid = grid.grown([bounds(rows), bounds(columns)], most_cells)?;
        }
        grid.count(&cells[..length]);
    }
    Some(grid.terms())
}

#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn bounds(labels: &[i32]) -> (i32, i32) {
    labels.iter().fold((i32::MAX, i32::MIN), |(low, high), &label| (low.min(label), high.max(label)))
}
