//! What the user has decided. A field left as `None` is suggested, and only a suggestion can be in doubt.

use crate::{ColumnId, Matching, Separator};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub sources: [SourceChoices; 2],
    /// Whether a lone workbook gives both sources.
    pub uses_two_sheets: Option<bool>,

    pub is_table: Option<bool>,
    pub has_row_names: Option<bool>,
    pub has_total_row: Option<bool>,
    pub has_total_column: Option<bool>,

    pub reference: Option<ColumnId>,
    pub clusters: Option<ColumnId>,
    /// Whether a further column is compared with the reference.
    pub compared: BTreeMap<ColumnId, bool>,
    pub count: Option<Option<ColumnId>>,
    pub matching: Option<Matching>,
    pub merged: BTreeMap<ColumnId, bool>,
    pub filled_down: BTreeMap<ColumnId, bool>,
    /// Empty means -1.
    pub noise: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SourceChoices {
    pub sheet: Option<String>,
    pub separator: Option<Separator>,
    pub is_transposed: Option<bool>,
    pub header: Option<Option<u32>>,
    pub is_header_short: Option<bool>,
    pub first_row: Option<u32>,
    pub last_row: Option<Option<u32>>,
    /// Whether to leave out the rows between items that do not look like items.
    pub skips_odd_rows: Option<bool>,
    pub keeps_empty_rows: Option<bool>,
    /// Whether a word means a missing label.
    pub missing: BTreeMap<String, bool>,
}
