//! Two sources.

use crate::{FIXTURE, assert_all, choosing, files, files_with, fixture, sample, summary};
use import::Matching;

/// Twelve items in three classes, in an order set by `stride`. `{p}` is the row's place from 0, `{P}` from 1,
/// `{i}` the item's number from 0, `{I}` from 1, `{k}` an id that is no row number, and `{l}` the label.
fn file(header: &str, line: &str, stride: usize) -> String {
    let row = |place: usize| {
        let item = place * stride % 12;
        let values = [
            ("{p}", place),
            ("{P}", place + 1),
            ("{i}", item),
            ("{I}", item + 1),
            ("{k}", 95 + item),
            ("{l}", item / 4),
        ];
        values.iter().fold(format!("{line}\n"), |line, (mark, value)| line.replace(mark, &value.to_string()))
    };
    format!("{header}\n") + &(0..12).map(row).collect::<String>()
}

#[test]
fn the_real_id_is_joined_on_whatever_its_name_or_place() {
    let pairs = [
        [("barcode,type", "c{i},{l}"), ("cell,leiden", "c{i},{l}")],
        [("My study\nname,type", "a{i},k{l}x"), ("name,leiden", "a{i},{l}")],
        [("id,type", "{I},{l}"), ("cluster,id", "{l},{I}")],
        [
            ("\"\",\"id\",\"class\"", "\"{P}\",{k},{l}"),
            ("\"\",\"patient_id\",\"cluster\"", "\"{P}\",{k},{l}"),
        ],
        [("X,barcode,truth", "{p},b{i},{l}"), ("X,barcode,cluster", "{p},b{i},{l}")],
        [("cell_label,truth", "b{i},{l}"), ("cell_label,cluster", "b{i},{l}")],
        [("\"\",\"x\"", "\"c{i}\",{l}"), ("x", "c{i}\t{l}")],
        [("id,truth", "{k},{l}"), ("pred,Student", "{l},{k}")],
        [("time,truth", "{k}.5,{l}"), ("time,pred", "{k}.5,{l}")],
    ];
    assert_all(pairs.map(|pair| (pair, "1 of 12")), |[one, other]| {
        files(&[file(one.0, one.1, 1), file(other.0, other.1, 5)])
    });
    let clusters = "day,cluster\n2024-03-04,2\n2024-03-01,1\n2024-03-03 12:30:00,2\n2024-03-02,1\n";
    assert_eq!(summary(&files(&[sample("dates.xlsx"), clusters.into()])), "1 of 4");
    for pair in [["join-reference.csv", "join-clusters.csv"], ["join-clusters.csv", "join-reference.csv"]] {
        let reading = files(&pair.map(sample));
        assert_eq!(summary(&reading), FIXTURE);
        assert_eq!(reading.labels.unwrap().reference.name, "type");
    }
}

#[test]
fn ids_that_could_match_in_another_way_are_doubted() {
    let whole = file(",truth", "{i},{l}", 1);
    let cases = [
        ([file("id,truth", "{I},{l}", 1), file("id,pred", "{i},{l}", 1)], "OtherMatching? 1 of 12"),
        ([file(",truth", "{I},{l}", 1), file(",pred", "{i},{l}", 1)], "1 of 12"),
        ([file(",truth", "{i},{l}", 5), file(",pred", "{p},{l}", 5)], "OtherMatching? 1 of 12"),
        ([file("id,truth", "{k},{l}", 1), file("id,pred", "00{k}.0,{l}", 5)], "LooseIds? 1 of 12"),
        ([file("id,truth", "g{i},{l}", 1), file("id,pred", "G{i},{l}", 5)], "LooseIds? 1 of 12"),
        ([whole.clone(), file(",pred", "{i},{l}", 5)], "OtherMatching? 1 of 12"),
        (
            [file("No,key,truth", "{P},{I},{l}", 7), file("No,key,pred", "{P},{I},{l}", 5)],
            "OtherMatching? 1 of 12",
        ),
        ([whole.clone(), ",pred\n0,0\n1,0\n2,0\n3,0\n4,1\n5,1\n".into()], "Renumbered? 1 of 6"),
        ([whole, ",pred\n0,0\n2,0\n4,1\n6,1\n8,2\n10,2\n".into()], "PartialMatch? 1 of 6"),
        ([file("id,truth", "c{i},{l}", 1), file("id,pred", "c{i}-1,{l}", 1)], "UnsharedIds? 1 of 12"),
        ([file("id,truth", "c{i},{l}", 1), file("id,pred", "c{i}-1,{l}", 1) + "d,1\n"], "NoSharedIds"),
        (
            [file("id,truth", "c{i},{l}", 1), file("id,pred", "c{i},{l}", 5) + "c3,1\n"],
            "DuplicateId { row: 14, id: \"c3\" }",
        ),
        (
            [
                "subject,trial,truth\n1,1,x\n1,2,y\n2,1,x\n2,2,y\n".into(),
                "subject,trial,cluster\n1,1,0\n2,1,0\n1,2,1\n2,2,1\n".into(),
            ],
            "OtherOrder? -1/2 of 4",
        ),
    ];
    assert_all(cases, |pair| files(pair));
}

