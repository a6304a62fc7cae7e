//! The reader's own labels: pasted text and files in, a report out. docs/your-data.md lists the forms.

mod blanks;
mod column;
mod file;
mod limits;
mod names;
mod paste;
mod report;
mod spelling;
mod tabulate;
mod words;

pub use file::{Input, Stream, Upload};

use crate::messages::labels::{Choices, Preview, Question, Reply, Request, Source, Verdict};
use file::Contents;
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
                let tabulated = tabulate(source, uploads, choices, &mut preview).await;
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

/// Input is read as what it is, whichever field it was given to.
async fn tabulate(
    source: &Source,
    uploads: &[Upload],
    choices: &Choices,
    preview: &mut Option<Preview>,
) -> Result<Tabulated> {
    let contents = match source {
        Source::Lists { reference, clusters } => {
            return paste::lists(reference, clusters, choices)?.tabulate(choices);
        }
        Source::Table(text) => {
            let rows = paste::rows(text)?;
            if !paste::is_item_by_item(&rows, choices)? {
                return paste::table(rows, choices);
            }
            file::read(&[Upload::in_memory("The table", text.as_bytes())], choices, preview).await?
        }
        Source::Files => file::read(uploads, choices, preview).await?,
    };
    match contents {
        Contents::Labels(labels) => labels.tabulate(choices),
        Contents::Lists([reference, clusters]) => {
            let mut labels = paste::lists(&reference, &clusters, choices)?;
            labels.notes.insert(0, "Read as two lists, of which the first is the reference.".into());
            labels.tabulate(choices)
        }
        Contents::Table(text) => paste::table(paste::rows(&text)?, choices),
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
