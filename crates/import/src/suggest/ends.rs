//! Finds the rows that may be no items: notes under the header, summaries at the end, and strays between.

use super::Draft;
use super::profile::Profile;
use crate::column::Column;
use crate::grid::{Grid, Syntax, cell};
use crate::words::{is_fraction, is_number, may_be_missing, suggests_total};
use crate::{ColumnId, Columns, Doubt, Layout};

/// No run of notes or summaries at either end is taken to be longer than this.
const LONGEST_RUN: usize = 20;
/// With more gaps than this, empty rows are the file's way of spacing its items.
const MOST_GAPS: usize = 6;

pub fn trim(draft: &mut Draft, source: usize, columns: &Columns) {
    let (grid, choices) = (&draft.grids[source], &draft.choices.sources[source]);
    if !matches!(grid.syntax(), Syntax::Delimited | Syntax::Spreadsheet) {
        return;
    }
    let rows = draft.item_rows(source);
    let mut scored: Vec<ColumnId> =
        [columns.reference, columns.clusters].into_iter().filter(|id| id.source == source).collect();
    scored.dedup();
    let labels = scored
        .iter()
        .map(|&id| {
            Labels::new(
                &grid.body.labels[&id.index],
                draft.heading(id).into(),
                draft.profile(id).clone(),
                &rows,
            )
        })
        .collect();
    let judge =
        Judge { grid, labels, profiles: &draft.profiles[source], is_counted: columns.count.is_some() };
    let (mut layout, mut doubts) = (draft.sources[source].layout.clone(), Vec::new());

    let (first_run, last_run) = judge.odd_ends(&rows);
    if let (None, [from, .., to] | [from @ to]) = (choices.first_row, first_run) {
        let are_left_out = first_run.iter().any(|&row| judge.is_plainly_no_item(row));
        layout.first_row = if are_left_out { to + 1 } else { layout.first_row };
        doubts.push(Doubt::FirstRows { source, from: *from, to: *to, are_left_out });
    }
    let at_end = || Some((*last_run.first()?, last_run.iter().any(|&row| judge.is_plainly_no_item(row))));
    let end = judge.after_gap(&rows).or_else(at_end).filter(|_| choices.last_row.is_none());
    if let Some((from, are_left_out)) = end {
        layout.last_row =
            are_left_out.then(|| rows[rows.partition_point(|&row| row < from).saturating_sub(1)]);
        doubts.push(Doubt::LastRows { source, from, are_left_out });
    }

    let is_judged = |row: &u32| first_run.contains(row) || end.is_some_and(|(from, _)| *row >= from);
    let odd: Vec<(u32, bool)> =
        judge.strays(&rows, &layout).into_iter().filter(|(row, _)| !is_judged(row)).collect();
    let are_left_out = 2 * odd.iter().filter(|(_, is_plain)| *is_plain).count() >= odd.len();
    if !odd.is_empty() && choices.skips_odd_rows.is_none() {
        let rows = odd.iter().take(5).map(|&(row, _)| row).collect();
        doubts.push(Doubt::OddRows { source, rows, count: odd.len() as u32, are_left_out });
    }
    if choices.skips_odd_rows.unwrap_or(are_left_out) {
        layout.skipped_rows = odd.iter().map(|&(row, _)| row).collect();
    }
    draft.offers.has_odd_rows[source] = !odd.is_empty();
    draft.sources[source].layout = layout;
    draft.doubts.append(&mut doubts);
}

/// One of the headline's columns.
struct Labels<'a> {
    column: &'a Column,
    heading: String,
    profile: Profile,
    sizes: Vec<u32>,
}

impl<'a> Labels<'a> {
    fn new(column: &'a Column, heading: String, profile: Profile, rows: &[u32]) -> Self {
        Self { column, heading, profile, sizes: column.sizes(rows) }
    }

