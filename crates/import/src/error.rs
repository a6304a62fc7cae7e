//! Why there is no score. Lines and rows in errors are numbered from one, as the user sees them.

use serde::{Deserialize, Serialize};

pub type Result<T, E = Fault> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Error {
    /// The name of the file or field at fault, where it is one alone.
    pub source: Option<String>,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    TooLarge(Limit),
    TooManyFiles {
        count: usize,
    },
    /// The file has changed or moved, or its compression is broken.
    Unreadable,
    Binary,
    Foreign(ForeignFormat),
    BrokenWorkbook,
    UnsupportedArray,
    UnclosedQuote {
        line: u32,
    },
    NoLabels,

    Shortened {
        line: u32,
    },
    Code,
    UnbalancedBrackets,
    Nested,
    Dictionary,
    SeveralColumns {
        line: u32,
    },
    MixedSeparators,
    /// An R printout lacks a line, or has labels that cannot be told apart.
    BrokenPrintout {
        line: u32,
    },

    WrappedTable,
    RaggedTable {
        row: u32,
    },
    NotACount {
        row: u32,
        cell: String,
    },
    NoItems,

    /// Only one column holds labels, so another file is needed.
    OneColumn,
    UnequalLengths {
        reference: u32,
        clusters: u32,
    },
    DuplicateId {
        row: u32,
        id: String,
    },
    NoSharedIds,
    NoCompleteRow,
}

impl Fault {
    pub(crate) fn of(self, source: &str) -> Error {
        Error { source: Some(source.into()), fault: self }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { source: None, fault }
    }
}

impl From<std::io::Error> for Fault {
    fn from(_: std::io::Error) -> Self {
        Self::Unreadable
    }
}

/// A format that is recognised but not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ForeignFormat {
    Json,
    Hdf5,
    RData,
    Parquet,
    Feather,
    Pickle,
    Matlab,
    Archive,
}

/// What fits in a worker's 4 GB of memory, with room to spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    FileBytes,
    /// A workbook or an array, which is held in memory whole.
    UnpackedBytes,
    PastedBytes,
    RowBytes,
    LabelBytes,
    Rows,
    Columns,
    SheetCells,
    DistinctLabels,
    TableRows,
    Items,
}

impl Limit {
    pub const fn most(self) -> u64 {
        match self {
            Self::FileBytes => 4_000_000_000,
            Self::UnpackedBytes => 1_000_000_000,
            Self::PastedBytes => 20_000_000,
            Self::RowBytes => 16_000_000,
            Self::LabelBytes => 500_000_000,
            Self::Rows => 50_000_000,
            Self::Columns => 100_000,
            Self::SheetCells => 60_000_000,
            Self::DistinctLabels => 20_000_000,
            Self::TableRows => 1_000,
            Self::Items => u32::MAX as u64,
        }
    }

    #[inline]
    pub(crate) fn check(self, amount: u64) -> Result<()> {
        if amount <= self.most() { Ok(()) } else { Err(Fault::TooLarge(self)) }
    }
}
