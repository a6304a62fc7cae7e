use crate::sample::bank;
use homework::key::{Headings, csv};

#[test]
fn the_key_has_a_row_for_each_blank_of_each_version() {
    let [version, problem, part, answer, tolerance, numerator, denominator, given] =
        ["v", "p", "b", "a", "t", "n", "d", "g"].map(String::from);
    let headings = Headings { version, problem, part, answer, tolerance, numerator, denominator, given };
    let key = String::from_utf8(csv(&bank(), &headings).unwrap()).unwrap();
    let lines: Vec<&str> = key.lines().collect();
    assert_eq!(lines.len(), 1 + 2 * 6);
    assert_eq!(
        lines[..4],
        [
            "\u{feff}v,p,b,a,t,n,d,g",
            r#"1,"number ""a/b""",ARI,-0.1207,0.01,-7,58,3 1 | 0 4"#,
            r#"1,"choice ""a/b""",Move,down,,,,3 1 | 0 4"#,
            r#"1,"numbers ""a/b""",T,1200,0,1200,1,3 1 | 0 4"#,
        ]
    );
    assert_eq!(lines[7], lines[1].replacen('1', "2", 1));
}
