use super::editor::Editor;
use super::narration::explanation;
use super::pairs::PairTriangle;
use super::{LabState, MovableBoard, Narration, ScoreRuler};
use crate::address::use_address;
use crate::components::wording::score_name;
use crate::components::{
    Choice, ContingencyTable, CopyButton, Formula, ScoreValue, Spoiler, TermValue, WorkingLine,
};
use ari_lab::ari::{Score, Term};
use leptos::prelude::*;
use lesson::lab::{Edit, Highlight, Link, Preset};
use messages::t;

/// The lab that the address holds, with its presets, its table and its working.
#[component]
pub fn LabFigure() -> impl IntoView {
    let address = use_address();
    let state = LabState::in_address(address);
    let (is_editing, shows_more) = (RwSignal::new(false), RwSignal::new(false));
    let table_text = RwSignal::new(String::new());
    let share = move |()| {
        let link = Link::to_lab(state.lab.read_untracked().lab.clone());
        address.shareable(&link)
    };
    view! {
        <div class="lab" on:keydown=move |event| state.undo_by_key(&event)>
            <div class="lab-bar">
                <Presets state/>
                <div class="row">
                    <button
                        type="button"
                        class="button quiet"
                        aria-disabled=move || (!state.history().read().can_undo()).to_string()
                        on:click=move |_| state.undo()
                    >
                        {t!("lab-undo")}
                    </button>
                    <button
                        type="button"
                        class="button quiet"
                        aria-disabled=move || (!state.history().read().can_redo()).to_string()
                        on:click=move |_| state.redo()
                    >
                        {t!("lab-redo")}
                    </button>
                    <button type="button" class="button quiet" on:click=move |_| state.edit(Edit::Load(address.starting_lab()))>
                        {t!("lab-reset")}
                    </button>
                    <Toggle label=t!("lab-edit") is_open=is_editing/>
                </div>
            </div>
            <div class="lab-toy">
                <MovableBoard state edits_items=true/>
                <ScoreRuler terms=state.terms/>
                <Narration state/>
            </div>
            <Show when=move || is_editing.get()><Editor state table_text/></Show>
            <Breakdown state/>
            <div class="row lab-foot">
                <Toggle label=t!("lab-more") is_open=shows_more/>
                <CopyButton label=t!("lab-share") text=share/>
            </div>
            <Show when=move || shows_more.get()>
                <div class="lab-more"><Spoiler><PairTriangle state/></Spoiler><OtherScores state/></div>
            </Show>
        </div>
    }
}

#[component]
fn Toggle(label: String, is_open: RwSignal<bool>) -> impl IntoView {
    view! {
        <button
            type="button"
            class="button quiet"
            aria-expanded=move || is_open.get().to_string()
            on:click=move |_| is_open.update(|is_open| *is_open = !*is_open)
        >
            {label}
        </button>
    }
}

#[component]
fn Presets(state: LabState) -> impl IntoView {
    let title = |preset| match preset {
        Preset::Fixture => t!("preset-fixture"),
        Preset::Singletons => t!("preset-singletons"),
        Preset::Random { .. } => t!("preset-random"),
        Preset::Perfect => t!("preset-perfect"),
    };
    let current = move || state.lab.read().lab.preset();
    let selected = Signal::derive(move || {
        Preset::ALL.into_iter().find(|preset| current().map(Preset::id) == Some(preset.id()))
    });
    let load = move |preset: Preset| {
        let preset = match (preset, untrack(current)) {
            // A second press shuffles again.
            (Preset::Random { .. }, Some(Preset::Random { seed })) => {
                Preset::Random { seed: seed.wrapping_add(1) }
            }
            _ => preset,
        };
        state.edit(Edit::Load(preset.lab()));
    };
    let options = Preset::ALL.map(|preset| (preset, title(preset))).to_vec();
    view! { <Choice label=t!("lab-presets") options selected on_select=load/> }
}

/// The table, the six terms and the formula, each linked to the pairs that it counts.
#[component]
fn Breakdown(state: LabState) -> impl IntoView {
    let lit = Memo::new(move |_| {
        state.highlight.get().map(|highlight| highlight.linked(&state.lab.read())).unwrap_or_default()
    });
    let table = Signal::derive(move || state.lab.read().table.clone());
    let line = move |term| {
        let highlight = Highlight::Term(term);
        view! {
            <button
                type="button"
                class="working-line"
                class:lit=move || lit.read().contains(&highlight)
                on:pointerenter=move |_| state.hovered.set(Some(highlight))
                on:pointerleave=move |_| state.hovered.set(None)
                on:click=move |_| state.pin(highlight)
            >
                <WorkingLine term table/>
            </button>
        }
    };
    let figure =
        move |term, name| view! { <div><dt>{name}</dt><dd><TermValue term terms=state.terms/></dd></div> };
    view! {
        <div class="breakdown">
            <div
                class="scroll"
                role="group"
                tabindex="0"
                aria-label=t!("lab-table")
                on:keydown=move |event| state.steer(&event, Highlight::next_cell)
            >
                <ContingencyTable lab=state.lab lit on_hover=move |highlight| state.hovered.set(highlight) on_pick=move |highlight| state.pin(highlight)/>
            </div>
            <div class="working">{Term::BREAKDOWN.map(line).collect_view()}</div>
            <div class="stack">
                <Formula terms=state.terms/>
                <Spoiler><p class="note">{move || explanation(&state.terms.read())}</p></Spoiler>
                <dl class="figures">
                    {figure(Term::Ri, score_name(Score::Ri))}
                    {figure(Term::Purity, score_name(Score::Purity))}
                    {figure(Term::N, t!("term-n"))}
                </dl>
            </div>
        </div>
    }
}

#[component]
fn OtherScores(state: LabState) -> impl IntoView {
    let line = move |score| {
        let value = Signal::derive(move || state.lab.read().table.score(score));
        view! { <div><dt>{score_name(score)}</dt><dd><ScoreValue score value/></dd></div> }
    };
    view! { <dl class="score-list">{Score::ALL.map(line).collect_view()}</dl> }
}
