//! Small examples as a teacher or a student types them.

use super::names::{checked, distinct};
use super::state::with_marks;
use super::{Lab, MAX_ITEMS, NameError};

/// Why typed text is not an example. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypedError {
    Empty,
    TooManyItems,
    NotACount {
        line: usize,
        text: String,
    },
    UnevenRow {
        line: usize,
        found: usize,
        expected: usize,
    },
    /// The last row and column hold the sums of the others, so they may be totals or may be counts.
    LooksLikeTotals,
    UnequalLengths {
        reference: usize,
        clusters: usize,
    },
    WrongNameCount {
        names: usize,
        items: usize,
    },
    BadName {
        name: String,
        error: NameError,
    },
    RepeatedName {
        name: String,
    },
}

/// A contingency table with a line for each cluster. A first line that ends in words names the classes, and
/// a word before a row's counts names its cluster.
pub fn from_table(text: &str) -> Result<Lab, TypedError> {
    let mut lines: Vec<(usize, Vec<&str>)> =
        (1..).zip(text.lines().map(split)).filter(|(_, cells)| !cells.is_empty()).collect();
    let has_header = lines.first().is_some_and(|(_, cells)| cells.last().is_some_and(|cell| is_word(cell)));
    let header = has_header.then(|| lines.remove(0).1);
    let width = lines.first().ok_or(TypedError::Empty)?.1.len();
    // Names that are numbers show only by the header being one cell short.
    let has_row_names = header.as_ref().is_some_and(|header| header.len() + 1 == width)
        || lines.iter().all(|(_, cells)| is_word(cells[0]));
    let first_count = usize::from(has_row_names);

    let mut rows = Vec::new();
    for &(line, ref cells) in &lines {
        if cells.len() != width {
            return Err(TypedError::UnevenRow { line, found: cells.len(), expected: width });
        }
        let count =
            |text: &&str| text.parse().map_err(|_| TypedError::NotACount { line, text: (*text).into() });
        rows.push(cells[first_count..].iter().map(count).collect::<Result<Vec<u32>, _>>()?);
    }
    if rows.iter().flatten().all(|&count| count == 0) {
        return Err(TypedError::Empty);
    }
    if ends_in_totals(&rows) {
        return Err(TypedError::LooksLikeTotals);
    }

    let mut lab = Lab::from_table(&rows).ok_or(TypedError::TooManyItems)?;
    let columns = width - first_count;
    if let Some(header) = header {
        // A header may have a word in the corner, above the clusters' names.
        if !(columns..=width).contains(&header.len()) {
            return Err(TypedError::UnevenRow { line: lines[0].0, found: width, expected: header.len() });
        }
        let names = header[header.len() - columns..].iter().enumerate();
        let in_use = names.filter(|&(column, _)| rows.iter().any(|row| row[column] > 0));
        lab.classes = with_marks(unique_names(in_use.map(|(_, &name)| name))?);
    }
    if has_row_names {
        let in_use = lines.iter().zip(&rows).filter(|(_, row)| row.iter().any(|&count| count > 0));
        lab.clusters = unique_names(in_use.map(|((_, cells), _)| cells[0]))?;
    }
    Ok(lab)
}

/// Each item's class, its cluster and, unless `item_names` is blank, its name.
pub fn from_lists(reference: &str, clusters: &str, item_names: &str) -> Result<Lab, TypedError> {
    let (reference, clusters) = (names(split(reference))?, names(split(clusters))?);
    if reference.len() != clusters.len() {
        return Err(TypedError::UnequalLengths { reference: reference.len(), clusters: clusters.len() });
    } else if reference.is_empty() {
        return Err(TypedError::Empty);
    }
    let mut lab = Lab::labelled([&reference, &clusters], [distinct(&reference), distinct(&clusters)]);
    let item_names = unique_names(split(item_names))?;
    if !item_names.is_empty() && item_names.len() != reference.len() {
        return Err(TypedError::WrongNameCount { names: item_names.len(), items: reference.len() });
    }
    lab.items.iter_mut().zip(item_names).for_each(|(item, name)| item.name = name);
    Ok(lab)
}

/// Splits at punctuation where the text has any, so that a name can hold a space, and otherwise at spaces.
fn split(text: &str) -> Vec<&str> {
    const SEPARATORS: [char; 8] = [',', ';', '\t', '|', '&', '，', '、', '；'];
    let text = text.trim();
    let cells: Vec<&str> = if text.contains(SEPARATORS) {
        text.split(|c| SEPARATORS.contains(&c) || c == '\n').collect()
    } else if text.contains('\n') {
        text.lines().collect()
    } else {
        text.split_whitespace().collect()
    };
    let is_wrapping = |c: char| c.is_whitespace() || "[]\"'".contains(c);
    cells.into_iter().map(|cell| cell.trim_matches(is_wrapping)).filter(|cell| !cell.is_empty()).collect()
}

fn is_word(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

fn ends_in_totals(rows: &[Vec<u32>]) -> bool {
    let ends_in_sum = |counts: Vec<u64>| {
        counts.split_last().is_some_and(|(last, rest)| rest.len() > 1 && *last == rest.iter().sum())
    };
    rows.iter().all(|row| ends_in_sum(row.iter().map(|&count| count.into()).collect()))
        && (0..rows[0].len()).all(|column| ends_in_sum(rows.iter().map(|row| row[column].into()).collect()))
}

fn names<'a>(texts: impl IntoIterator<Item = &'a str>) -> Result<Vec<String>, TypedError> {
    let name =
        |text| checked(text).map_err(|error| TypedError::BadName { name: super::link::excerpt(text), error });
    let names: Vec<String> = texts.into_iter().take(MAX_ITEMS + 1).map(name).collect::<Result<_, _>>()?;
    if names.len() > MAX_ITEMS { Err(TypedError::TooManyItems) } else { Ok(names) }
}

fn unique_names<'a>(texts: impl IntoIterator<Item = &'a str>) -> Result<Vec<String>, TypedError> {
    let names = names(texts)?;
    match (1..names.len()).find(|&index| names[..index].contains(&names[index])) {
        Some(index) => Err(TypedError::RepeatedName { name: names[index].clone() }),
        None => Ok(names),
    }
}
