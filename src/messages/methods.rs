//! What the page and the methods worker say to each other. Every string is plain text.

use crate::ari::Terms;
use crate::plot::Chart;
use serde::{Deserialize, Serialize};

/// What to run. Empty fields take the defaults that suit the rest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// Ids as links spell them.
    pub data: String,
    pub method: String,
    /// One [`Knob::position`] for each of the method's parameters.
    pub positions: Vec<u32>,
}

/// The replies to a request: `Run` first, then `Curve` and `Ranking` again and again as they fill in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Run(Box<Run>),
    Curve(Chart),
    Ranking(Vec<Rank>),
    /// The request names something that does not exist.
    Refused(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// The request with its defaults filled in.
    pub request: Request,
    /// (id, title) of everything that can be chosen next.
    pub data_sets: Vec<(String, String)>,
    pub methods: Vec<(String, String)>,
    /// The question that ARI answers in this field, and where the data comes from.
    pub story: String,
    /// What the method does.
    pub summary: String,
    pub knobs: Vec<Knob>,
    /// The error says why the method gave no clustering.
    pub outcome: Result<Outcome, String>,
}

/// A parameter, as a slider over the listed values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Knob {
    pub name: String,
    pub values: Vec<String>,
    pub position: u32,
    /// The values are alternatives without an order, such as linkages.
    pub is_choice: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// The reference and the result, each a title and a square chart.
    pub panels: [(String, Chart); 2],
    pub terms: Terms,
    pub class_names: Vec<String>,
    pub cluster_names: Vec<String>,
    /// The marks that the panels give the classes and the clusters. Noise comes last and has none.
    pub marks: [Vec<usize>; 2],
    /// One row per cluster.
    pub counts: Vec<Vec<u32>>,
    /// Every noise policy, where there is noise; `None` where no item remains.
    pub alternatives: Vec<(String, Option<Terms>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rank {
    pub method: String,
    pub title: String,
    pub settings: String,
    /// `None` where the method failed.
    pub terms: Option<Terms>,
}
