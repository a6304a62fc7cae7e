use crate::{labels, words};
use import::Labels;
use report::Csv;

fn lines(labels: &Labels, which: Csv) -> Vec<String> {
    report::csv(labels, which).unwrap().strip_prefix('\u{FEFF}').unwrap().lines().map(Into::into).collect()
}

#[test]
fn matches_fall_on_the_diagonal() {
    let table = lines(&words(["a b b c c c NA", "3 1 1 2 2 2 4"]), Csv::Contingency);
    assert_eq!(table, [r#""","c","b","a""#, "2,3,0,0", "1,0,2,0", "3,0,0,1"]);
}

#[test]
fn a_huge_table_has_a_line_for_each_filled_cell() {
    let labels = labels([1, 7919].map(|step| (0..20_000).map(move |item| item % 5000 * step % 5000)));
    let table = lines(&labels, Csv::Contingency);
    assert_eq!(table[..3], [r#""cluster","class","items""#, "0,0,4", "2919,1,4"]);
    assert_eq!((table.len(), lines(&labels, Csv::Classes).len()), (5001, 5001));
}

#[test]
fn each_table_has_its_numbers() {
    let labels = words(["T T T B", "1 1 1 1", "1 1 1 2"]);
    assert_eq!(lines(&labels, Csv::Classes)[1..], [r#""B",1,1,1,0.25,"T""#, r#""T",3,1,1,0.75,"""#]);
    assert_eq!(
        lines(&labels, Csv::Clusterings)[1..],
        [r#""c2",4,2,1,"","",1,0,"best",0"#, r#""c1",4,1,0,"","",0,1,"unknown",0.75"#]
    );
    assert_eq!(
        lines(&labels, Csv::Agreement),
        [r#""ARI","c0","c2","c1""#, r#""c0",1,1,0"#, r#""c2",1,1,0"#, r#""c1",0,0,1"#]
    );
}

#[test]
fn no_name_can_run_as_a_formula() {
    let mut labels = words(["=1+1 +x @y -z -1 a,\"b\"", "1 1 1 1 1 =2", "1 1 1 1 1 1"]);
    labels.clusterings[1].name = "=cmd".into();
    assert_eq!(lines(&labels, Csv::Contingency)[0], r#""","'=1+1","'+x","'@y","'-z",-1,"a,""b""""#);
    for which in [Csv::Contingency, Csv::Classes, Csv::Clusterings, Csv::Agreement] {
        let text = lines(&labels, which).join("\n");
        assert!(text.contains("\"'=") && !text.contains("\"="), "{text}");
    }
}
