//! Suggests where a table starts, and whether its first row is a header.

use super::hints;
use super::profile::Profile;
use crate::grid::{Grid, Syntax, cell};
use crate::words::{are_consecutive, is_missing, is_number, may_be_missing};
use crate::{Doubt, Layout, SourceChoices};
use hashbrown::HashMap;
use std::cmp::Reverse;

/// The header is looked for among this many rows that span the table.
const DEEPEST: usize = 40;

pub fn layout(grid: &Grid, source: usize, choices: &SourceChoices, doubts: &mut Vec<Doubt>) -> Layout {
    let mut own_doubts = Vec::new();
    let (suggested, top) = match grid.syntax() {
        Syntax::Delimited | Syntax::Spreadsheet => find_header(grid, source, &mut own_doubts),
        Syntax::Exact | Syntax::Plain { .. } => (None, 0),
    };
    if choices.header.is_none() {
        doubts.append(&mut own_doubts);
    }
    let header = choices.header.unwrap_or(suggested);
    // A lone column's empty rows may be missing labels, even at its top.
    let top = if grid.width == 1 && grid.filled_rows(0).next().is_some_and(|(row, _)| row == top) {
        0
    } else {
        top
    };
    let first_row = choices.first_row.unwrap_or(header.map_or(top, |row| row.saturating_add(1)));
    let is_short = header.is_some_and(|row| is_short(grid, row));
    if let Some(row) = header.filter(|_| is_short && choices.is_header_short.is_none()) {
        let names = Profile::of(grid.filled_rows(first_row).map(|(_, cells)| cell(cells, 0)));
        doubts.extend(
            (names.has_repeats() && !names.could_be_ids()).then_some(Doubt::ShortHeader { source, row }),
        );
    }
    let is_header_short = choices.is_header_short.unwrap_or(is_short);
    Layout { header, is_header_short, first_row, last_row: choices.last_row.flatten(), ..Layout::default() }
}

/// Whether the row lacks one cell, where the rows below do not merely end in a separator.
pub fn is_short(grid: &Grid, row: u32) -> bool {
    let uses_last_column = || grid.filled_rows(row).any(|(_, cells)| !cell(cells, grid.width - 1).is_empty());
    let width = grid.head.get(row as usize).map_or(0, Vec::len);
    grid.syntax() == Syntax::Delimited && width > 0 && width + 1 == grid.width && uses_last_column()
}

