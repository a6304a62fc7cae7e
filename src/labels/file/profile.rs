//! What each column seems to hold, and which two to compare.

use crate::labels::words::{Name, is_missing, number};
use hashbrown::HashSet;

/// Of a wide file's columns, only this many of the likeliest are tried in pairs.
const SHORTLIST: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Labels,
    Id,
    /// An unnamed 0, 1, 2… or 1, 2, 3…, which says no more than the row's position.
    RowNumber,
    Measurement,
    Empty,
}

pub struct Profile {
    pub title: String,
    /// Empty when the file gives none.
    pub name: String,
    pub role: Role,
    pub values: HashSet<String>,
    /// How well it would do as the reference, and as the clusters.
    merit: [i32; 2],
}

impl Profile {
    pub fn new(name: &str, position: usize, cells: &[&str], is_only_column: bool) -> Self {
        let filled: Vec<&str> = cells.iter().copied().filter(|cell| !is_missing(cell)).collect();
        let values: HashSet<String> = filled.iter().map(|&cell| cell.into()).collect();
        let powers: Option<Vec<i64>> =
            filled.iter().map(|cell| number(cell).map(|(.., power)| power)).collect();
        let (is_numeric, has_fractions) = (powers.is_some(), powers.iter().flatten().any(|&power| power < 0));
        let counts_rows = (0..2).any(|start| {
            filled.iter().zip(start..).all(|(cell, expected)| cell.parse() == Ok::<u32, _>(expected))
        });
        let is_varied = |tenths: usize| values.len() * 10 >= filled.len() * tenths;
        let words = Name::new(name);

        let role = match () {
            () if is_only_column => Role::Labels,
            () if filled.is_empty() && !words.suggests_labels() => Role::Empty,
            () if counts_rows
                && filled.len() > 2
                && position == 0
                && (name.is_empty() || name.starts_with("Unnamed")) =>
            {
                Role::RowNumber
            }
            () if words.suggests_measurement() && (is_numeric || is_varied(5)) => Role::Measurement,
            () if words.suggests_labels() && !(has_fractions && is_varied(9) && filled.len() > 20) => {
                Role::Labels
            }
            () if has_fractions => Role::Measurement,
            () if words.suggests_id() && is_varied(5) => Role::Id,
            () if is_varied(if words.suggests_item() || (name.is_empty() && position == 0) {
                8
            } else {
                10
            }) && filled.len() > 3
                && (!is_numeric || position == 0 || words.suggests_item()) =>
            {
                Role::Id
            }
            () if is_numeric && values.len() > 6 && is_varied(if filled.len() > 100 { 3 } else { 7 }) => {
                Role::Measurement
            }
            () => Role::Labels,
        };
        let dull = 3 * i32::from(values.len() < 2) + 2 * i32::from(words.suggests_id());
        let (reference, clusters) = (words.suggests_reference(), words.suggests_clusters());
        let merit = [
            2 * reference - clusters + i32::from(!is_numeric) - dull,
            2 * clusters - reference + i32::from(is_numeric) - dull,
        ];
        let title = if name.is_empty() { format!("column {}", position + 1) } else { name.into() };
        Self { title, name: name.into(), role, values, merit }
    }
}

/// Completes the user's choice of (reference, clusters) among `columns`, each given with its file.
pub fn preselect(columns: &[(usize, &Profile)], chosen: [Option<usize>; 2]) -> [Option<usize>; 2] {
    let last_file = columns.last().map_or(0, |&(file, _)| file);
    let shortlist = |side: usize| -> Vec<usize> {
        let in_file = |own: usize| {
            let mut labels: Vec<usize> = (0..columns.len())
                .filter(|&index| columns[index].0 == own && columns[index].1.role == Role::Labels)
                .collect();
            labels.sort_by_key(|&index| -columns[index].1.merit[side]);
            labels.into_iter().take(SHORTLIST)
        };
        chosen[side].map_or_else(|| (0..=last_file).flat_map(in_file).collect(), |index| vec![index])
    };
    let (references, clusterings) = (shortlist(0), shortlist(1));
    let pairs = references
        .iter()
        .flat_map(|&reference| clusterings.iter().map(move |&clusters| (reference, clusters)));
    let cost = |&(reference, clusters): &(usize, usize)| {
        let ((reference_file, first), (cluster_file, second)) = (columns[reference], columns[clusters]);
        (
            last_file > 0 && reference_file == cluster_file,
            -first.merit[0] - second.merit[1],
            reference > clusters,
            reference,
            clusters,
        )
    };
    match pairs.filter(|(reference, clusters)| reference != clusters).min_by_key(cost) {
        Some((reference, clusters)) => [Some(reference), Some(clusters)],
        None => {
            [chosen[0].or(references.first().copied().filter(|&index| Some(index) != chosen[1])), chosen[1]]
        }
    }
}
