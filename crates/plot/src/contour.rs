//! Marching squares: the closed lines along which values on a grid pass through zero.

use std::collections::BTreeMap;

/// A column and a row of the grid.
type Node = (usize, usize);

/// The lines round the positive values, in columns and rows. Each ends where it began. The values are given row by
/// row, and those on the border must not be positive.
pub fn zero_lines(values: &[f64], columns: usize) -> Vec<Vec<(f64, f64)>> {
    let value = |(column, row): Node| values[row * columns + column];
    let is_inside = |node: Node| value(node) > 0.0;
    // A line crosses the grid between a node inside and a node outside. This maps each crossing to the next.
    let mut next: BTreeMap<(Node, Node), (Node, Node)> = BTreeMap::new();
    for row in 1..values.len() / columns {
        for column in 1..columns {
            let corners = [(column - 1, row - 1), (column, row - 1), (column, row), (column - 1, row)];
            let side = |index: usize| (corners[index % 4], corners[(index + 1) % 4]);
            for exit in (0..4).filter(|&index| is_inside(side(index).0) && !is_inside(side(index).1)) {
                let entry = (exit + 1..exit + 4).map(side).find(|&(_, to)| is_inside(to));
                next.extend(entry.map(|(outside, inside)| (side(exit), (inside, outside))));
            }
        }
    }

    let place = |(inside, outside): (Node, Node)| {
        let share = value(inside) / (value(inside) - value(outside));
        let between = |from: usize, to: usize| from as f64 + share * (to as f64 - from as f64);
        (between(inside.0, outside.0), between(inside.1, outside.1))
    };
    let mut lines = Vec::new();
    while let Some(&start) = next.keys().next() {
        lines.push(std::iter::successors(Some(start), |crossing| next.remove(crossing)).map(place).collect());
    }
    lines
}