    fn text(&self, row: u32) -> &str {
        str::from_utf8(self.column.label(row)).unwrap_or("\u{FFFD}")
    }

    fn size(&self, row: u32) -> u32 {
        self.sizes[self.column.ids[row as usize] as usize]
    }

    /// A heading that is a number, such as pandas' 0, is likely to be a label as well.
    fn is_heading(&self, row: u32) -> bool {
        self.text(row).eq_ignore_ascii_case(&self.heading)
            && !self.heading.is_empty()
            && !is_number(&self.heading)
    }

    /// Whether no other row has this row's label.
    fn is_lone(&self, row: u32) -> bool {
        self.size(row) == 1 && !may_be_missing(self.text(row))
    }

    /// Whether the row has a lone text among numbers, or a lone fraction among whole numbers.
    fn is_mistyped(&self, row: u32) -> bool {
        self.is_lone(row) && is_mistyped(self.text(row), &self.profile)
    }
}

fn is_mistyped(text: &str, profile: &Profile) -> bool {
    profile.is_numeric()
        && !may_be_missing(text)
        && (!is_number(text) || (is_fraction(text) && !profile.is_fractional()))
}

struct Judge<'a> {
    grid: &'a Grid,
    labels: Vec<Labels<'a>>,
    profiles: &'a [Profile],
    is_counted: bool,
}

