//! Proposes a plan. Only this module guesses, and each guess with a second reading becomes a doubt.
//!
//! Doubts are decided by structure. A column's name may choose between readings, but it never hides a doubt.

mod columns;
mod ends;
mod header;
mod hints;
mod labels;
mod matching;
mod position;
mod profile;
mod sources;
mod spread;
mod table;

pub use sources::grids;

use crate::apply::Pairings;
use crate::grid::Grid;
use crate::words::trimmed;
use crate::{Choices, ColumnId, Columns, Doubt, Error, Matching, Plan, Shape, Source};
use profile::Profile;

pub struct Suggestion {
    pub plan: Plan,
    pub offers: Offers,
}

/// The alternatives that the preview's controls offer.
#[derive(Default)]
pub struct Offers {
    pub label_columns: Vec<ColumnId>,
    pub matchings: Vec<Matching>,
    /// For each source, the words in its labels that could mean a missing one.
    pub missing_words: [Vec<String>; 2],
    /// For each source, whether some rows between its items do not look like items.
    pub has_odd_rows: [bool; 2],
    pub columns_with_look_alikes: Vec<ColumnId>,
    pub columns_with_empty_cells: Vec<ColumnId>,
    /// Whether no second column of labels was found, so that the plan names one column twice.
    pub lacks_clusters: bool,
}

/// A plan in the making, which each phase adds to.
struct Draft<'a> {
    grids: &'a [Grid],
    choices: &'a Choices,
    sources: Vec<Source>,
    /// For each source, what the first rows show about each column.
    profiles: Vec<Vec<Profile>>,
    doubts: &'a mut Vec<Doubt>,
    offers: Offers,
}

impl Draft<'_> {
    fn heading(&self, column: ColumnId) -> &str {
        self.grids[column.source].heading(&self.sources[column.source].layout, column.index)
    }

    fn profile(&self, column: ColumnId) -> &Profile {
        &self.profiles[column.source][column.index]
    }

    fn columns_of(&self, source: usize) -> impl Iterator<Item = ColumnId> + use<> {
        (0..self.grids[source].width).map(move |index| ColumnId { source, index })
    }

    fn item_rows(&self, source: usize) -> Vec<u32> {
        crate::apply::item_rows(&self.grids[source], &self.sources[source].layout)
    }

    /// The user's choice, or else the suggestion with its doubt.
    fn settle<T>(&mut self, chosen: Option<T>, suggested: T, doubt: Option<Doubt>) -> T {
        self.doubts.extend(doubt.filter(|_| chosen.is_none()));
        chosen.unwrap_or(suggested)
    }
}

/// Reads the grids once, keeping the columns that the plan could name. `are_pasted` fixes the first
/// source as the reference.
pub fn suggest(
    grids: &mut [Grid],
    choices: &Choices,
    are_pasted: bool,
    pairings: &mut Pairings,
    doubts: &mut Vec<Doubt>,
) -> Result<Suggestion, Error> {
    let noise = Some(trimmed(&choices.noise)).filter(|noise| !noise.is_empty()).unwrap_or("-1").to_owned();
    let mut header_doubts = Vec::new();
    let source = |(source, grid): (usize, &Grid)| Source {
        origin: grid.origin.clone(),
        layout: header::layout(grid, source, &choices.sources[source], &mut header_doubts),
    };
    let sources: Vec<Source> = grids.iter().enumerate().map(source).collect();
    let profiles =
        grids.iter().zip(&sources).map(|(grid, source)| Profile::all(grid, &source.layout)).collect();
    let mut draft = Draft { grids, choices, sources, profiles, doubts, offers: Offers::default() };

    let counts = columns::count(&draft);
    let count = counts.map(|counts| counts.column);
    if table::is_table(&mut draft, counts.is_some_and(|counts| counts.are_rows_distinct)) {
        let edges = table::edges(&mut draft);
        let Draft { sources, offers, .. } = draft;
        grids[0].load(&[], &[]).map_err(|fault| fault.of(&sources[0].origin.name))?;
        return Ok(Suggestion { plan: Plan { sources, shape: Shape::Table(edges), noise }, offers });
    }
    draft.doubts.append(&mut header_doubts);
    let is_used = counts
        .is_some_and(|counts| counts.are_rows_distinct && !hints::of_labels(draft.heading(counts.column)));
    let chosen_count =
        choices.count.filter(|column| column.is_none_or(|column| columns::exists(&draft, column)));
    let count = draft.settle(
        chosen_count,
        count.filter(|_| is_used),
        count.map(|column| Doubt::Count { column, is_used }),
    );
    let (candidates, keys) = (columns::candidates(&draft, count), matching::keys(&draft));

    let Draft { sources, profiles, offers, .. } = draft;
    for (source, grid) in grids.iter_mut().enumerate() {
        let indices = |columns: &mut dyn Iterator<Item = &ColumnId>| {
            columns.filter(|id| id.source == source).map(|id| id.index).collect::<Vec<_>>()
        };
        let (labels, keys) = (indices(&mut candidates.iter().chain(&count)), indices(&mut keys.iter()));
        grid.load(&labels, &keys).map_err(|fault| fault.of(&grid.origin.name))?;
        doubts.extend(grid.body.quotes.around_rows.map(|line| Doubt::RowsInQuotes { source, line }));
    }
    let mut draft = Draft { grids, choices, sources, profiles, doubts, offers };

    let (reference, clusters, others) = columns::roles(&mut draft, &candidates, are_pasted);
    let mut columns = Columns {
        reference,
        clusters,
        others,
        count,
        matching: Matching::Position,
        merged: Vec::new(),
        filled_down: Vec::new(),
    };
    let keys: Vec<ColumnId> = keys.into_iter().filter(|key| ![reference, clusters].contains(key)).collect();
    (0..grids.len()).for_each(|source| ends::trim(&mut draft, source, &columns));
    if grids.len() == 2 && (0..2).any(|source| keys.iter().all(|key| key.source != source)) {
        position::line_up(&mut draft);
    }
    labels::examine(&mut draft, &mut columns, &noise);
    if grids.len() == 2 {
        columns.matching = matching::choose(&mut draft, &keys, &columns, pairings);
    }
    let pairing = pairings.get(grids, &draft.sources, columns.matching);
    columns::examine_pairs(&mut draft, &columns, &pairing);
    draft.doubts.extend(spread::examine(&draft, &columns));
    Ok(Suggestion {
        plan: Plan { sources: draft.sources, shape: Shape::Items(columns), noise },
        offers: draft.offers,
    })
}
