//! How good is it?

use super::interval::{IntervalEnds, IntervalMark, Scale};
use crate::components::{ScoreValue, Symbol, TermValue, wording};
use ari_lab::ari::{Interval, NoInterval, NoisePolicy, Ratio, Score, Term, Terms, Value};
use leptos::prelude::*;
use messages::t;
use report::{Headline, Noise, Report};
use std::sync::Arc;

#[component]
pub fn HeadlineScore(report: Signal<Arc<Report>>) -> impl IntoView {
    let headline = Memo::new(move |_| report.read().headline.clone());
    let terms = Signal::derive(move || headline.read().terms);
    let interval = move || {
        let interval = headline.read().interval.ok()?;
        Some(
            view! { <span class="headline-interval"><span>{t!("results-interval")}</span><IntervalEnds interval/></span> },
        )
    };
    let other_score = move |score| {
        let value = Signal::derive(move || headline.read().score(score));
        view! { <div><dt>{wording::score_name(score)}</dt><dd><ScoreValue score value/></dd></div> }
    };
    let other_scores = Score::ALL.into_iter().filter(|&score| score != Score::Ari);
    view! {
        <div class="card stack">
            <p class="headline-score">
                <span>{wording::score_name(Score::Ari)}</span>
                <b><TermValue term=Term::Ari terms/></b>
                {interval}
            </p>
            {move || view! { <ChanceScale ari=terms.read().ari().to_f64() interval=headline.read().interval.ok()/> }}
            <p>{move || verdict(&headline.read())}" "{move || sizes(&report.read())}</p>
            <p class="note">{move || interval_note(headline.read().interval)}</p>
            {move || headline.read().with_missing.map(|kept| view! { <p class="note">{missing_note(terms.get(), kept)}</p> })}
        </div>
        {move || headline.read().noise.clone().map(|noise| view! { <NoisePolicies noise/> })}
        <div>
            <details>
                <summary>{t!("results-other-scores")}</summary>
                <dl class="other-scores">{other_scores.map(other_score).collect_view()}</dl>
            </details>
            <details>
                <summary>{t!("results-working")}</summary>
                <PairCounts terms/>
            </details>
        </div>
    }
}

/// The score between chance and a perfect match. The sentence below it says the same in words.
#[component]
fn ChanceScale(ari: f64, interval: Option<Interval>) -> impl IntoView {
    let lowest = interval.map_or(ari, |interval| interval.low);
    let scale = Scale::around([lowest, 0.0, 1.0].into_iter());
    view! {
        <div class="chance-scale" aria-hidden="true">
            <IntervalMark ari interval scale/>
            <div style:margin-left=scale.place(0.0)>
                <span>{t!("results-scale-chance")}</span>
                <span>{t!("results-scale-perfect")}</span>
            </div>
        </div>
    }
}

#[component]
fn NoisePolicies(noise: Noise) -> impl IntoView {
    let row = |(policy, ari): (NoisePolicy, Option<Ratio>)| {
        let name = match policy {
            NoisePolicy::OneCluster => t!("results-noise-one-cluster"),
            NoisePolicy::Singletons => t!("results-noise-singletons"),
            NoisePolicy::LeftOut => t!("results-noise-left-out"),
        };
        view! { <tr><th scope="row">{name}</th><td><ScoreValue score=Score::Ari value=ari.map(Value::Exact)/></td></tr> }
    };
    view! {
        <table class="result-table">
            <caption>{t!("results-noise", label = noise.label)}</caption>
            <tbody>{noise.policies.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

#[component]
fn PairCounts(terms: Signal<Terms>) -> impl IntoView {
    let line = move |term: Term| {
        view! {
            <div class="working-line">
                <Symbol term/>
                <span class="meaning">{wording::term_meaning(term)}</span>
                <b class=format!("arithmetic {}", term.symbol())><TermValue term terms/></b>
            </div>
        }
    };
    let formula = move || {
        let ari = messages::short(terms.read().ari());
        if terms.read().is_degenerate() {
            t!("results-formula-degenerate")
        } else {
            t!("results-formula", ari = ari)
        }
    };
    view! {
        <div class="working">{[Term::N].into_iter().chain(Term::BREAKDOWN).map(line).collect_view()}</div>
        <p>{formula}</p>
    }
}

fn verdict(headline: &Headline) -> String {
    let (clusters, reference, ari) =
        (&headline.clusters_name, &headline.reference_name, headline.terms.ari());
    let includes_zero = headline.interval.is_ok_and(|interval| (interval.low..=interval.high).contains(&0.0));
    if ari == Ratio::ONE {
        t!("results-verdict-perfect", clusters = clusters, reference = reference)
    } else if ari == Ratio::ZERO || includes_zero {
        t!("results-verdict-chance", clusters = clusters, reference = reference)
    } else if ari < Ratio::ZERO {
        t!("results-verdict-below", clusters = clusters, reference = reference)
    } else {
        t!(
            "results-verdict-above",
            clusters = clusters,
            reference = reference,
            share = messages::percent(ari)
        )
    }
}

fn sizes(Report { headline, classes, .. }: &Report) -> String {
    t!(
        "results-sizes",
        items = headline.terms.n(),
        clusters = headline.cluster_count,
        classes = headline.class_count,
        lost = classes.lost,
    )
}

fn interval_note(interval: Result<Interval, NoInterval>) -> String {
    let least = Interval::LEAST_CASES;
    match interval {
        Ok(_) => t!("results-interval-covers"),
        Err(NoInterval::FewItems) => t!("results-no-interval-items", least = Interval::LEAST_ITEMS),
        Err(NoInterval::FewOutsideLargest) => t!("results-no-interval-largest", least = least),
        Err(NoInterval::FewSharedPairs) => t!("results-no-interval-pairs", least = least),
        Err(NoInterval::NoSpread) => t!("results-no-interval-spread"),
        Err(NoInterval::FewMisplaced) => t!("results-no-interval-misplaced", least = least),
    }
}

fn missing_note(scored: Terms, kept: Terms) -> String {
    t!("results-missing", count = kept.n() - scored.n(), ari = messages::short(kept.ari()))
}
