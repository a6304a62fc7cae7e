//! The heat map, shown exactly as it is downloaded.

use super::Scroller;
use crate::browser;
use crate::components::Choice;
use leptos::prelude::*;
use leptos::task::spawn_local;
use messages::t;
use report::{Axis, Drawing, HeatMapText, Report, Shading};
use std::sync::Arc;

/// On a narrow screen the picture shrinks this far, and then scrolls, so that its text can be read.
const LEAST_SCALE: f64 = 0.65;
/// This gives about 300 dots to the inch, which journals ask for.
const PNG_SCALE: f64 = 3.2;
/// Safari on a phone refuses a larger canvas.
const MOST_PIXELS: f64 = 16e6;

#[component]
pub fn HeatMapFigure(report: Signal<Arc<Report>>) -> impl IntoView {
    let shading = RwSignal::new(Shading::Shares);
    let drawing = Memo::new(move |_| report.with(|report| draw(report, shading.get())));
    let least_width = move || format!("{:.0}px", LEAST_SCALE * f64::from(drawing.read().width));
    let has_png_failed = RwSignal::new(false);
    let save_svg = move |_| browser::download("heat-map.svg", "image/svg+xml", &drawing.read().svg);
    let save_png = move |_| {
        let Drawing { svg, width, height } = drawing.get();
        let scale = PNG_SCALE.min((MOST_PIXELS / (f64::from(width) * f64::from(height))).sqrt());
        spawn_local(async move {
            has_png_failed.try_set(browser::download_png("heat-map.png", &svg, scale).await.is_err());
        });
    };
    view! {
        <div class="row heat-map-controls">
            <Choice
                label=t!("results-shading")
                options=vec![(Shading::Shares, t!("results-shading-shares")), (Shading::Counts, t!("results-shading-counts"))]
                selected=Signal::derive(move || Some(shading.get()))
                on_select=move |choice| shading.set(choice)
            />
            <div>
                <button type="button" class="button quiet" on:click=save_svg>{t!("results-download-svg")}</button>
                <button type="button" class="button quiet" on:click=save_png>{t!("results-download-png")}</button>
                <span class="note" role="status">{move || has_png_failed.get().then(|| t!("results-png-failed"))}</span>
            </div>
        </div>
        <Scroller label=t!("results-heat-map")>
            <div class="heat-map" style:min-width=least_width inner_html=move || drawing.read().svg.clone()></div>
        </Scroller>
    }
}

fn draw(Report { headline, heat_map, .. }: &Report, shading: Shading) -> Drawing {
    let (reference, clusters) = (&headline.reference_name, &headline.clusters_name);
    let title = |axis: &Axis, name: &String| match axis {
        Axis::Named(_) => name.clone(),
        Axis::Banded { groups, bands } => {
            t!("results-heat-map-banded", name = name, groups = groups, bands = bands)
        }
    };
    let colour_bar = match (shading, &heat_map.classes) {
        (Shading::Shares, Axis::Named(_)) => t!("results-heat-map-shares"),
        (Shading::Shares, Axis::Banded { .. }) => t!("results-heat-map-band-shares"),
        (Shading::Counts, _) => t!("results-heat-map-counts"),
    };
    let words = HeatMapText {
        description: t!("results-heat-map-description", reference = reference, clusters = clusters),
        class_axis: title(&heat_map.classes, reference),
        cluster_axis: title(&heat_map.clusters, clusters),
        colour_bar,
        number: messages::count,
    };
    heat_map.draw(shading, &words)
}
