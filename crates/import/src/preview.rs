//! The plan on the user's own rows, with what its controls can offer.

use crate::apply::Applied;
use crate::grid::Grid;
use crate::suggest::Suggestion;
use crate::words::{all_distinct, shortened};
use crate::{Account, ColumnId, Doubt, Format, Matching, Plan, Reason, Shape};
use hashbrown::HashMap;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A menu with more columns than this would be of no use, and slow.
const MOST_OFFERED: usize = 300;
const MOST_SHOWN: usize = 10;
const FIRST_ITEMS: usize = 5;
const EXAMPLES_OF_A_REASON: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub plan: Plan,
    pub sources: Vec<PreviewSource>,
    /// The columns on offer, in order.
    pub columns: Vec<PreviewColumn>,
    pub matchings: Vec<Matching>,
    /// The first and last rows, those in doubt, and examples of those left out.
    pub rows: Vec<PreviewRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PreviewSource {
    /// A name that the other source does not have.
    pub name: String,
    /// The sheets of its workbook.
    pub sheets: Vec<String>,
    pub account: Account,
    pub width: usize,
    pub missing_words: Vec<String>,
    pub has_odd_rows: bool,
    pub has_empty_rows: bool,
    /// Whether it is small enough to be turned, or to be a contingency table.
    pub is_small: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PreviewColumn {
    pub id: ColumnId,
    /// What the header calls it, which may be nothing.
    pub heading: String,
    /// A name that no other column has.
    pub name: String,
    /// Whether the preview's rows have a cell for it.
    pub is_shown: bool,
    pub could_be_labels: bool,
    pub has_look_alikes: bool,
    pub has_empty_cells: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PreviewRow {
    /// Its row in each source.
    pub numbers: Vec<Option<u32>>,
    /// One for each column that is shown.
    pub cells: Vec<String>,
    pub left_out: Option<Reason>,
    pub is_doubted: bool,
    /// Whether rows between this one and the one before are not shown.
    pub follows_gap: bool,
}

impl Preview {
    pub fn column(&self, id: ColumnId) -> Option<&PreviewColumn> {
        self.columns.iter().find(|column| column.id == id)
    }
}

pub fn source_names(plan: &Plan) -> Vec<String> {
    let mut names: Vec<String> = plan.sources.iter().map(|source| source.origin.name.clone()).collect();
    if let ([first, second], [one, other]) = (&plan.sources[..], &mut names[..])
        && one == other
    {
        (*one, *other) = match (first.origin.format.sheet(), second.origin.format.sheet()) {
            (Some(sheet), Some(other)) if sheet != other => (sheet.into(), other.into()),
            _ => (format!("{one} 1"), format!("{other} 2")),
        };
    }
    names
}

/// The columns on offer. Those that the plan names come first when some must be left out.
pub fn columns(
    grids: &[Grid],
    Suggestion { plan, offers }: &Suggestion,
    doubts: &[Doubt],
) -> Vec<PreviewColumn> {
    let mut wanted = Vec::new();
    if let Shape::Items(columns) = &plan.shape {
        wanted.extend([columns.reference, columns.clusters].into_iter().chain(columns.count));
        let keys = |matching: &Matching| match *matching {
            Matching::Key { columns, .. } => {
                (0..2).map(|source| ColumnId { source, index: columns[source] }).collect()
            }
            Matching::Position => Vec::new(),
        };
        wanted.extend(keys(&columns.matching).into_iter().chain(doubts.iter().filter_map(Doubt::column)));
        wanted.extend((0..grids.len()).map(|source| ColumnId { source, index: 0 }));
        wanted.extend(offers.matchings.iter().flat_map(keys).chain(offers.label_columns.iter().copied()));
    }
    let all = grids.iter().enumerate().flat_map(|(source, grid)| {
        (0..grid.width.min(MOST_OFFERED)).map(move |index| ColumnId { source, index })
    });
    let most_shown = if matches!(plan.shape, Shape::Table(_)) { 3 * MOST_SHOWN } else { MOST_SHOWN };
    let (mut offered, mut shown) = (BTreeSet::new(), BTreeSet::new());
    for id in wanted.into_iter().chain(all) {
        offered.insert(id);
        shown.extend((shown.len() < most_shown).then_some(id));
    }

    let source_names = source_names(plan);
    let heading =
        |id: ColumnId| shortened(grids[id.source].heading(&plan.sources[id.source].layout, id.index));
    let column = |id: ColumnId| {
        let (grid, heading) = (&grids[id.source], heading(id));
        let is_only_labels =
            id.index + 1 == grid.width && (grid.width == 1 || grid.origin.format == Format::List);
        PreviewColumn {
            id,
            name: match &*heading {
                "" if is_only_labels => source_names[id.source].clone(),
                "" => format!("#{}", id.index + 1),
                heading => heading.into(),
            },
            heading,
            is_shown: shown.contains(&id),
            could_be_labels: offers.label_columns.contains(&id),
            has_look_alikes: offers.columns_with_look_alikes.contains(&id),
            has_empty_cells: offers.columns_with_empty_cells.contains(&id),
        }
    };
    let mut columns: Vec<PreviewColumn> = offered.into_iter().map(column).collect();
    if grids.len() > 1 {
        tell_apart(&mut columns, |column| source_names[column.id.source].clone());
    }
    while !all_distinct(columns.iter().map(|column| &column.name)) {
        tell_apart(&mut columns, |column| {
            format!("#{}", column.id.index + 1 + column.id.source * grids[0].width)
        });
    }
    columns
}

fn tell_apart(columns: &mut [PreviewColumn], mark: impl Fn(&PreviewColumn) -> String) {
    let mut uses: HashMap<String, usize> = HashMap::new();
    columns.iter().for_each(|column| *uses.entry(column.name.clone()).or_default() += 1);
    for column in columns.iter_mut().filter(|column| uses[&column.name] > 1) {
        column.name = format!("{} ({})", column.name, mark(column));
    }
}

pub fn rows(
    grids: &[Grid],
    plan: &Plan,
    columns: &[PreviewColumn],
    applied: &Applied,
    doubts: &[Doubt],
) -> Vec<PreviewRow> {
    let doubted: Vec<BTreeSet<u32>> =
        (0..grids.len()).map(|source| doubted_rows(&grids[source], source, doubts)).collect();
    let mut chosen: Vec<Vec<Option<u32>>> = Vec::new();
    for (source, reasons) in applied.reasons.iter().enumerate() {
        let mut rows = examples(reasons, source == 0, matches!(plan.shape, Shape::Table(_)));
        rows.extend(doubted[source].iter().filter(|&&row| (row as usize) < reasons.len()));
        for row in rows {
            let is_paired =
                matches!(reasons[row as usize], None | Some(Reason::MissingLabel | Reason::ZeroCount));
            let pairing = applied.pairing.as_ref().filter(|_| is_paired);
            let partners = pairing.and_then(|pairing| {
                let paired = &pairing.rows[source];
                let entry = paired
                    .binary_search(&row)
                    .ok()
                    .or_else(|| paired.iter().position(|&other| other == row))?;
                Some(pairing.rows.iter().map(|rows| Some(rows[entry])).collect())
            });
            chosen.push(
                partners.unwrap_or_else(|| {
                    (0..grids.len()).map(|other| (other == source).then_some(row)).collect()
                }),
            );
        }
    }
    // The second source's own rows go above the pairs if they lie above its items, and below otherwise.
    let is_above = |row: u32| row <= plan.sources[grids.len() - 1].layout.first_row;
    chosen.sort_by_key(|numbers| match numbers[..] {
        [None, Some(row)] if is_above(row) => (plan.sources[0].layout.first_row, 0, row),
        [None, Some(row)] => (u32::MAX, 0, row),
        _ => (numbers[0].unwrap_or(0), 1, 0),
    });
    chosen.dedup();

    let mut last_shown = None;
    let row = |numbers: Vec<Option<u32>>| {
        let source_rows = || numbers.iter().enumerate().filter_map(|(source, row)| Some((source, (*row)?)));
        let cell = |column: &PreviewColumn| {
            let (ColumnId { source, index }, layout) = (column.id, &plan.sources[column.id.source].layout);
            match numbers[source] {
                Some(row) if Some(row) == layout.header => column.heading.clone(),
                Some(row) => {
                    grids[source].kept_cell(row, index).map_or("…".into(), |cell| shortened(&cell))
                }
                None => String::new(),
            }
        };
        let follows_gap =
            numbers[0].is_some_and(|row| last_shown.replace(row).is_some_and(|last| row > last + 1));
        PreviewRow {
            cells: columns.iter().filter(|column| column.is_shown).map(cell).collect(),
            left_out: source_rows().find_map(|(source, row)| applied.reasons[source][row as usize]),
            is_doubted: source_rows().any(|(source, row)| doubted[source].contains(&row)),
            follows_gap,
            numbers,
        }
    };
    chosen.into_iter().map(row).collect()
}

/// A few rows for each reason, and the first and last items if they are wanted.
fn examples(reasons: &[Option<Reason>], wants_items: bool, is_table: bool) -> BTreeSet<u32> {
    let (mut rows, mut met) = (BTreeSet::new(), Vec::new());
    // A header at the very top is shown by the columns' names.
    let left_out = (0..).zip(reasons).filter_map(|(row, reason)| Some((row, (*reason)?)));
    for (row, reason) in
        left_out.filter(|&left_out| left_out != (0, Reason::Header) && left_out.1 != Reason::Empty)
    {
        if met.iter().filter(|&&other| other == reason).count() < EXAMPLES_OF_A_REASON {
            met.push(reason);
            rows.insert(row);
        }
    }
    let items = || (0..reasons.len() as u32).filter(|&row| wants_items && reasons[row as usize].is_none());
    rows.extend(
        items().take(if is_table { 3 * FIRST_ITEMS } else { FIRST_ITEMS }).chain(items().next_back()),
    );
    rows
}

/// The rows that doubts name, and the first row with each label that they name.
fn doubted_rows(grid: &Grid, source: usize, doubts: &[Doubt]) -> BTreeSet<u32> {
    let named = doubts
        .iter()
        .filter_map(Doubt::rows)
        .filter(|(other, _)| *other == source)
        .flat_map(|(_, rows)| rows);
    let first_with = |label: &String| {
        grid.body.labels.values().find_map(|column| {
            let id = column.labels.iter().position(|other| other == label.as_bytes())?;
            column.ids.iter().position(|&other| other as usize == id)
        })
    };
    named.chain(doubts.iter().flat_map(Doubt::labels).filter_map(first_with).map(|row| row as u32)).collect()
}
