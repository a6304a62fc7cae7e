//! The scores across a method's main parameter.

use super::runs::Runs;
use super::wording;
use ari_lab::ari::{Ratio, Score, Terms};
use leptos::prelude::*;
use messages::t;
use methods::Settings;
use plot::{Axis, LineChart, Series};

const MOST_TICKS: usize = 6;

#[component]
pub fn Curve(runs: Runs, settings: Memo<Settings>) -> impl IntoView {
    let terms = Memo::new(move |_| {
        let terms = |settings| Some(runs.table(settings)?.ok()?.terms());
        settings.get().sweep().into_iter().map(terms).collect::<Vec<_>>()
    });
    view! {
        <div class="methods-curve">
            <p class="methods-title">{move || t!("methods-curve", method = wording::method_name(settings.get().method()))}</p>
            <div inner_html=move || chart(settings.get(), &terms.read()).to_svg()/>
        </div>
    }
}

/// The stops are spaced evenly, as they are on the slider. A run that failed or has not arrived leaves a gap.
fn chart(settings: Settings, terms: &[Option<Terms>]) -> LineChart {
    let parameter = settings.main_parameter();
    let stops = settings.stops(parameter);
    let labels: Vec<String> = stops.iter().map(|&stop| wording::parameter_value(parameter, stop)).collect();
    let series = |score: Score, colour, value: fn(&Terms) -> Option<Ratio>| {
        let heights =
            terms.iter().map(|terms| terms.as_ref().and_then(value).map_or(f64::NAN, Ratio::to_f64));
        Series::new(score.symbol(), colour, (0..).map(f64::from).zip(heights))
    };
    let ari = series(Score::Ari, "--accent", |terms| Some(terms.ari()));
    let lowest = ari.points.iter().map(|point| point.1).fold(-0.04, f64::min);

    let spoken = labels.iter().zip(terms).filter_map(|(label, terms)| {
        Some(t!("methods-curve-point", value = label, ari = messages::decimal(terms.as_ref()?.ari(), 2)))
    });
    let points = spoken.collect::<Vec<_>>().join(&t!("list-separator"));
    let title = wording::parameter_name(parameter);
    let x_ticks = (0..).map(f64::from).zip(labels).step_by((stops.len() - 1).div_ceil(MOST_TICKS));
    let y_ticks = [0.0, 0.25, 0.5, 0.75, 1.0].map(|score| (score, messages::rounded(score, 2)));
    LineChart {
        description: t!("methods-curve-description", parameter = title, points = points),
        x: Axis::linear(title, 0.0..(stops.len() - 1) as f64).with_ticks(x_ticks),
        y: Axis::linear(t!("methods-score"), lowest..1.0).with_ticks(y_ticks),
        series: vec![Series { is_dashed: true, ..series(Score::Ri, "--muted", Terms::ri) }, ari],
        marked_x: stops.iter().position(|&stop| stop == settings.get(parameter)).map(|index| index as f64),
    }
}
