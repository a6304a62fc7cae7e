use crate::support::check;
use crate::{FIXTURE, assert_all, paste, score};
use ari_lab::messages::labels::{Choices, Source};

const CLASSES: &str = "x x x y y y z z";
const CLUSTERS: &str = "0 0 1 1 2 2 3 3";

#[test]
fn cluster_lists_read_the_same_however_they_were_printed() {
    let forms = [
        "0,0,1,1,2,2,3,3",
        "y_pred: 0 0 1 1 2 2 3 3",
        "Predicted labels: [0 0 1 1 2 2 3 3]",
        "pred = 0, 0, 1, 1, 2, 2, 3, 3",
        "## [1] 0 0 1 1 2 2 3 3",
        "Clustering vector:\n [1] 0 0 1 1 2 2 3 3",
        ">>> y\narray([0, 0, 1, 1, 2, 2, 3, 3])",
        "cluster\t0\t0\t1\t1\t2\t2\t3\t3",
        "a, a, b, b, c, c, d, d.",
        "0; 0; 1; 1; 2; 2; 3; 3;",
        "0\t0\t1\t1\t2\t2\t3\t3",
        "\n0\r\n0\r\n1\r\n1\r\n2\r\n2\r\n3\r\n3\r\n\r\n",
        "0\r0\r1\r1\r2\r2\r3\r3",
        "0\n\n0\n\n1\n\n1\n\n2\n\n2\n\n3\n\n3",
        "0,\n0,\n1,\n1,\n2,\n2,\n3,\n3",
        "0 0 1 1\n2 2 3 3",
        "0, 0, 1, 1, 2,\n2, 3, 3",
        "0, 0 1, 1 2, 2 3, 3",
        "0\u{a0}0\u{a0}1\u{a0}1\u{a0}2\u{a0}2\u{a0}3\u{a0}3",
        "cluster\n0\n0\n1\n1\n2\n2\n3\n3",
        "[0, 0, 1, 1, 2, 2, 3, 3]",
        "labels = (0, 0, 1, 1, 2, 2, 3, 3,)",
        "[0 0 1 1\n 2 2 3 3]",
        "[0. 0. 1. 1. 2. 2. 3. 3.]",
        "[[0]\n [0]\n [1]\n [1]\n [2]\n [2]\n [3]\n [3]]",
        "[[0, 0, 1, 1, 2, 2, 3, 3]]",
        "Out[3]: array([0, 0, 1, 1,\n       2, 2, 3, 3], dtype=int32)",
        "np.array([0, 0, 1, 1, 2, 2, 3, 3], shape=(8,), dtype='<i8')",
        "[np.int64(0), np.int64(0), np.int64(1), np.int64(1), np.int64(2), np.int64(2), np.int64(3), np.int64(3)]",
        "tensor([0, 0, 1, 1, 2, 2, 3, 3], device='cuda:0', dtype=torch.int32)",
        "tensor([0., 0., 1., 1., 2., 2., 3., 3.], grad_fn=<ViewBackward0>)",
        "[tensor(0), tensor(0), tensor(1), tensor(1), tensor(2), tensor(2), tensor(3), tensor(3)]",
        "0    0\n1    0\n2    1\n3    1\n4    2\n5    2\n6    3\n7    3\nName: cluster, dtype: int64",
        "<IntegerArray>\n[0, 0, 1, 1,\n 2, 2, 3, 3]\nLength: 8, dtype: Int64",
        "<StringArray>\n[  'a',   'a', 'bcd', 'bcd',\n   'e',   'e',   'f',   'f']\nLength: 8, dtype: str",
        "\tcluster\n0\t0\n1\t0\n2\t1\n3\t1\n4\t2\n5\t2\n6\t3\n7\t3\n\ndtype: int64",
        "   label\n0      0\n1      0\n2      1\n3      1\n4      2\n5      2\n6      3\n7      3",
        "tf.Tensor([0 0 1 1\n 2 2 3 3], shape=(8,), dtype=int64)",
        "dict_values([0, 0, 1, 1, 2, 2, 3, 3])",
        "ans =\n\n  Columns 1 through 7\n\n  0  0  1  1  2  2  3\n\n  Column 8\n\n  3\n",
        "1×8 Matrix{Int64}:\n 0  0  1  1  2  2  3  3",
        "New York     Ohio     Utah     Iowa \n       1        1        2        2 \n   Maine    Texas  Rhode I    Idaho \n       3        3        4        4 ",
        "k <- c(1L, 1L, 2L, 2L, 3L, 3L, 4L, 4L)",
        "c(a = 1, b = 1, c = 2, d = 2, e = 3, f = 3, g = 4, h = 4)",
        "structure(c(1L, 1L, 2L, 2L, 3L, 3L, 4L, 4L), levels = c(\"a\", \"b\", \"c\", \"d\"), class = \"factor\")",
        "[1] 1 1 2 2 3\n[6] 3 4 4\nLevels: 1 2 3 4",
        "> fit$cluster\n [1]  1  1  2  2 10 10 11 11",
        "c1 c2 c3 c4 c5 \n 1  1  2  2  3 \nc6 c7 c8 \n 3  4  4 ",
    ];
    assert_all(forms.map(|form| (form, paste(CLASSES, form), FIXTURE)));
}

