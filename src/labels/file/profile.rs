//! What each column seems to hold, and which two to compare.

use crate::labels::words::{Name, is_count_name, is_missing, number};
use hashbrown::HashSet;

/// Of a wide file's columns, only this many of the likeliest are tried in pairs.
const SHORTLIST: usize = 12;

const ROW_NUMBER_NAMES: [&str; 7] = ["", "X", "X.1", "index", "level_0", "...1", "Unnamed: 0"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Labels,
    Id,
    /// What pandas or R numbered the rows with, perhaps before they were sorted.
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
    pub is_numeric: bool,
    pub is_named_for_labels: bool,
    /// A grouping that a data set carries along, such as sex or batch, or a flag.
    is_incidental: bool,
    /// Whatever its role, hardly a value repeats.
    pub could_be_id: bool,
    /// Over enough rows for that to mean something.
    pub never_repeats: bool,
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
        let is_varied = |tenths: usize| values.len() * 10 >= filled.len() * tenths;
        let (words, is_long) = (Name::new(name), filled.len() > 3);
        let is_unique = is_long && is_varied(10);
        // Further along, numbers that never repeat may be measured, which only a header would tell.
        let is_placed_as_id = position == 0 || !is_numeric || (name.is_empty() && filled.len() >= 10);
        let is_named_for_items =
            words.suggests_id() || words.suggests_item() || (name.is_empty() && position == 0);
        // A few fractions may be subclusters, such as 1.1 and 1.2.
        let is_continuous = has_fractions
            && !(is_unique && words.suggests_id())
            && (!words.suggests_labels() || (values.len() > 6 && is_varied(5)) || values.len() > 60);
        let are_shares = is_long && values.len() > 6 && filled.iter().all(|cell| cell.ends_with('%'));
        let is_scattered =
            is_numeric && values.len() > 6 && is_varied(if filled.len() > 100 { 3 } else { 7 });

        let role = if is_only_column {
            Role::Labels
        } else if filled.is_empty() && !words.suggests_labels() {
            Role::Empty
        } else if is_continuous
            || are_shares
            || (is_numeric && is_count_name(name))
            || (words.suggests_measurement() && (is_numeric || is_varied(5)))
        {
            Role::Measurement
        } else if is_numeric
            && filled.len() > 2
            && is_varied(10)
            && ROW_NUMBER_NAMES.contains(&name)
            && (position == 0 || !name.is_empty())
        {
            Role::RowNumber
        } else if words.suggests_labels() {
            Role::Labels
        } else if (words.suggests_id() && is_varied(7))
            || (is_named_for_items && is_long && is_varied(8))
            || (is_unique && is_placed_as_id)
        {
            Role::Id
        } else if is_scattered && !words.suggests_id() {
            Role::Measurement
        } else {
            Role::Labels
        };
        let is_measured =
            role == Role::Measurement && (has_fractions || (is_numeric && words.suggests_measurement()));
        let never_repeats = is_unique && !has_fractions && filled.len() >= 10;
        let could_be_id =
            matches!(role, Role::Id | Role::RowNumber) || (is_long && is_varied(8) && !is_measured);

        let is_flag = values
            .iter()
            .all(|value| value.eq_ignore_ascii_case("true") || value.eq_ignore_ascii_case("false"));
        let doubts = [
            (is_long && is_varied(9), 30),
            (is_flag, 12),
            (words.suggests_covariate(), 11),
            (has_fractions, 4),
            (values.len() < 2, 3),
            (words.suggests_id(), 2),
            (!words.is_one_word(), 1),
        ];
        let doubt: i32 = doubts.iter().map(|&(applies, cost)| i32::from(applies) * cost).sum();
        let (reference, clusters) = (words.suggests_reference(), words.suggests_clusters());
        Self {
            title: if name.is_empty() { format!("column {}", position + 1) } else { name.into() },
            name: name.into(),
            role,
            values,
            is_numeric,
            is_named_for_labels: words.suggests_labels(),
            is_incidental: is_flag || words.suggests_covariate(),
            could_be_id,
            never_repeats,
            merit: [
                2 * reference - clusters + i32::from(!is_numeric) - doubt,
                2 * clusters - reference + i32::from(is_numeric) - doubt,
            ],
        }
    }

    /// Whether it would do about as well as `other` on this side: 0 for the reference, 1 for the clusters.
    pub fn could_replace(&self, other: &Self, side: usize) -> bool {
        self.merit[side] + 4 >= other.merit[side]
    }
}

/// Whether the names leave no doubt which is the reference and which the clusters.
pub fn are_plainly_named([reference, clusters]: [&Profile; 2]) -> bool {
    reference.merit[0] > 4 && clusters.merit[1] > 8
}

/// `y_pred` predicts `y`, `Reader2` follows `Reader1`, and two raters use the same words.
pub fn belong_together([first, second]: [&Profile; 2]) -> bool {
    let is_namesake = second.merit[1] > 2
        && second.name != first.name
        && second
            .name
            .split(|c: char| !c.is_alphanumeric())
            .any(|word| !word.is_empty() && word == first.name);
    fn stem(column: &Profile) -> Vec<&str> {
        column.name.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1).collect()
    }
    let are_siblings = first.name != second.name && !stem(first).is_empty() && stem(first) == stem(second);
    let shared = || first.values.intersection(&second.values).count();
    let are_words = !(first.is_numeric || first.is_incidental || second.is_incidental);
    let most = first.values.len().max(second.values.len());
    is_namesake || are_siblings || (are_words && most > 2 && 3 * shared() > 2 * most)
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
        let is_same_column = first.name == second.name;
        (
            last_file > 0 && reference_file == cluster_file,
            -first.merit[0]
                - second.merit[1]
                - 4 * i32::from(!is_same_column && belong_together([first, second])),
            // Where names say nothing, a clustering has about as many groups as its reference.
            first.values.len().max(1).ilog2().abs_diff(second.values.len().max(1).ilog2()),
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
