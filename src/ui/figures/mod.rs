//! One figure a file. The Markdown in `src/content` places them by name.

mod algorithms;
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
mod your_data;

use super::App;
use leptos::prelude::*;

pub fn named(name: &str, app: App) -> Option<AnyView> {
    Some(match name {
        "items" => pairs::items(),
        "pairs" => pairs::pairs(),
        "shuffle" => shuffle::shuffle(app),
        "steps" => steps::steps(),
        "rulers" => rulers::rulers(),
        "lab" => lab::lab(app),
        "curves" => curves::curves(),
        "degenerate" => degenerate::degenerate(),
        "growth" => growth::growth(),
        "imbalance" => imbalance::imbalance(),
        "practice" => practice::practice(app),
        "puzzles" => puzzles::puzzles(app),
        "progress" => progress::progress(app),
        "concepts" => concepts::concepts(app),
        "algorithms" => algorithms::algorithms(app),
        "models" => models::models(app),
        "your-data" => your_data::your_data(),
        "present" => present::present(app),
        "worksheet" => worksheet::worksheet(app),
        _ => return None,
    })
}
