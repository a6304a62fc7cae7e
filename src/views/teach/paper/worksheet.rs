//! One problem of each kind, as Practice deals them for a seed. The key shows only where the link asks for it.

use super::sheet::{Blank, Sheet, Toolbar};
use super::worked_example::WorkedExample;
use crate::address::use_address;
use crate::components::CopyButton;
use crate::questions::wording::{answer_text, prompt, solution, step_label};
use crate::questions::{CellGrid, Given};
use crate::views::teach::navigation::link_to;
use leptos::prelude::*;
use lesson::lab::{Lab, Link, ScoredLab, View};
use lesson::quiz::{Kind, Problem, Step};
use messages::t;
use std::sync::Arc;

const FIRST_SEED: u64 = 1;

/// The kinds before this place in [`Kind::ALL`] fill the first page.
const PAGE_BREAK: usize = 2;

pub fn teachers_link(example: Lab) -> Link {
    let mut link = students_link(Some(example), FIRST_SEED);
    link.set("key", Some("shown"));
    link
}

fn students_link(example: Option<Lab>, seed: u64) -> Link {
    let mut link = link_to(View::Worksheet, example);
    link.seed = Some(seed);
    link
}

#[component]
pub fn Worksheet() -> impl IntoView {
    let address = use_address();
    let seed = Memo::new(move |_| address.link().seed.unwrap_or(FIRST_SEED));
    let example = Memo::new(move |_| address.link().lab);
    let has_key = Memo::new(move |_| address.link().get("key") == Some("shown"));
    let another = move |_| address.edit(|link| link.seed = Some(seed.get_untracked().wrapping_add(1)));
    let share = move |()| {
        let link = students_link(example.get_untracked(), seed.get_untracked());
        address.shareable(&link)
    };
    view! {
        <Toolbar title=t!("sheet-worksheet")>
            <button type="button" class="button" on:click=another>{t!("sheet-another")}</button>
            <Show when=move || has_key.get()><CopyButton label=t!("sheet-copy-students-link") text=share/></Show>
        </Toolbar>
        {move || example.get().map(|lab| view! { <WorkedExample example=Arc::new(ScoredLab::new(lab))/> })}
        {move || view! { <Problems seed=seed.get()/> }}
        {move || has_key.get().then(|| view! { <Key seed=seed.get()/> })}
    }
}

#[component]
fn Problems(seed: u64) -> impl IntoView {
    let page = move |start: usize, kinds: &'static [Kind], reminder: String| {
        view! {
            <Sheet title=t!("sheet-title") version=seed>
                <p class="note">{reminder}</p>
                <ol start=start>{kinds.iter().map(|&kind| view! { <Exercise problem=Problem::new(kind, seed)/> }).collect_view()}</ol>
            </Sheet>
        }
    };
    let (first, second) = Kind::ALL.split_at(PAGE_BREAK);
    (page(1, first, t!("sheet-reminder-pairs")), page(PAGE_BREAK + 1, second, t!("sheet-reminder-terms")))
}

#[component]
fn Exercise(problem: Problem) -> impl IntoView {
    let blank = |&step: &Step| {
        let options: Vec<String> = step.options().into_iter().map(answer_text).collect();
        view! { <Blank label=step_label(&problem, step) options/> }
    };
    let answers = match problem.kind {
        Kind::Table => {
            view! { <CellGrid example=Arc::new(problem.example.clone()) cell=|_| view! { <span class="write-in"></span> }/> }.into_any()
        }
        _ => problem.steps.iter().map(blank).collect_view().into_any(),
    };
    let (task, kind) = (prompt(&problem), problem.kind.id());
    view! {
        <li data-kind=kind>
            <p>{task}</p>
            <div class="paper-problem"><div><Given problem=Arc::new(problem)/></div><div>{answers}</div></div>
        </li>
    }
}

#[component]
fn Key(seed: u64) -> impl IntoView {
    let entry = move |kind| {
        let lines = solution(&Problem::new(kind, seed));
        view! { <li>{lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}</li> }
    };
    view! {
        <Sheet title=t!("sheet-key") version=seed has_name_line=false>
            <ol class="answer-key">{Kind::ALL.map(entry).collect_view()}</ol>
        </Sheet>
    }
}
