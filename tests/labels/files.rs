use crate::{FIXTURE, agreeing, always_answering, assert_all, files, files_with, score, upload};
use ari_lab::labels::Upload;
use ari_lab::messages::labels::{Choices, Source};

const TYPES: [&str; 8] = ["B cell", "B cell", "B cell", "T cell", "T cell", "T cell", "NK", "NK"];

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/data/labels/{name}")).unwrap()
}

/// The fixture, one line per item: `{i}` is its number, `{t}` its type and `{c}` its cluster.
pub fn fixture(above: &str, line: &str) -> String {
    let row = |item: usize| {
        line.replace("{i}", &(item + 1).to_string())
            .replace("{t}", TYPES[item])
            .replace("{c}", &(item / 2).to_string())
    };
    above.to_owned() + &(0..8).map(row).collect::<String>()
}

pub fn chosen(contents: &[&str]) -> [String; 2] {
    let preview = files(contents).preview.unwrap();
    [preview.reference_column, preview.cluster_column]
        .map(|index| index.map_or_else(String::new, |index| preview.columns[index as usize].clone()))
}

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
    ];
    let others = [
        ("noise.csv", "4/13 of 8"),
        ("two-spellings.csv", "“B cell” and “b cell”"),
        ("subclusters.csv", "“1.1” and “1.10”"),
        ("unclosed-quote.csv", "A quote opened on line 4 is never closed"),
    ];
    assert_all(
        clean
            .map(|name| (name, FIXTURE))
            .into_iter()
            .chain(others)
            .map(|(name, expected)| (name, files(&[sample(name)]), expected)),
    );
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let forms = [
        ("", "c{i},{t},{c}\n"),
        ("", "{t}\t{c}\r"),
        ("sep=|\r\nid|type|cluster\r\n", "c{i}|{t}|{c}\r\n"),
        ("\u{FEFF}\"sep=;\"\nid;type;cluster\n", "c{i};{t}, naive;{c}\n"),
        ("Results\n\nAuthor,someone\nVersion,2\n\ntype,cluster\n", "{t},{c}\n"),
        ("Author,someone\nVersion,2\ntype,cluster\n", "{t},{c}\n"),
        ("Exported on Monday, by the core facility\nid,type,cluster\n", "c{i},{t},{c}\n\n"),
        (&"key: value\n".repeat(30), "c{i},{t},{c}\n"),
        ("Run,7,,\nOperator,x,,\nid,score,type,cluster\n", "c{i},0.{i},{t},{c}\n,,,\n"),
        ("id , type , cluster\n", " c{i} , \"{t}\" ,\u{a0}{c} \n"),
        (",,,\n,id,type,cluster,\n", ",c{i},{t},{c},\n"),
        ("id,type,cluster\n", "c{i},{t},{c},\n"),
        ("\"type\" \"cluster\"\n", "\"{i}\" \"{t}\" {c}\n"),
        ("id,type,cluster\nFirst run,,\n,,\n", "c{i},{t},{c}\n"),
        ("a,b\n", "{t},{c}\n"),
        ("foo,bar\n", "{t},k{c}x\n"),
        ("id,notes,type,cluster\n", "c{i},\"seen\ntwice\",{t},{c}\n"),
        ("colour,cluster\n", "#{t},{c}\n"),
        ("id,type,cluster\n", "c{i},{t},{c}\n# checked\n"),
        ("id,type,cluster\n", "c{i},{t},{c}\nid,type,cluster\n"),
        ("id,type,cluster\n", "c{i},{t},Cluster {c}\n"),
        ("", "c{i},{t},Cluster {c}\n"),
    ];
    assert_all(forms.map(|(above, line)| {
        (if above.is_empty() { line } else { above }, files(&[fixture(above, line)]), FIXTURE)
    }));
}

#[test]
fn a_rare_label_near_the_top_is_not_taken_for_a_header() {
    let all_rows = [
        "c1,rare,7\nc2,x,1\nc3,x,1\nc4,x,1\n",
        "id,type,cluster\nc1,rare,unassigned\nc2,x,1\nc3,x,1\nc4,x,1\n",
        "7,7\n1,1\n1,1\n1,1\n",
    ];
    assert_all(all_rows.map(|text| (text, files(&[text]), "1 of 4")));
}

