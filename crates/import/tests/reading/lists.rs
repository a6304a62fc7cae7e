//! Pasted lists.

use crate::{FIXTURE, assert_all, choosing, column, paste, read, summary};
use import::Input;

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
        "a, a, b, b, c, c, d, d.",
        "0; 0; 1; 1; 2; 2; 3; 3;",
        "0\t0\t1\t1\t2\t2\t3\t3",
        "\n0\r\n0\r\n1\r\n1\r\n2\r\n2\r\n3\r\n3\r\n\r\n",
        "0\r0\r1\r1\r2\r2\r3\r3",
        "0\n\n0\n\n1\n\n1\n\n2\n\n2\n\n3\n\n3",
        "0,\n0,\n1,\n1,\n2,\n2,\n3,\n3",
        "0 0 1 1\n2 2 3 3",
        "0, 0, 1, 1, 2,\n2, 3, 3",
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
        "New York     Ohio     Utah     Iowa \n       1        1        2        2 \n   Maine    Texas  Rhode I    Idaho \n       3        3        4        4 ",
        "k <- c(1L, 1L, 2L, 2L, 3L, 3L, 4L, 4L)",
        "c(a = 1, b = 1, c = 2, d = 2, e = 3, f = 3, g = 4, h = 4)",
        "structure(c(1L, 1L, 2L, 2L, 3L, 3L, 4L, 4L), levels = c(\"a\", \"b\", \"c\", \"d\"), class = \"factor\")",
        "[1] 1 1 2 2 3\n[6] 3 4 4\nLevels: 1 2 3 4",
        "> fit$cluster\n [1]  1  1  2  2 10 10 11 11",
        "c1 c2 c3 c4 c5 \n 1  1  2  2  3 \nc6 c7 c8 \n 3  4  4 ",
        "> k <- c(1, 1, 2, 2,\n+ 3, 3, 4, 4)\n> ",
        ">>> y = [0, 0, 1, 1, 2, 2, 3, 3]",
        "> dput(k)\nas.integer(c(1, 1, 2, 2, 3, 3, 4, 4))",
        "In [2]: km.labels_\nOut[2]: array([0, 0, 1, 1, 2, 2, 3, 3], dtype=int32)",
    ];
    assert_all(forms.map(|form| (form, FIXTURE)), |form| paste(CLASSES, form));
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
        "['None', 'None', 'None', 'NA', 'NA', 'NA', '?', '?']",
        "> 50\n> 50\n> 50\n< 10\n< 10\n< 10\n##ing\n##ing",
        "Mono(CD14)\nMono(CD14)\nMono(CD14)\n[CLS]\n[CLS]\n[CLS]\nWalla Walla\nWalla Walla",
    ];
    assert_all(forms.map(|form| (form, FIXTURE)), |form| paste(form, CLUSTERS));
}

#[test]
fn a_bad_list_is_refused_with_its_cause() {
    let faults = [
        ("[0 0 1 ... 2 3 3]", "Shortened { line: 1 }"),
        ("tensor([0, 0,\n ..., 3, 3])", "Shortened { line: 2 }"),
        ("0, 0, …, 3", "Shortened { line: 1 }"),
        ("0    0\n1    0\n    ..\n7    3\nLength: 8, dtype: int64", "Shortened { line: 3 }"),
        ("[1] 1 1\n [ reached getOption(\"max.print\") -- omitted 6 entries ]", "Shortened { line: 2 }"),
        ("0 0 1 1 2 2 3", "UnequalLengths { reference: 8, clusters: 7 }"),
        ("[[0,1],[2,3],[4,5],[6,7]]", "Nested"),
        ("[0 0 1 1]\n[2 2 3 3]", "Code"),
        ("[{0, 1}, {2, 3}]", "Nested"),
        ("{'a': 0, 'b': 1}", "Dictionary"),
        ("['a',\n 'b, 'c']", "UnclosedQuote { line: 2 }"),
        ("a\n\"b\nc", "UnclosedQuote { line: 2 }"),
        ("[0, 0,\n 1", "UnbalancedBrackets"),
        ("0, 0, 1, 1, 2, 2, 3, 3]", "UnbalancedBrackets"),
        ("c(rep(1, 4), 1:4)", "Code"),
        ("rep(1:4, each = 2)", "Code"),
        ("[0] * 4 + [1] * 4", "Code"),
        ("[i // 2 for i in range(8)]", "Code"),
        ("np.tile([0, 1], 4)", "Code"),
        ("iris$Species", "Code"),
        ("1:8", "Code"),
        ("shape (8,) [0 0 1 1]", "Code"),
        ("0, 0 1, 1 2, 2 3, 3", "MixedSeparators"),
        ("[1] 1 1 2\n[7] 4 4", "BrokenPrintout { line: 2 }"),
        ("c1,0\nc2,0\nc3,1\nc4,1", "SeveralColumns { line: 1 }"),
        ("s1 0\ns2 0\ns3 1\ns4 1", "SeveralColumns { line: 1 }"),
        ("s1\t0.1\t0\ns2\t0.2\t0\ns3\t0.3\t1", "SeveralColumns { line: 1 }"),
        ("1 4 5\n2 3\n6 7 8", "SeveralColumns { line: 1 }"),
        ("[]", "NoLabels"),
    ];
    assert_all(faults, |form| paste(CLASSES, form));
}