/// The header if there is one, and the row where the table starts.
fn find_header(grid: &Grid, source: usize, doubts: &mut Vec<Doubt>) -> (Option<u32>, u32) {
    let filled = |cells: &[String]| cells.iter().filter(|cell| !cell.is_empty()).count();
    let mut counts: Vec<usize> = grid.filled_rows(0).map(|(_, cells)| filled(cells)).collect();
    counts.sort_unstable();
    let usual = counts.get(counts.len() * 3 / 4).copied().unwrap_or(1);
    // Titles and comments fill fewer cells than the table does, or have another number of them.
    let spans_table = |&(row, cells): &(u32, &[String])| {
        let is_even = cells.len() >= grid.width && filled(&cells[grid.width..]) == 0;
        let has_corner = cell(cells, 0).is_empty()
            && filled(cells) + 1 == usual
            && cells.last().is_some_and(|last| !last.is_empty());
        let is_comment = cells[0].starts_with(['#', '%', '@'])
            && (!is_even || (grid.width == 1 && cells[0][1..].starts_with(' ')));
        let is_short = is_short(grid, row)
            && grid.head.get(row as usize + 1).is_some_and(|below| below.len() == grid.width);
        let is_padded = grid.syntax() == Syntax::Spreadsheet || cells.len() + 1 == grid.width;
        let is_full = filled(cells) >= (usual.min(2)).max(usual / 2 + 1) || has_corner;
        !is_comment && !cells[0].starts_with("sep=") && (is_short || (is_full && (is_even || is_padded)))
    };
    let rows: Vec<(u32, &[String])> = grid.filled_rows(0).filter(spans_table).collect();
    let Some(&(top, _)) = rows.first() else { return (None, 0) };
    let survey = Survey::new(grid, &rows);

    // The header is among the rows above the first that is plainly an item.
    let evidence =
        rows.iter().take(DEEPEST).map(|&(row, cells)| (row, survey.evidence(cells, is_short(grid, row))));
    let mut leading: Vec<(u32, Evidence)> = Vec::new();
    for (row, evidence) in evidence {
        if !leading.is_empty() && evidence.typed + evidence.unique == 0 && !evidence.has_corner {
            break;
        }
        leading.push((row, evidence));
    }
    let follows_gap = |row: u32| row > 0 && grid.head[row as usize - 1].is_empty();
    // A short row over a row of items is R's header, but over another header it is a title.
    let is_under_short_row = |row: u32| row == top + 1 && is_short(grid, top);
    let rank = |(row, evidence): &&(u32, Evidence)| {
        let is_plausible = *row == top
            || (evidence.is_certain() && (evidence.typed > 0 || follows_gap(*row)))
            || (is_under_short_row(*row) && evidence.like_items == 0);
        let strength = (!evidence.is_short, evidence.is_certain(), evidence.hints);
        (is_plausible, strength, follows_gap(*row), Reverse(*row))
    };
    let Some((row, evidence)) = leading.iter().max_by_key(rank) else { return (None, top) };
    let (row, is_header) = (*row, evidence.is_likely());
    let could_be_first_item = is_under_short_row(row)
        && grid.width == 2
        && evidence.typed == 0
        && !grid.head[top as usize][0].contains(' ');
    if !evidence.is_certain() || could_be_first_item {
        doubts.push(Doubt::Header { source, row, is_header });
    } else if let Some((above, _)) =
        leading.iter().rfind(|(above, evidence)| *above < row && !evidence.is_short)
    {
        doubts.extend((!follows_gap(row)).then_some(Doubt::RowsAbove { source, row: *above }));
    }
    (is_header.then_some(row), row)
}

/// How a row's cells compare with the columns below them.
#[derive(Default)]
struct Evidence {
    /// Text over numbers, or a word over ids of another form.
    typed: usize,
    /// A cell that comes only here, in a column whose values repeat.
    unique: usize,
    /// The same, where no other value of that column comes only once.
    sole: usize,
    /// A cell that comes again below, or has the form of those below.
    like_items: usize,
    /// An empty cell over a column of ids.
    has_corner: bool,
    is_short: bool,
    /// The cells are 0, 1, 2, as pandas names columns that have no names.
    is_numbered: bool,
    hints: usize,
}

impl Evidence {
    fn is_certain(&self) -> bool {
        self.has_corner
            || (self.like_items == 0 && (self.typed + self.sole > 0 || self.unique > 1 || self.is_short))
    }

    fn is_likely(&self) -> bool {
        let is_named = self.like_items == 0 && self.hints > 0;
        self.is_certain()
            || self.is_short
            || self.is_numbered
            || is_named
            || self.typed + self.unique > self.like_items
            || (self.typed > 0 && self.typed == self.like_items)
    }
}

struct Survey<'a> {
    rows: &'a [(u32, &'a [String])],
    columns: Vec<SurveyedColumn<'a>>,
}

struct SurveyedColumn<'a> {
    /// From the lower half of the rows, where no title can be.
    profile: Profile,
    sizes: HashMap<&'a str, usize>,
    singletons: usize,
    /// The form that most cells have, if it has digits.
    form: Option<String>,
    /// The length of every cell, where they are ids of one length, as barcodes are.
    id_length: Option<usize>,
}

/// The cell with each run of digits as one 9, so that `c1` and `c20` have one form.
fn form(cell: &str) -> String {
    let mut form: Vec<char> =
        cell.chars().take(100).map(|c| if c.is_ascii_digit() { '9' } else { c }).collect();
    form.dedup_by(|x, y| (*x, *y) == ('9', '9'));
    form.into_iter().collect()
}

impl<'a> Survey<'a> {
    /// This many columns are enough to tell a header by.
    const WIDEST: usize = 300;

