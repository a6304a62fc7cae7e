//! Reading the user's labels.

mod doubts;
mod files;
mod lists;
mod reports;
mod round_trips;
#[path = "../support/mod.rs"]
mod support;
mod tables;

use ari_lab::labels::{Reader, Upload};
use ari_lab::messages::labels::{Choices, Preview, Reply, Report, Request, Source, Verdict};
use futures_util::FutureExt;

pub struct Outcome {
    preview: Option<Preview>,
    verdict: Verdict,
    reader: Reader,
}

fn upload(bytes: &[u8]) -> Upload {
    Upload::in_memory("labels.csv", bytes)
}

fn answer(reader: &mut Reader, request: &Request, uploads: &[Upload]) -> Reply {
    reader.answer(request, uploads).now_or_never().expect("bytes in memory need no waiting")
}

fn score(source: Source, choices: Choices, uploads: &[Upload]) -> Outcome {
    let mut reader = Reader::default();
    let Reply::Done(preview, verdict) = answer(&mut reader, &Request::Score(source, choices), uploads) else {
        panic!("no verdict")
    };
    Outcome { preview, verdict, reader }
}

fn agreeing(source: &Source, uploads: &[Upload]) -> Outcome {
    always_answering(0, source, uploads)
}

/// The outcome after giving this answer to each question, of which there must be one.
fn always_answering(option: u32, source: &Source, uploads: &[Upload]) -> Outcome {
    let mut choices = score(source.clone(), Choices::default(), uploads).answering(option);
    loop {
        let outcome = score(source.clone(), choices.clone(), uploads);
        if !matches!(outcome.verdict, Verdict::Asks(_)) {
            return outcome;
        }
        choices.answers.extend(outcome.answering(option).answers);
    }
}

fn paste(reference: &str, clusters: &str) -> Outcome {
    score(Source::Lists { reference: reference.into(), clusters: clusters.into() }, Choices::default(), &[])
}

fn files_with<T: AsRef<[u8]>>(choices: Choices, contents: &[T]) -> Outcome {
    score(Source::Files, choices, &contents.iter().map(|bytes| upload(bytes.as_ref())).collect::<Vec<_>>())
}

fn files<T: AsRef<[u8]>>(contents: &[T]) -> Outcome {
    files_with(Choices::default(), contents)
}

impl Outcome {
    #[track_caller]
    fn report(&self) -> &Report {
        match &self.verdict {
            Verdict::Scored(report) => report,
            other => panic!("no score: {other:?}"),
        }
    }

    /// `4/9 of 8`, or else what the user is told.
    fn summary(&self) -> String {
        match &self.verdict {
            Verdict::Scored(report) => format!("{} of {}", report.terms.ari(), report.terms.n()),
            Verdict::Asks(question) => format!("asks: {}", question.text),
            Verdict::Refused(fault) => format!("refused: {fault}"),
            Verdict::Waiting(words) => format!("waiting: {words}"),
        }
    }

    fn notes(&self) -> String {
        self.report().notes.join(" ")
    }

    fn answering(&self, option: u32) -> Choices {
        let Verdict::Asks(question) = &self.verdict else { panic!("no question: {}", self.summary()) };
        Choices { answers: vec![(question.text.clone(), option)], ..Choices::default() }
    }
}

/// Lists every case whose summary lacks its expected text, so that one run shows them all.
#[track_caller]
fn assert_all<'a>(cases: impl IntoIterator<Item = (&'a str, Outcome, &'a str)>) {
    let misses: Vec<String> = cases
        .into_iter()
        .filter(|(_, outcome, expected)| !outcome.summary().contains(expected))
        .map(|(case, outcome, _)| format!("{case:?} gave {}", outcome.summary()))
        .collect();
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

const FIXTURE: &str = "4/9 of 8";
