//! One figure a file. The Markdown in `src/content` places them by name.

mod concepts;
mod curves;
mod degenerate;
mod growth;
mod imbalance;
mod lab;
mod models;
mod pairs;
mod practice;
mod present;
mod progress;
mod puzzles;
mod rulers;
mod shuffle;
mod steps;
mod worksheet;

use super::App;
use crate::ui::parts::Part;

pub fn named(name: &str) -> Option<fn(App) -> Part> {
    Some(match name {
        "items" => |_| pairs::items(),
        "pairs" => |_| pairs::pairs(),
        "shuffle" => shuffle::shuffle,
        "steps" => |_| steps::steps(),
        "rulers" => |_| rulers::rulers(),
        "lab" => lab::lab,
        "curves" => |_| curves::curves(),
        "degenerate" => |_| degenerate::degenerate(),
        "growth" => |_| growth::growth(),
        "imbalance" => |_| imbalance::imbalance(),
        "practice" => practice::practice,
        "puzzles" => puzzles::puzzles,
        "progress" => progress::progress,
        "concepts" => concepts::concepts,
        "models" => models::models,
        "present" => present::present,
        "worksheet" => worksheet::worksheet,
        _ => return None,
    })
}
