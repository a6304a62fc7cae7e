use crate::sample::{AWKWARD, AWKWARD_AS_HTML, all, bank, texts};
use homework::moodle;
use roxmltree::{Document, Node};

fn with_questions(check: impl Fn(Vec<Node>)) {
    let xml = moodle::xml(&bank());
    check(all(Document::parse(&xml).unwrap().root(), "question"));
}

#[test]
fn each_kind_has_a_category_followed_by_its_versions() {
    with_questions(|questions| {
        let kinds: Vec<&str> = questions.iter().filter_map(|question| question.attribute("type")).collect();
        let expected = ["numerical", "multichoice", "cloze", "cloze"].map(|kind| ["category", kind, kind]);
        assert_eq!(kinds, expected.concat());
        assert_eq!(
            texts(questions[0], "category"),
            [format!("$course$/top/R&D/{}/number \"a//b\"", bank().id)]
        );
    });
}

#[test]
fn a_number_has_its_tolerance_its_mistakes_and_its_solution() {
    with_questions(|questions| {
        let answers = all(questions[1], "answer");
        let fractions: Vec<&str> = answers.iter().filter_map(|answer| answer.attribute("fraction")).collect();
        assert_eq!(fractions, ["100", "0", "0"]);
        let written: Vec<Vec<String>> = answers.iter().map(|&answer| texts(answer, "text")).collect();
        assert_eq!(written, [["-0.1207", ""], ["0.1207", AWKWARD_AS_HTML], ["*", "Not yet."]]);
        assert_eq!(texts(questions[1], "tolerance"), ["0.01", "0.006"]);
        assert_eq!(texts(questions[1], "generalfeedback"), ["<p>ARI = −7/58</p>"]);
    });
}

#[test]
fn the_counts_are_the_only_cells_and_the_prompt_stays_text() {
    with_questions(|questions| {
        let html = format!("<div>{}</div>", texts(questions[1], "questiontext")[0]);
        let html = Document::parse(&html).unwrap();
        assert_eq!(texts(html.root(), "td"), ["3", "1", "0", "4"]);
        assert_eq!(texts(html.root(), "p"), [AWKWARD]);
    });
}

#[test]
fn several_parts_become_blanks_in_the_text() {
    with_questions(|questions| {
        let blanks = |question| -> Vec<String> {
            let text = &texts(question, "questiontext")[0];
            text.split('{').skip(1).map(|rest| rest.split('}').next().unwrap().to_owned()).collect()
        };
        let feedback = AWKWARD_AS_HTML.replace("&lt;", "&amp;lt;").replace("? &amp; ", "? &amp;amp; ");
        assert_eq!(
            blanks(questions[7]),
            [
                format!("1:NUMERICAL:%100%1200:0#~%0%2400:0#{feedback}~%0%*#Not yet."),
                format!("1:NUMERICAL:%100%0.4444:0.01#~%0%0.8889:0.006#{feedback}~%0%*#Not yet."),
            ]
        );
        assert_eq!(blanks(questions[10]), ["1:MULTICHOICE:%0%up#up!~%100%down#down!"; 2]);
    });
}