#[test]
fn labels_may_hold_spaces_commas_and_quotes() {
    let forms = [
        "B cell\nB cell\nB cell\nT cell\nT cell\nT cell\nNK\nNK",
        "B, naive\nB, naive\nB, naive\nB, memory\nB, memory\nB, memory\nNK\nNK",
        "Type 1\nType 1\nType 1\nType 2\nType 2\nType 2\nType 3\nType 3",
        "B cell, B cell, B cell, T cell, T cell, T cell, NK, NK",
        "5' end, 5' end, 5' end, 3' end, 3' end, 3' end, NK, NK",
        "\"a, b\" \"a, b\" \"a, b\" \"a\" \"a\" \"a\" b b",
        "“B cell”, “B cell”, “B cell”, “T cell”, “T cell”, “T cell”, “NK”, “NK”",
        "(0, 5]\n(0, 5]\n(0, 5]\n(5, 9]\n(5, 9]\n(5, 9]\n(9, 20]\n(9, 20]",
        "CD4 (naive)\nCD4 (naive)\nCD4 (naive)\nCD4 (memory)\nCD4 (memory)\nCD4 (memory)\nNK\nNK",
        "['B cell', 'B cell', 'B cell', 'T cell', 'T cell', 'T cell', 'NK', 'NK']",
        "[B cell, B cell, B cell, T cell, T cell, T cell, NK, NK]",
        "['B cell' 'B cell' 'B cell' 'T, cell' 'T, cell' 'T, cell'\n 'NK' 'NK']",
        "[b'x', b'x', b'x', \"it's\", 'it\\'s', \"it's\", np.str_('z]'), np.str_('z]')]",
        "['x', 'x', 'x', 'y', 'y', 'y', 'z', 'z']\nCategories (3, object): ['x', 'y', 'z']",
        "[1] \"B cell\" \"B cell\" \"B cell\" \"T cell\" \"T cell\"\n[6] \"T cell\" \"NK\"     \"NK\"    ",
        "[1] B cell B cell B cell T cell T cell T cell NK     NK    \nLevels: B cell NK T cell",
    ];
    assert_all(forms.map(|form| (form, paste(form, CLUSTERS), FIXTURE)));
}

#[test]
fn a_bad_list_is_refused_with_its_cause_and_line() {
    let faults = [
        ("[0 0 1 ... 2 3 3]", "line 1: the printout was shortened"),
        ("tensor([0, 0,\n ..., 3, 3])", "line 2: the printout was shortened"),
        ("0, 0, …, 3", "shortened"),
        ("0    0\n1    0\n    ..\n7    3\nLength: 8, dtype: int64", "line 3: the printout was shortened"),
        (
            "[1] 1 1\n [ reached getOption(\"max.print\") -- omitted 6 entries ]",
            "line 2: the printout was shortened",
        ),
        ("0 0 1 1 2 2 3", "8 reference labels but 7 cluster labels"),
        ("[[0,1],[2,3],[4,5],[6,7]]", "lists of members"),
        ("[{0, 1}, {2, 3}]", "lists of members"),
        ("{'a': 0, 'b': 1}", "dictionary"),
        ("['a',\n 'b, 'c']", "line 2"),
        ("a\n\"b\nc", "line 2: a quote opened on this line is never closed"),
        ("[0, 0,\n 1", "line 1: a bracket"),
        ("c(rep(1, 4), 1:4)", "is code"),
        ("[1] 1 1 2\n[7] 4 4", "line 2: it starts at label 7"),
        ("c1,0\nc2,0\nc3,1\nc4,1", "two columns"),
        ("s1 0\ns2 0\ns3 1\ns4 1", "two columns"),
        ("s1\t0.1\t0\ns2\t0.2\t0\ns3\t0.3\t1", "two columns"),
        ("np.tile([0, 1], 4)", "is code"),
        ("shape (8,) [0 0 1 1]", "other text"),
        ("Wrapper([0 0 1 1\n 2 2 3 3], kind=x)", "other text"),
        ("1 4 5\n2 3\n6 7 8", "lists of members"),
        ("[]", "waiting"),
    ];
    assert_all(faults.map(|(form, cause)| (form, paste(CLASSES, form), cause)));
}

