//! Runs the scripts, and compares what they print with the report.

use crate::layouts::{self, Case};
use crate::{labels, report};
use ari_lab::ari::Score;
use import::{Choices, Format, Input, Plan, Reader, Shape, Upload};
use report::{Code, Report, Script};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Samples of the calculator's reader. Those on one line are chosen together.
const SAMPLES: [&[&str]; 13] = [
    &["comments.csv"],
    &["excel-europe.csv"],
    &["formulas-stored.xlsx"],
    &["join-clusters.csv", "join-reference.csv"],
    &["legacy-accents.csv"],
    &["markup.csv"],
    &["merged-cells.xlsx"],
    &["missing.csv"],
    &["r-write-table.tsv"],
    &["truth.npy", "found.npy"],
    &["two-spellings.csv"],
    &["unicode-text.txt"],
    &["workbook.xlsx"],
];

/// Writes every file to `folder`, and returns the reports on them.
fn reports(folder: &Path) -> Vec<Report> {
    fs::create_dir_all(folder).unwrap();
    let of_layout = |Case { files, sources, columns, labels }| {
        for (source, bytes) in sources.iter().zip(files) {
            fs::write(folder.join(&source.origin.name), bytes).unwrap();
        }
        let is_pasted = sources[0].origin.format == Format::List;
        let report =
            Report::new(&labels, &Plan { sources, shape: Shape::Items(columns), noise: "-1".into() })
                .unwrap();
        assert!(
            [&report.code.python, &report.code.r]
                .iter()
                .all(|own| own.as_ref().unwrap().reads_files != is_pasted)
        );
        report
    };
    let of_sample = |names: &[&str]| {
        let upload = |name: &&str| {
            fs::copy(Path::new("../import/tests/data").join(name), folder.join(name)).unwrap();
            Upload::in_memory(name, fs::read(folder.join(name)).unwrap())
        };
        let input = Input::Files(names.iter().map(upload).collect());
        let reading = Reader::open(input, Default::default()).unwrap().read(&Choices::default());
        Report::new(&reading.labels.unwrap(), &reading.preview.unwrap().plan).unwrap()
    };
    layouts::cases().into_iter().map(of_layout).chain(SAMPLES.map(of_sample)).collect()
}

/// Runs all the scripts as one program, with the interpreter that `variable` names.
fn check(variable: &str, script: fn(&Code) -> &Option<Script>, scores: &[Score]) {
    let Ok(interpreter) = env::var(variable) else { return eprintln!("skipped: {variable} is not set") };
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(variable);
    let reports = reports(&folder);
    let scripts: Vec<&str> =
        reports.iter().map(|report| &*script(&report.code).as_ref().unwrap().text).collect();
    fs::write(folder.join("script"), scripts.concat()).unwrap();

    let output = Command::new(interpreter)
        .arg("script")
        .current_dir(folder)
        .env("LC_ALL", "C.UTF-8")
        .output()
        .unwrap();
    let (printed, errors) =
        (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success() && errors.is_empty(), "{printed}{errors}");
    let mut numbers = printed.lines().map(|line| line.trim_start_matches("[1] ").parse::<f64>().unwrap());
    for (report, script) in reports.iter().zip(scripts) {
        for &score in scores {
            let (printed, expected) =
                (numbers.next().unwrap(), report.headline.score(score).unwrap().to_f64());
            assert!((printed - expected).abs() < 1e-10, "{printed} is not {expected}:\n{script}");
        }
    }
}

#[test]
fn the_python_gives_the_same_scores() {
    check("ARI_LAB_PYTHON", |code| &code.python, &[Score::Ari, Score::Ami]);
}

#[test]
fn the_r_gives_the_same_score() {
    check("ARI_LAB_RSCRIPT", |code| &code.r, &[Score::Ari]);
}

#[test]
fn a_large_table_that_is_in_no_file_has_no_script() {
    assert_eq!(report(&labels([0..2001, 0..2001])).code, Code { python: None, r: None });
}
