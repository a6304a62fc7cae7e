//! What the page and the labels worker say to each other. Every string is plain text.

use crate::ari::Terms;
use crate::plot::Chart;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Score(Source, Choices),
    /// A file made from the last report.
    Download(Download),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Lists {
        reference: String,
        clusters: String,
    },
    /// A contingency table as text.
    Table(String),
    /// The files that travel beside the request.
    Files,
}

/// What the user has decided; `None` leaves the matter to the reader's own judgement.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    /// Indices into [`Preview::columns`].
    pub reference_column: Option<u32>,
    pub cluster_column: Option<u32>,
    pub has_header: Option<bool>,
    /// Answers to earlier questions, as ([`Question::text`], index of the option).
    pub answers: Vec<(String, u32)>,
    /// A label to treat as noise; empty means -1.
    pub noise: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Download {
    TableCsv,
    ChartSvg,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// Percent read so far.
    Progress(u8),
    Done(Option<Preview>, Verdict),
    File {
        name: String,
        media_type: String,
        text: String,
    },
}

/// The columns of the chosen files and their first rows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
    pub reference_column: Option<u32>,
    pub cluster_column: Option<u32>,
    pub has_header: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    /// Nothing is wrong, but more input is needed; the text says what.
    Waiting(String),
    Refused(String),
    Asks(Question),
    Scored(Box<Report>),
}

/// An ambiguity that the user must settle before there is a score.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub text: String,
    pub options: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub terms: Terms,
    /// The arithmetic behind each term of the breakdown.
    pub workings: Vec<String>,
    /// How the input was read: what was compared, joined or left out.
    pub notes: Vec<String>,
    /// The score under other treatments of missing labels and noise; `None` where no item remains.
    pub alternatives: Vec<(String, Option<Terms>)>,
    /// How far the score is from what shuffling gives.
    pub distance_from_chance: String,
    pub heat_map: Chart,
    /// The costliest split classes, then the costliest mixed clusters, worst first.
    pub splits: Vec<Cost>,
    pub merges: Vec<Cost>,
    /// The query that opens the same table in the lab under neutral names, when it is small enough.
    pub lab_query: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cost {
    pub what: String,
    pub pairs: u64,
}
