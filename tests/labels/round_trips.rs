//! Writes a table in a random supported form, and reads the same labels back.

use crate::support::check;
use crate::{files, paste, score, upload};
use ari_lab::ari::{Terms, compare};
use ari_lab::labels::{Stream, Upload};
use ari_lab::messages::labels::{Choices, Source};
use futures_util::{StreamExt, TryStreamExt, stream};
use proptest::prelude::*;
use proptest::sample::select;

const NAMES: [&str; 9] = ["B cell", "T, naive", "a;b", "say \"hi\"", "細胞", "pâte", "pête", "=1+1", "it's"];

fn items() -> impl Strategy<Value = Vec<(&'static str, u8)>> {
    prop::collection::vec((select(&NAMES[..]), 0..6_u8), 12..60)
}

fn terms(items: &[(&str, u8)]) -> Terms {
    let (reference, clusters): (Vec<&str>, Vec<u8>) = items.iter().copied().unzip();
    compare(&reference, &clusters).unwrap()
}

#[derive(Clone, Debug)]
struct Form {
    separator: &'static str,
    line_end: &'static str,
    above: &'static str,
    padding: &'static str,
    quotes_all: bool,
    has_header: bool,
    has_empty_rows: bool,
    is_utf16: bool,
}

fn forms() -> impl Strategy<Value = Form> {
    let words = (
        select(&[",", ";", "\t", "|"][..]),
        select(&["\n", "\r\n", "\r"][..]),
        select(&["", "\u{FEFF}", "# a, b; c\n", "My results\n\n"][..]),
        select(&["", " "][..]),
    );
    (words, any::<[bool; 4]>()).prop_map(
        |((separator, line_end, above, padding), [quotes_all, has_header, has_empty_rows, is_utf16])| Form {
            separator,
            line_end,
            above,
            padding,
            quotes_all,
            has_header,
            has_empty_rows,
            is_utf16,
        },
    )
}

impl Form {
    fn write(&self, header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
        let cell =
            |text: &String| match self.quotes_all || text.contains(self.separator) || text.contains('"') {
                true => format!("\"{}\"{}", text.replace('"', "\"\""), self.padding),
                false => format!("{0}{text}{0}", self.padding),
            };
        let header = self.has_header.then(|| header.iter().map(|&name| name.into()).collect());
        let gap = if self.has_empty_rows { "\n\n" } else { "\n" };
        let lines: String = header
            .into_iter()
            .chain(rows)
            .map(|row| row.iter().map(cell).collect::<Vec<_>>().join(self.separator) + gap)
            .collect();
        let text = format!("{}{lines}", self.above).replace('\n', self.line_end);
        match self.is_utf16 {
            true => "\u{FEFF}"
                .encode_utf16()
                .chain(text.trim_start_matches('\u{FEFF}').encode_utf16())
                .flat_map(u16::to_le_bytes)
                .collect(),
            false => text.into(),
        }
    }
}

#[test]
fn one_file_in_any_form() {
    check(600, (items(), forms()), |(items, form)| {
        let rows = items.iter().enumerate().map(|(id, (class, cluster))| {
            vec![format!("c{id}"), class.to_string(), format!("0.{id}5"), cluster.to_string()]
        });
        assert_eq!(
            files(&[form.write(&["id", "type", "score", "cluster"], rows)]).report().terms,
            terms(&items)
        );
    });
}

#[test]
fn a_file_reads_the_same_in_pieces_of_any_size() {
    check(300, (items(), forms(), 1..90_usize), |(items, form, size)| {
        let rows = items.iter().map(|(class, cluster)| vec![class.to_string(), cluster.to_string()]);
        let bytes = Form { has_header: true, ..form }.write(&["type", "cluster"], rows);
        let pieces: Vec<_> = bytes.chunks(size).map(<[u8]>::to_vec).collect();
        let stream = move || Box::new(stream::iter(pieces.clone()).map(Ok).into_async_read()) as Stream;
        let upload = Upload { stream: Box::new(stream), ..upload(&bytes) };
        assert_eq!(score(Source::Files, Choices::default(), &[upload]).report().terms, terms(&items));
    });
}

#[test]
fn two_files_in_any_forms_and_orders() {
    check(400, (items(), forms(), forms()), |(items, first, second)| {
        let classes =
            items.iter().enumerate().map(|(id, (class, _))| vec![format!("c{id}"), class.to_string()]);
        let clusters = items
            .iter()
            .enumerate()
            .rev()
            .map(|(id, (_, cluster))| vec![format!("c{id}"), cluster.to_string()]);
        let contents = [first.write(&["id", "type"], classes), second.write(&["id", "cluster"], clusters)];
        assert_eq!(files(&contents).report().terms, terms(&items));
    });
}

#[test]
fn lists_in_any_form() {
    let frames = select(
        &[
            ("[", ", ", "]"),
            ("array([", ",\n  ", "], dtype=object)"),
            ("[", " ", "]"),
            ("c(", ", ", ")"),
            ("", "\n", "\n"),
            ("", "; ", ""),
            ("", "\t", ""),
            ("[1] ", " ", ""),
        ][..],
    );
    check(400, (items(), frames.clone(), frames), |(items, first, second)| {
        let write = |(open, separator, close): (&str, &str, &str), labels: Vec<String>| {
            format!("{open}{}{close}", labels.join(separator))
        };
        let (classes, clusters) =
            items.iter().map(|(class, cluster)| (format!("{class:?}"), cluster.to_string())).unzip();
        assert_eq!(paste(&write(first, classes), &write(second, clusters)).report().terms, terms(&items));
    });
}

#[test]
fn any_bytes_get_a_verdict() {
    let bytes = prop::collection::vec(select(&b"ab01,,;\t\"\n\n\r #\xff"[..]), 0..40);
    check(4000, prop::collection::vec(bytes, 1..3), |contents| {
        assert!(!files(&contents).summary().is_empty())
    });
}
