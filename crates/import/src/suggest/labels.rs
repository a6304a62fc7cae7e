//! Looks at the labels themselves, for missing ones, look-alikes, and values that are no labels.

use super::Draft;
use crate::column::Column;
use crate::grid::Syntax;
use crate::spelling::look_alikes;
use crate::words::{is_missing, is_number, may_be_missing, shortened};
use crate::{ColumnId, Columns, Doubt, Format};

pub fn examine(draft: &mut Draft, columns: &mut Columns, noise: &str) {
    let mut headline = vec![columns.reference, columns.clusters];
    headline.dedup();
    let mut distinct_shares = Vec::new();
    for source in 0..draft.grids.len() {
        let rows = draft.item_rows(source);
        // The headline's columns go first, since a word gets one meaning in each source.
        for &id in headline.iter().chain(&columns.others).filter(|id| id.source == source) {
            let column = &draft.grids[source].body.labels[&id.index];
            let is_headline = headline.contains(&id);
            let sizes = if is_headline { column.sizes(&rows) } else { vec![1; column.labels.len()] };
            let used = Used { id, column, sizes, is_headline };
            missing_words(draft, &used, noise);
            if is_headline {
                distinct_shares.push((id, used.ids().count(), rows.len()));
                measurements(draft, &used, rows.len());
                damage(draft, &used);
            }
            let is_merged =
                if is_headline { merges(draft, &used) } else { draft.choices.merged.get(&id) == Some(&true) };
            columns.merged.extend(is_merged.then_some(id));
            columns.filled_down.extend(fills_down(draft, &used, &rows).then_some(id));
        }
    }
    for &(id, distinct, rows) in &distinct_shares {
        let grid = &draft.grids[id.source];
        let looks_wrong = match grid.origin.format {
            // Named values that never repeat may be the sizes of groups, as R's `table` prints them.
            Format::List if grid.syntax() == Syntax::Exact => grid.width > 1,
            // Bare text that never repeats may be a list that was wrapped, or no list at all.
            Format::List => {
                distinct_shares.iter().all(|&(_, distinct, rows)| distinct == rows)
                    || (grid.syntax() == Syntax::Plain { is_one_a_line: true }
                        && grid.head.iter().flatten().any(|line| line.contains([' ', ','])))
            }
            // Ids are no surprise where both columns are that fine.
            _ => rows < 100 || distinct_shares.iter().any(|&(_, distinct, rows)| 2 * distinct <= rows),
        };
        let is_chosen = [draft.choices.reference, draft.choices.clusters].contains(&Some(id));
        let is_doubted = draft.doubts.contains(&Doubt::Measurements { column: id });
        if distinct == rows && rows > 1 && looks_wrong && !is_chosen && !is_doubted && columns.count.is_none()
        {
            draft.doubts.push(Doubt::AllDistinct { column: id });
        }
    }
}

/// A column, and how many items have each of its labels.
struct Used<'a> {
    id: ColumnId,
    column: &'a Column,
    sizes: Vec<u32>,
    is_headline: bool,
}

impl<'a> Used<'a> {
    fn ids(&self) -> impl Iterator<Item = u32> {
        (0..).zip(&self.sizes).filter(|(_, size)| **size > 0).map(|(id, _)| id)
    }

    /// The labels that pass a quick test of their bytes, as text.
    fn texts(&self, may_match: impl Fn(&[u8]) -> bool) -> impl Iterator<Item = &'a str> {
        let labels = self.ids().map(|id| self.column.labels.bytes(id));
        labels.filter(move |label| may_match(label)).filter_map(|label| str::from_utf8(label).ok())
    }

    fn real_labels(&self) -> impl Iterator<Item = &'a str> {
        self.texts(|_| true).filter(|label| !may_be_missing(label))
    }
}

