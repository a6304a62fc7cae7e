//! Contingency tables, typed and in files.

use crate::{FIXTURE, assert_all, choosing, files, read, summary, table};
use import::Input;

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
        "   1 2 3\n 1 2 0 0\n 2 1 1 0\n 3 0 2 0\n 4 0 0 2",
        "       truth\ncluster 1 2 3\n      1 2 0 0\n      2 1 1 0\n      3 0 2 0\n      4 0 0 2",
        "col_0  0  1  2\nrow_0\n0      2  0  0\n1      1  1  0\n2      0  2  0\n3      0  0  2",
        "type  x  y  z\ncluster\n0      2  0  0\n1      1  1  0\n2      0  2  0\n3      0  0  2",
        "         0  1  2\nB cell   2  0  0\nCD4 T    1  1  0\nNK       0  2  0\nDC       0  0  2",
        "col_0\t-1\t0\t1\nrow_0\t\t\t\n0\t2\t0\t0\n1\t1\t1\t0\n2\t0\t2\t0\n3\t0\t0\t2",
        "row_0,0.0,1.0,2.0,All\n0.0,2,0,0,2\n1.0,1,1,0,2\n2.0,0,2,0,2\n3.0,0,0,2,2\nAll,3,3,2,8",
        "\tx\ty\tz\tGesamtergebnis\na\t2\t\t\t2\nb\t1\t1\t\t2\nc\t\t2\t\t2\nd\t\t\t2\t2\nGesamtergebnis\t3\t3\t2\t8",
        "##    1 2 3\n##  1 2 0 0\n##  2 1 1 0\n##  3 0 2 0\n##  4 0 0 2",
        "Class 1 Class 2 Class 3\na 2 0 0\nb 1 1 0\nc 0 2 0\nd 0 0 2",
        "| | x | y | z |\n|---|---|---|---|\n| a | 2 | 0 | 0 |\n| b | 1 | 1 | 0 |\n| c | 0 | 2 | 0 |\n| d | 0 | 0 | 2 |",
        "a & 2 & 0 & 0 \\\\ \\hline\nb & 1 & 1 & 0 \\\\\nc & 0 & 2 & 0 \\\\\nd & 0 & 0 & 2",
        "M=[2 0 0; 1 1 0; 0 2 0; 0 0 2];",
    ];
    assert_all(forms.map(|form| (form, FIXTURE)), |form| table(form));
    let large = table("1,500,000,000 500,000,000\n400,000,000 1,600,000,000").labels.unwrap();
    assert_eq!(large.counts.unwrap(), [1_500_000_000, 500_000_000, 400_000_000, 1_600_000_000]);
}

#[test]
fn numbers_that_may_be_names_totals_or_labels_are_doubted() {
    let cases = [
        ("2 0 0 2\n1 1 0 2\n0 2 0 2\n0 0 2 2\n3 3 2 8", "Totals? 4/9 of 8"),
        ("row_0,0,1,2\na,2,0,0\nb,1,1,0\nc,0,2,0\nd,0,0,2", "Header? 4/9 of 8"),
        ("Cluster\tA\tB\tSize\n1\t5\t0\t5\n2\t0\t5\t5", "RowNames? Totals? 1 of 10"),
        ("Count of id\tColumn Labels\t\nRow Labels\t0\t1\na\t5\t\nb\t\t5", "Header? 1 of 10"),
        ("\t2\t7\n3\t5\t0\n8\t0\t5", "Header? 1 of 10"),
        ("Confusion matrix\n5 0 0\n0 4 0\n0 0 1", "1 of 10"),
        ("Confusion matrix\n9 0 0\n0 4 0\n1 0 0", "RowNames? 160/199 of 14"),
        ("\tx\ty\tz\nboth\t3\t3\t2\na\t2\t0\t0\nb\t1\t1\t0\nc\t0\t2\t0\nd\t0\t0\t2", "Totals? 4/9 of 8"),
        ("k,size,x,y,z\na,2,2,0,0\nb,2,1,1,0\nc,2,0,2,0\nd,2,0,0,2", "Totals? 4/9 of 8"),
        ("k,x,y,z,n,wrong\na,2,0,0,2,0\nb,1,1,0,2,1\nc,0,2,0,2,0\nd,0,0,2,2,0", "Totals? 4/9 of 8"),
        ("     x y z\na    2 0 0\nb    1 1 0\nc    0 2 0\nd    0 0 2\n<NA> 1 0 4", "Word? 4/9 of 8"),
        ("10 5 0\n20 0 5\n30 0 0", "RowNames? 62/637 of 70"),
        ("1 2 3\n5 0 0\n0 5 0", "Header? 101/205 of 16"),
        ("ALL 5 0\nAML 0 5", "1 of 10"),
        ("a 5 0\nb 0 5\ntotal 5 4", "Totals? 1 of 10"),
        ("a,b,count\n0,0,2\n0,1,1\n1,1,1\n1,2,2\n2,3,2", "Shape? Count? 4/9 of 8"),
        ("0 0\n0 0\n0 1\n1 1\n1 2\n1 2\n2 3\n2 3", "Shape? Header? 4/9 of 8"),
        ("true\tpred\n0\t0\n0\t0\n0\t1\n1\t1\n1\t2\n1\t2\n2\t3\n2\t3", "Shape? 4/9 of 8"),
    ];
    assert_all(cases, |text| table(text));
    let as_counts =
        choosing(|choices| (choices.has_total_row, choices.has_total_column) = (Some(false), Some(false)));
    assert_eq!(summary(&read(Input::Table("1 1 2\n1 1 2\n2 2 4"), &as_counts)), "-1/8 of 16");
}