    fn new(grid: &Grid, rows: &'a [(u32, &'a [String])]) -> Self {
        let column = |index: usize| {
            let even_rows = rows.iter().filter(|(row, _)| !is_short(grid, *row));
            let cells: Vec<&str> = even_rows.map(|(_, cells)| cell(cells, index)).collect();
            let mut sizes = HashMap::new();
            cells.iter().for_each(|&cell| *sizes.entry(cell).or_default() += 1);
            let lower = &cells[cells.len() / 2..];
            let usual = lower.first().map(|cell| form(cell)).filter(|form| form.contains('9'));
            let is_usual = |usual: &String| {
                lower.iter().take(20).filter(|cell| form(cell) == *usual).count() * 2 > lower.len().min(20)
            };
            SurveyedColumn {
                profile: Profile::of(lower.iter().copied().filter(|cell| !may_be_missing(cell))),
                singletons: sizes.iter().filter(|&(cell, &size)| size == 1 && !is_missing(cell)).count(),
                form: usual.filter(is_usual),
                id_length: cells.last().map(|last| last.len()).filter(|&length| {
                    lower.len() >= 10
                        && sizes.len() == cells.len()
                        && lower.iter().all(|cell| cell.len() == length)
                }),
                sizes,
            }
        };
        Self { rows, columns: (0..grid.width.min(Self::WIDEST)).map(column).collect() }
    }

    fn evidence(&self, cells: &[String], is_short: bool) -> Evidence {
        let mut evidence = Evidence { is_short, ..Evidence::default() };
        // Words may stand beside the numbers, over an index, a total or a column that was added.
        let counts = are_consecutive(cells.iter().map(String::as_str).filter(|cell| is_number(cell)));
        // Files that were joined end to end repeat their header, which does not make it an item.
        let copies = self.rows.iter().filter(|(_, other)| *other == cells).count();
        let is_typed = |(text, column): (&String, &SurveyedColumn)| {
            column.profile.is_numeric() && !is_number(text) && !may_be_missing(text)
        };
        let times_counted = if is_short {
            0
        } else if cells.iter().zip(&self.columns).any(is_typed) {
            copies
        } else {
            1
        };
        for (index, (text, column)) in
            cells.iter().zip(&self.columns[usize::from(is_short).min(self.columns.len())..]).enumerate()
        {
            let size = column.sizes.get(&**text).copied().unwrap_or(0);
            evidence.hints += usize::from(hints::of_labels(text));
            if may_be_missing(text) {
                let is_first = cells[..index].iter().all(String::is_empty);
                evidence.has_corner |= text.is_empty()
                    && is_first
                    && size == 1
                    && column.sizes.len() == self.rows.len()
                    && self.rows.len() > 2;
            } else if counts && size <= times_counted && is_number(text) && column.profile.is_fractional() {
                // Numbered columns of measurements say nothing either way.
            } else if size > times_counted
                || (is_number(text) && column.profile.is_numeric())
                || column.form == Some(form(text))
            {
                evidence.like_items += 1;
            } else if column.profile.is_numeric()
                || (column.form.is_some()
                    && !text.contains(|c: char| c.is_ascii_digit())
                    && !column.profile.has_repeats())
                || column.id_length.is_some_and(|length| length != text.len())
            {
                evidence.typed += 1;
            } else if 4 * column.singletons.saturating_sub(1) <= self.rows.len()
                && column.sizes.len() < self.rows.len()
            {
                evidence.unique += 1;
                evidence.sole += usize::from(column.singletons <= 1);
            }
        }
        let are_row_numbers = self
            .columns
            .first()
            .is_some_and(|first| first.sizes.len() == self.rows.len() && first.profile.is_numeric());
        let starts_at_zero = cell(cells, 0) == "0" && !are_row_numbers;
        let is_lone_zero = cells.len() == 1 && self.columns[0].sizes.get("0") == Some(&1);
        evidence.is_numbered =
            (counts && (evidence.typed > 0 || starts_at_zero)) || (starts_at_zero && is_lone_zero);
        evidence
    }
}
