//! What the calculator says about a user's labels: how good the clustering is, which clustering is best,
//! which classes were found, and the files and code to take away.
//!
//! A worker makes the [`Report`], which stays small however large the input is, and the page shows it.

mod agreement;
mod classes;
mod code;
mod comparison;
mod csv_files;
mod headline;
mod heat_map;
mod ranking;

pub use agreement::Agreement;
pub use classes::{ClassRow, Classes};
pub use code::{Code, Script};
pub use csv_files::{Csv, csv};
pub use headline::{Headline, Noise};
pub use heat_map::{Axis, Drawing, HeatMap, HeatMapText, Shading};
pub use ranking::{Ranked, Standing};

use ari_lab::ari::Error;
use comparison::Comparison;
use import::{Labels, Plan};
use serde::{Deserialize, Serialize};

/// Everything that the results show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub headline: Headline,
    /// Every clustering that shares an item with the reference, best first.
    pub ranking: Vec<Ranked>,
    pub agreement: Agreement,
    pub classes: Classes,
    pub heat_map: HeatMap,

    pub code: Code,
}

impl Report {
    /// Fails if no item has both a reference label and a label in the first clustering.
    pub fn new(labels: &Labels, plan: &Plan) -> Result<Self, Error> {
        let comparisons = Comparison::all(labels)?;
        let (chosen, best_first) = (&comparisons[0], ranking::best_first(&comparisons));
        Ok(Self {
            headline: Headline::new(chosen),
            ranking: ranking::rank(&best_first),
            agreement: Agreement::new(&best_first),
            classes: Classes::new(chosen),
            heat_map: HeatMap::new(chosen),
            code: Code::new(chosen, plan),
        })
    }
}

/// A name is shown whole up to this many characters. The CSV files never shorten one.
const LONGEST_NAME: usize = 200;

fn shortened(name: &str) -> String {
    match name.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.into(),
    }
}