#[test]
fn ids_and_measurements_are_never_preselected() {
    assert_eq!(
        chosen(&[&fixture("n,weight,group,barcode,k\n", "{i},1.{c},{t},AC{i},{c}\n")]),
        ["group", "k"]
    );
    assert_eq!(
        chosen(&[&fixture("cluster_id,sample_type,cellType,cluster_size\n", "{c},blood,{t},2\n")]),
        ["cellType", "cluster_id"]
    );
    assert_eq!(chosen(&[&fixture("sex,y,y_pred\n", "F{c},{t},{c}\n")]), ["y", "y_pred"]);
    assert_eq!(chosen(&[&fixture("Gender,kmeans,dbscan\n", "{t},{c},1{c}\n")]), ["kmeans", "dbscan"]);
    assert_eq!(chosen(&[&fixture("label,label_text,topic\n", "{t},{t},{c}\n")])[1], "topic");
    assert_eq!(chosen(&[&fixture("y_pred,y_true\n", "{c},{t}\n")]), ["y_true", "y_pred"]);
    assert_eq!(chosen(&[&fixture("id,type,score\n", "c{i},{t},0.{i}\n")]), ["type", ""]);
}

#[test]
fn the_user_can_overrule_the_columns_and_the_header() {
    let text = fixture("id,type,cluster\n", "c{i},{t},{c}\n");
    assert_eq!(
        files_with(Choices { cluster_column: Some(0), ..Choices::default() }, &[&text]).summary(),
        "0 of 8"
    );
    assert_eq!(
        files_with(Choices { has_header: Some(false), ..Choices::default() }, &[&text]).report().terms.n(),
        9
    );
}

#[test]
fn two_files_are_joined_on_their_ids_in_either_order() {
    for pair in [["join-reference.csv", "join-clusters.csv"], ["join-clusters.csv", "join-reference.csv"]] {
        let outcome = files(&pair.map(sample));
        assert!(
            outcome.summary() == FIXTURE && outcome.notes().contains("1 row had no partner: “c99”"),
            "{}",
            outcome.notes()
        );
        assert_eq!(outcome.report().terms.b(), 7);
    }
    let rotated = |above: &str, line: &str| {
        let text = fixture("", line);
        let (first, rest) = text.split_once('\n').unwrap();
        format!("{above}{rest}{first}\n")
    };
    let pairs = [
        ("other names", [fixture("barcode,type\n", "c{i},{t}\n"), rotated("cell,leiden\n", "c{i},{c}\n")]),
        ("no headers", [fixture("", "c{i}\t{t}\n"), rotated("", "c{i}\t{c}\n")]),
        ("numeric ids", [fixture("id,type\n", "{i},{t}\n"), rotated("cluster,id\n", "{c},{i}\n")]),
        ("numeric ids, no headers", [fixture("", "{i},{t}\n"), rotated("", "{i} {c}\n")]),
        ("R's row names", [fixture("\"\",\"x\"\n", "\"c{i}\",\"{t}\"\n"), rotated("x\n", "c{i}\t{c}\n")]),
        (
            "row numbers beside ids",
            [
                fixture(",id,type\n", "{i},c{i},{t}\n"),
                "\
            ,id,cluster\n1,c8,3\n2,c1,0\n3,c2,0\n4,c3,1\n5,c4,1\n6,c5,2\n7,c6,2\n8,c7,3\n"
                    .into(),
            ],
        ),
    ];
    assert_all(pairs.map(|(case, pair)| (case, files(&pair), FIXTURE)));
}

