//! The lesson's two line charts.

use crate::components::wording::score_name;
use crate::components::{Slider, Spoiler};
use ari_lab::ari::{Ratio, Score, pairs};
use leptos::prelude::*;
use lesson::chance::RandomLabels;
use messages::{count, short, t};
use plot::{Axis, LineChart, Series};

const MOST_GROUPS: u32 = 20;
const ITEMS_PER_NOTCH: u32 = 40;

/// The scores of pure guessing, against the number of groups.
#[component]
pub fn RandomLabelsChart(
    /// Adds NMI and AMI.
    #[prop(optional)]
    relatives: bool,
    /// Adds a slider for the number of items.
    #[prop(optional)]
    adjustable: bool,
) -> impl IntoView {
    let notch = RwSignal::new(5);
    let items = move || notch.get() * ITEMS_PER_NOTCH;
    let chart = move || {
        let draws = RandomLabels::series(items(), MOST_GROUPS, 1);
        let series = |(score, colour): (Score, &'static str)| {
            let point =
                |draw: &RandomLabels| Some((f64::from(draw.groups), draw.table.score(score)?.to_f64()));
            let points: Vec<_> = draws.iter().filter_map(point).collect();
            Series {
                is_dashed: matches!(score, Score::Nmi | Score::Ami),
                ..Series::new(score_name(score), colour, points)
            }
        };
        let lines =
            [(Score::Ri, "--text"), (Score::Ari, "--accent"), (Score::Nmi, "--g3"), (Score::Ami, "--g1")];
        let ticks =
            (0..=4).filter_map(|quarter| Ratio::new(quarter, 4)).map(|share| (share.to_f64(), short(share)));
        let chart = LineChart {
            description: t!("random-description", items = items()),
            x: Axis::linear(t!("random-groups"), 2.0..f64::from(MOST_GROUPS))
                .with_ticks([2, 5, 10, 15, 20].map(|groups| (groups as f64, count(groups)))),
            y: Axis::linear(t!("random-score"), -0.1..1.0).with_ticks(ticks),
            series: lines.into_iter().take(if relatives { 4 } else { 2 }).map(series).collect(),
            marked_x: None,
        };
        chart.to_svg()
    };
    let shown = Signal::derive(move || count(items().into()));
    view! {
        <Spoiler><div class="lesson-chart" inner_html=chart></div></Spoiler>
        {adjustable.then(|| view! { <Slider label=t!("term-n") value=notch min=1 max=25_u32 shown/> })}
    }
}

/// The work of three ways to find the ARI, for items in groups of ten.
#[component]
pub fn Growth() -> impl IntoView {
    let series = |label: String, colour, steps: fn(u32) -> u64| {
        let points: Vec<_> = (1..=6)
            .map(|power| 10_u32.pow(power))
            .map(|items| (f64::from(items), steps(items) as f64))
            .collect();
        Series::new(label, colour, points)
    };
    let tick = |value: u64| (value as f64, count(value));
    let chart = LineChart {
        description: t!("growth-description"),
        x: Axis::logarithmic(t!("term-n"), 10.0..1e6).with_ticks([10, 1000, 100_000].map(tick)),
        y: Axis::logarithmic(t!("growth-steps"), 1.0..1e12),
        series: vec![
            series(t!("growth-pairs"), "--text", pairs),
            series(t!("growth-cells"), "--g3", |items| u64::from(items / 10).pow(2)),
            series(t!("growth-items"), "--accent", u64::from),
        ],
        marked_x: None,
    };
    view! { <div class="lesson-chart" inner_html=chart.to_svg()></div> }
}
