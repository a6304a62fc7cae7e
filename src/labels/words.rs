//! What single labels and column names look like.

use hashbrown::HashSet;
use std::hash::Hash;

/// What pandas, R and spreadsheets write for a missing value.
const MISSING: [&str; 14] = [
    "",
    "NA",
    "N/A",
    "n/a",
    "#N/A",
    "<NA>",
    "NaN",
    "nan",
    "NAN",
    "NULL",
    "null",
    "None",
    "NA_integer_",
    "NA_character_",
];

pub const TOTAL_NAMES: [&str; 12] = [
    "total",
    "totals",
    "total:",
    "grand total",
    "sum",
    "summe",
    "gesamt",
    "gesamtergebnis",
    "totale",
    "totaal",
    "eindtotaal",
    "suma",
];

const SPREADSHEET_ERRORS: [&str; 6] = ["#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"];

/// Words in column names, each with how strongly it suggests the role.
const REFERENCE_WORDS: [(&str, i32); 26] = [
    ("gt", 8),
    ("truth", 8),
    ("true", 8),
    ("reference", 8),
    ("ref", 8),
    ("gold", 8),
    ("actual", 8),
    ("expected", 6),
    ("manual", 6),
    ("celltype", 6),
    ("annotation", 5),
    ("species", 5),
    ("target", 5),
    ("class", 5),
    ("subtype", 4),
    ("expert", 4),
    ("type", 4),
    ("category", 4),
    ("diagnosis", 4),
    ("label", 3),
    ("rater", 3),
    ("annotator", 3),
    ("reader", 3),
    ("coder", 3),
    ("group", 2),
    ("layer", 2),
];
const CLUSTER_WORDS: [(&str, i32); 29] = [
    ("cluster", 8),
    ("clustering", 8),
    ("pred", 8),
    ("predicted", 8),
    ("prediction", 8),
    ("leiden", 7),
    ("louvain", 7),
    ("kmeans", 7),
    ("dbscan", 7),
    ("hdbscan", 7),
    ("gmm", 7),
    ("hclust", 7),
    ("hierarchical", 7),
    ("agglomerative", 7),
    ("spectral", 7),
    ("infomap", 7),
    ("mclust", 7),
    ("pam", 7),
    ("modularity", 7),
    ("community", 6),
    ("hat", 6),
    ("topic", 5),
    ("assignment", 6),
    ("assigned", 6),
    ("segment", 5),
    ("partition", 5),
    ("res", 3),
    ("label", 2),
    ("group", 2),
];
/// Groupings that a data set carries along, and that are seldom the ones being compared.
const COVARIATE_WORDS: [&str; 16] = [
    "sex",
    "gender",
    "batch",
    "phase",
    "donor",
    "replicate",
    "fold",
    "split",
    "lane",
    "condition",
    "treatment",
    "origident",
    "agree",
    "agreement",
    "match",
    "correct",
];
const COUNT_NAMES: [&str; 7] = ["freq", "frequency", "count", "counts", "n", "items", "size"];
const ID_WORDS: [&str; 7] = ["id", "key", "barcode", "index", "uuid", "rowname", "unnamed"];
/// These name an id only when the values bear it out.
const ITEM_WORDS: [&str; 8] = ["cell", "name", "item", "sample", "node", "row", "spot", "customer"];
const MEASUREMENT_WORDS: [&str; 27] = [
    "degree",
    "proba",
    "dist",
    "freq",
    "value",
    "score",
    "count",
    "prob",
    "probability",
    "confidence",
    "distance",
    "size",
    "weight",
    "length",
    "width",
    "height",
    "age",
    "percent",
    "umap",
    "tsne",
    "year",
    "date",
    "time",
    "price",
    "amount",
    "total",
    "silhouette",
];

pub fn spellings_of_missing() -> impl Iterator<Item = &'static str> {
    MISSING.into_iter().chain(SPREADSHEET_ERRORS)
}

pub fn is_missing(label: &str) -> bool {
    MISSING.contains(&label) || SPREADSHEET_ERRORS.contains(&label)
}

pub fn is_count_name(name: &str) -> bool {
    COUNT_NAMES.iter().any(|own| own.eq_ignore_ascii_case(name))
}

/// What `crosstab` calls a side that has no name.
pub fn is_pandas_corner(cell: &str) -> bool {
    matches!(cell, "row_0" | "col_0")
}

/// Padding includes the spaces that web pages and spreadsheets add unseen.
pub fn trimmed(label: &str) -> &str {
    label.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}'))
}

/// Bytes as text. Those that are not UTF-8 are spelled out, so that distinct labels stay distinct.
pub fn shown(bytes: &[u8]) -> String {
    let chunk = |chunk: std::str::Utf8Chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii());
    bytes.utf8_chunks().map(chunk).collect()
}