#[test]
fn without_ids_in_both_files_rows_pair_by_position() {
    let from_zero = ",0\n0,0\n1,0\n2,1\n3,1\n4,2\n5,2\n6,3\n7,3\n";
    let pairs = [
        ("one label a line", [fixture("", "{t}\n"), fixture("", "{c}\n")], FIXTURE),
        ("headers", [fixture("type\n", "{t}\n"), fixture("k\n", "{c}\n")], FIXTURE),
        ("commas in labels", [fixture("", "cell, {t}\n"), fixture("", "cluster {c}\n")], FIXTURE),
        ("one id column", [fixture("id,type\n", "c{i},{t}\n"), fixture("", "{c}\n")], FIXTURE),
        (
            "R and pandas row numbers",
            [fixture("\"\",\"x\"\n", "\"{i}\",\"{t}\"\n"), from_zero.into()],
            FIXTURE,
        ),
        ("a doubtful first row", [fixture("foo\n", "{t}\n"), fixture("", "{c}\n")], "Is that a header"),
        ("unequal", [fixture("", "{t}\n"), fixture("", "{c}\n") + "3\n"], "8 reference labels but 9"),
        ("a missing label", [fixture("x\n\nx\nx\n", "{t}\n"), fixture("8\n8\n8\n8\n", "{c}\n")], " of 11"),
        (
            "missing in different rows",
            [fixture("x\nx\n\n", "{t}\n"), fixture("8\n8\n8\n", "{c}\n").replace("8\n8\n8", "8\n\"\"\n8")],
            " of 9",
        ),
        ("double spacing", [fixture("", "{t}\r\n\r\n"), fixture("", "{c}\n")], FIXTURE),
    ];
    assert_all(pairs.map(|(case, pair, expected)| (case, files(&pair), expected)));
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_line() {
    let (plain, long) =
        (fixture("id,type,cluster\n", "c{i},{t},{c}\n"), fixture("", "c{i},{t},{c}\r\n").repeat(9000));
    let quoted = fixture("id,type,cluster\n", "c{i},\"{t}\",{c}\n");
    let faults: [(&str, Vec<Vec<u8>>); 13] = [
        ("quote opened on line 72002", vec![format!("id,type,cluster\r\n{long}c9,\"NK,3\r\n").into()]),
        ("quote opened on line 5", vec![quoted.replace("c4,\"T cell\"", "c4,\"T cell").into()]),
        ("quote opened on line 1", vec![format!("\"{plain}").into()]),
        ("line 3: it has 4 cells", vec![plain.replace("c2,B cell", "c2,B, cell").replace('\n', "\r").into()]),
        (
            "line 10: the id “c3” is a duplicate",
            vec![
                fixture("id,type\n", "c{i},{t}\n").into(),
                (fixture("id,cluster\n", "c{i},{c}\n") + "c3,1\n").into(),
            ],
        ),
        (
            "share no ids",
            vec![fixture("id,type\n", "c{i},{t}\n").into(), fixture("id,cluster\n", "c{i}-1,{c}\n").into()],
        ),
        ("binary file", vec![b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".into()]),
        ("binary file", vec![b"PK\x03\x04 not a workbook".into()]),
        ("no labels", vec![Vec::new()]),
        ("header but no rows", vec![b"type,cluster\n".into()]),
        ("only one column", vec![fixture("", "{c}\n").into()]),
        ("No row has both labels", vec![b"type,cluster\nx,NA\nx,NA\nNA,1\n".into()]),
        ("3 files", vec![Vec::new(); 3]),
    ];
    assert_all(faults.map(|(cause, contents)| (cause, files(&contents), cause)));
}

#[test]
fn input_past_a_limit_is_refused_without_reading_it_all() {
    let huge = Upload { size: 5_000_000_000, open: Box::new(|| panic!("opened")), ..upload(b"") };
    assert!(score(Source::Files, Choices::default(), &[huge]).summary().contains("at most 4,000 MB"));
    let runaway = fixture("id,type,cluster\n", "c{i},{t},{c}\n")
        + &"c,x,1\n".repeat(20_000)
        + "\""
        + &"c,x,1\n".repeat(3_000_000);
    assert!(files(&[runaway]).summary().contains("row on line 20010 does not end"));
    // The directory at the end of a zip file gives each part's unpacked size.
    let mut bomb = sample("workbook.xlsx");
    let entry = bomb.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    bomb[entry + 24..entry + 28].copy_from_slice(&2_000_000_000_u32.to_le_bytes());
    assert!(files(&[bomb]).summary().contains("unpack to at most 1,000 MB"));
}

#[test]
fn an_answer_settles_look_alikes() {
    let contents = [sample("two-spellings.csv")];
    let answered = |option| files_with(files(&contents).answering(option), &contents);
    assert_eq!((answered(0).summary(), answered(1).report().terms.b()), (FIXTURE.into(), 5));
}

#[test]
fn a_last_row_of_totals_is_no_item() {
    let table = fixture("type,cluster\n", "{t},{c}\n");
    let outcome = files(&[format!("{table}Total,12\n")]);
    assert!(outcome.summary() == FIXTURE && outcome.notes().contains("skipped 1 row"));
    assert_eq!(files(&[format!("{table}Total,7\nTotal,7\n")]).report().terms.n(), 10);
    assert_eq!(files(&[format!("{table}NK,#DIV/0!\n")]).summary(), FIXTURE);
}

#[test]
fn the_real_id_is_joined_on_whatever_its_name_and_place() {
    let file = |header: &str, line: &str, order: [usize; 4], labels: [&str; 4]| {
        let row = |(place, item): (usize, usize)| {
            line.replace("{p}", &place.to_string())
                .replace("{i}", &(item + 1).to_string())
                .replace("{l}", labels[item])
                + "\n"
        };
        format!("{header}\n") + &order.into_iter().enumerate().map(row).collect::<String>()
    };
    let pair = |header: &str, line: &str| {
        [
            file(&header.replace('*', "truth"), line, [0, 1, 2, 3], ["x", "x", "y", "y"]),
            file(&header.replace('*', "cluster"), line, [0, 2, 1, 3], ["0", "0", "1", "1"]),
        ]
    };
    let forms = [
        ("X,barcode,*", "{p},b{i},{l}"),
        (",patient,*", "{p},10{i},{l}"),
        ("*,patient", "{l},10{i}"),
        ("cell_label,*", "b{i},{l}"),
        ("date,*", "2020-0{i},{l}"),
    ];
    assert_all(forms.map(|(header, line)| (header, files(&pair(header, line)), "1 of 4")));
    let long = |header: &str, items: Vec<usize>| {
        items.iter().fold(header.to_owned(), |text, item| text + &format!("{item},{}\n", item % 7))
    };
    let others = [
        (
            "one duplicate",
            [long("gene,truth\n", (5..200).collect()), long("gene,cluster\n", (5..200).chain([9]).collect())],
            "“9” is a duplicate",
        ),
        (
            "partly matching",
            [long(",truth\n", (0..200).collect()), long("id,cluster\n", (100..300).collect())],
            "only partly match",
        ),
        (
            "from 0 and from 1",
            [",truth\n0,x\n1,x\n2,y\n3,y".into(), "id,cluster\n1,0\n2,0\n3,1\n4,1".into()],
            "1 of 4",
        ),
        (
            "from 0 and from 1, sorted",
            [long(",truth\n", (1..=50).collect()), long(",cluster\n", (0..50).rev().collect())],
            "their orders differ",
        ),
        (
            "ids as floats",
            ["id,truth\n1000,x\n7,x\n0,y\n3,y".into(), "id,cluster\n0.0,1\n1.000e+03,0\n3.0,1\n7.0,0".into()],
            "1 of 4",
        ),
    ];
    assert_all(others.map(|(case, pair, expected)| (case, files(&pair), expected)));
}

#[test]
fn a_name_alone_does_not_make_a_column_the_labels() {
    let forms = [
        ("Reference,Category,Cluster\n", "r{i},{t},{c}\n"),
        ("cell_type,predicted_doublet,leiden\n", "{t},False,{c}\n"),
        ("true,pred_proba,pred\n", "{t},0.{c},{c}\n"),
        ("species,dist_to_cluster,kmeans\n", "{t},0.{i},{c}\n"),
        ("species,cluster_n,cluster\n", "{t},2,{c}\n"),
        ("id,age_group,cluster\n", "c{i},{t},{c}\n"),
        ("# fold,truth,pred\n", "1,{t},{c}\n"),
        ("NAME\tcell_type\tcluster\nTYPE\tgroup\tgroup\n", "c{i}\t{t}\t{c}\n"),
        ("| type | cluster |\n|---|---|\n", "| {t} | {c} |\n"),
        ("cluster,type\n", "# {c},{t}\n"),
    ];
    assert_all(forms.map(|(above, line)| (above, files(&[fixture(above, line)]), FIXTURE)));
}

#[test]
fn rows_that_may_not_be_items_are_asked_about() {
    let cases = [
        ("0,1\n0,0\n0,0\n1,1\n1,1\n".to_owned(), "1 of 4"),
        (fixture("k3,k4\n", "C{t}1,C{c}\n"), FIXTURE),
        (fixture("type,cluster\n", "{t},{c}\n") + "\nSource: lab,2024\n", FIXTURE),
        ("truth,cluster,Freq\na,1,50\nb,1,0\na,2,0\nb,2,50\n".into(), "1 of 100"),
        ("truth,0,1\na,50,0\nb,0,50\n".into(), "1 of 100"),
        (",Cluster 1,Cluster 2,Cluster 3\na,2,,\nb,1.0,1,\nc,,2,\nd,,,2\n".into(), FIXTURE),
        (",,,\n,U/V,v1,v2,v3\n,u1,2,0,0\n,u2,1,1,0\n,u3,0,2,0\n,u4,0,0,2\n".into(), FIXTURE),
        ("2,0,0\n1,1,0\n0,2,0\n0,0,2\n".into(), FIXTURE),
        ("species,cluster,n_cells\nx,0,2\nx,1,1\ny,1,1\ny,2,2\nz,3,2\n".into(), FIXTURE),
        ("p,q\nx,a\nx,a\nx,b\ny,b\ny,c\ny,c\nz,d\nz,d\n".into(), FIXTURE),
        ("row_0,0,1,2\n0,2,0,0\n1,1,1,0\n2,0,2,0\n3,0,0,2\n".into(), FIXTURE),
    ];
    assert_all(
        cases.iter().map(|(text, expected)| {
            (&**text, agreeing(&Source::Files, &[upload(text.as_bytes())]), *expected)
        }),
    );
}

#[test]
fn a_merged_cell_labels_every_row_that_it_spans() {
    assert_eq!(files(&[sample("merged-cells.xlsx")]).summary(), FIXTURE);
}

#[test]
fn a_footer_far_down_is_asked_about_like_a_near_one() {
    let table = format!("type,cluster\n{}", fixture("", "{t},{c}\n").repeat(200));
    for (gap, line_end) in [("\n", "\n"), (",\n", "\r\n"), ("\n", "\r")] {
        let text = format!("{table}{gap}Source: lab,2024\nChecked,1\n").replace('\n', line_end);
        let items =
            |option| always_answering(option, &Source::Files, &[upload(text.as_bytes())]).report().terms.n();
        assert_eq!([items(0), items(1)], [1600, 1602]);
    }
    assert_eq!(files(&[format!("{table}\nNK,3\n")]).report().terms.n(), 1601);
}

#[test]
fn a_lone_zero_over_other_numbers_may_be_a_header() {
    let texts = ["0\n1\n1\n1\n2\n2\n2\n3\n3\n", "0\n1\n1\n2\n2\n3\n3\n4\n4\n"];
    assert_eq!(files_with(files(&texts).answering(0), &texts).summary(), FIXTURE);
    assert_eq!(files(&["0\n0\n0\n1\n1\n1\n2\n2\n", "0\n0\n1\n1\n2\n2\n3\n3\n"]).summary(), FIXTURE);
}

#[test]
fn a_blank_line_is_a_missing_label_with_any_line_end() {
    for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
        let texts = ["a\na\n\nb\nb\n", "1\n1\n1\n2\n2\n"].map(|text| text.replace('\n', line_end));
        assert_eq!(files(&texts).summary(), "1 of 4");
        // The last line's own end is no blank line, and cannot stand in for a label.
        let short = ["a\na\nb\nb\n".replace('\n', line_end), "1\n1\n1\n2\n2\n".into()];
        assert!(files(&short).summary().contains("differ in length"));
    }
}

#[test]
fn files_may_hold_lists_as_they_would_be_pasted() {
    let classes = "x\nx\nx\ny\ny\ny\nz\nz\n";
    let forms = [
        ("[0, 0, 1, 1, 2, 2, 3, 3]", FIXTURE),
        ("[\n  0,\n  0,\n  1,\n  1,\n  2,\n  2,\n  3,\n  3\n]\n", FIXTURE),
        ("0,0,1,1,2,2,3,3\r\n", FIXTURE),
        ("{\n  \"a\": 0,\n  \"b\": 1\n}", "dictionary"),
        ("1\t2\t4\t5\t8\n3\t6\t7\n", "lists of members"),
    ];
    assert_all(forms.map(|(form, expected)| (form, files(&[classes, form]), expected)));
    assert_eq!(files(&["0,0,0,1,1,1,2,2\n0,0,1,1,2,2,3,3\n"]).summary(), FIXTURE);
    assert!(files(&["{\"true\": [0, 1], \"pred\": [1, 0]}"]).summary().contains("holds a list or JSON"));
    assert_eq!(files(&["[0, 5)\n[0, 5)\n[5, 9)\n[5, 9)\n", "1\n1\n2\n2\n"]).summary(), "1 of 4");
}

#[test]
fn a_column_is_not_silently_compared_with_its_own_copy() {
    assert!(
        files(&[fixture("ident,seurat_clusters,other\n", "k{c},{c},{t}\n")])
            .summary()
            .contains("may be a copy")
    );
    assert_eq!(files(&[fixture("truth,pred,other\n", "k{c},{c},{t}\n")]).summary(), "1 of 8");
}

#[test]
fn unnamed_ids_are_found_in_any_column() {
    let line = |item: usize| format!("{},{}\n", item / 4, 7 * item);
    let [sorted, mixed]: [String; 2] =
        [1, 5].map(|stride| (0..12).map(|item| line(item * stride % 12)).collect());
    assert_eq!(files(&[sorted, mixed]).summary(), "1 of 12");
}

#[test]
fn a_short_row_between_spaces_is_refused() {
    let printed = fixture("     type  c\n", "{i}  {t}  {c}\n");
    assert!(
        agreeing(&Source::Files, &[upload(printed.as_bytes())]).summary().contains("line 8: it has 3 cells")
    );
}

#[test]
fn long_files_join_whole_and_a_late_duplicate_is_named_by_its_line() {
    let file = |name: &str, stride: usize| {
        let line = |item: usize| format!("barcode-{item},{}\n", item % 7);
        format!("id,{name}\n{}", (0..1000).map(|row| line(row * stride % 1000)).collect::<String>())
    };
    let (classes, clusters) = (file("type", 1), file("cluster", 13));
    assert_eq!(files(&[&classes, &clusters]).summary(), "1 of 1000");
    let repeated = classes.replace("barcode-700,", "barcode-3,");
    assert!(files(&[&repeated, &clusters]).summary().contains("line 702: the id “barcode-3” is a duplicate"));
}

#[test]
fn ids_join_whatever_their_name_place_or_padding() {
    let file = |header: &str, stride: usize, line: &dyn Fn(usize, usize) -> String| {
        let items = (0..12).map(|row| row * stride % 12);
        format!("{header}\n{}", items.map(|item| line(95 + item, item / 4) + "\n").collect::<String>())
    };
    let plain = |id, label| format!("{id},{label}");
    let pairs = [
        [file("id,truth", 1, &plain), file("pred,Student", 5, &|id, label| format!("{label},{id}"))],
        ["id,truth", "id,pred"].map(|header| {
            file(header, if header == "id,pred" { 5 } else { 1 }, &|id, label| format!("{id}.5,{label}"))
        }),
        [file("Year,truth", 1, &plain), file("Year,pred", 5, &plain)],
        [file("id,truth", 1, &plain), file("id,pred", 5, &|id, label| format!("{id:03},{label}"))],
    ];
    assert_all(pairs.iter().map(|pair| (&*pair[1], files(pair), "1 of 12")));
}

#[test]
fn a_workbook_s_dates_match_a_csv_file_s() {
    let clusters = "day,cluster\n2024-03-04,2\n2024-03-01 00:00:00,1\n2024-03-03 12:30:00,2\n2024-03-02,1\n";
    assert_eq!(files(&[sample("dates.xlsx"), clusters.into()]).summary(), "1 of 4");
}

#[test]
fn stray_empty_rows_do_not_shift_the_pairs_unasked() {
    let texts = ["\na\na\nb\nb\n", "1\n1\n2\n2\n\n"];
    let answered = |option| files_with(files(&texts).answering(option), &texts).summary();
    assert_eq!([answered(0), answered(1)], ["1 of 4", "-1/2 of 3"]);
}

#[test]
fn a_total_is_skipped_wherever_the_table_starts() {
    for total in ["Total", "Summe"] {
        let text = fixture(",id,type,cluster\n", ",c{i},{t},{c}\n") + &format!(",{total},8,8\n");
        assert_eq!(files(&[text]).summary(), FIXTURE);
    }
}

#[test]
fn a_row_of_units_or_a_sum_is_asked_about() {
    let items = fixture("", "{t},{c}\n").repeat(2);
    for (above, below) in [("(text),(1 to 4)\n", ""), ("", "ARI,0.53\n"), ("", "Count,16\n")] {
        let text = format!("type,cluster\n{above}{items}{below}");
        let count = |option| files_with(files(&[&text]).answering(option), &[&text]).report().terms.n();
        assert_eq!([count(0), count(1)], [16, 17]);
    }
    assert_eq!(files(&[format!("type,cluster\n{items}rare,4\n")]).report().terms.n(), 17);
}

#[test]
fn true_among_flags_is_no_column_name() {
    let text = "True,a\nFalse,b\nFalse,b\nFalse,c\nFalse,c\n";
    assert_eq!(files_with(files(&[text]).answering(1), &[text]).summary(), "2/7 of 5");
}

#[test]
fn row_numbers_that_may_have_been_made_afresh_are_asked_about() {
    let file = |name: &str, rows: Vec<(usize, usize)>| {
        rows.iter()
            .fold(format!(",{name}\n"), |text, (number, item)| text + &format!("{number},{}\n", item % 7))
    };
    for count in [20, 3000] {
        let mixed = || (0..count).map(|row| row * 13 % count);
        let shuffled = file("truth", mixed().zip(mixed()).collect());
        let (kept, fresh) = ((0..count).zip(0..count).collect(), (0..count).zip(mixed()).collect());
        for (option, rows) in [(0, kept), (1, fresh)] {
            let pair = [shuffled.clone(), file("pred", rows)];
            assert_eq!(files_with(files(&pair).answering(option), &pair).summary(), format!("1 of {count}"));
        }
        let whole = file("truth", (0..count).zip(0..count).collect());
        let every_other = || (0..count).step_by(2);
        let filtered = file("pred", every_other().zip(every_other()).collect());
        assert_eq!(files(&[&whole, &filtered]).summary(), format!("1 of {}", count / 2));
        let renumbered = file("pred", (0..).zip(every_other()).collect());
        assert!(files(&[&whole, &renumbered]).summary().contains("numbered without a gap"));
    }
}

#[test]
fn a_measurement_in_another_order_may_be_the_id() {
    let file = |name: &str, stride: usize| {
        let line = |item: usize| format!("{item}.5,{}\n", item / 4);
        format!("time,{name}\n{}", (0..12).map(|row| line(row * stride % 12)).collect::<String>())
    };
    let pair = [file("truth", 1), file("pred", 5)];
    assert_eq!(files_with(files(&pair).answering(0), &pair).summary(), "1 of 12");
    assert_eq!(files(&[file("truth", 1), file("pred", 1)]).summary(), "1 of 12");
}

#[test]
fn summaries_and_crosstabs_below_the_table_are_asked_about() {
    let footers = [
        "\nAccuracy,0.8\n\nARI,0.53\n",
        "ARI,0.53\nNMI,0.61\nItems,16\n",
        "\n,0\nB cell,2\nNK,0\n",
        "\ntype,0\nB cell,2\nNK,0\n",
    ];
    for (footer, copies) in footers.into_iter().flat_map(|footer| [(footer, 2), (footer, 100)]) {
        let text = format!("type,cluster\n{}{footer}", fixture("", "{t},{c}\n").repeat(copies));
        let items = agreeing(&Source::Files, &[upload(text.as_bytes())]).report().terms.n();
        assert_eq!(items as usize, 8 * copies, "{footer:?}");
    }
}

#[test]
fn empty_rows_between_groups_of_items_end_nothing() {
    let groups = ["a,1\n", "b,2\n", "c,3\n", "d,4\n"].map(|row| row.repeat(3)).join("\n");
    assert_eq!(files(&[format!("type,cluster\n{groups}")]).summary(), "1 of 12");
}

#[test]
fn formulas_without_results_are_named_as_the_cause() {
    for name in ["formulas-empty.xlsx", "formulas-zero.xlsx"] {
        assert!(files(&[sample(name)]).summary().contains("no stored results"), "{name}");
    }
    assert_eq!(files(&[sample("formulas-stored.xlsx")]).summary(), FIXTURE);
}
