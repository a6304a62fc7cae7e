//! Why a table scores what it does.

mod costs;
mod download;
mod heat_map;

pub use download::download;

use super::tabulate::Tabulated;
use crate::ari::{Contingency, Term, rounded};
use crate::lab::{Lab, Link, MOST_ITEMS, working};
use crate::messages::labels::Report;
use heat_map::HeatMap;

pub fn report(tabulated: &Tabulated) -> Report {
    let (table, terms) = (&tabulated.table, tabulated.table.terms());
    let heat_map = HeatMap::new(tabulated);
    let is_small = table.items() as usize <= MOST_ITEMS;
    Report {
        terms,
        workings: Term::BREAKDOWN.map(|term| working(term, table, &terms)).into(),
        notes: tabulated.notes.clone(),
        alternatives: tabulated.alternatives.clone(),
        distance_from_chance: distance_from_chance(table),
        splits: costs::splits(tabulated),
        merges: costs::merges(tabulated),
        lab_query: Lab::from_table(&heat_map.counts)
            .filter(|_| is_small)
            .map(|lab| Link::to_lab(lab).query()),
        heat_map: heat_map.chart(),
    }
}

fn distance_from_chance(table: &Contingency) -> String {
    let (ari, spread) = (table.terms().ari().to_f64(), table.spread_of_ari());
    if spread == 0.0 {
        return "Every shuffle of these labels scores the same, so there is no spread to compare with."
            .into();
    }
    let (distance, places) = ((ari / spread).abs(), (1.0 - spread.log10()).ceil().clamp(2.0, 18.0) as u32);
    format!(
        "Shuffled, these labels would average 0, with a standard deviation of {}. This score is {} standard deviations {} that. It says how unlike luck the score is, and is not an error bar.",
        rounded(spread, places),
        rounded(distance, u32::from(distance < 100.0)),
        if ari < 0.0 { "below" } else { "above" }
    )
}
