//! The reader's own labels: pasted text and files in, a report out. docs/your-data.md lists the forms.

mod column;
mod file;
mod limits;
mod paste;
mod report;
mod spelling;
mod tabulate;
mod words;

pub use file::{Input, Stream, Upload};

use crate::messages::labels::{Choices, Question, Reply, Request, Source, Verdict};
use tabulate::Tabulated;

/// Reading ends early with a refusal, a question, or a wait for more input.
type Result<T> = std::result::Result<T, Verdict>;

/// Answers the page's requests, and keeps the last table for downloads.
#[derive(Default)]
pub struct Reader {
    last: Option<Tabulated>,
}

impl Reader {
    pub async fn answer(&mut self, request: &Request, uploads: &[Upload]) -> Reply {
        match request {
            Request::Score(source, choices) => {
                self.last = None;
                let mut preview = None;
                let tabulated = match source {
                    Source::Lists { reference, clusters } => {
                        paste::lists(reference, clusters).and_then(|labels| labels.tabulate(choices))
                    }
                    Source::Table(text) => paste::table(text, choices),
                    Source::Files => file::read(uploads, choices, &mut preview)
                        .await
                        .and_then(|labels| labels.tabulate(choices)),
                };
                let scored =
                    |tabulated| Verdict::Scored(Box::new(report::report(self.last.insert(tabulated))));
                Reply::Done(preview, tabulated.map_or_else(|verdict| verdict, scored))
            }
            Request::Download(what) => match &self.last {
                Some(tabulated) => report::download(tabulated, *what),
                None => Reply::Done(None, Verdict::Refused("There is no score to download yet.".into())),
            },
        }
    }
}

fn refuse<T>(message: impl Into<String>) -> Result<T> {
    Err(Verdict::Refused(message.into()))
}

/// The option that the user chose, or else the question. Its text is its id, so an answer never
/// carries over to another question.
fn ask(choices: &Choices, text: String, options: &[&str]) -> Result<usize> {
    match choices.answers.iter().find(|(asked, option)| *asked == text && (*option as usize) < options.len())
    {
        Some(&(_, option)) => Ok(option as usize),
        None => Err(Verdict::Asks(Question {
            text,
            options: options.iter().map(|&option| option.into()).collect(),
        })),
    }
}