impl Judge<'_> {
    fn lone_labels(&self, row: u32) -> usize {
        self.labels.iter().filter(|labels| labels.is_lone(row)).count()
    }

    fn lacks_label(&self, row: u32) -> bool {
        self.labels.iter().any(|labels| labels.text(row).is_empty())
    }

    fn is_uneven(&self, row: u32) -> bool {
        self.grid.body.uneven_rows.binary_search_by_key(&row, |uneven| uneven.0).is_ok()
    }

    fn cells(&self, row: u32) -> impl Iterator<Item = (&str, &Profile)> {
        let cells = self.grid.whole_row(row).unwrap_or_default();
        self.profiles
            .iter()
            .enumerate()
            .take(cells.len())
            .map(|(column, profile)| (cell(cells, column), profile))
    }

    fn names_total(&self, row: u32) -> bool {
        let is_lone =
            |text: &str| self.labels.iter().all(|labels| labels.text(row) != text || labels.is_lone(row));
        let is_name = |(text, profile): &(&str, &Profile)| {
            !profile.has_repeats() || self.labels.iter().any(|labels| labels.text(row) == *text)
        };
        self.cells(row)
            .filter(is_name)
            .any(|(text, _)| text.len() < 16 && suggests_total(text) && is_lone(text))
    }

    /// Whether a row whose labels are all lone also has a cell of the wrong kind, or is a total.
    fn is_plainly_no_item(&self, row: u32) -> bool {
        let is_total =
            self.names_total(row) && (self.lone_labels(row) == self.labels.len() || self.lacks_label(row));
        let has_wrong_cell = self.cells(row).any(|(text, profile)| is_mistyped(text, profile));
        is_total || self.is_uneven(row) || (self.lone_labels(row) == self.labels.len() && has_wrong_cell)
    }

    /// The rows at the start and at the end that are unlike all the others.
    fn odd_ends<'r>(&self, rows: &'r [u32]) -> (&'r [u32], &'r [u32]) {
        let is_unusual =
            |row: &&u32| self.lone_labels(**row) > 0 || self.lacks_label(**row) || self.names_total(**row);
        let longest = LONGEST_RUN.min(rows.len() / 2);
        let (first, rest) = rows.split_at(rows.iter().take(longest).take_while(is_unusual).count());
        let (middle, last) =
            rest.split_at(rest.len() - rest.iter().rev().take(longest).take_while(is_unusual).count());
        if first.is_empty() && last.is_empty() {
            return (first, last);
        }
        // Where rare labels are common, one more at the end says nothing.
        let usual = middle.iter().map(|&row| self.lone_labels(row)).max().unwrap_or(0);
        let stands_out = |row: u32| {
            let needed = if middle.len() >= 12 { usual + 1 } else { self.labels.len().max(usual + 1) };
            !self.is_counted && middle.len() >= 6 && self.lone_labels(row) >= needed
        };
        let is_odd = |&row: &u32| !self.lacks_label(row) && (stands_out(row) || self.is_plainly_no_item(row));
        // A total need not have labels, but it has an id that could be matched.
        let is_odd_last = |row: &u32| is_odd(row) || self.names_total(*row);
        (
            &first[..first.iter().rposition(is_odd).map_or(0, |place| place + 1)],
            &last[last.iter().position(is_odd_last).unwrap_or(last.len())..],
        )
    }

    /// The first row after empty ones that starts something else, and whether the rest is short enough to be a footer.
    fn after_gap(&self, rows: &[u32]) -> Option<(u32, bool)> {
        let mut places: Vec<usize> =
            self.grid.body.empty_rows.iter().map(|empty| rows.partition_point(|row| row < empty)).collect();
        places.dedup();
        places.retain(|place| (1..rows.len()).contains(place));
        let starts_anew = |row: u32| {
            let repeats_heading = self.labels.iter().any(|labels| labels.is_heading(row));
            self.lone_labels(row) > 0 || self.lacks_label(row) || self.is_uneven(row) || repeats_heading
        };
        let has_gaps = self.grid.width > 1 && places.len() <= MOST_GAPS;
        let place = places.into_iter().find(|&place| has_gaps && place > 1 && starts_anew(rows[place]))?;
        Some((rows[place], 2 * place > rows.len()))
    }

    /// The rows that do not look like items, each with whether that is plain.
    fn strays(&self, rows: &[u32], layout: &Layout) -> Vec<(u32, bool)> {
        let is_read = |row: u32| rows.binary_search(&row).is_ok() && row >= layout.first_row;
        let is_comment = |row: u32| self.grid.kept_cell(row, 0).is_some_and(|first| first.starts_with('#'));
        // Some programs leave out the empty cells that end a row.
        let uneven = self.grid.body.uneven_rows.iter().filter(|(row, _)| is_read(*row));
        let mut strays: Vec<_> = uneven
            .map(|&(row, cells)| (row, cells == 1 || cells as usize > self.grid.width || is_comment(row)))
            .collect();

        for labels in &self.labels {
            // Looking at the labels first spares a pass over the rows of a clean file.
            let is_suspect = |(label, &size): (&[u8], &u32)| {
                let is_lone_text = || labels.profile.is_numeric() && !label.iter().all(u8::is_ascii_digit);
                size > 0
                    && (label.eq_ignore_ascii_case(labels.heading.as_bytes())
                        || (size == 1 && (label.starts_with(b"# ") || is_lone_text())))
            };
            let suspects: Vec<bool> =
                labels.column.labels.iter().zip(&labels.sizes).map(is_suspect).collect();
            if !suspects.contains(&true) {
                continue;
            }
            let suspect_rows =
                rows.iter().copied().filter(|&row| suspects[labels.column.ids[row as usize] as usize]);
            let is_header = |row: u32| self.labels.iter().all(|labels| labels.is_heading(row));
            // Under the header "A,B", a row "A,B" is an item if other rows have those labels too.
            let repeats_header = suspect_rows.clone().filter(|&row| labels.is_heading(row)).all(is_header);
            for row in suspect_rows {
                if (repeats_header && is_header(row))
                    || (labels.is_lone(row) && labels.text(row).starts_with("# "))
                {
                    strays.push((row, true));
                } else if labels.is_mistyped(row) {
                    strays.push((row, self.labels.len() > 1 && self.lone_labels(row) == self.labels.len()));
                }
            }
        }
        strays.sort_unstable();
        strays.dedup_by_key(|(row, _)| *row);
        strays
    }
}
