use crate::support::check;
use crate::{FIXTURE, Outcome, agreeing, assert_all, score};
use ari_lab::messages::labels::{Choices, Source};

fn table(text: &str) -> Outcome {
    score(Source::Table(text.into()), Choices::default(), &[])
}

#[test]
fn a_table_reads_the_same_with_or_without_names_and_totals() {
    let forms = [
        "2 0 0\n1 1 0\n0 2 0\n0 0 2",
        "2,0,0\r\n1,1,0\r\n0,2,0\r\n0,0,2\r\n",
        "2 0 0; 1 1 0; 0 2 0; 0 0 2",
        "Table 1\n2 0 0\n1 1 0\n0 2 0\n0 0 2",
        "Confusion matrix:\n[[2 0 0]\n [1 1 0]\n [0 2 0]\n [0 0 2]]",
        "Confusion matrix\n2 0 0\n1 1 0\n0 2 0\n0 0 2",
        "col_0  B cell  T cell  NK cell\nrow_0\n0  2  0  0\n1  1  1  0\n2  0  2  0\n3  0  0  2",
        "Class 1  Class 2  Class 3\nCluster 1 2 0 0\nCluster 2 1 1 0\nCluster 3 0 2 0\nOther 0 0 2",
        "     [,1] [,2] [,3]\n[1,]    2    0    0\n[2,]    1    1    0\n[3,]    0    2    0\n[4,]    0    0    2",
        "  -1 0 5\n0 2 0 0\n2 1 1 0\n5 0 2 0\n7 0 0 2",
        "X Y1 Y2 Y3 Sums\nX1 2 0 0 2\nX2 1 1 0 2\nX3 0 2 0 2\nX4 0 0 2 2\nSums 3 3 2",
        "[[2, 0, 0], [1, 1, 0], [0, 2, 0], [0, 0, 2]]",
        "array([[2, 0, 0],\n       [1, 1, 0],\n       [0, 2, 0],\n       [0, 0, 2]], dtype=int64)",
        "[[2 0 0]\n [1 1 0]\n [0 2 0]\n [0 0 2]]",
        "2\t\t\n1\t1\t\n\t2\t\n\t\t2",
        "2 - -\n1 1 -\n- 2 -\n- - 2",
        "\tx\ty\tz\n1\t2\t0\t0\n2\t1\t1\t0\n3\t0\t2\t0\n4\t0\t0\t2",
        "\t1\t2\t3\n1\t2\t0\t0\n2\t1\t1\t0\n3\t0\t2\t0\n4\t0\t0\t2",
        "x y z\n2 0 0\n1 1 0\n0 2 0\n0 0 2",
        "cluster x y z total\n1 2 0 0 2\n2 1 1 0 2\n3 0 2 0 2\n4 0 0 2 2\ntotal 3 3 2 8",
        "Cluster 1  2 0 0\nCluster 2  1 1 0\nCluster 3  0 2 0\nCluster 4  0 0 2",
        "Class v1 v2 v3 Sums\nu1 2 0 0 2\nu2 1 1 0 2\nu3 0 2 0 2\nu4 0 0 2 2\nSums 3 3 2 n = 8",
        "   1 2 3\n 1 2 0 0\n 2 1 1 0\n 3 0 2 0\n 4 0 0 2",
        "       truth\ncluster 1 2 3\n      1 2 0 0\n      2 1 1 0\n      3 0 2 0\n      4 0 0 2",
        "col_0  0  1  2\nrow_0\n0      2  0  0\n1      1  1  0\n2      0  2  0\n3      0  0  2",
        "type  x  y  z\ncluster\n0      2  0  0\n1      1  1  0\n2      0  2  0\n3      0  0  2",
        "         0  1  2\nB cell   2  0  0\nCD4 T    1  1  0\nNK       0  2  0\nDC       0  0  2",
        "col_0\t-1\t0\t1\nrow_0\t\t\t\n0\t2\t0\t0\n1\t1\t1\t0\n2\t0\t2\t0\n3\t0\t0\t2",
        "row_0,0.0,1.0,2.0,All\n0.0,2,0,0,2\n1.0,1,1,0,2\n2.0,0,2,0,2\n3.0,0,0,2,2\nAll,3,3,2,8",
        "row_0,0,1,2\na,2,0,0\nb,1,1,0\nc,0,2,0\nd,0,0,2",
        "\tx\ty\tz\tGesamtergebnis\na\t2\t\t\t2\nb\t1\t1\t\t2\nc\t\t2\t\t2\nd\t\t\t2\t2\nGesamtergebnis\t3\t3\t2\t8",
        "##    1 2 3\n##  1 2 0 0\n##  2 1 1 0\n##  3 0 2 0\n##  4 0 0 2",
        "Class 1 Class 2 Class 3\na 2 0 0\nb 1 1 0\nc 0 2 0\nd 0 0 2",
        "| | x | y | z |\n|---|---|---|---|\n| a | 2 | 0 | 0 |\n| b | 1 | 1 | 0 |\n| c | 0 | 2 | 0 |\n| d | 0 | 0 | 2 |",
        "a & 2 & 0 & 0 \\\\ \\hline\nb & 1 & 1 & 0 \\\\\nc & 0 & 2 & 0 \\\\\nd & 0 & 0 & 2",
    ];
    assert_all(forms.map(|form| (form, table(form), FIXTURE)));
    assert_eq!(
        table("1,500,000,000 500,000,000\n400,000,000 1,600,000,000").summary(),
        "53777777720/177777777689 of 4000000000"
    );
}