#[test]
fn a_bad_table_is_refused_with_its_cause() {
    let faults = [
        ("2 0\n1 1 0\n3 3", "RaggedTable { row: 2 }"),
        ("2,0,1\n1,1\n3,3,0", "RaggedTable { row: 2 }"),
        ("a 2 0\nb 1 1 0\nc 0 1 2", "RaggedTable { row: 1 }"),
        ("2 0\n1 -1", "NotACount { row: 2, cell: \"-1\" }"),
        ("2 0.5\n1 1", "NotACount { row: 1, cell: \"0.5\" }"),
        ("0 0\n0 0", "NoItems"),
        ("4294967295 1", "TooLarge(Items)"),
        ("words only", "NoItems"),
        ("    1 2\n  a 5 1\n  b 0 4\n\n    3 4\n  a 0 1\n  b 2 0", "WrappedTable"),
        ("k  0  1  \\\na  5  1\n\nk  2\na  3", "WrappedTable"),
    ];
    assert_all(faults, |text| table(text));
}

#[test]
fn a_file_may_hold_a_table_or_counted_rows() {
    let cases = [
        (",a,b\n0,50,0\n1,0,50\n", "1 of 100"),
        ("\u{FEFF}\"cluster\",\"a\",\"b\"\n1,50,0\n0,0,50\n", "Shape? RowNames? 1 of 100"),
        ("truth,cluster,Freq\na,1,50\nb,1,0\na,2,0\nb,2,50\n", "Count? 1 of 100"),
        ("species,cluster,n_cells\nx,0,2\nx,1,1\ny,1,1\ny,2,2\nz,3,2\n", "Count? 4/9 of 8"),
        ("n,truth,cluster,share\n50,a,1,0.5\n0,b,1,0\n0,a,2,0\n50,b,2,0.5\n", "Count? 1 of 100"),
        ("truth,cluster,n\na,1,20\nb,2,30\na,1,30\nb,2,20\n", "Count? Copy? 1 of 4"),
        ("truth,0,1\na,50,0\nb,0,50\n", "Shape? Header? 1 of 100"),
        (",Cluster 1,Cluster 2,Cluster 3\na,2,,\nb,1.0,1,\nc,,2,\nd,,,2\n", "Shape? 4/9 of 8"),
        (",,,\n,U/V,v1,v2,v3\n,u1,2,0,0\n,u2,1,1,0\n,u3,0,2,0\n,u4,0,0,2\n", "Shape? 4/9 of 8"),
        ("2,0,0\n1,1,0\n0,2,0\n0,0,2\n", "Shape? 4/9 of 8"),
        ("row_0,0,1,2\n0,2,0,0\n1,1,1,0\n2,0,2,0\n3,0,0,2\n", "Shape? 4/9 of 8"),
    ];
    assert_all(cases, |text| files(&[text]));
}
