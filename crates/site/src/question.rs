//! Concept questions: their files, the checks on them, and their forms.

use crate::markdown::{escape, inline};
use crate::{Examples, files};
use anyhow::{Context, Result, bail};
use lesson::lab::Link;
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
        } else if id.starts_with("puzzle-") {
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
        let href = escape(&Link::to_lab(lab).query());
        let choice = |choice: &Choice| {
            let text = inline(&choice.text, examples)?;
            let feedback = match &choice.wrong {
                Some(reason) => {
                    format!("<template><b>Not quite.</b> {}</template>", inline(reason, examples)?)
                }
                None => format!("<template data-right><b>Right.</b> {answer}</template>"),
            };
            Ok(format!(
                r#"<label class="option"><input type="radio" name="choice"><span>{text}</span></label>{feedback}"#
            ))
        };
        let choices: String = self.choices.iter().map(choice).collect::<Result<_>>()?;
        Ok(format!(
            r#"<form class="concept stack" method="dialog" data-question="{id}"><fieldset><legend class="prompt">{prompt}</legend>{choices}</fieldset><div class="group needs-scripts"><button class="button primary">Check</button><a id="show-{id}" href="{href}#figure-lab">Show me in the lab</a></div><p class="feedback" role="status"></p><details><summary>Model answer</summary><p>{answer}</p></details></form>"#
        ))
    }
}