#[test]
fn unnamed_totals_are_asked_about() {
    let text = "2 0 0 2\n1 1 0 2\n0 2 0 2\n0 0 2 2\n3 3 2 8";
    let answered =
        |option| score(Source::Table(text.into()), table(text).answering(option), &[]).report().terms.n();
    assert_eq!([answered(0), answered(1)], [8, 32]);
}

#[test]
fn a_bad_table_is_refused_with_its_cause() {
    let faults = [
        ("2 0\n1 1 0\n3 3", "Line 2 has 3 counts"),
        ("2 0\n1 -1", "Line 2: “-1” is not a count"),
        ("2 0.5\n1 1", "“0.5” is not a count"),
        ("0 0\n0 0", "no items"),
        ("4294967295 1", "more than 4,294,967,295"),
        ("a 2 0\nb 1 1\ntotal 3 2", "do not add up"),
        ("words only", "no counts"),
    ];
    assert_all(faults.map(|(form, cause)| (form, table(form), cause)));
}

#[test]
fn any_text_gets_a_verdict() {
    check(4000, "(total|\\[\\[|\\\\\\\\|[\\]012a,;|& \t\n-]| |\n){0,20}", |text| {
        assert!(!table(&text).summary().is_empty())
    });
}

#[test]
fn numbers_that_may_be_names_or_totals_are_asked_about() {
    let doubtful = [
        "Cluster\tA\tB\tSize\n1\t5\t0\t5\n2\t0\t5\t5",
        "Count of id\tColumn Labels\t\nRow Labels\t0\t1\na\t5\t\nb\t\t5",
        "\t2\t7\n3\t5\t0\n8\t0\t5",
        "left side right side\n1 5 0\n2 0 5",
    ];
    assert_all(
        doubtful
            .map(|text| (text, score(Source::Table(text.into()), table(text).answering(0), &[]), "1 of 10")),
    );
}

#[test]
fn pairs_of_labels_are_not_taken_for_counts() {
    let forms = [
        "  Var1 Var2 Freq\n1    1    1    2\n2    1    2    1\n3    2    2    1\n4    2    3    2\n5    3    4    2",
        "a,b,count\n0,0,2\n0,1,1\n1,1,1\n1,2,2\n2,3,2",
        "0 0\n0 0\n0 1\n1 1\n1 2\n1 2\n2 3\n2 3",
        "true\tpred\n0\t0\n0\t0\n0\t1\n1\t1\n1\t2\n1\t2\n2\t3\n2\t3",
    ];
    assert_all(forms.map(|text| (text, agreeing(&Source::Table(text.into()), &[]), FIXTURE)));
}
