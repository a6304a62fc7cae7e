//! One question of the quiz.
//!
//! Canvas gives full marks to every number that a question has a condition for, whatever score the
//! condition sets. So the known mistakes are not conditions: they are listed in the comment on a wrong answer.

use crate::number::{bounds, decimal, spellings};
use crate::{Answer, Choice, Part, Question, html};
use ari_lab::ari::Ratio;
use quick_xml::escape::{escape, partial_escape};

/// Canvas tells a comment's purpose from its id.
const SOLUTION: &str = "general_fb";
const IF_WRONG: &str = "general_incorrect_fb";

/// The pieces of an item that depend on its type.
struct Interaction {
    /// Canvas's name for the type.
    kind: &'static str,
    /// The question's text, as HTML.
    text: String,
    fields: String,
    conditions: String,
}

pub fn xml(id: &str, question: &Question) -> String {
    let Interaction { kind, text, fields, conditions } = match question.parts.as_slice() {
        [Part { answer: Answer::Number { value, .. }, .. }] => numerical(question, *value),
        [Part { answer: Answer::Choice(choices), .. }] => multiple_choice(question, choices),
        _ => blanks(question),
    };
    format!(
        r#"<item ident="{id}" title="{title}">
<itemmetadata><qtimetadata>
<qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>{kind}</fieldentry></qtimetadatafield>
<qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>{points}</fieldentry></qtimetadatafield>
</qtimetadata></itemmetadata>
<presentation>{text}{fields}</presentation>
<resprocessing>
<outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
{show_solution}
{conditions}
{show_if_wrong}
</resprocessing>
<itemfeedback ident="{SOLUTION}"><flow_mat>{solution}</flow_mat></itemfeedback>
<itemfeedback ident="{IF_WRONG}"><flow_mat>{if_wrong}</flow_mat></itemfeedback>
</item>
"#,
        title = escape(&question.name),
        points = question.parts.len(),
        text = html_material(&text),
        show_solution = show_comment(SOLUTION),
        show_if_wrong = show_comment(IF_WRONG),
        solution = html_material(&html::paragraphs(&question.solution)),
        if_wrong = html_material(&html::paragraphs(question.parts.iter().flat_map(notes))),
    )
}

fn numerical(question: &Question, value: Ratio) -> Interaction {
    let [least, greatest] = bounds(value);
    let test = format!(
        r#"<or><varequal respident="response1">{}</varequal><and><vargte respident="response1">{least}</vargte><varlte respident="response1">{greatest}</varlte></and></or>"#,
        decimal(value)
    );
    Interaction {
        kind: "numerical_question",
        text: html::task(question),
        fields: r#"<response_str ident="response1" rcardinality="Single"><render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib></response_str>"#.into(),
        conditions: full_marks(&test),
    }
}

fn multiple_choice(question: &Question, choices: &[Choice]) -> Interaction {
    let options = options(0, choices.iter().map(|choice| choice.text.clone()));
    let right = option_id(0, right_index(choices));
    Interaction {
        kind: "multiple_choice_question",
        text: html::task(question),
        fields: format!(r#"<response_lid ident="response1" rcardinality="Single">{options}</response_lid>"#),
        conditions: full_marks(&format!(r#"<varequal respident="response1">{right}</varequal>"#)),
    }
}

/// A question of several parts. Canvas cannot mix menus with typed blanks, and it compares what is typed as text.
fn blanks(question: &Question) -> Interaction {
    let has_menus = question.parts.iter().all(|part| matches!(part.answer, Answer::Choice(_)));
    let share = 100.0 / question.parts.len() as f64;
    let (mut fields, mut conditions) = (String::new(), String::new());
    for (index, part) in question.parts.iter().enumerate() {
        let (texts, right) = match &part.answer {
            Answer::Number { value, .. } => (spellings(*value), 0),
            Answer::Choice(choices) if has_menus => {
                (choices.iter().map(|choice| choice.text.clone()).collect(), right_index(choices))
            }
            Answer::Choice(choices) => (vec![choices[right_index(choices)].text.clone()], 0),
        };
        let (blank, right) = (blank_id(index), option_id(index, right));
        fields += &format!(
            r#"<response_lid ident="response_{blank}">{}{}</response_lid>"#,
            text_material(&blank),
            options(index, texts)
        );
        conditions += &format!(
            r#"<respcondition><conditionvar><varequal respident="response_{blank}">{right}</varequal></conditionvar><setvar action="Add" varname="SCORE">{share:.2}</setvar></respcondition>"#
        );
    }
    Interaction {
        kind: if has_menus { "multiple_dropdowns_question" } else { "fill_in_multiple_blanks_question" },
        text: html::task_with_blanks(question, |index, _| format!("[{}]", blank_id(index))),
        fields,
        conditions,
    }
}

/// What a student who got this part wrong may want to read. The solution explains the choices.
fn notes(part: &Part) -> Vec<&String> {
    match &part.answer {
        Answer::Number { mistakes, .. } => {
            mistakes.iter().filter_map(|mistake| mistake.note.as_ref()).collect()
        }
        Answer::Choice(_) => Vec::new(),
    }
}

fn right_index(choices: &[Choice]) -> usize {
    choices.iter().position(|choice| choice.is_right).unwrap_or(0)
}

fn blank_id(part: usize) -> String {
    format!("blank{}", part + 1)
}

/// Canvas wants a number that is unique within the question.
fn option_id(part: usize, option: usize) -> usize {
    100 * (part + 1) + option
}

fn options(part: usize, texts: impl IntoIterator<Item = String>) -> String {
    let label = |(index, text): (usize, String)| {
        format!(
            r#"<response_label ident="{}">{}</response_label>"#,
            option_id(part, index),
            text_material(&text)
        )
    };
    format!("<render_choice>{}</render_choice>", texts.into_iter().enumerate().map(label).collect::<String>())
}

fn full_marks(test: &str) -> String {
    format!(
        r#"<respcondition continue="No"><conditionvar>{test}</conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition>"#
    )
}

fn show_comment(id: &str) -> String {
    format!(
        r#"<respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="{id}"/></respcondition>"#
    )
}

fn html_material(html: &str) -> String {
    format!(r#"<material><mattext texttype="text/html">{}</mattext></material>"#, partial_escape(html))
}

fn text_material(text: &str) -> String {
    format!(r#"<material><mattext texttype="text/plain">{}</mattext></material>"#, partial_escape(text))
}
