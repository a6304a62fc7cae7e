//! The calculator's requests and replies, and the session that answers them.

use import::{Choices, Doubt, Error, Fault, Input, Labels, Preview, Reader, Upload};
use report::{Csv, Report};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Only loads the worker, while the user is still choosing a file.
    Start,
    Read(Box<Job>),
    /// A table from the last labels that were scored.
    Download(Csv),
}

#[derive(Serialize, Deserialize)]
pub struct Job {
    /// This changes whenever the input does, so that a change of plan alone need not read it again.
    pub input_version: u32,
    pub input: Submitted,
    pub side_names: [String; 2],
    pub choices: Choices,
    /// The doubts that the user has let pass.
    pub accepted: Vec<Doubt>,
}

#[derive(Serialize, Deserialize)]
pub enum Submitted {
    Lists([String; 2]),
    Table(String),
    /// The names of the files that are attached to the request.
    Files(Vec<String>),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// The percentage that has been read.
    Progress(u8),
    Read(Option<Box<Preview>>, Verdict),
    File(Csv, String),
}

#[derive(Serialize, Deserialize)]
pub enum Verdict {
    Scored(Box<Report>),
    Doubted(Vec<Doubt>),
    /// The doubts may show a way past the error.
    Refused(Error, Vec<Doubt>),
}

#[derive(Default)]
pub struct Session {
    reader: Option<(u32, Reader)>,
    scored: Option<Labels>,
}

impl Session {
    pub fn answer(&mut self, request: Request, files: Vec<Upload>) -> Option<Reply> {
        match request {
            Request::Start => None,
            Request::Read(job) => Some(self.read(*job, files)),
            Request::Download(table) => {
                Some(Reply::File(table, report::csv(self.scored.as_ref()?, table).ok()?))
            }
        }
    }

    fn read(&mut self, job: Job, files: Vec<Upload>) -> Reply {
        self.scored = None;
        let input = match &job.input {
            Submitted::Lists([reference, clusters]) => Input::Lists([reference, clusters]),
            Submitted::Table(text) => Input::Table(text),
            Submitted::Files(_) => Input::Files(files),
        };
        let kept = self.reader.take().filter(|(version, _)| *version == job.input_version);
        let reader = match kept.map_or_else(|| Reader::open(input, job.side_names), |(_, reader)| Ok(reader))
        {
            Ok(reader) => &mut self.reader.insert((job.input_version, reader)).1,
            Err(error) => return Reply::Read(None, Verdict::Refused(error, Vec::new())),
        };
        let import::Reading { preview, mut doubts, labels } = reader.read(&job.choices);
        doubts.retain(|doubt| !job.accepted.contains(doubt));
        let verdict = match (labels, &preview) {
            (Err(error), _) => Verdict::Refused(error, doubts),
            (Ok(labels), Some(preview)) if doubts.is_empty() => {
                match Report::new(self.scored.insert(labels), &preview.plan) {
                    Ok(report) => Verdict::Scored(Box::new(report)),
                    Err(_) => Verdict::Refused(Fault::NoCompleteRow.into(), doubts),
                }
            }
            (Ok(_), _) => Verdict::Doubted(doubts),
        };
        Reply::Read(preview.map(Box::new), verdict)
    }
}
