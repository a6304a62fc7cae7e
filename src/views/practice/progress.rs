//! How the reader has done so far. Only what they have tried is listed.

use crate::browser;
use crate::components::CopyButton;
use crate::questions::{use_progress, wording};
use leptos::html::Div;
use leptos::prelude::*;
use lesson::quiz::{Progress, Puzzle, Skill, Tally};
use messages::t;

struct Row {
    name: String,
    standing: String,
    /// How much of the row's bar is filled, from 0 to 1.
    share: f64,
}

#[component]
pub fn ProgressReport() -> impl IntoView {
    let (progress, report, is_confirming) = (use_progress(), NodeRef::<Div>::new(), RwSignal::new(false));
    let has_progress = move || progress.with(|progress| *progress != Progress::default());
    let skills = move || {
        let row = |Row { name, standing, share }| {
            view! {
                <div class="skill">
                    <dt>{name}</dt>
                    <dd><span class="meter" style=format!("--share: {share:.2}")></span>{standing}</dd>
                </div>
            }
        };
        match progress.with(rows) {
            rows if rows.is_empty() => view! { <p class="note">{t!("progress-none")}</p> }.into_any(),
            rows => view! { <dl class="skills">{rows.into_iter().map(row).collect_view()}</dl> }.into_any(),
        }
    };
    let mistake_list = move || {
        let items: Vec<_> =
            progress.with(mistakes).into_iter().map(|line| view! { <li>{line}</li> }).collect();
        (!items.is_empty()).then(|| view! { <div><b>{t!("progress-mistakes")}</b><ul>{items}</ul></div> })
    };
    let erase = move |_| {
        browser::focus(report.get_untracked());
        is_confirming.set(false);
        progress.erase();
    };
    view! {
        <div class="progress-report stack" tabindex="-1" node_ref=report>
            {skills}
            {mistake_list}
            <Show when=move || !progress.is_saved()><p class="note">{t!("progress-unsaved")}</p></Show>
            <Show when=has_progress>
                <div class="row">
                    <CopyButton label=t!("progress-copy") text=move |()| Ok(progress.with(summary))/>
                    <button type="button" class="button quiet" on:click=move |_| is_confirming.set(!is_confirming.get())>
                        {move || if is_confirming.get() { t!("progress-keep") } else { t!("progress-reset") }}
                    </button>
                    <Show when=move || is_confirming.get()>
                        <button type="button" class="button" on:click=erase>{t!("progress-erase")}</button>
                    </Show>
                </div>
            </Show>
        </div>
    }
}

fn rows(progress: &Progress) -> Vec<Row> {
    let skill = |(skill, Tally { right, tries })| Row {
        name: match skill {
            Skill::Concepts => t!("progress-concepts"),
            Skill::Problems(kind) => wording::kind_title(kind),
            Skill::Step(term) => t!("progress-step", term = term.symbol()),
        },
        standing: t!("progress-right", right = right, tries = tries),
        share: right as f64 / tries as f64,
    };
    let solved = Puzzle::ALL.iter().filter(|puzzle| progress.is_solved(puzzle.id())).count();
    let puzzles = (solved > 0).then(|| Row {
        name: t!("progress-puzzles"),
        standing: t!("progress-solved", solved = solved, all = Puzzle::ALL.len()),
        share: solved as f64 / Puzzle::ALL.len() as f64,
    });
    progress.tallies().into_iter().map(skill).chain(puzzles).collect()
}

fn mistakes(progress: &Progress) -> Vec<String> {
    let line =
        |(mistake, count)| t!("progress-mistake", name = wording::mistake_name(mistake), count = count);
    progress.mistakes().into_iter().map(line).collect()
}

fn summary(progress: &Progress) -> String {
    let mut lines = vec![t!("progress-title")];
    lines.extend(
        rows(progress).iter().map(|row| t!("progress-line", name = row.name, standing = row.standing)),
    );
    let mistakes = mistakes(progress);
    if !mistakes.is_empty() {
        lines.extend([String::new(), t!("progress-mistakes")]);
    }
    [lines, mistakes].concat().join("\n")
}
