use lesson::lab::typed::{TypedError, from_lists, from_table, with_names_of};
use lesson::lab::{Lab, NameError, ScoredLab};

fn summary(lab: Lab) -> String {
    let classes: Vec<&str> = lab.classes().iter().map(|class| &*class.name).collect();
    format!(
        "{} / {} / {:?}",
        classes.join("+"),
        lab.clusters().join("+"),
        ScoredLab::new(lab.clone()).table.dense()
    )
}

#[test]
fn a_table_is_read_with_or_without_names() {
    let cases = [
        ("5 1\n1 4", "circle+square / 1+2 / [[5, 1], [1, 4]]"),
        ("[[5, 1],\r\n [1, 4]]\n\n", "circle+square / 1+2 / [[5, 1], [1, 4]]"),
        ("x o\n5 1\n1 4", "x+o / 1+2 / [[5, 1], [1, 4]]"),
        ("x o\n7 5 1\n9 1 4", "x+o / 7+9 / [[5, 1], [1, 4]]"),
        ("box, big cat, dog\nleft one, 5, 1\nright, 1, 4", "big cat+dog / left one+right / [[5, 1], [1, 4]]"),
        ("x y z\na 2 0 1\nb 0 0 0\nc 1 0 3", "x+z / a+c / [[2, 1], [1, 3]]"),
        ("5,\n,5", "circle+square / 1+2 / [[5, 0], [0, 5]]"),
        ("\tx\ty\tz\n7\t\t5\t\n9\t4\t1\t", "x+y / 7+9 / [[0, 5], [4, 1]]"),
        ("| | x | y |\n| a | 5 | |\n| b | 1 | 4 |", "x+y / a+b / [[5, 0], [1, 4]]"),
        ("R&D HR\n5 1\n1 4", "R&D+HR / 1+2 / [[5, 1], [1, 4]]"),
        ("big cat, dog\n5 1\n1 4", "big cat+dog / 1+2 / [[5, 1], [1, 4]]"),
        ("Cluster cat dog\n1 3 1\n2 0 4", "cat+dog / 1+2 / [[3, 1], [0, 4]]"),
        ("\t1\t2\n0\t3\t1\n1\t0\t4", "1+2 / 0+1 / [[3, 1], [0, 4]]"),
        ("x y z\n1 3 1\n2 0 4", "x+y+z / 1+2 / [[1, 3, 1], [2, 0, 4]]"),
        ("5 & 1\n1 & 4", "circle+square / 1+2 / [[5, 1], [1, 4]]"),
    ];
    for (text, expected) in cases {
        assert_eq!(from_table(text).map(summary).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn a_faulty_table_is_refused_with_its_cause() {
    let cases = [
        (" \n", TypedError::Empty),
        ("0 0", TypedError::Empty),
        ("40 9", TypedError::TooManyItems),
        ("1 2\n3 -4", TypedError::NotACount { line: 2, text: "-4".into() }),
        ("1 2\n\n3", TypedError::UnevenRow { line: 3, found: 1, expected: 2 }),
        ("2 1 3\n1 2 3\n3 3 6", TypedError::LooksLikeTotals),
        ("x x\n1 2", TypedError::RepeatedName { name: "x".into() }),
    ];
    for (text, cause) in cases {
        assert_eq!(from_table(text), Err(cause), "{text}");
    }
}

#[test]
fn two_lists_keep_their_order_and_names() {
    let lab = from_lists("red wine, beer, beer", "b\na\na", "Ana Bo Cy").unwrap();
    assert_eq!(lab.items()[2].name, "Cy");
    assert_eq!(summary(lab), "red wine+beer / b+a / [[1, 0], [0, 2]]");
    assert_eq!(from_lists("a b", "1", ""), Err(TypedError::UnequalLengths { reference: 2, clusters: 1 }));
    assert_eq!(from_lists("a b", "1 2", "Ana"), Err(TypedError::WrongNameCount { names: 1, items: 2 }));
}

#[test]
fn a_name_in_a_list_keeps_its_punctuation() {
    let lab = from_lists("R&D, a|b; c, 5\" disk,", "['x', 'x', 'y']", "").unwrap();
    assert_eq!(summary(lab), "R&D+a|b; c+5\" disk / x+y / [[1, 1, 0], [0, 0, 1]]");
}

#[test]
fn an_empty_entry_does_not_shift_a_list() {
    let refusal = Err(TypedError::BadName { name: String::new(), error: NameError::Empty });
    assert_eq!(from_lists("a,,b,b", "1,1,,2", ""), refusal);
    assert_eq!(from_lists("a\n\nb\nb", "1\n1\n\n2", ""), refusal);
}

#[test]
fn an_edited_table_keeps_the_names_of_its_items() {
    let before = from_lists("a a b b", "1 1 1 2", "Tom Ash Bo Al").unwrap();
    let edited = with_names_of(from_table("a b\n2 0\n0 2").unwrap(), &before);
    let names: Vec<&str> = edited.items().iter().map(|item| &*item.name).collect();
    assert_eq!(names, ["Tom", "Ash", "Al", "Bay"]);
    assert_eq!(with_names_of(from_table("a b\n2 0\n0 2").unwrap(), &edited), edited);
}
