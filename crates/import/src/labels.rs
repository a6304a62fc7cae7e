//! What `apply` returns.

use crate::{ColumnId, Names};
use serde::{Deserialize, Serialize};

/// Labelings of the same items. A contingency table gives one entry for each cell that is not zero.
#[derive(Clone, Debug)]
pub struct Labels {
    pub reference: Labeling,
    /// The headline's clustering, then the others. At least one item has both it and a reference label.
    pub clusterings: Vec<Labeling>,
    /// How many items each entry stands for. None is zero, and their sum fits in a `u32`.
    pub counts: Option<Vec<u32>>,
    /// What became of the rows of each source.
    pub accounts: Vec<Account>,
}

/// One column of labels.
#[derive(Clone, Debug)]
pub struct Labeling {
    /// A name for the screen, which is not empty and which no other labeling has.
    pub name: String,
    /// Where the labels came from, or `None` for a side of a contingency table.
    pub column: Option<ColumnId>,
    /// The distinct labels, in order of first appearance. Each is in use.
    pub labels: Names,
    /// Each entry's label, as an index into `labels`.
    pub ids: Vec<u32>,
    /// The id that all entries without a label share. Its text is empty.
    pub missing: Option<u32>,
    /// The id of the plan's noise label.
    pub noise: Option<u32>,
    /// Each look-alike that the plan merged, with the label that it became.
    pub merged: Vec<(String, String)>,
}

/// Every row of a source is either scored in the headline or left out for one reason.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub rows_read: u32,
    pub rows_scored: u32,
    /// Only reasons that apply to some row are listed.
    pub left_out: Vec<(Reason, u32)>,
}

/// Why a row is not scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Header,
    Empty,
    AboveFirstRow,
    BelowLastRow,
    Skipped,
    Totals,
    NoPartner,
    ZeroCount,
    /// These rows stay in [`Labels`], since another clustering may label them.
    MissingLabel,
}
