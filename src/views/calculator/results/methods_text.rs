//! A paragraph for the methods section of a paper, and its references.

use super::compares_clusterings;
use super::interval::written_ends;
use ari_lab::ari::{Score, Value};
use messages::t;
use report::{Report, Standing};

/// The paragraph, and then one line for each reference.
pub fn methods_text(report: &Report) -> Vec<String> {
    let headline = &report.headline;
    let mut sentences = vec![t!(
        "results-methods-scores",
        clusters = headline.clusters_name,
        reference = headline.reference_name,
        items = headline.terms.n(),
        ari = messages::short(headline.terms.ari()),
        ami = messages::rounded(headline.score(Score::Ami).map_or(0.0, Value::to_f64), 3),
    )];
    if let Ok([low, high]) = headline.interval.map(written_ends) {
        sentences.push(t!("results-methods-interval", low = low, high = high));
    }
    let is_paired =
        compares_clusterings(report) && report.ranking.iter().all(|row| row.standing != Standing::Unknown);
    if is_paired {
        sentences.push(t!("results-methods-paired", count = report.ranking.len()));
    }
    if let Some(kept) = headline.with_missing {
        sentences.push(t!("results-methods-missing", count = kept.n() - headline.terms.n()));
    }
    if let Some(noise) = &headline.noise {
        sentences.push(t!("results-methods-noise", label = noise.label));
    }
    let mut lines = vec![sentences.join(" "), t!("results-reference-ari"), t!("results-reference-ami")];
    lines.extend((headline.interval.is_ok() || is_paired).then(|| t!("results-reference-jackknife")));
    lines
}
