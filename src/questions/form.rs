//! A problem to answer on screen.

use super::at_hand::AtHand;
use super::field::StepField;
use super::{CellGrid, Given, use_progress, wording};
use crate::components::{Symbol, Working, use_concealment};
use ari_lab::ari::Term;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use lesson::quiz::{Attempt, Grade, Kind, Outcome, Problem, Step};
use messages::t;
use std::sync::Arc;

#[component]
pub fn ProblemForm(
    /// The work so far. Its problem stays the same for as long as the form is shown.
    attempt: RwSignal<Attempt>,
    /// Names the problem in saved progress.
    id: String,
    /// What to do next, which is shown under the verdict.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let problem = Arc::new(attempt.read_untracked().problem().clone());
    let (progress, id) = (use_progress(), StoredValue::new(id));
    let outcome = Memo::new(move |_| attempt.read().outcome());
    let is_right = move || outcome.get() == Some(Outcome::Right);
    let asked_for_solution = RwSignal::new(false);
    let shows_solution = Memo::new(move |_| is_right() || asked_for_solution.get());
    let check = move |event: SubmitEvent| {
        event.prevent_default();
        progress.update(|progress| attempt.write().check(&id.read_value(), progress));
    };
    let show_solution = move |_| {
        progress.update(|progress| progress.record_answer_seen(&id.read_value()));
        asked_for_solution.set(true);
    };
    let result = move || match outcome.get()? {
        Outcome::Right => Some("right"),
        Outcome::Wrong => Some("wrong"),
        Outcome::Empty | Outcome::Unreadable | Outcome::Unfinished => None,
    };
    let is_solved = move || progress.with(|progress| progress.is_solved(&id.read_value()));
    let is_uncounted =
        move || is_right() && progress.with(|progress| progress.has_seen_answer(&id.read_value()));
    let (kind, prompt, solved) = (problem.kind, wording::prompt(&problem), problem.clone());
    view! {
        <form class="problem-form" method="dialog" data-question=kind.id() data-result=result on:submit=check>
            <p class="prompt">
                {prompt}<Show when=is_solved>" "<span class="solved">{t!("question-solved")}</span></Show>
            </p>
            <div class="given"><Given problem=problem.clone()/></div>
            <div class="answers stack">
                <Fields attempt problem/>
                <div class="row live-only">
                    <button class="button primary">{t!("problem-check")}</button>
                    <button
                        type="button"
                        class="button quiet"
                        aria-disabled=move || shows_solution.get().to_string()
                        on:click=show_solution
                    >
                        {t!("problem-show-solution")}
                    </button>
                </div>
                <div class="verdict" role="status">
                    {move || verdict(&attempt.read())}
                    <Show when=is_uncounted>" "<span class="note">{t!("problem-not-counted")}</span></Show>
                </div>
                {children.map(|children| children())}
            </div>
            // The working takes the place of the formula, which it repeats with numbers.
            <Show when=move || shows_solution.get() fallback=move || view! { <AtHand kind/> }>
                <Solution problem=solved.clone()/>
            </Show>
        </form>
    }
}

#[component]
fn Fields(attempt: RwSignal<Attempt>, problem: Arc<Problem>) -> impl IntoView {
    if problem.kind == Kind::Table {
        let cell = move |index| view! { <StepField attempt index/> };
        let example = Arc::new(problem.example.clone());
        return view! { <CellGrid example cell/><p class="note">{t!("problem-empty-cells")}</p> }.into_any();
    }
    let given = |term| {
        let value = problem.example.terms.get(term).map(messages::fraction);
        view! { <span><Symbol term/>" = "{value}</span> }
    };
    let givens: Vec<_> = problem.given_terms().into_iter().map(given).collect();
    let has_many = problem.steps.len() > 1;
    let field = |index| {
        let remark = move || step_remark(&attempt.read(), index).filter(|_| has_many);
        view! { <div><StepField attempt index/><p class="step-remark" aria-live="polite">{remark}</p></div> }
    };
    view! {
        {(!givens.is_empty()).then(|| view! { <p class="given-terms">{givens}</p> })}
        <div class="step-fields">{(0..problem.steps.len()).map(field).collect_view()}</div>
    }
    .into_any()
}

/// What is wrong with one step, if anything is.
fn step_remark(attempt: &Attempt, index: usize) -> Option<String> {
    let grade = attempt.grade(index).filter(|grade| !matches!(grade, Grade::Blank | Grade::Right))?;
    Some(wording::feedback(attempt.problem(), attempt.problem().steps[index], grade))
}

fn verdict(attempt: &Attempt) -> Option<String> {
    let problem = attempt.problem();
    let is_table = problem.kind == Kind::Table;
    Some(match attempt.outcome()? {
        Outcome::Empty => t!("problem-answer-first"),
        Outcome::Right => t!("problem-right"),
        Outcome::Unfinished if is_table => {
            t!("problem-items-left", count = problem.items_left(attempt.entries()))
        }
        Outcome::Unfinished => t!("problem-keep-going"),
        Outcome::Unreadable if is_table => t!("problem-unreadable-count"),
        // These have no room for a remark beside each step, or no need of one.
        _ if is_table || problem.steps.len() == 1 => {
            (0..problem.steps.len()).find_map(|index| step_remark(attempt, index))?
        }
        Outcome::Unreadable | Outcome::Wrong => t!("problem-see-remarks"),
    })
}

#[component]
fn Solution(problem: Arc<Problem>) -> impl IntoView {
    let concealment = use_concealment();
    let working = move || {
        if concealment.hides_any() {
            view! { <p>{t!("problem-solution-hidden")}</p> }.into_any()
        } else if problem.steps.contains(&Step::Term(Term::Ari)) {
            let last_line = wording::term_line(&problem.example, Term::Ari);
            view! { <Working table=problem.example.table.clone()/><p class="note">{last_line}</p> }.into_any()
        } else {
            wording::solution(&problem)
                .into_iter()
                .map(|line| view! { <p>{line}</p> })
                .collect_view()
                .into_any()
        }
    };
    view! { <div class="solution"><p><b>{t!("problem-solution")}</b></p>{working}</div> }
}
