//! One file.

use crate::{FIXTURE, assert_all, choosing, column, files, files_with, fixture, read, sample, summary};
use flate2::{Compression, read::GzEncoder};
use import::{Choices, Input, Reason, Separator, Upload};
use std::io::Read;
use std::rc::Rc;

#[test]
fn the_sample_files_give_their_answers() {
    let clean = [
        "plain.csv",
        "excel-europe.csv",
        "r-write-table.tsv",
        "unicode-text.txt",
        "legacy-accents.csv",
        "comments.csv",
        "markup.csv",
        "workbook.xlsx",
        "missing.csv",
        "merged-cells.xlsx",
        "formulas-stored.xlsx",
    ];
    let others = [
        ("noise.csv", "4/13 of 8"),
        ("subclusters.csv", "LookAlikes? 1 of 4"),
        ("unclosed-quote.csv", "UnclosedQuote { line: 4 }"),
        ("labels.ods", "150/293 of 12"),
        ("labels.xls", "150/293 of 12"),
        ("late-merged-cell.xlsx", "1 of 1500"),
    ];
    assert_all(clean.map(|name| (name, FIXTURE)).into_iter().chain(others), |name| files(&[sample(name)]));
    for name in ["formulas-empty.xlsx", "formulas-zero.xlsx"] {
        assert_eq!(files(&[sample(name)]).doubts[0], import::Doubt::Formulas { source: 0 }, "{name}");
    }
    let mut gzipped = Vec::new();
    GzEncoder::new(&sample("plain.csv")[..], Compression::fast()).read_to_end(&mut gzipped).unwrap();
    assert_eq!(summary(&files(&[gzipped])), FIXTURE);
}

#[test]
fn a_clean_file_in_any_dress_needs_no_press() {
    let forms = [
        ("sep=|\r\nid|type|cluster\r\n", "c{i}|{t}|{c}\r\n"),
        ("\u{FEFF}\"sep=;\"\nid;type;cluster\n", "c{i};{t}, naive;{c}\n"),
        ("Results\n\nAuthor,someone\nVersion,2\n\ntype,cluster\n", "{t},{c}\n"),
        ("Exported on Monday, by the core facility\nid,type,cluster\n", "c{i},{t},{c}\n\n"),
        ("My results\ntype,cluster\n", "{t},{c}\n"),
        ("Run,7,,\nOperator,x,,\nid,score,type,cluster\n", "c{i},0.{i},{t},{c}\n,,,\n"),
        ("id , type , cluster\n", " c{i} , \"{t}\" ,\u{a0}{c} \n"),
        (",,,\n,id,type,cluster,\n", ",c{i},{t},{c},\n"),
        ("id,type,cluster\n", "c{i},{t},{c},\n"),
        ("\"type\" \"cluster\"\n", "\"{i}\" \"{t}\" {c}\n"),
        ("id,type,cluster\nFirst run,,\n,,\n", "c{i},{t},{c}\n"),
        ("a,b\r", "{t},{c}\r"),
        ("foo,bar\n", "{t},k{c}x\n"),
        ("id,notes,type,cluster\n", "c{i},\"seen, a, b, c\ntwice\",{t},{c}\n"),
        ("colour,cluster\n", "##{t},{c}\n"),
        ("cluster,type\n", "# {c},{t}\n"),
        ("id,type,cluster\n", "c{i},{t},Cluster {c}\n"),
        ("id,truth,pred\n", "{i},{t},{c}\n"),
        ("Reference,Category,Cluster\n", "r{i},{t},{c}\n"),
        ("cell_type,predicted_doublet,leiden\n", "{t},False,{c}\n"),
        ("true,pred_proba,pred\n", "{t},0.{c},{c}\n"),
        ("species,dist_to_cluster,kmeans\n", "{t},0.{i},{c}\n"),
        ("species,cluster_n,cluster\n", "{t},2,{c}\n"),
        ("id,age_group,cluster\n", "c{i},{t},{c}\n"),
        ("# fold,truth,pred\n", "1,{t},{c}\n"),
    ];
    assert_all(forms.map(|form| (form, FIXTURE)), |(above, line)| files(&[fixture(above, line)]));
}