#[test]
fn the_matching_can_be_chosen() {
    let pair = [file("id,truth", "c{i},{l}", 1), file("id,pred", "c{i},{l}", 5)];
    let preview = files(&pair).preview.unwrap();
    assert_eq!(preview.matchings, [Matching::Key { columns: [0, 0], is_loose: false }, Matching::Position]);
    assert_eq!(
        (&preview.rows[1].numbers, &preview.rows[1].cells),
        (&vec![Some(2), Some(6)], &["c1", "0", "c1", "0"].map(String::from).to_vec())
    );
    assert_eq!(
        summary(&files_with(&choosing(|choices| choices.matching = Some(Matching::Position)), &pair)),
        "-7/48 of 12"
    );
}

#[test]
fn without_ids_in_both_files_rows_pair_by_position() {
    let (types, clusters) = (fixture("type\n", "{t}\n"), fixture("k\n", "{c}\n"));
    let cases = [
        ([types.clone(), clusters.clone()], FIXTURE),
        ([fixture("", "{t}\n"), fixture("", "{c}\n")], "Header? Header? 4/9 of 8"),
        ([fixture("type\n", "cell, {t}\n"), fixture("k\n", "cluster {c}\n")], FIXTURE),
        ([fixture("id,type\n", "c{i},{t}\n"), clusters.clone()], FIXTURE),
        ([types.clone(), fixture("0\n", "{c}\n")], "Header? 4/9 of 8"),
        ([types.clone(), "[0, 0, 1, 1, 2, 2, 3, 3]".into()], FIXTURE),
        ([types.clone(), "[\n  0,\n  0,\n  1,\n  1,\n  2,\n  2,\n  3,\n  3\n]\n".into()], FIXTURE),
        ([types.clone(), "0,0,1,1,2,2,3,3\r\n".into()], "Transposed? Header? 4/9 of 8"),
        ([types, clusters.clone() + "3\n"], "UnequalLengths { reference: 8, clusters: 9 }"),
        (["0\n2\n2\n0\n0\n".into(), "0\n0\n0\n1\n1\n".into()], "Header? Header? 1 of 4"),
        ([",0\n0,2\n1,2\n2,0\n3,0\n".into(), ",0\n0,0\n1,0\n2,1\n3,1\n".into()], "1 of 4"),
        ([fixture("type\r\n", "{t}\r\n\r\n"), clusters], FIXTURE),
        (["t\na\na\n\nb\nb\n".into(), "k\n1\n1\n1\n2\n2\n".into()], "1 of 4"),
        (["t\n\na\na\nb\nb\n".into(), "k\n1\n1\n2\n2\n\n".into()], "EmptyRows? EmptyRows? -1/2 of 3"),
    ];
    assert_all(cases, |pair| files(pair));
    assert_eq!(summary(&files(&["truth.npy", "found.npy"].map(sample))), "150/293 of 12");
}

#[test]
fn two_sheets_or_two_files_of_one_name_are_told_apart() {
    let names = |contents: &[Vec<u8>]| {
        let labels = files(contents).labels.unwrap();
        [labels.reference.name, labels.clusterings[0].name.clone()]
    };
    let run = file("Barcode,Cluster", "c{i},{l}", 1).into_bytes();
    assert_eq!(names(&[run.clone(), run]), ["Cluster (data.csv 1)", "Cluster (data.csv 2)"]);
    assert_eq!(summary(&files(&[sample("one-run-a-sheet.xlsx")])), "-163/893 of 12");
}

#[test]
fn numbered_ids_are_joined_to_each_other_and_not_to_row_numbers() {
    let reference = fixture(",id,type\n", "{i},{i},{t}\n");
    let shuffled = [3, 8, 1, 6, 2, 7, 5, 4].into_iter().zip(1..);
    let rows: String = shuffled.map(|(id, row)| format!("{row},{id},{}\n", (id - 1) / 2)).collect();
    let cases = [("patient", "OtherMatching? 4/9 of 8"), ("id", FIXTURE)];
    assert_all(cases, |name| files(&[reference.clone(), format!(",{name},cluster\n{rows}")]));
}
