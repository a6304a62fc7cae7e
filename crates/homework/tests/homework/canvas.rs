use crate::sample::{all, bank, texts};
use homework::canvas;
use roxmltree::{Document, Node};
use std::collections::HashSet;
use std::io::{Cursor, read_to_string};

/// Opens the quiz as an importer does, through the manifest.
fn with_quiz(check: impl Fn(Node)) {
    let mut zip = zip::ZipArchive::new(Cursor::new(canvas::package(&bank()).unwrap())).unwrap();
    let manifest = read_to_string(zip.by_name("imsmanifest.xml").unwrap()).unwrap();
    let manifest = Document::parse(&manifest).unwrap();
    let name = all(manifest.root(), "file")[0].attribute("href").unwrap();
    let quiz = read_to_string(zip.by_name(name).unwrap()).unwrap();
    check(Document::parse(&quiz).unwrap().root());
}

#[test]
fn the_quiz_draws_one_question_from_each_group() {
    with_quiz(|quiz| {
        assert_eq!(texts(quiz, "selection_number"), ["1"; 4]);
        assert_eq!(texts(quiz, "points_per_item"), ["1", "1", "2", "2"]);
        let kind = |section: &Node| texts(*section, "fieldentry")[0].replace("_question", "");
        let kinds: Vec<String> = all(quiz, "section")[1..].iter().map(kind).collect();
        assert_eq!(kinds, ["numerical", "multiple_choice", "fill_in_multiple_blanks", "multiple_dropdowns"]);
        let ids: HashSet<_> = all(quiz, "item").iter().filter_map(|item| item.attribute("ident")).collect();
        assert_eq!(ids.len(), 8);
    });
}

#[test]
fn only_the_right_number_has_a_condition_because_canvas_rewards_them_all() {
    with_quiz(|quiz| {
        let item = all(quiz, "item")[0];
        let tests = ["varequal", "vargte", "varlte"].map(|test| texts(item, test));
        assert_eq!(tests, [["-0.1207"], ["-0.1307"], ["-0.1107"]]);
        assert_eq!(texts(item, "itemfeedback"), ["<p>ARI = −7/58</p>", "<p>ARI note</p>"]);
    });
}

#[test]
fn a_typed_blank_takes_each_fair_spelling() {
    with_quiz(|quiz| {
        let blanks = all(all(quiz, "item")[4], "response_lid");
        assert_eq!(texts(blanks[0], "response_label"), ["1200"]);
        assert_eq!(
            texts(blanks[1], "response_label").join(" "),
            "0.44 0,44 .44 0.444 0,444 .444 0.4444 0,4444 .4444 0.45 0,45 .45 4/9"
        );
    });
}

#[test]
fn the_scored_option_is_the_right_one() {
    with_quiz(|quiz| {
        for (item, parts) in [(2, 1), (6, 2)] {
            let item = all(quiz, "item")[item];
            let scored = texts(item, "varequal");
            let is_scored = |label: &Node| scored.iter().any(|id| label.attribute("ident") == Some(id));
            let labels = all(item, "response_label").into_iter().filter(is_scored);
            assert_eq!(
                labels.flat_map(|label| texts(label, "mattext")).collect::<Vec<_>>(),
                vec!["down"; parts]
            );
        }
    });
}
