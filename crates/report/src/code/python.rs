//! The script for pandas and scikit-learn.

use super::{Field, Frame, Recipe, WHOLE_NUMBER, cell_lists, literal, literals, numbers};
use ari_lab::ari::{Cell, Contingency};
use import::{Format, Layout, Matching, Origin, Separator};
use std::collections::BTreeSet;

const IMPORTS: &str = "import pandas as pd
from sklearn.metrics import adjusted_mutual_info_score, adjusted_rand_score
";
const REPEAT: &str = r#"items = items.loc[items.index.repeat(pd.to_numeric(items["count"]).astype(int))]"#;

pub fn from_files(recipe: &Recipe) -> Option<String> {
    let (mut modules, mut lines) = (BTreeSet::new(), vec![IMPORTS.to_string()]);
    for frame in &recipe.frames {
        lines.push(read(&frame.source.origin, &mut modules)?);
        lines.extend(select_rows(&frame.source.layout));
        lines.extend(select_columns(frame));
        lines.push(String::new());
    }
    match recipe.matching {
        _ if recipe.frames.len() == 1 => {}
        Matching::Position => lines.push("items = first.join(second)".into()),
        Matching::Key { is_loose, .. } => {
            if is_loose {
                lines.push("for side in (first, second):".into());
                lines.push(format!(
                    r#"    side["key"] = side["key"].str.lower().str.replace(r"{WHOLE_NUMBER}", r"\1", regex=True)"#
                ));
            }
            lines.push(r#"items = first[first["key"] != ""].merge(second, on="key")"#.into());
        }
    }
    lines.push("items = items.dropna()".into());
    lines.extend(recipe.has_counts.then(|| REPEAT.into()));
    Some(modules.iter().map(|module| format!("import {module}\n")).collect::<String>() + &lines.join("\n"))
}

pub fn from_counts(cells: &[Cell]) -> String {
    let [reference, clusters, count] = cell_lists(cells);
    format!(
        r#"{IMPORTS}
items = pd.DataFrame({{
    "reference": [{reference}],
    "clusters": [{clusters}],
    "count": [{count}],
}})
{REPEAT}"#
    )
}

pub fn scores(table: &Contingency) -> String {
    let (items, ari, ami) = (table.items(), table.terms().ari().to_f64(), table.ami());
    format!(
        r#"
assert len(items) == {items}
print(adjusted_rand_score(items["reference"], items["clusters"]))  # {ari:.6}
print(adjusted_mutual_info_score(items["reference"], items["clusters"]))  # {ami:.6}
"#
    )
}

/// Reads every cell into `rows`, and notes the modules that this needs. The `csv` module is used because,
/// unlike `read_csv`, it takes titles and footers of any width.
fn read(origin: &Origin, modules: &mut BTreeSet<&str>) -> Option<String> {
    let name = literal(&origin.name);
    let turned = if origin.is_transposed { ".T" } else { "" };
    Some(match &origin.format {
        Format::Text { separator, is_gzipped, is_utf16 } => {
            let open = if *is_gzipped { "gzip.open" } else { "open" };
            let encoding = if *is_utf16 { "utf-16" } else { "utf-8-sig" };
            let records = match separator.byte().map(|byte| literal(&char::from(byte).to_string())) {
                None => "([line] for line in file)".into(),
                Some(_) if *separator == Separator::Spaces => {
                    r#"csv.reader(map(str.strip, file), delimiter=" ", skipinitialspace=True)"#.into()
                }
                Some(delimiter) => format!("csv.reader(file, delimiter={delimiter}, skipinitialspace=True)"),
            };
            modules.extend(separator.byte().map(|_| "csv").into_iter().chain(is_gzipped.then_some("gzip")));
            format!(
                r#"with {open}({name}, "rt", encoding="{encoding}", errors="backslashreplace") as file:
    lines = {records}
    rows = pd.DataFrame(dict(enumerate(cells)) for cells in lines){turned}"#
            )
        }
        Format::Workbook { sheet, has_merged_cells: false } => format!(
            "rows = pd.read_excel({name}, sheet_name={}, header=None, dtype=str, keep_default_na=False){turned}",
            literal(sheet)
        ),
        Format::Npy => {
            modules.insert("numpy as np");
            format!("rows = pd.DataFrame(np.load({name}).astype(str)){turned}")
        }
        // pandas would leave all but the first row of a merged cell empty.
        Format::Workbook { .. } | Format::List | Format::TypedTable => return None,
    })
}

fn select_rows(layout: &Layout) -> Vec<String> {
    let end = layout.last_row.map(|last| (last + 1).to_string()).unwrap_or_default();
    let skipped = match &layout.skipped_rows[..] {
        [] => String::new(),
        rows => format!(".drop([{}])", numbers(rows.iter().copied())),
    };
    let mut lines =
        vec![format!(r#"rows = rows[{}:{end}]{skipped}.fillna("").map(str.strip)"#, layout.first_row)];
    let filled = if layout.keeps_empty_rows { "" } else { r#"[(rows != "").any(axis=1)]"# };
    lines.push(format!("rows = rows{filled}.reset_index(drop=True)"));
    lines
}

fn select_columns(Frame { variable, missing, fields, .. }: &Frame) -> Vec<String> {
    let entry = |field: &Field| {
        let mut column = format!("rows[{}]", field.index);
        if field.is_filled_down {
            column += r#".replace("", None).ffill()"#;
        }
        if let Some(labeling) = field.labeling {
            column += ".replace(missing, None)";
            let merged =
                labeling.merged.iter().map(|(from, to)| format!("{}: {}", literal(from), literal(to)));
            if merged.len() > 0 {
                column += &format!(".replace({{{}}})", merged.collect::<Vec<_>>().join(", "));
            }
        }
        format!(r#"    "{}": {column},{}"#, field.name, field.comment())
    };
    let mut lines = vec![
        format!("missing = [{}]", literals(missing.iter().copied())),
        format!("{variable} = pd.DataFrame({{"),
    ];
    lines.extend(fields.iter().map(entry));
    lines.push("})".into());
    lines
}