#[test]
fn a_second_reading_is_a_doubt_and_the_likelier_one_is_shown() {
    let items = fixture("type,cluster\n", "{t},{c}\n");
    let cases = [
        (fixture("", "c{i},{t},{c}\n"), "Header? 4/9 of 8"),
        (fixture("", "c{i},{t},Cluster {c}\n"), "Header? 4/9 of 8"),
        (fixture(&"key: value\n".repeat(30), "c{i},{t},{c}\n"), "Header? 4/9 of 8"),
        ("c1,rare,7\nc2,x,1\nc3,x,1\nc4,x,1\n".into(), "Header? 1 of 4"),
        ("0,1\n0,0\n0,0\n1,1\n1,1\n".into(), "Header? 1 of 4"),
        ("A,B\nA,A\nA,A\nB,B\nB,B\n".into(), "Header? 1/6 of 5"),
        (fixture("Author,someone\nVersion,2\ntype,cluster\n", "{t},{c}\n"), "RowsAbove? 4/9 of 8"),
        (
            fixture("NAME\tcell_type\tcluster\nTYPE\tgroup\tgroup\n", "c{i}\t{t}\t{c}\n"),
            "FirstRows? 4/9 of 8",
        ),
        (fixture("| type | cluster |\n|---|---|\n", "| {t} | {c} |\n"), "FirstRows? 4/9 of 8"),
        (fixture("id,type,cluster\n", "c{i},{t},{c}\n# checked\n"), "OddRows? 4/9 of 8"),
        (items.replace("T cell,1\n", "T cell,1\ntype,cluster\n"), "OddRows? 4/9 of 8"),
        (items.replace("T cell,1\n", "T cell,1\nT, cell,1\n"), "OddRows? 4/9 of 8"),
        (items.clone() + "Total,12\n", "LastRows? 4/9 of 8"),
        (items.clone() + "ARI,0.53\nNMI,0.61\nItems,16\n", "LastRows? 4/9 of 8"),
        (items.clone() + "\nSource: lab,2024\n", "LastRows? 4/9 of 8"),
        (items.clone() + "\n,0\nB cell,2\nNK,0\n", "LastRows? 4/9 of 8"),
        (items.clone() + "\ntype,0\nB cell,2\nNK,0\n", "Header? LastRows? 4/9 of 8"),
        ("type,cluster\na,1\na,1\nb,2\nb,2\nc,3\nTotal,3\n".into(), "LastRows? 16/21 of 6"),
        (items.replace("NK", "None"), "Word? 4/9 of 8"),
        (items.replace("NK", "\"NA\""), "Word? 4/9 of 8"),
        (items.clone() + "?,1\nNK,.\n", "Word? Word? 4/9 of 8"),
        (items.clone() + "NK,#DIV/0!\n#SPILL!,1\n#CALC!,1\n", FIXTURE),
        ("type,cluster\nx,0\n,0\n,1\ny,1\n,2\n,2\nz,3\n,3\n".into(), "FillDown? 4/9 of 8"),
        ("0,0,0,1,1,1,2,2\n0,0,1,1,2,2,3,3\n".into(), "Transposed? Header? 4/9 of 8"),
        (",0,1,2,3,4,5,6,7\ntrue,0,0,0,1,1,1,2,2\npred,0,0,1,1,2,2,3,3\n".into(), "Transposed? 4/9 of 8"),
        (fixture("orig.ident,res.1,seurat_clusters\n", "pbmc,{c},{c}\n"), "Copy? 1 of 8"),
        (
            "Sample,Class,,Sample,Cluster\ns1,x,,s1,0\ns2,x,,s3,1\ns3,y,,s2,0\ns4,y,,s4,1\n".into(),
            "SideBySide? -1/2 of 4",
        ),
        (
            format!(
                "type,cluster\n{}",
                ["a,1\n", "b,2\n", "c,3\n", "d,4\n"].map(|row| row.repeat(3)).join("\n")
            ),
            "1 of 12",
        ),
    ];
    assert_all(cases, |text| files(&[text]));
}

#[test]
fn a_footer_far_down_is_doubted_like_a_near_one() {
    let table = format!("type,cluster\n{}", "a,1\nb,2\n".repeat(50_000));
    let footers = ["\nSource: lab,2024\nChecked,1\n", "Total,7\n", "ARI,0.5\n"];
    assert_all(footers.map(|footer| (footer, "LastRows? 1 of 100000")), |footer| {
        files(&[table.clone() + footer])
    });
    assert_eq!(summary(&files(&[table + "\nb,2\n"])), "1 of 100001");
}

#[test]
fn every_label_column_is_read_and_no_id_or_measurement() {
    let cases = [
        ("n,weight,group,barcode,k\n", "{i},1.{i},{t},AC{i},{c}\n", vec!["group", "k"]),
        (
            "cluster_id,sample_type,cellType,cluster_size\n",
            "{c},blood,{t},2\n",
            vec!["cellType", "cluster_id"],
        ),
        ("y_pred,y_true\n", "{c},{t}\n", vec!["y_true", "y_pred"]),
        (
            "id,leiden,type,umap,louvain,site\n",
            "c{i},{c},{t},0.{i},1{c},s{c}\n",
            vec!["type", "leiden", "louvain", "site"],
        ),
        ("k,k\n", "{t},{c}\n", vec!["k (#1)", "k (#2)"]),
    ];
    for (header, line, expected) in cases {
        let labels = files(&[fixture(header, line)]).labels.unwrap();
        let names: Vec<&str> = [&labels.reference]
            .into_iter()
            .chain(&labels.clusterings)
            .map(|labeling| &*labeling.name)
            .collect();
        assert_eq!(names, expected);
    }
}

#[test]
fn a_short_header_is_shifted_however_wide_the_file() {
    let header: String = (0..60).map(|number| format!("pc{number}\t")).collect();
    let reading = files(&[fixture(
        &(header + "type\tcluster\n"),
        &format!("c{{i}}\t{}{{t}}\t{{c}}\n", "0.{i}\t".repeat(60)),
    )]);
    assert_eq!(summary(&reading), FIXTURE);
    assert_eq!(reading.labels.unwrap().reference.name, "type");
}

