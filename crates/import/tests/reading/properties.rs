//! Seeded properties. `CASES_TIMES=100 cargo test -p import --release properties` fuzzes for longer.

use crate::{column, files, files_with, paste, read, sample, summary};
use ari_lab::ari::compare;
use import::{Choices, Input, Matching, Reading, Separator, SourceChoices};
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn check<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let times = std::env::var("CASES_TIMES").map_or(1, |times| times.parse().unwrap());
    testing::check(cases * times, strategy, property);
}

const NAMES: [&str; 9] = ["B cell", "T, naive", "a;b", "say \"hi\"", "細胞", "pâte", "pête", "=1+1", "it's"];

fn items() -> impl Strategy<Value = Vec<(&'static str, u8)>> {
    prop::collection::vec((select(&NAMES[..]), 0..6_u8), 30..70)
}

fn expected(items: &[(&str, u8)]) -> String {
    let (reference, clusters): (Vec<&str>, Vec<u8>) = items.iter().copied().unzip();
    format!("{} of {}", compare(&reference, &clusters).unwrap().ari(), items.len())
}

/// The score under the suggested plan. A random class of one item at either end may rightly be doubted.
fn suggested(mut reading: Reading) -> String {
    use import::Doubt::{FirstRows, LastRows};
    reading.doubts.retain(|doubt| {
        !matches!(doubt, FirstRows { are_left_out: false, .. } | LastRows { are_left_out: false, .. })
    });
    summary(&reading)
}

type Form = (u8, &'static str, &'static str, bool, bool);

fn forms() -> impl Strategy<Value = Form> {
    let above = select(&["", "\u{FEFF}", "# a note\n", "My results\n\n"][..]);
    (select(&b",;\t|"[..]), select(&["\n", "\r\n", "\r"][..]), above, any::<bool>(), any::<bool>())
}

