//! Small examples as a teacher or a student types them.

use super::names::{checked, distinct};
use super::state::with_marks;
use super::{ITEM_NAMES, Lab, MAX_ITEMS, NameError};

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

/// A line's number, and its cells.
type Line<'a> = (usize, Vec<&'a str>);

/// In order of precedence, so that a name can hold any that comes later. No name holds a tab or a comma.
const LIST_SEPARATORS: [char; 7] = ['\t', ',', '，', '、', ';', '；', '|'];
/// A table may also be typed as in LaTeX.
const LATEX_SEPARATOR: char = '&';

/// A contingency table with a line for each cluster. A first line that ends in words names the classes, and
/// a word before a row's counts names its cluster. An empty cell is 0.
pub fn from_table(text: &str) -> Result<Lab, TypedError> {
    let text = without_brackets(text);
    let mut lines = table_lines(&text);
    let width = lines.iter().map(|(_, cells)| filled(cells).len()).max().unwrap_or(0);
    let has_corner = has_corner(&lines);
    let ends_in_word = |(_, cells): &Line| filled(cells).last().is_some_and(|cell| is_word(cell));
    let has_header = has_corner || lines.first().is_some_and(ends_in_word);
    let header = has_header.then(|| filled(&lines.remove(0).1).to_vec());
    let has_row_names = has_corner
        || header.as_ref().is_some_and(|header| header.len() + 1 == width || header[0].is_empty())
        || lines.iter().all(|(_, cells)| is_word(cells[0]));
    let first_count = usize::from(has_row_names);

    let mut rows = Vec::new();
    for &(line, ref cells) in &lines {
        let uneven = TypedError::UnevenRow { line, found: cells.len(), expected: width };
        let count = |&text: &&str| match text {
            "" => Ok(0),
            _ => text.parse().map_err(|_| TypedError::NotACount { line, text: text.into() }),
        };
        let counts = cells.get(first_count..width).ok_or(uneven)?;
        rows.push(counts.iter().map(count).collect::<Result<Vec<u32>, _>>()?);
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
    let [reference, clusters, item_names] = [reference, clusters, item_names].map(without_brackets);
    let (reference, clusters) = (names(list_entries(&reference))?, names(list_entries(&clusters))?);
    if reference.len() != clusters.len() {
        return Err(TypedError::UnequalLengths { reference: reference.len(), clusters: clusters.len() });
    } else if reference.is_empty() {
        return Err(TypedError::Empty);
    }
    let mut lab = Lab::labelled([&reference, &clusters], [distinct(&reference), distinct(&clusters)]);
    let item_names = unique_names(list_entries(&item_names))?;
    if !item_names.is_empty() && item_names.len() != reference.len() {
        return Err(TypedError::WrongNameCount { names: item_names.len(), items: reference.len() });
    }
    lab.items.iter_mut().zip(item_names).for_each(|(item, name)| item.name = name);
    Ok(lab)
}

/// A table holds no pictures and no names of items, so an edited one takes them from the example that it was.
pub fn with_names_of(mut lab: Lab, before: &Lab) -> Lab {
    if lab.classes.iter().map(|class| &class.name).eq(before.classes.iter().map(|class| &class.name)) {
        lab.classes.clone_from(&before.classes);
    }
    if before.has_usual_item_names() {
        return lab;
    }
    let mut unused = before.items.clone();
    let mut fresh = ITEM_NAMES.into_iter().filter(|name| before.items.iter().all(|item| item.name != *name));
    for item in &mut lab.items {
        let same_cell = unused.iter().position(|old| (old.class, old.cluster) == (item.class, item.cluster));
        item.name = match same_cell {
            Some(index) => unused.remove(index).name,
            None => fresh.next().map(String::from).or_else(|| Some(unused.pop()?.name)).unwrap_or_default(),
        };
    }
    lab
}

/// Python and NumPy print their lists in brackets.
fn without_brackets(text: &str) -> String {
    if text.trim_start().starts_with('[') { text.replace(['[', ']'], " ") } else { text.into() }
}

/// Whether the first cell stands above numbered clusters, which would otherwise pass for counts.
fn has_corner(lines: &[Line]) -> bool {
    let Some(((_, first), rows)) = lines.split_first() else { return false };
    let counts_up = |cells: &[&str]| {
        cells.len() > 1
            && [0, 1].iter().any(|&start| (start..).zip(cells).all(|(n, cell)| cell.parse() == Ok(n)))
    };
    let names: Vec<&str> = rows.iter().map(|(_, cells)| cells[0]).collect();
    let are_names = counts_up(&names) || (!names.is_empty() && names.iter().all(|name| is_word(name)));
    let says_cluster = ["cluster", "clusters", "clúster", "簇"].contains(&&*first[0].to_lowercase());
    are_names && (says_cluster || (first[0].is_empty() && counts_up(filled(&first[1..]))))
}

/// The lines that hold something.
fn table_lines(text: &str) -> Vec<Line<'_>> {
    let is_on_every_line =
        |&separator: &char| text.lines().all(|line| line.trim().is_empty() || line.contains(separator));
    let shared = LIST_SEPARATORS.into_iter().chain([LATEX_SEPARATOR]).find(is_on_every_line);
    let lines = text.lines().map(|line| {
        // Markdown opens each line with a bar.
        let line = line.trim_start().strip_prefix('|').unwrap_or(line);
        split(line, shared.or(line.contains(',').then_some(',')))
    });
    (1..).zip(lines).filter(|(_, cells)| !filled(cells).is_empty()).collect()
}

/// An empty entry between others is kept, so that it is refused and cannot shift the ones after it.
fn list_entries(text: &str) -> Vec<&str> {
    let text = text.trim();
    match LIST_SEPARATORS.into_iter().find(|&separator| text.contains(separator)) {
        Some(separator) => {
            text.lines().flat_map(|line| filled(&split(line, Some(separator))).to_vec()).collect()
        }
        None if text.contains('\n') => text.lines().map(unquoted).collect(),
        None => split(text, None),
    }
}

/// Without a separator, this splits at spaces.
fn split(line: &str, separator: Option<char>) -> Vec<&str> {
    match separator {
        Some(separator) => line.split(separator).map(unquoted).collect(),
        None => line.split_whitespace().map(unquoted).collect(),
    }
}

fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    let within = |quote: char| cell.strip_prefix(quote)?.strip_suffix(quote);
    within('"').or(within('\'')).unwrap_or(cell)
}

/// The cells up to the last that is not empty.
fn filled<'a, 'b>(cells: &'a [&'b str]) -> &'a [&'b str] {
    &cells[..cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)]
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
