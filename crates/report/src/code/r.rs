//! The script for R, with mclust, and with readxl for a workbook. R counts rows and columns from 1.

use super::{Frame, Recipe, WHOLE_NUMBER, cell_lists, literal, literals, numbers};
use ari_lab::ari::{Cell, Contingency};
use import::{Format, Layout, Matching, Origin, Separator};

const REPEAT: &str = "items <- items[rep(seq_len(nrow(items)), as.numeric(items$count)), ]";

pub fn from_files(recipe: &Recipe) -> Option<String> {
    let mut lines = Vec::new();
    for frame in &recipe.frames {
        let origin = &frame.source.origin;
        lines.push(read(origin)?);
        lines.extend(origin.is_transposed.then(|| "rows <- t(rows)".into()));
        lines.extend(select_rows(&frame.source.layout));
        lines.extend(select_columns(frame));
        lines.push(String::new());
    }
    match recipe.matching {
        _ if recipe.frames.len() == 1 => {}
        Matching::Position => lines.push("items <- cbind(first, second)".into()),
        Matching::Key { is_loose, .. } => {
            let loosen =
                |side| format!(r#"{side}$key <- sub({}, "\\1", tolower({side}$key))"#, literal(WHOLE_NUMBER));
            if is_loose {
                lines.extend(["first", "second"].map(loosen));
            }
            lines.push(r#"items <- merge(first, second, by = "key", incomparables = "")"#.into());
        }
    }
    lines.push("items <- na.omit(items)".into());
    lines.extend(recipe.has_counts.then(|| REPEAT.into()));
    Some(lines.join("\n"))
}

pub fn from_counts(cells: &[Cell]) -> String {
    let [reference, clusters, count] = cell_lists(cells);
    format!(
        "items <- data.frame(
    reference = c({reference}),
    clusters = c({clusters}),
    count = c({count})
)
{REPEAT}"
    )
}

pub fn scores(table: &Contingency) -> String {
    let (items, ari) = (table.items(), table.terms().ari().to_f64());
    format!(
        "
stopifnot(nrow(items) == {items})
print(mclust::adjustedRandIndex(items$reference, items$clusters), digits = 12)  # {ari:.6}
"
    )
}

/// Reads every cell into the matrix `rows`.
fn read(origin: &Origin) -> Option<String> {
    let name = literal(&origin.name);
    match &origin.format {
        Format::Text { separator, is_utf16, .. } => {
            let lines = match is_utf16 {
                true => format!(
                    r#"input <- file({name}, encoding = "UTF-16")
lines <- readLines(input, warn = FALSE)
close(input)"#
                ),
                false => format!(
                    r#"lines <- iconv(readLines({name}, warn = FALSE), "UTF-8", "UTF-8", sub = "byte")"#
                ),
            };
            let separator = match separator.byte() {
                None => return Some(format!("{lines}\nrows <- matrix(lines)")),
                Some(_) if *separator == Separator::Spaces => literal(""),
                Some(byte) => literal(&char::from(byte).to_string()),
            };
            Some(format!(
                r#"{lines}
widths <- count.fields(textConnection(lines), sep = {separator}, quote = "\"", comment.char = "")
rows <- as.matrix(read.csv(
    text = lines, sep = {separator}, header = FALSE, col.names = 1:max(widths, na.rm = TRUE),
    colClasses = "character", na.strings = character(), blank.lines.skip = FALSE
))"#
            ))
        }
        Format::Workbook { sheet, has_merged_cells: false } if is_for_readxl(&origin.name) => Some(format!(
            r#"rows <- as.matrix(readxl::read_excel(
    {name}, sheet = {}, range = readxl::cell_limits(c(1, 1), c(NA, NA)),
    col_names = FALSE, col_types = "text", .name_repair = "minimal"
))
rows[is.na(rows)] <- """#,
            literal(sheet)
        )),
        Format::Workbook { .. } | Format::Npy | Format::List | Format::TypedTable => None,
    }
}

fn is_for_readxl(name: &str) -> bool {
    [".xlsx", ".xlsm", ".xls"].iter().any(|ending| name.to_lowercase().ends_with(ending))
}

fn select_rows(layout: &Layout) -> Vec<String> {
    let last = layout.last_row.map_or("nrow(rows)".into(), |last| (last + 1).to_string());
    let mut kept = format!("{}:{last}", layout.first_row + 1);
    if !layout.skipped_rows.is_empty() {
        kept = format!("setdiff({kept}, c({}))", numbers(layout.skipped_rows.iter().map(|row| row + 1)));
    }
    let mut lines =
        vec![format!(r#"rows <- trimws(unname(rows[{kept}, , drop = FALSE]), whitespace = "[\\h\\v]")"#)];
    if !layout.keeps_empty_rows {
        lines.push(r#"rows <- rows[rowSums(rows != "") > 0, , drop = FALSE]"#.into());
    }
    lines
}

fn select_columns(Frame { variable, missing, fields, .. }: &Frame) -> Vec<String> {
    let mut lines = vec![
        format!("missing <- c({})", literals(missing.iter().copied())),
        format!("{variable} <- data.frame(row.names = seq_len(nrow(rows)))"),
    ];
    for field in fields {
        let column = format!("{variable}${}", field.name);
        lines.push(format!("{column} <- rows[, {}]{}", field.index + 1, field.comment()));
        if field.is_filled_down {
            lines.push(format!(r#"{column} <- c("", {column}[{column} != ""])[cumsum({column} != "") + 1]"#));
        }
        if let Some(labeling) = field.labeling {
            lines.push(format!("{column}[{column} %in% missing] <- NA"));
            let merge = |(from, to): &(String, String)| {
                format!("{column}[{column} %in% {}] <- {}", literal(from), literal(to))
            };
            lines.extend(labeling.merged.iter().map(merge));
        }
    }
    lines
}