/// The `csv` crate writes the text, so reading it back checks our splitter against that crate.
fn write(
    (separator, line_end, above, quotes_all, is_utf16): Form,
    header: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) -> Vec<u8> {
    let style = if quotes_all { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .quote_style(style)
        .from_writer(above.as_bytes().to_vec());
    writer.write_record(header).unwrap();
    rows.for_each(|row| writer.write_record(row).unwrap());
    let text = String::from_utf8(writer.into_inner().unwrap()).unwrap().replace('\n', line_end);
    let marked = format!("\u{FEFF}{}", text.trim_start_matches('\u{FEFF}'));
    if is_utf16 { marked.encode_utf16().flat_map(u16::to_le_bytes).collect() } else { text.into() }
}

fn one_file(items: &[(&str, u8)], form: Form) -> Vec<u8> {
    let row = |(id, (class, cluster)): (usize, &(&str, u8))| {
        vec![format!("c{id}"), class.to_string(), format!("a,\n\"{id}\""), cluster.to_string()]
    };
    write(form, &["id", "type", "notes", "cluster"], items.iter().enumerate().map(row))
}

#[test]
fn one_file_in_any_form() {
    check(60, (items(), forms()), |(items, form)| {
        let reading = files(&[one_file(&items, form)]);
        assert_eq!(reading.labels.as_ref().unwrap().reference.labels.name(0), items[0].0);
        assert_eq!(suggested(reading), expected(&items));
    });
}

#[test]
fn rows_may_straddle_the_blocks_of_a_long_file() {
    check(3, (items(), forms()), |(items, form)| {
        let items = items.repeat(400);
        assert_eq!(summary(&files(&[one_file(&items, form)])), expected(&items));
    });
}

#[test]
fn two_files_in_any_forms_and_orders() {
    check(60, (items(), forms(), forms()), |(items, first, second)| {
        let classes =
            items.iter().enumerate().map(|(id, (class, _))| vec![format!("c{id}"), class.to_string()]);
        let clusters = items
            .iter()
            .enumerate()
            .rev()
            .map(|(id, (_, cluster))| vec![format!("c{id}"), cluster.to_string()]);
        let contents = [write(first, &["id", "type"], classes), write(second, &["id", "cluster"], clusters)];
        assert_eq!(suggested(files(&contents)), expected(&items));
    });
}

#[test]
fn lists_in_any_form() {
    let frames = [
        ("[", ", ", "]"),
        ("array([", ",\n  ", "], dtype=object)"),
        ("[", " ", "]"),
        ("c(", ", ", ")"),
        ("", "\n", "\n"),
        ("", "; ", ""),
        ("", "\t", ""),
        ("[1] ", " ", ""),
    ];
    check(200, (items(), select(frames.to_vec()), select(frames.to_vec())), |(items, first, second)| {
        let write = |(open, separator, close): (&str, &str, &str), labels: Vec<String>| {
            format!("{open}{}{close}", labels.join(separator))
        };
        let (classes, clusters) =
            items.iter().map(|(class, cluster)| (format!("{class:?}"), cluster.to_string())).unzip();
        assert_eq!(summary(&paste(&write(first, classes), &write(second, clusters))), expected(&items));
    });
}

fn any_choices() -> impl Strategy<Value = Choices> {
    let (flag, row) = (|| weighted(0.2, any::<bool>()), || weighted(0.7, 0..9_u32));
    let source = move || {
        let rows = (weighted(0.2, row()), weighted(0.2, 0..9_u32), weighted(0.2, row()));
        (weighted(0.1, select(&Separator::ALL[..])), rows, [flag(), flag(), flag(), flag()]).prop_map(
            |(
                separator,
                (header, first_row, last_row),
                [is_transposed, is_header_short, skips_odd_rows, keeps_empty_rows],
            )| SourceChoices {
                separator,
                is_transposed,
                header,
                is_header_short,
                first_row,
                last_row,
                skips_odd_rows,
                keeps_empty_rows,
                ..SourceChoices::default()
            },
        )
    };
    let id = || weighted(0.3, (0..2_usize, 0..4_usize).prop_map(|(source, index)| column(source, index)));
    let key = ([0..3_usize, 0..3], any::<bool>())
        .prop_map(|(columns, is_loose)| Matching::Key { columns, is_loose });
    let matching = weighted(0.3, prop_oneof![Just(Matching::Position), key]);
    ([source(), source()], [flag(), flag(), flag(), flag()], [id(), id(), id(), id()], matching).prop_map(
        |(
            sources,
            [is_table, has_row_names, has_total_row, has_total_column],
            [reference, clusters, count, special],
            matching,
        )| {
            let special = || special.map(|column| (column, true)).into_iter().collect();
            let (merged, filled_down, compared, count) = (special(), special(), special(), count.map(Some));
            Choices {
                sources,
                is_table,
                has_row_names,
                has_total_row,
                has_total_column,
                reference,
                clusters,
                count,
                matching,
                merged,
                filled_down,
                compared,
                ..Choices::default()
            }
        },
    )
}

/// Rows scored and rows left out add up to rows read, and the rows scored are those that have labels.
fn assert_accounted(reading: &Reading) {
    let (Ok(labels), Some(preview)) = (&reading.labels, &reading.preview) else { return };
    let sides = [&labels.reference, &labels.clusterings[0]];
    let complete = (0..sides[0].ids.len())
        .filter(|&entry| sides.iter().all(|side| Some(side.ids[entry]) != side.missing))
        .count();
    for (account, source) in labels.accounts.iter().zip(&preview.sources) {
        assert_eq!(
            account.rows_scored + account.left_out.iter().map(|(_, rows)| rows).sum::<u32>(),
            account.rows_read
        );
        assert_eq!(*account, source.account);
        assert!(labels.reference.column.is_none() || account.rows_scored as usize == complete);
    }
    assert!(complete > 0);
}

#[test]
fn under_any_plan_every_row_is_scored_or_left_out_for_a_reason() {
    let row = "((a|A|b|0|1|2|3|NA|None|)(,(a|b|0|1|2|1\\.0|)){2}|[ab01,]{0,5})\n";
    let grids = prop::collection::vec(prop::collection::vec(row, 1..12).prop_map(|rows| rows.concat()), 1..3);
    check(800, (grids, any_choices()), |(grids, choices)| {
        let reading = files_with(&choices, &grids);
        assert_accounted(&reading);
        for (source, grid) in reading
            .preview
            .iter()
            .flat_map(|preview| preview.plan.sources.iter().zip(&preview.sources))
            .zip(&grids)
        {
            assert!(
                source.0.origin.is_transposed || source.1.account.rows_read as usize == grid.lines().count()
            );
        }
    });
}

#[test]
fn no_text_makes_a_parser_panic() {
    let text = "(array\\(|c\\(|\\[1\\] |Levels:|dtype: |total|> |\\.\\.\\.|[\\[\\](){},;|&=#'\"“\\\\\t]| |  |\n|\n|\r|[012a-cé.L-]|[012]){0,24}";
    check(400, (text, text, any_choices()), |(one, other, choices)| {
        for choices in [choices, Choices::default()] {
            assert_accounted(&read(Input::Lists([&one, &one]), &choices));
            assert_accounted(&read(Input::Table(&one), &choices));
            assert_accounted(&files_with(&choices, &[&one]));
            assert_accounted(&files_with(&choices, &[&one, &other]));
        }
    });
}

#[test]
fn no_damaged_array_makes_the_reader_panic() {
    check(
        300,
        prop::collection::vec((any::<Index>(), select(&b"0189(),'<>|iufUS \n\0\xff"[..])), 1..4),
        |changes| {
            let mut bytes = sample("truth.npy");
            changes.iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = *byte);
            assert_accounted(&files(&[&bytes, &bytes]));
        },
    );
}