#[test]
fn a_choice_is_obeyed_and_is_not_doubted() {
    let text = fixture("id,type,cluster\n", "c{i},{t},{c}\n");
    let cases = [
        (choosing(|choices| choices.clusters = Some(column(0, 0))), "0 of 8"),
        (
            choosing(|choices| {
                (choices.reference, choices.clusters) = (Some(column(0, 1)), Some(column(0, 1)))
            }),
            "1 of 8",
        ),
        (choosing(|choices| choices.sources[0].last_row = Some(Some(2))), "1 of 2"),
        (choosing(|choices| choices.sources[0].first_row = Some(5)), "1 of 4"),
        (choosing(|choices| choices.sources[0].missing = [("T cell".into(), true)].into()), "6/11 of 5"),
        (choosing(|choices| choices.sources[0].separator = Some(Separator::None)), "AllDistinct? OneColumn"),
    ];
    assert_all(cases, |choices| files_with(choices, &[&text]));
    let merged = choosing(|choices| choices.merged = [(column(0, 1), true)].into());
    assert_eq!(summary(&files_with(&merged, &[sample("two-spellings.csv")])), FIXTURE);
}

#[test]
fn every_row_is_accounted_for_and_previewed() {
    let reading = files(&[fixture("Title\n\ntype,cluster\n", "{t},{c}\n") + "NA,1\nTotal,12\n"]);
    let account = &reading.labels.unwrap().accounts[0];
    let reasons =
        [Reason::AboveFirstRow, Reason::Empty, Reason::Header, Reason::MissingLabel, Reason::BelowLastRow];
    assert_eq!(
        (account.rows_read, account.rows_scored, &account.left_out[..]),
        (13, 8, &reasons.map(|reason| (reason, 1))[..])
    );
    let last = reading.preview.unwrap().rows.pop().unwrap();
    assert_eq!(
        (last.cells, last.left_out, last.is_doubted),
        (vec!["Total".into(), "12".into()], Some(Reason::BelowLastRow), true)
    );
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let quoted = fixture("id,type,cluster\n", "c{i},\"{t}\",{c}\n");
    let long = fixture("", "c{i},{t},{c}\r\n").repeat(9000);
    let faults: [(Vec<u8>, &str); 12] = [
        (format!("id,type,cluster\r\n{long}c9,\"NK,3\r\n").into(), "UnclosedQuote { line: 72002 }"),
        (quoted.replace("c4,\"T cell\"", "c4,\"T cell").into(), "UnclosedQuote { line: 5 }"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".into(), "Binary"),
        (b"PK\x03\x04 not a workbook".into(), "BrokenWorkbook"),
        (b"\x89HDF\r\n\x1a\n".into(), "Foreign(Hdf5)"),
        (b"PAR1\x15\x04".into(), "Foreign(Parquet)"),
        (b"{\n \"a\": 0\n}".into(), "Foreign(Json)"),
        (b"\x93NUMPY\x01\0".into(), "UnsupportedArray"),
        (Vec::new(), "NoLabels"),
        (fixture("k\n", "{c}\n").into(), "OneColumn"),
        (fixture("id,type,score\n", "c{i},{t},0.{i}\n").into(), "OneColumn"),
        (b"type,cluster\nx,NA\nx,NA\nNA,1\nNA,1\n".into(), "NoCompleteRow"),
    ];
    assert_all(faults, |bytes| files(&[bytes]));
    assert_eq!(summary(&files(&["a"; 3])), "TooManyFiles { count: 3 }");
}

#[test]
fn input_past_a_limit_is_refused_without_reading_it_all() {
    let huge = Upload { name: String::new(), size: 5_000_000_000, open: Rc::new(|| panic!("opened")) };
    assert_eq!(summary(&read(Input::Files(vec![huge]), &Choices::default())), "TooLarge(FileBytes)");
    // The directory at the end of a zip file gives each part's unpacked size.
    let mut bomb = sample("workbook.xlsx");
    let entry = bomb.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    bomb[entry + 24..entry + 28].copy_from_slice(&2_000_000_000_u32.to_le_bytes());
    assert_eq!(summary(&files(&[bomb])), "TooLarge(UnpackedBytes)");
}

#[test]
fn rows_between_two_stray_quotes_are_doubted() {
    let text =
        |inner: &str| format!("text,truth,cluster\nhi,a,1\n\"oh{inner}no\",a,1\nz,b,2\nw,b,2\nv,a,1\n");
    let cases = [(",a,1\nx,b,2\n", "RowsInQuotes? 1 of 5"), (", well,\nyes and ", "1 of 5")];
    assert_all(cases, |inner| files(&[text(inner)]));
}

#[test]
fn a_header_that_comes_again_in_other_capitals_is_no_item() {
    let text = fixture("type,cluster\n", "{t},{c}\n").replace("T cell,1\n", "T cell,1\nType,Cluster\n");
    assert_eq!(summary(&files(&[text])), "OddRows? 4/9 of 8");
}
