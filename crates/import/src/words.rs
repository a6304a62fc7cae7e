//! What a single cell looks like.

use hashbrown::HashSet;
use std::hash::Hash;

/// What programs write for a missing value, and hardly anyone uses as a label.
const MISSING: [&str; 8] = ["NA", "<NA>", "NaN", "nan", "NAN", "NaT", "#N/A", "#GETTING_DATA"];
/// These mean a missing value in some files and are labels in others.
const PERHAPS_MISSING: [&str; 11] = ["None", "null", "NULL", "N/A", "n/a", "na", "?", ".", "-", "–", "\\N"];
const TOTALS: [&str; 9] = ["total", "sum", "all", "count", "mean", "average", "gesamt", "合计", "总计"];

pub fn is_missing(cell: &str) -> bool {
    // A spreadsheet's errors are in capitals in every language, as in #DIV/0!, #SPILL! and #WERT!.
    let error = cell.strip_prefix('#').and_then(|rest| rest.strip_suffix(['!', '?']));
    let is_error = error.is_some_and(|name| name.len() > 2 && !name.contains(char::is_lowercase));
    cell.is_empty() || MISSING.contains(&cell) || is_error
}

pub fn may_be_missing(cell: &str) -> bool {
    is_missing(cell) || PERHAPS_MISSING.contains(&cell)
}

/// Whether the cell could name a row of totals. It can raise a doubt, and never settles one.
pub fn suggests_total(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    let is_total =
        |word: &str| TOTALS.iter().any(|total| word.starts_with(total) && word.len() <= total.len() + 2);
    cell.split(' ').any(is_total)
}

/// Padding includes the spaces that web pages and spreadsheets add unseen.
pub fn trimmed(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}'))
}

/// Bytes as text. Those that are not UTF-8 are spelled out, so that distinct labels stay distinct.
pub fn shown(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}

/// The start of a text, short enough for a cell of the preview.
pub fn shortened(text: &str) -> String {
    const MOST: usize = 60;
    let kept = text.chars().take(MOST).map(|c| if c.is_control() { ' ' } else { c });
    kept.chain(text.chars().nth(MOST).map(|_| '…')).collect()
}

pub fn count_distinct<Item: Hash + Eq>(items: impl IntoIterator<Item = Item>) -> usize {
    items.into_iter().collect::<HashSet<_>>().len()
}

pub fn all_distinct<Item: Hash + Eq>(items: impl IntoIterator<Item = Item>) -> bool {
    let mut seen = HashSet::new();
    items.into_iter().all(|item| seen.insert(item))
}

/// A number that is equal for all spellings of one value, and exact however long it is.
#[derive(Debug, PartialEq)]
pub struct Number {
    pub is_negative: bool,
    /// The significant digits, of which zero has none.
    pub digits: String,
    pub power_of_ten: i64,
}

impl Number {
    /// Reads a decimal point or comma, commas between thousands, and an exponent.
    pub fn parse(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix(['-', '−', '+']).unwrap_or(text);
        if !unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            return None;
        }
        let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let integer = mantissa.split('.').next()?;
        let has_thousands =
            !integer.starts_with('0') && integer.split(',').skip(1).all(|group| group.len() == 3);
        let (whole, decimals) = mantissa
            .split_once(if has_thousands { '.' } else { ',' })
            .or(mantissa.split_once('.'))
            .unwrap_or((mantissa, ""));
        let digits = whole.replace(',', "") + decimals;
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let significant = digits.trim_end_matches('0');
        let power_of_ten = i64::from(exponent.parse::<i32>().ok()?) - decimals.len() as i64
            + (digits.len() - significant.len()) as i64;
        Some(match significant.trim_start_matches('0') {
            "" => Self { is_negative: false, digits: String::new(), power_of_ten: 0 },
            digits => {
                Self { is_negative: text.starts_with(['-', '−']), digits: digits.into(), power_of_ten }
            }
        })
    }

    pub fn is_whole(&self) -> bool {
        self.power_of_ten >= 0
    }

    pub fn to_integer(&self) -> Option<i64> {
        let digits = if self.digits.is_empty() { 0 } else { self.digits.parse::<i64>().ok()? };
        let size = digits.checked_mul(10_i64.checked_pow(self.power_of_ten.try_into().ok()?)?)?;
        Some(if self.is_negative { -size } else { size })
    }
}

pub fn is_number(cell: &str) -> bool {
    Number::parse(cell).is_some()
}

pub fn is_fraction(cell: &str) -> bool {
    Number::parse(cell).is_some_and(|number| !number.is_whole())
}

pub fn integer(cell: &str) -> Option<i64> {
    Number::parse(cell)?.to_integer()
}

/// A cell of a contingency table, where an empty cell or a dash is zero.
pub fn count(cell: &str) -> Option<u64> {
    // In much of the world 2.000 is two thousand, so it is not taken for two.
    let is_ambiguous = cell.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3);
    match cell {
        "" | "-" | "–" | "." => Some(0),
        _ if is_ambiguous => None,
        _ => integer(cell)?.try_into().ok(),
    }
}

/// Whether the cells are whole numbers that rise by one.
pub fn are_consecutive<'a>(cells: impl IntoIterator<Item = &'a str>) -> bool {
    let numbers: Option<Vec<i64>> = cells.into_iter().map(integer).collect();
    let rises = |pair: &[i64]| pair[0].checked_add(1) == Some(pair[1]);
    numbers.is_some_and(|numbers| numbers.len() > 1 && numbers.windows(2).all(rises))
}
