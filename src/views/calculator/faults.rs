//! Why there is no score, and the way forward.

use import::{Error, Fault, ForeignFormat, Limit};
use leptos::prelude::*;
use messages::t;

const PRINT_LIST: &str =
    "print(*labels, sep=\"\\n\")  # Python\ncat(as.character(labels), sep = \"\\n\")  # R";
const PRINT_TABLE: &str = "print(table.to_csv())  # pandas\nwrite.csv(table)  # R";

#[component]
pub fn Refusal(error: Error) -> impl IntoView {
    let source = error.source.filter(|name| !name.is_empty()).map(|name| view! { <b>{name}</b>" " });
    view! {
        <p>{source}{sentence(&error.fault)}</p>
        {code(&error.fault).map(|code| view! { <pre><code>{code}</code></pre> })}
    }
}

fn sentence(fault: &Fault) -> String {
    match fault.clone() {
        Fault::TooLarge(limit) => too_large(limit),
        Fault::TooManyFiles { count } => t!("fault-too-many-files", count = count),
        Fault::Unreadable => t!("fault-unreadable"),
        Fault::Binary => t!("fault-binary"),
        Fault::Foreign(ForeignFormat::Archive) => t!("fault-archive"),
        Fault::Foreign(format) => t!("fault-foreign", format = foreign(format).0),
        Fault::BrokenWorkbook => t!("fault-broken-workbook"),
        Fault::UnsupportedArray => t!("fault-array"),
        Fault::UnclosedQuote { line } => t!("fault-unclosed-quote", line = line),
        Fault::NoLabels => t!("fault-no-labels"),
        Fault::Shortened { line } => t!("fault-shortened", line = line),
        Fault::Code => t!("fault-code"),
        Fault::UnbalancedBrackets => t!("fault-brackets"),
        Fault::Nested => t!("fault-nested"),
        Fault::Dictionary => t!("fault-dictionary"),
        Fault::SeveralColumns { line } => t!("fault-several-columns", line = line),
        Fault::MixedSeparators => t!("fault-mixed-separators"),
        Fault::BrokenPrintout { line } => t!("fault-broken-printout", line = line),
        Fault::WrappedTable => t!("fault-wrapped-table"),
        Fault::RaggedTable { row } => t!("fault-ragged-table", row = row),
        Fault::NotACount { row, cell } => t!("fault-not-a-count", row = row, cell = cell),
        Fault::NoItems => t!("fault-no-items"),
        Fault::OneColumn => t!("fault-one-column"),
        Fault::UnequalLengths { reference, clusters } => {
            t!("fault-unequal-lengths", reference = reference, clusters = clusters)
        }
        Fault::DuplicateId { row, id } => t!("fault-duplicate-id", row = row, id = id),
        Fault::NoSharedIds => t!("fault-no-shared-ids"),
        Fault::NoCompleteRow => t!("fault-no-complete-row"),
    }
}

fn too_large(limit: Limit) -> String {
    let (most, megabytes) = (limit.most(), limit.most() / 1_000_000);
    match limit {
        Limit::FileBytes => t!("limit-file", megabytes = megabytes),
        Limit::UnpackedBytes => t!("limit-unpacked", megabytes = megabytes),
        Limit::PastedBytes => t!("limit-paste", megabytes = megabytes),
        Limit::RowBytes => t!("limit-row", megabytes = megabytes),
        Limit::LabelBytes => t!("limit-label-text", megabytes = megabytes),
        Limit::Rows => t!("limit-rows", most = most),
        Limit::Columns => t!("limit-columns", most = most),
        Limit::SheetCells => t!("limit-cells", most = most),
        Limit::DistinctLabels => t!("limit-labels", most = most),
        Limit::TableRows => t!("limit-table-rows", most = most),
        Limit::Items => t!("limit-items", most = most),
    }
}

/// The line of code that gives what the calculator can read.
fn code(fault: &Fault) -> Option<&'static str> {
    match fault {
        Fault::Foreign(format) => foreign(*format).1,
        Fault::Shortened { .. }
        | Fault::Code
        | Fault::SeveralColumns { .. }
        | Fault::BrokenPrintout { .. } => Some(PRINT_LIST),
        Fault::Nested => Some("print(*numpy.ravel(labels), sep=\"\\n\")"),
        Fault::Dictionary => Some("pandas.Series(labels).to_csv(\"labels.csv\")"),
        Fault::UnsupportedArray => {
            Some("pandas.Series(numpy.ravel(labels), name=\"label\").to_csv(\"labels.csv\")")
        }
        Fault::WrappedTable => Some(PRINT_TABLE),
        _ => None,
    }
}

/// A format's name, and the code that exports it.
fn foreign(format: ForeignFormat) -> (&'static str, Option<&'static str>) {
    match format {
        ForeignFormat::Json => (
            "JSON",
            Some(
                "pandas.read_json(path).to_csv(\"labels.csv\")\npandas.read_json(path, lines=True).to_csv(\"labels.csv\")\npandas.read_json(path, typ=\"series\").to_csv(\"labels.csv\")",
            ),
        ),
        ForeignFormat::Hdf5 => ("HDF5 (h5ad)", Some("anndata.read_h5ad(path).obs.to_csv(\"labels.csv\")")),
        ForeignFormat::RData => (
            "R (rds, RData)",
            Some(
                "write.csv(readRDS(path), \"labels.csv\")\nwrite.csv(readRDS(path)@meta.data, \"labels.csv\")  # Seurat",
            ),
        ),
        ForeignFormat::Parquet => ("Parquet", Some("pandas.read_parquet(path).to_csv(\"labels.csv\")")),
        ForeignFormat::Feather => ("Feather", Some("pandas.read_feather(path).to_csv(\"labels.csv\")")),
        ForeignFormat::Pickle => {
            ("pickle", Some("pandas.DataFrame(pandas.read_pickle(path)).to_csv(\"labels.csv\")"))
        }
        ForeignFormat::Matlab => ("MATLAB", Some("writetable(table(truth(:), clusters(:)), \"labels.csv\")")),
        ForeignFormat::Archive => ("zip", None),
    }
}
