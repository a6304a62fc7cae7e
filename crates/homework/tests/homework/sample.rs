//! A bank with one question of each shape, in words that every format must escape.

use homework::{Answer, Bank, Choice, Group, KnownMistake, Part, Question, Row, Table};
use roxmltree::Node;
use testing::ratio;

pub const AWKWARD: &str = r"¿a < b? & {1:NM:=1} [x] ~ # 100% \ 簇";
pub const AWKWARD_AS_HTML: &str =
    "¿a &lt; b? &amp; &#123;1:NM:=1&#125; &#91;x&#93; &#126; &#35; 100% &#92; 簇";

pub fn table() -> Table {
    let row = |heading: &str, cells: [&str; 2]| Row {
        heading: heading.into(),
        cells: cells.map(String::from).into(),
    };
    Table {
        columns: ["", "cat", "dog"].map(String::from).into(),
        rows: vec![row("1", ["3", "1"]), row("2", ["0", "4"])],
    }
}

fn number(label: &str, value: (i128, i128), mistaken: (i128, i128)) -> Part {
    let mistake = KnownMistake {
        value: ratio(mistaken.0, mistaken.1),
        feedback: AWKWARD.into(),
        note: Some(format!("{label} note")),
    };
    let answer = Answer::Number {
        value: ratio(value.0, value.1),
        mistakes: vec![mistake],
        otherwise: "Not yet.".into(),
    };
    Part { label: label.into(), answer }
}

fn choice(label: &str) -> Part {
    let option = |text: &str, is_right| Choice { text: text.into(), is_right, feedback: format!("{text}!") };
    Part { label: label.into(), answer: Answer::Choice(vec![option("up", false), option("down", true)]) }
}

/// Two versions each of a number, a choice, several numbers and several choices.
pub fn bank() -> Bank {
    let group = |id: &str, parts: Vec<Part>| {
        let question = |version| Question {
            name: format!("{id} {version}"),
            prompt: vec![AWKWARD.into()],
            given: table(),
            parts: parts.clone(),
            solution: vec!["ARI = −7/58".into()],
        };
        Group { id: id.into(), title: format!("{id} \"a/b\""), versions: vec![question(1), question(2)] }
    };
    let groups = vec![
        group("number", vec![number("ARI", (-7, 58), (7, 58))]),
        group("choice", vec![choice("Move")]),
        group("numbers", vec![number("T", (1200, 1), (2400, 1)), number("E", (4, 9), (8, 9))]),
        group("choices", vec![choice("First"), choice("Second")]),
    ];
    Bank { id: "sample".into(), title: "R&D".into(), groups }
}

pub fn all<'a, 'input>(node: Node<'a, 'input>, tag: &str) -> Vec<Node<'a, 'input>> {
    node.descendants().filter(|node| node.tag_name().name() == tag).collect()
}

/// The text inside each element with this tag.
pub fn texts(node: Node, tag: &str) -> Vec<String> {
    let text = |node: Node| node.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect();
    all(node, tag).into_iter().map(text).collect()
}