fn missing_words(draft: &mut Draft, used: &Used, noise: &str) {
    let source = used.id.source;
    let grid = &draft.grids[source];
    let is_short = |label: &[u8]| matches!(label.len(), 1..=4) || label.starts_with(b"#");
    for word in used.texts(is_short).filter(|word| may_be_missing(word) && *word != noise) {
        let is_quoted =
            grid.sheet().is_some_and(|sheet| sheet.quoted_words.iter().any(|quoted| quoted == word));
        let is_minus = word == "-" && used.texts(is_short).any(|label| label == "+");
        if is_quoted || is_minus || draft.offers.missing_words[source].iter().any(|known| known == word) {
            continue;
        }
        let is_among_numbers = used.real_labels().all(is_number);
        // Among EU and AS, or in quotes, NA may well be North America.
        let is_code = |label: &str| {
            (2..=6).contains(&label.len()) && label.bytes().all(|byte| byte.is_ascii_uppercase())
        };
        let could_be_code =
            word == "NA" && !is_among_numbers && (grid.body.quotes.has_na || used.real_labels().all(is_code));
        let is_python_none = is_among_numbers && grid.syntax() == Syntax::Exact;
        let is_certain = (is_missing(word) && !could_be_code) || is_python_none;
        let suggested = is_among_numbers || !(word == "None" || (word == "NA" && grid.body.quotes.has_na));
        let doubt = (used.is_headline && !is_certain).then(|| Doubt::Word {
            source,
            word: word.into(),
            is_missing: suggested,
        });
        if draft.settle(draft.choices.sources[source].missing.get(word).copied(), suggested, doubt) {
            draft.sources[source].layout.missing.push(word.into());
        }
        draft.offers.missing_words[source].push(word.into());
    }
    // The user may also name words of their own.
    for (word, &is_missing) in &draft.choices.sources[source].missing {
        if !draft.offers.missing_words[source].contains(word) {
            draft.offers.missing_words[source].push(word.clone());
            draft.sources[source].layout.missing.extend(is_missing.then(|| word.clone()));
        }
    }
}

fn measurements(draft: &mut Draft, used: &Used, rows: usize) {
    // Subclusters such as 1.1 and 1.2 are fractions too, but there are few of them.
    let distinct = used.ids().count();
    if draft.profile(used.id).is_fractional() && (distinct > 12 || 2 * distinct > rows) {
        draft.doubts.push(Doubt::Measurements { column: used.id });
    }
}

fn damage(draft: &mut Draft, used: &Used) {
    let may_be_damaged = |label: &[u8]| label.iter().any(|byte| matches!(byte, b'\n' | b'\r' | 0xEF));
    if let Some(label) =
        used.texts(may_be_damaged).find(|label| label.contains(['\n', '\r', char::REPLACEMENT_CHARACTER]))
    {
        draft.doubts.push(Doubt::Damaged { column: used.id, label: shortened(label) });
    }
}

fn merges(draft: &mut Draft, used: &Used) -> bool {
    let (labels, missing) = (&used.column.labels, &draft.sources[used.id.source].layout.missing);
    let sets = look_alikes(
        labels,
        used.ids().filter(|&id| missing.iter().all(|word| word.as_bytes() != labels.bytes(id))),
    );
    let Some(first) = sets.first() else { return false };
    draft.offers.columns_with_look_alikes.push(used.id);
    let labels = [first[0], first[1]].map(|id| shortened(&labels.name(id)));
    let doubt = Doubt::LookAlikes { column: used.id, labels, sets: sets.len() as u32 };
    draft.settle(draft.choices.merged.get(&used.id).copied(), false, Some(doubt))
}

/// Pivot tables, and people, write a group's label on its first row only.
fn fills_down(draft: &mut Draft, used: &Used, rows: &[u32]) -> bool {
    let chosen = draft.choices.filled_down.get(&used.id).copied();
    let Some(empty) = used.ids().find(|&id| used.is_headline && used.column.labels.bytes(id).is_empty())
    else {
        return chosen == Some(true);
    };
    draft.offers.columns_with_empty_cells.push(used.id);
    let written = rows.len() - used.sizes[empty as usize] as usize;
    let is_likely = written > 1
        && written + 1 == used.ids().count()
        && 3 * written <= 2 * rows.len()
        && !used.column.label(rows[0]).is_empty();
    draft.settle(chosen, is_likely, is_likely.then_some(Doubt::FillDown { column: used.id }))
}
