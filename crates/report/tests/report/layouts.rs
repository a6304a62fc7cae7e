//! Files that each hold the lesson's example in another form.

use crate::words;
use import::{ColumnId, Columns, Format, Labels, Layout, Matching, Origin, Separator, Source};
use std::io::Write;

const EXAMPLE: &str = "x,0\nx,0\nx,1\ny,1\ny,2\ny,2\nz,3\nz,3\n";

/// Files, and the plan and labels that reading them gives.
pub struct Case {
    pub files: Vec<Vec<u8>>,
    pub sources: Vec<Source>,
    pub columns: Columns,
    pub labels: Labels,
}

fn column(source: usize, index: usize) -> ColumnId {
    ColumnId { source, index }
}

fn text(separator: Separator) -> Format {
    Format::Text { separator, is_gzipped: false, is_utf16: false }
}

/// CSV files without a header, whose first two columns are the labels, until `change` says otherwise.
fn case<Bytes: AsRef<[u8]>>(name: &str, files: &[Bytes], change: impl FnOnce(&mut Case)) -> Case {
    let source = |number| Source {
        origin: Origin {
            name: format!("{number}-{name}"),
            format: text(Separator::Comma),
            is_transposed: false,
        },
        layout: Layout { missing: vec!["NA".into()], ..Layout::default() },
    };
    let mut case = Case {
        files: files.iter().map(|bytes| bytes.as_ref().into()).collect(),
        sources: (0..files.len()).map(source).collect(),
        columns: Columns {
            reference: column(0, 0),
            clusters: column(0, 1),
            others: Vec::new(),
            count: None,
            matching: Matching::Position,
            merged: Vec::new(),
            filled_down: Vec::new(),
        },
        labels: words(["x x x y y y z z", "0 0 1 1 2 2 3 3"]),
    };
    change(&mut case);
    case
}

pub fn cases() -> Vec<Case> {
    let mut gzipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzipped.write_all(EXAMPLE.as_bytes()).unwrap();
    let utf16: Vec<u8> = format!("\u{FEFF}{EXAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let legacy: Vec<u8> = EXAMPLE.bytes().map(|byte| if byte >= b'x' { byte + 110 } else { byte }).collect();
    let format = |format: Format| |case: &mut Case| case.sources[0].origin.format = format;
    let join = |is_loose| {
        move |case: &mut Case| {
            (case.columns.reference, case.columns.clusters) = (column(0, 1), column(1, 0));
            case.columns.matching = Matching::Key { columns: [0, 1], is_loose };
        }
    };
    let keyed = "01,x\n2,x\n3,x\n4,y\n5,y\n6,y\nb7,z\n80,z\n9,z\n,z\n";
    vec![
        case("plain.csv", &[format!("\u{FEFF}{EXAMPLE}").replace('\n', "\r\n")], |_| {}),
        case("legacy.csv", &[legacy], |_| {}),
        case("numbers.csv", &[EXAMPLE.replace('x', "1").replace('y', "1.0").replace('z', "None")], |_| {}),
        case("quoted.csv", &[EXAMPLE.replacen('x', " \"x\" ", 1).replace('y', "\"#y,\"\"\ny's\"")], |_| {}),
        case("missing.csv", &[format!("NA,1\n\n{EXAMPLE}x,\n,\nz\n")], |_| {}),
        case("tabs.tsv", &[EXAMPLE.replace(',', "\t")], format(text(Separator::Tab))),
        case(
            "spaces.txt",
            &[EXAMPLE.replacen(',', "   ", 3).replace(',', " ").replace('y', " \"y y\"")],
            format(text(Separator::Spaces)),
        ),
        case(
            "packed.csv.gz",
            &[gzipped.finish().unwrap()],
            format(Format::Text { separator: Separator::Comma, is_gzipped: true, is_utf16: false }),
        ),
        case(
            "wide.txt",
            &[utf16],
            format(Format::Text { separator: Separator::Comma, is_gzipped: false, is_utf16: true }),
        ),
        case("pasted", &[""], format(Format::List)),
        case(
            "titled.csv",
            &[format!(
                "Run 7\n\ntype,cluster\n{}Total,8,of,all\n",
                EXAMPLE.replace("y,1", "type,cluster\ny,1")
            )],
            |case| {
                let layout = &mut case.sources[0].layout;
                (layout.header, layout.first_row, layout.last_row, layout.skipped_rows) =
                    (Some(2), 3, Some(11), vec![6]);
            },
        ),
        case("turned.csv", &["type,x,x,x,y,y,y,z,z\ncluster,0,0,1,1,2,2,3,3\n"], |case| {
            (case.sources[0].origin.is_transposed, case.sources[0].layout.first_row) = (true, 1);
        }),
        case("counted.csv", &["x,0,2\nx,1,1\nx,2,0\ny,1,1.0\ny,2,2\nz,3,2\n"], |case| {
            case.columns.count = Some(column(0, 2))
        }),
        case("filled.csv", &[",9\nx,0\n,0\n,1\ny,1\n,2\n,2\nNA,2\n,2\nz,3\n,3\n"], |case| {
            case.columns.filled_down = vec![column(0, 0)]
        }),
        case("it's $odd {name}.csv", &[EXAMPLE.replacen('x', r#""É\""); stop(""→""#, 1)], |case| {
            case.labels.reference.merged = vec![("É\\\"); stop(\"→".into(), "x".into())];
            case.labels.reference.name = "type\nraise SystemExit(\"\\".into();
        }),
        case("lines.txt", &["x\nx\nx\n\ny, y\ny, y\ny, y\nz\nz\n", "0\n0\n1\n9\n1\n2\n2\n3\n3\n"], |case| {
            case.columns.clusters = column(1, 0);
            for source in &mut case.sources {
                (source.origin.format, source.layout.keeps_empty_rows) = (text(Separator::None), true);
            }
        }),
        case("keys.csv", &[keyed, "3,80\n3,b7\n2,6\n2,5\n1,4\n1,3\n0,2\n0,01\n0,1\n0,\n"], join(false)),
        case("loose.csv", &[keyed, "3,80\n3,B7\n2,6.0\n2,005\n1,4\n1,3\n0,2\n0,1\n0,8\n0,\n"], join(true)),
    ]
}
