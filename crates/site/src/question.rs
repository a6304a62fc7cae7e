//! Concept questions: their files, the checks on them, and their forms.

use crate::markdown::{escape, inline};
use crate::{Examples, files};
use anyhow::{Context, Result, bail};
use lesson::lab::{Link, View};
use lesson::quiz::Kind;
use messages::t;
use serde::Deserialize;
use std::path::Path;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    /// Saved progress refers to it, so it never changes.
    pub id: String,
    /// The `questions` block that shows it.
    pub set: String,
    pub prompt: String,
    pub answer: String,
    /// The example that "Show me" opens.
    pub show: String,
    #[serde(rename = "choice")]
    pub choices: Vec<Choice>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub text: String,
    /// Why it is wrong. The one choice without a reason is the right one.
    pub wrong: Option<String>,
}

impl Question {
    /// Every question, in the order of the file names.
    pub fn load_all(folder: &Path) -> Result<Vec<Self>> {
        let mut questions: Vec<Self> = Vec::new();
        for path in files::find(folder, "toml")? {
            let question = Self::parse(&files::read(&path)?).with_context(|| path.display().to_string())?;
            if questions.iter().any(|other| other.id == question.id) {
                bail!("{}: the id “{}” is taken", path.display(), question.id);
            }
            questions.push(question);
        }
        Ok(questions)
    }

    pub fn parse(toml: &str) -> Result<Self> {
        let question: Self = toml::from_str(toml)?;
        let Self { id, choices, .. } = &question;
        let reasons: Vec<&String> = choices.iter().filter_map(|choice| choice.wrong.as_ref()).collect();
        if id.is_empty() || !id.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-') {
            bail!("an id is made of lower-case letters, digits and hyphens")
        } else if is_reserved(id) {
            bail!("the id “{id}” is taken")
        } else if reasons.is_empty() || reasons.len() + 1 != choices.len() {
            bail!("give one right choice, and at least one other with a “wrong” reason")
        } else if (1..reasons.len()).any(|index| reasons[..index].contains(&reasons[index])) {
            bail!("each wrong choice needs its own reason")
        } else {
            Ok(question)
        }
    }

    pub(super) fn form(&self, examples: &Examples) -> Result<String> {
        let id = &self.id;
        let (prompt, answer) = (inline(&self.prompt, examples)?, inline(&self.answer, examples)?);
        let lab = examples
            .get(&self.show)?
            .lab
            .clone()
            .with_context(|| format!("“{}” is too large for the lab", self.show))?;
        let mut link = Link::to_lab(lab);
        link.view = Some(View::Lesson);
        let href = escape(&link.query());
        let choices: String =
            self.choices.iter().map(|choice| choice.label(examples)).collect::<Result<_>>()?;
        let (show_me, show_answer) = (escape(&t!("question-show-me")), escape(&t!("question-answer")));
        // src/questions/concept.rs fills the slot with the Check button, and reads the rest of this markup.
        Ok([
            format!(r#"<form class="concept" id="question-{id}" method="dialog" data-question="{id}">"#),
            format!(r#"<fieldset><legend class="prompt">{prompt}</legend>{choices}</fieldset>"#),
            r#"<div class="concept-check" data-figure="concept-check"></div>"#.into(),
            format!(r#"<a class="show-me live-only" href="{href}#figure-lab">{show_me}</a>"#),
            format!("<details><summary>{show_answer}</summary><p>{answer}</p></details></form>"),
        ]
        .concat())
    }
}

impl Choice {
    /// A wrong choice holds its reason in a template, which nothing shows until the choice is checked.
    fn label(&self, examples: &Examples) -> Result<String> {
        let text = inline(&self.text, examples)?;
        let reason = match &self.wrong {
            Some(reason) => format!("<template>{}</template>", inline(reason, examples)?),
            None => String::new(),
        };
        Ok(format!(
            r#"<label class="option"><input type="radio" name="choice"><span>{text}</span>{reason}</label>"#
        ))
    }
}

/// Problems and puzzles use these names, in the page and in saved progress.
fn is_reserved(id: &str) -> bool {
    let (first, rest) = id.split_once('-').unwrap_or((id, ""));
    let is_problem = Kind::from_id(first).is_some() && rest.chars().all(|c| c.is_ascii_digit());
    is_problem || first == "puzzle" || id == "guided"
}

#[cfg(test)]
mod tests {
    use super::Question;

    #[test]
    fn a_faulty_question_is_refused_with_its_cause() {
        let question = |id: &str, choices: &str| {
            Question::parse(&format!(
                "id = '{id}'\nset = 'more'\nshow = 'fixture'\nprompt = '?'\nanswer = '!'\nchoice = [{choices}]"
            ))
        };
        let (right, wrong) = ("{ text = 'a' },", "{ text = 'b', wrong = 'no' },");
        assert!(question("ari-in-words", &[right, wrong].concat()).is_ok());
        let faults = [
            ("ari", [right, wrong, ""], "taken"),
            ("steps-7", [right, wrong, ""], "taken"),
            ("A b", [right, wrong, ""], "lower-case"),
            ("q", [right, right, wrong], "one right"),
            ("q", [right, wrong, wrong], "its own reason"),
        ];
        for (id, choices, cause) in faults {
            assert!(question(id, &choices.concat()).unwrap_err().to_string().contains(cause), "{cause}");
        }
    }
}
