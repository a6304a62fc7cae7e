//! Moodle XML: a category for each kind of problem, from which a quiz can draw a random question.

use crate::number::{decimal, tolerance};
use crate::{Answer, Bank, Group, Part, Question, html};
use quick_xml::escape::partial_escape as escape;

/// Mistakes can lie close together, so each is recognised only when it is properly rounded.
const MISTAKE_TOLERANCE: f64 = 0.006;

/// The file to import into a question bank.
pub fn xml(bank: &Bank) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n");
    for group in &bank.groups {
        xml += &category(bank, group);
        xml.extend(group.versions.iter().map(question));
    }
    xml + "</quiz>\n"
}

/// An answer that Moodle recognises. It takes the first that fits.
struct Response<'a> {
    /// A number, an option's text, or `*` for anything else.
    text: String,
    tolerance: Option<f64>,
    is_right: bool,
    feedback: &'a str,
}

fn responses(answer: &Answer) -> Vec<Response<'_>> {
    match answer {
        Answer::Number { value, mistakes, otherwise } => {
            let number = |value, is_right, feedback| Response {
                text: decimal(value),
                tolerance: Some(if is_right {
                    tolerance(value)
                } else {
                    tolerance(value).min(MISTAKE_TOLERANCE)
                }),
                is_right,
                feedback,
            };
            let mut responses = vec![number(*value, true, "")];
            responses.extend(mistakes.iter().map(|mistake| number(mistake.value, false, &mistake.feedback)));
            responses.push(Response {
                text: "*".into(),
                tolerance: None,
                is_right: false,
                feedback: otherwise,
            });
            responses
        }
        Answer::Choice(choices) => choices
            .iter()
            .map(|choice| Response {
                text: html::text(&choice.text),
                tolerance: None,
                is_right: choice.is_right,
                feedback: &choice.feedback,
            })
            .collect(),
    }
}

fn category(bank: &Bank, group: &Group) -> String {
    // A single slash would start a subcategory.
    let [title, kind] = [&bank.title, &group.title].map(|name| escape(name.replace('/', "//")));
    // Moodle adds to a category that exists, so the id keeps one homework's questions apart from another's.
    let id = &bank.id;
    format!(
        "<question type=\"category\"><category><text>$course$/top/{title}/{id}/{kind}</text></category></question>\n"
    )
}

fn question(question: &Question) -> String {
    let (kind, text, answers) = match question.parts.as_slice() {
        [Part { answer: answer @ Answer::Number { .. }, .. }] => {
            ("numerical", html::task(question), answers(answer))
        }
        [Part { answer, .. }] => {
            let settings = "<single>true</single>\n<shuffleanswers>0</shuffleanswers>\n";
            ("multichoice", html::task(question), settings.to_owned() + &answers(answer))
        }
        _ => ("cloze", html::task_with_blanks(question, |_, part| embedded(&part.answer)), String::new()),
    };
    format!(
        r#"<question type="{kind}">
<name><text>{name}</text></name>
<questiontext format="html"><text>{text}</text></questiontext>
<generalfeedback format="html"><text>{solution}</text></generalfeedback>
<defaultgrade>{marks}</defaultgrade>
{answers}</question>
"#,
        name = escape(&question.name),
        text = escape(text),
        solution = escape(html::paragraphs(&question.solution)),
        marks = question.parts.len(),
    )
}

fn answers(answer: &Answer) -> String {
    let element = |response: Response| {
        format!(
            "<answer fraction=\"{}\"><text>{}</text>{}<feedback format=\"html\"><text>{}</text></feedback></answer>\n",
            if response.is_right { 100 } else { 0 },
            escape(&response.text),
            response.tolerance.map(|margin| format!("<tolerance>{margin}</tolerance>")).unwrap_or_default(),
            escape(html::text(response.feedback)),
        )
    };
    responses(answer).into_iter().map(element).collect()
}

/// A blank inside the text, such as `{1:NUMERICAL:%100%4:0#~%0%8:0#That is double.}`.
fn embedded(answer: &Answer) -> String {
    let kind = match answer {
        Answer::Number { .. } => "NUMERICAL",
        Answer::Choice(_) => "MULTICHOICE",
    };
    let alternative = |response: Response| {
        format!(
            "%{}%{}{}#{}",
            if response.is_right { 100 } else { 0 },
            response.text,
            response.tolerance.map(|margin| format!(":{margin}")).unwrap_or_default(),
            // Moodle decodes the entities here once, and then shows the result as HTML.
            html::text(&escape(response.feedback)),
        )
    };
    let alternatives: Vec<String> = responses(answer).into_iter().map(alternative).collect();
    format!("{{1:{kind}:{}}}", alternatives.join("~"))
}
