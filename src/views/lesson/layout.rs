//! Where things go in a picture. Everything is in the units of its `viewBox`.

use lesson::lab::ScoredLab;

/// Every picture is this wide, which is about a phone's width in pixels.
pub const WIDTH: f64 = 360.0;
/// The drawn size of an icon, before it is scaled.
pub const ICON: f64 = 48.0;

/// Smaller icons have no room for a name below them.
const SMALLEST_NAMED: f64 = 40.0;
const NAME_HEIGHT: f64 = 14.0;
const HEADING_HEIGHT: f64 = 20.0;
const WIDEST_GAP: f64 = 6.0;

/// One decimal is finer than a screen, and keeps the markup short.
pub fn round(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

/// The centre and the size of something square.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub x: f64,
    pub y: f64,
    pub size: f64,
}

impl Place {
    pub fn new(x: f64, y: f64, size: f64) -> Self {
        Self { x: round(x), y: round(y), size }
    }

    /// The CSS transform that brings something of the size of an icon here from the origin.
    pub fn transform(self) -> String {
        format!("translate({}px,{}px) scale({:.2})", self.x, self.y, self.size / ICON)
    }

    pub fn has_room_for_name(self) -> bool {
        self.size >= SMALLEST_NAMED
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// A box for each cluster, and in it a slot for each of its items.
#[derive(Clone, Debug, Default)]
pub struct AlbumLayout {
    pub boxes: Vec<Area>,
    slots: Vec<Vec<Place>>,
}

impl AlbumLayout {
    /// The layout with the largest items that fits the picture's width and this band of its height.
    pub fn new(example: &ScoredLab, top: f64, height: f64) -> Self {
        let candidates =
            (4..=30).rev().flat_map(|half| (1..=8).map(move |depth| (f64::from(2 * half), depth)));
        let mut layouts = candidates
            .filter_map(|(size, depth)| Self::fit(example.table.row_sums(), size, depth, top, height));
        layouts.next().unwrap_or_default()
    }

    /// Each item's place, given its cluster.
    pub fn places(&self, clusters: &[u32]) -> Vec<Place> {
        let mut free: Vec<_> = self.slots.iter().map(|slots| slots.iter().copied()).collect();
        clusters
            .iter()
            .map(|&cluster| free.get_mut(cluster as usize).and_then(Iterator::next).unwrap_or_default())
            .collect()
    }

    /// Boxes that are `depth` items deep, wrapped like words in centred lines.
    fn fit(cluster_sizes: &[u32], size: f64, depth: u32, top: f64, height: f64) -> Option<Self> {
        let name = if size >= SMALLEST_NAMED { NAME_HEIGHT } else { 0.0 };
        let (across, down) = (size * 1.1, size + name + 2.0);
        let padding = size * 0.15;
        let gap = WIDEST_GAP.min(2.0 * padding);
        let box_height = HEADING_HEIGHT + f64::from(depth) * down + 3.0;
        let box_width = |items: u32| f64::from(items.div_ceil(depth)) * across + 2.0 * padding;
        let line_width = |line: &[u32]| line.iter().map(|&items| box_width(items) + gap).sum::<f64>() - gap;

        let mut lines: Vec<&[u32]> = Vec::new();
        let mut rest = cluster_sizes;
        while !rest.is_empty() {
            let count =
                (1..=rest.len()).take_while(|&count| line_width(&rest[..count]) <= WIDTH - 2.0).last()?;
            lines.push(rest.split_off(..count)?);
        }
        let spare = height - (lines.len() as f64 * (box_height + gap) - gap);
        if spare < 0.0 {
            return None;
        }

        let mut layout = Self::default();
        for (index, line) in lines.into_iter().enumerate() {
            let (mut x, y) =
                ((WIDTH - line_width(line)) / 2.0, top + spare / 2.0 + index as f64 * (box_height + gap));
            for &items in line {
                let columns = items.div_ceil(depth);
                let slot = |slot: u32| {
                    let (column, row) = (f64::from(slot % columns), f64::from(slot / columns));
                    Place::new(
                        x + padding + (column + 0.5) * across,
                        y + HEADING_HEIGHT + row * down + size / 2.0,
                        size,
                    )
                };
                layout.slots.push((0..items).map(slot).collect());
                layout.boxes.push(Area {
                    x: round(x),
                    y: round(y),
                    width: round(box_width(items)),
                    height: box_height,
                });
                x += box_width(items) + gap;
            }
        }
        Some(layout)
    }
}

/// A curve between two places that bends aside, so that it clears what lies between them.
pub fn arc(from: Place, to: Place, bend: f64) -> String {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let (x, y) = (round(from.x + across / 2.0 + down * bend), round(from.y + down / 2.0 - across * bend));
    format!("M{} {}Q{x} {y} {} {}", from.x, from.y, to.x, to.y)
}

#[cfg(test)]
mod tests {
    use super::*;
    use lesson::lab::{Lab, MAX_ITEMS};

    #[test]
    fn a_full_lab_fits_the_lowest_band_with_any_number_of_clusters() {
        for clusters in 1..=MAX_ITEMS as u32 {
            let ids: Vec<u32> = (0..MAX_ITEMS as u32).map(|item| item % clusters).collect();
            let layout = AlbumLayout::new(&ScoredLab::new(Lab::numbered(&ids, &ids)), 0.0, 92.0);
            assert_eq!(layout.boxes.len(), clusters as usize);
        }
    }
}