#[test]
fn two_lists_are_lined_up_or_doubted() {
    let cases = [
        (["kind\nx\nx\nx\ny\ny\ny\nz\nz\n", "k\n0\n0\n1\n1\n2\n2\n3\n3\n"], FIXTURE),
        (["\nx\nx\nx\ny\nq\ny\ny\nz\nz\nq\n", "9\n0\n0\n1\n1\n\n2\n2\n3\n3\n\n"], FIXTURE),
        (["rare\nx\nx\nx", "9\n1\n1\n1"], "1 of 4"),
        (["U,0,0,0,1,1,1,2,2", "V,0,0,1,1,2,2,3,3"], "Header? Header? 4/9 of 8"),
        ([CLASSES, "cluster\t0\t0\t1\t1\t2\t2\t3\t3"], "Header? 4/9 of 8"),
        (["True False False False False", "a b b c c"], "2/7 of 5"),
        (["Art\nx\nx\ny\ny", "Gruppe\na\na\nb\nb"], "Header? Header? 1 of 5"),
        (
            ["0    0\n1    1\n2    0\n3    1\ndtype: int64", "0    0\n2    0\n1    1\n3    1\ndtype: int64"],
            "OtherMatching? 1 of 4",
        ),
        (["c(a = 1, b = 1, c = 2, d = 2)", "c(c = 1, a = 2, d = 1, b = 2)"], "1 of 4"),
        (["0.12 0.57 0.33 0.91", "a a b b"], "Measurements? 0 of 4"),
        (["a a b\nb c c", "x y y\nx z z"], "AllDistinct? AllDistinct? 1 of 2"),
        (["y_true", "y_pred"], "OneItem? 1 of 1"),
        (["+ + - -", "a a b b"], "1 of 4"),
        (["+ + - ?", "a a b b"], "Word? 1 of 3"),
        (["None None Mild Mild", "a a b b"], "Word? 1 of 4"),
        (["NA NA EU EU AS AS", "a a b b c c"], "Word? 1 of 4"),
        (["['None', 'None', None, 'x']", "[1, 1, 1, 2]"], "1 of 3"),
    ];
    assert_all(cases, |[reference, clusters]| paste(reference, clusters));
}

#[test]
fn look_alikes_are_doubted_and_nothing_else_is() {
    let alike = ["a A", "1 1.0", "07 7", "1e3 1000", "-1 −1", "0 -0.0", "é e\u{301}", "É é", "1 １"];
    let distinct = ["9007199254740992 9007199254740993", "1 10", "e é", "1 -2"];
    let cases = alike
        .map(|labels| (labels, "LookAlikes? 0 of 2"))
        .into_iter()
        .chain(distinct.map(|labels| (labels, "0 of 2")));
    assert_all(cases.chain([("a\u{FFFD} b", "Damaged? 0 of 2")]), |labels| paste(labels, "1 1"));
}

#[test]
fn the_noise_label_is_found_in_any_spelling_and_survives_a_merge() {
    let choices =
        choosing(|choices| (choices.noise, choices.merged) = ("noise".into(), [(column(1, 0), true)].into()));
    let reading = read(Input::Lists(["x x y y", "Noise noise a a"]), &choices);
    assert_eq!(summary(&reading), "1 of 4");
    assert_eq!(reading.labels.unwrap().clusterings[0].noise, Some(0));
    assert_eq!(paste("x x y y", "0.0 0.0 -1.0 -1.0").labels.unwrap().clusterings[0].noise, Some(1));
}

#[test]
fn r_prints_labels_with_spaces_in_a_frame_and_in_a_named_factor() {
    let frame = "    type\n1 B cell\n2     NK\n3 B cell\n4     NK";
    let factor = "AAACGG AAAGGG AACTGG \nB cell     NK B cell \nACGTGG \n    NK \nLevels: B cell NK";
    assert_all([(frame, "1 of 4"), (factor, "1 of 4")], |form| paste(form, "7 8 7 8"));
}
