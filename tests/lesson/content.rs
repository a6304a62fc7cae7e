use ari_lab::site::{Example, Examples, Figures, Lesson, Question};
use std::path::Path;

struct Blank;

impl Figures for Blank {
    fn live(&self, _: &str) -> Option<String> {
        Some(String::new())
    }

    fn examples(&self, examples: &[(&str, &Example)]) -> String {
        assert!(
            examples.iter().all(|(_, example)| example.lab.is_some()),
            "a drawn example must fit in the lab"
        );
        String::new()
    }
}

#[test]
fn the_lesson_builds_with_its_sections_in_order_and_every_question() {
    let html = Lesson::build(Path::new("."), &Blank).unwrap().sections;
    let ids: Vec<&str> =
        html.split(r#"<section id=""#).skip(1).filter_map(|rest| rest.split('"').next()).collect();
    let expected = "hook naive chance formula lab interpretation degenerate implementation complexity confusions exercises connections algorithms models your-data";
    assert_eq!(ids.join(" "), expected);
    assert!(!html.contains("{{") && !html.contains("<merror"));
    assert_eq!(html.matches("data-question").count(), Question::load_all(Path::new(".")).unwrap().len());
}

#[test]
fn placeholders_take_their_numbers_from_the_core() {
    let examples = Examples::load(Path::new(".")).unwrap();
    let fill = |text: &str| {
        let mut filled = String::new();
        examples.fill(text, |piece, _| filled += piece).map(|()| filled)
    };
    let text = "{{fixture.ARI fraction}} {{fixture.RI percent}} {{fixture.arrangements}} {{one-off.RI}} {{same-ri-low.ARI fraction}} {{same-ri-high.ARI fraction}}";
    assert_eq!(fill(text).unwrap(), "4/9 82% 2,520 0.909 −3/32 66/101");
    assert!(
        ["{{nothing.S}}", "{{fixture.Q}}", "{{fixture.S loud}}", "{{fixture.S"]
            .iter()
            .all(|text| fill(text).is_err())
    );
}

#[test]
fn a_faulty_question_is_refused_with_its_cause() {
    let question = |id: &str, choices: &str| {
        Question::parse(&format!(
            "id = '{id}'\nset = 'more'\nshow = 'fixture'\nprompt = '?'\nanswer = '!'\nchoice = [{choices}]"
        ))
    };
    let (right, wrong) = ("{ text = 'a' },", "{ text = 'b', wrong = 'no' },");
    assert!(question("fine", &[right, wrong].concat()).is_ok());
    let faults = [
        ("ari", [right, wrong, ""], "taken"),
        ("A b", [right, wrong, ""], "lower-case"),
        ("q", [right, right, wrong], "one right"),
        ("q", [right, wrong, wrong], "its own reason"),
    ];
    for (id, choices, cause) in faults {
        assert!(question(id, &choices.concat()).unwrap_err().contains(cause), "{cause}");
    }
}