#[test]
fn columns_from_a_spreadsheet_keep_their_rows_together() {
    let with_headings = paste("kind\nx\nx\nx\ny\ny\ny\nz\nz\n", "k\n0\n0\n1\n1\n2\n2\n3\n3\n");
    assert!(
        with_headings.summary() == FIXTURE && with_headings.notes().contains("“kind” was read as a heading")
    );
    let with_empty_cells = paste("\nx\nx\nx\ny\nq\ny\ny\nz\nz\nq\n", "9\n0\n0\n1\n1\n\n2\n2\n3\n3\n\n");
    assert!(with_empty_cells.summary() == FIXTURE && with_empty_cells.notes().contains("3 rows left out"));
    assert_eq!(paste("rare\nx\nx\nx", "9\n1\n1\n1").summary(), "1 of 4");
}

#[test]
fn a_row_s_name_is_no_label_and_a_flag_is_no_name() {
    assert_eq!(paste("U,0,0,0,1,1,1,2,2", "V,0,0,1,1,2,2,3,3").summary(), FIXTURE);
    assert_eq!(paste("True False False False False", "a b b c c").summary(), "2/7 of 5");
}

#[test]
fn a_typed_noise_label_survives_a_merge() {
    let (reference, clusters) = ("x x y y", "Noise noise a a");
    let choices = Choices { noise: "noise".into(), ..paste(reference, clusters).answering(0) };
    let outcome =
        score(Source::Lists { reference: reference.into(), clusters: clusters.into() }, choices, &[]);
    assert!(outcome.notes().contains("“noise” marks noise"), "{}", outcome.notes());
}

#[test]
fn unfamiliar_headings_are_asked_about() {
    let (reference, clusters) = ("Klasse\nx\nx\nx\ny\ny\ny\nz\nz\nz", "Gruppe\na\na\nb\nb\nc\nc\nd\nd\nd");
    let source = || Source::Lists { reference: reference.into(), clusters: clusters.into() };
    let items =
        |option| score(source(), paste(reference, clusters).answering(option), &[]).report().terms.n();
    assert_eq!([items(0), items(1)], [9, 10]);
}

#[test]
fn look_alikes_are_asked_about_and_nothing_else_is() {
    let asked = [
        ("a A", "“a” and “A”"),
        ("1 1.0", "“1” and “1.0”"),
        ("07 7", "“07” and “7”"),
        ("1e3 1000", "“1e3”"),
        ("-1 −1", "“-1”"),
        ("0 -0.0", "“0”"),
        ("é e\u{301}", "asks"),
        ("É é", "asks"),
        ("1 １", "asks"),
        ("a\u{FFFD} b", "lost a character"),
    ];
    assert_all(asked.map(|(labels, question)| (labels, paste(labels, "1 2"), question)));
    let distinct = ["9007199254740992 9007199254740993", "1 10", "1.1 1.01", "e é", "1 -2"];
    assert_all(distinct.map(|labels| (labels, paste(labels, "1 2"), "1 of 2")));
}

#[test]
fn any_text_gets_a_verdict() {
    let piece =
        "(array\\(|c\\(|\\[1\\] |Levels:|dtype: |\\.\\.\\.|[\\[\\](){},;='\"“\\\\ \n\t]|  |[01a-cé.L-])";
    check(4000, &*format!("{piece}{{0,14}}"), |text| assert!(!paste(&text, &text).summary().is_empty()));
}

#[test]
fn two_series_are_matched_by_index() {
    assert_eq!(
        paste("0    0\n1    1\n2    0\n3    1\ndtype: int64", "0    0\n2    0\n1    1\n3    1\ndtype: int64")
            .summary(),
        "1 of 4"
    );
}