pub fn count_distinct<Label: Hash + Eq>(labels: impl IntoIterator<Item = Label>) -> usize {
    labels.into_iter().collect::<HashSet<_>>().len()
}

pub fn all_distinct<'a>(labels: impl IntoIterator<Item = &'a str>) -> bool {
    let mut seen = HashSet::new();
    labels.into_iter().all(|label| seen.insert(label))
}

pub fn shortened(text: &str, most: usize) -> String {
    let kept = text.chars().take(most).map(|c| if c.is_control() { ' ' } else { c });
    kept.chain(text.chars().nth(most).map(|_| '…')).collect()
}

pub fn quoted(text: &str) -> String {
    format!("“{}”", shortened(text, 40))
}

/// A number as its sign, significant digits and power of ten: equal for all spellings of one value,
/// and exact however long it is.
pub fn number(text: &str) -> Option<(bool, String, i64)> {
    let unsigned = text.strip_prefix(['-', '−', '+']).unwrap_or(text);
    if !unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let integer = mantissa.split('.').next()?;
    let has_thousands = !integer.starts_with('0') && integer.split(',').skip(1).all(|group| group.len() == 3);
    let (whole, decimals) = mantissa
        .split_once(if has_thousands { '.' } else { ',' })
        .or(mantissa.split_once('.'))
        .unwrap_or((mantissa, ""));
    let digits = whole.replace(',', "") + decimals;
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let significant = digits.trim_end_matches('0');
    let power = i64::from(exponent.parse::<i32>().ok()?) - decimals.len() as i64
        + (digits.len() - significant.len()) as i64;
    Some(match significant.trim_start_matches('0') {
        "" => (false, String::new(), 0),
        significant => (text.starts_with(['-', '−']), significant.into(), power),
    })
}

pub fn is_number(text: &str) -> bool {
    number(text).is_some()
}

/// A column's name, split at punctuation and capitals: `nCount_RNA` is n, count, rna. Each pair of
/// neighbours follows, so the last word is in the middle.
pub struct Name(Vec<String>);

impl Name {
    pub fn new(name: &str) -> Self {
        let mut spaced = String::new();
        for (before, c) in [' '].into_iter().chain(name.chars()).zip(name.chars()).take(200) {
            spaced.extend((before.is_lowercase() && c.is_uppercase()).then_some(' '));
            spaced.extend(c.to_lowercase());
        }
        let mut words: Vec<String> = spaced
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| !word.is_empty())
            .map(String::from)
            .collect();
        // `cell_type` and `k-means` are also `celltype` and `kmeans`.
        words.extend(words.windows(2).map(<[String]>::concat).collect::<Vec<_>>());
        Self(words)
    }

    fn has(&self, word: &str) -> bool {
        self.0.iter().any(|own| matches!(own.strip_prefix(word), Some("" | "s" | "es")))
    }

    fn strongest(&self, words: &[(&str, i32)]) -> i32 {
        words.iter().filter(|(word, _)| self.has(word)).map(|&(_, strength)| strength).max().unwrap_or(0)
    }

    pub fn suggests_reference(&self) -> i32 {
        self.strongest(&REFERENCE_WORDS)
    }

    pub fn suggests_clusters(&self) -> i32 {
        self.strongest(&CLUSTER_WORDS)
    }

    pub fn suggests_labels(&self) -> bool {
        self.suggests_reference() + self.suggests_clusters() > 0
    }

    pub fn suggests_covariate(&self) -> bool {
        COVARIATE_WORDS.iter().any(|word| self.has(word)) && !self.suggests_labels()
    }

    pub fn suggests_id(&self) -> bool {
        ID_WORDS.iter().any(|word| self.has(word)) && !self.suggests_labels()
    }

    pub fn suggests_item(&self) -> bool {
        ITEM_WORDS.iter().any(|word| self.has(word)) && !self.suggests_labels()
    }

    pub fn suggests_measurement(&self) -> bool {
        // `age_group` is a label, and `cluster_size` is not.
        let last = Self(self.0.get(self.0.len() / 2).cloned().into_iter().collect());
        MEASUREMENT_WORDS.iter().any(|word| self.has(word)) && !last.suggests_labels()
    }

    pub fn is_one_word(&self) -> bool {
        self.0.len() == 1
    }
}

/// Whether a cell reads as the name of a column. `Cluster 3` is a label.
pub fn is_heading(cell: &str) -> bool {
    let name = Name::new(cell);
    let is_numbered =
        cell.ends_with(|c: char| c.is_ascii_digit()) && name.is_one_word() && !cell.contains('.');
    (name.suggests_labels() || name.suggests_id()) && !is_numbered && !cell.ends_with(':')
}
