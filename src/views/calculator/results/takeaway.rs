//! What do I take away?

use super::compares_clusterings;
use super::heat_map::HeatMapFigure;
use super::methods_text::methods_text;
use crate::address::LAB_FRAGMENT;
use crate::components::CopyButton;
use leptos::prelude::*;
use lesson::lab::{Lab, Link, View};
use messages::t;
use report::{Csv, Report, Script};
use std::sync::Arc;

#[component]
pub fn Takeaway(report: Signal<Arc<Report>>, on_download: Callback<Csv>) -> impl IntoView {
    let download = move |csv: Csv, label: String| {
        view! { <button type="button" class="button quiet" on:click=move |_| on_download.run(csv)>{label}</button> }
    };
    let methods = Memo::new(move |_| methods_text(&report.read()));
    view! {
        <HeatMapFigure report/>
        <OpenInLab report/>
        <div>
            <div class="row downloads" role="group" aria-label=t!("results-download-tables")>
                <span aria-hidden="true">{t!("results-download-tables")}</span>
                {download(Csv::Contingency, t!("results-download-contingency"))}
                {download(Csv::Classes, t!("results-download-classes"))}
                <Show when=move || compares_clusterings(&report.read())>
                    {download(Csv::Clusterings, t!("results-download-clusterings"))}
                    {download(Csv::Agreement, t!("results-download-agreement"))}
                </Show>
            </div>
            <details>
                <summary>{t!("results-methods")}</summary>
                <div class="stack">
                    <blockquote>{move || methods.get().into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}</blockquote>
                    <CopyButton label=t!("results-copy-methods") text=move |()| Ok(methods.read().join("\n\n"))/>
                </div>
            </details>
            <CodeSample
                title=t!("results-python")
                copy_label=t!("results-copy-python")
                script=Memo::new(move |_| report.read().code.python.clone())
            />
            <CodeSample
                title=t!("results-r")
                copy_label=t!("results-copy-r")
                script=Memo::new(move |_| report.read().code.r.clone())
            />
        </div>
    }
}

/// The lab gets the counts alone, so that no label of the reader's enters the address.
#[component]
fn OpenInLab(report: Signal<Arc<Report>>) -> impl IntoView {
    move || {
        let lab = Lab::from_table(&report.read().heat_map.table()?)?;
        let mut link = Link::default();
        (link.lab, link.view) = (Some(lab), Some(View::Lesson));
        let href = format!("{}#{LAB_FRAGMENT}", link.query());
        Some(view! { <p><a class="button" href=href>{t!("results-open-in-lab")}</a></p> })
    }
}

#[component]
fn CodeSample(title: String, copy_label: String, script: Memo<Option<Script>>) -> impl IntoView {
    let note = move || match script.read().as_ref().map(|script| script.reads_files) {
        Some(true) => t!("results-code-reads-files"),
        Some(false) => t!("results-code-holds-counts"),
        None => t!("results-code-too-large"),
    };
    let text = move || script.get().map(|script| script.text).unwrap_or_default();
    view! {
        <details>
            <summary>{title}</summary>
            <div class="stack">
                <p class="note">{note}</p>
                <Show when=move || script.read().is_some()>
                    <pre><code>{text}</code></pre>
                    <CopyButton label=copy_label.clone() text=move |()| Ok(text())/>
                </Show>
            </div>
        </details>
    }
}
