//! The lesson's first problem, which is worked one term at a time.

mod links;
mod luck;
mod prompts;
mod scales;

use super::field::StepField;
use super::{use_progress, wording};
use crate::browser;
use crate::components::{ContingencyTable, Symbol, Working};
use ari_lab::ari::Term;
use leptos::ev::SubmitEvent;
use leptos::html::Form;
use leptos::prelude::*;
use lesson::lab::{Highlight, Lab, ScoredLab};
use lesson::quiz::{Attempt, Grade, Problem, STEP_TERMS, Step};
use links::LinkedPhotos;
use luck::LuckyTiles;
use messages::{fraction, t};
use prompts::{hint, question, speaks_of_table, title};
use scales::{Halfway, Ruler};
use std::sync::Arc;

/// Names the problem in the page and in saved progress.
const ID: &str = "guided";

/// Four cats, three dogs and two birds in two albums. Every term is a different whole number.
const CLASSES: [u32; 9] = [0, 0, 0, 0, 1, 1, 1, 2, 2];
const CLUSTERS: [u32; 9] = [0, 0, 0, 0, 0, 0, 1, 1, 1];

/// The size of every picture, in its own units.
const WIDTH: f64 = 360.0;
const HEIGHT: f64 = 220.0;

#[component]
pub fn GuidedProblem() -> impl IntoView {
    let example = Arc::new(ScoredLab::new(Lab::numbered(&CLASSES, &CLUSTERS).with_animals()));
    let problem = StoredValue::new(Problem::in_steps((*example).clone(), &STEP_TERMS));
    let attempt = RwSignal::new(Attempt::new(problem.get_value()));
    let (progress, form, index) = (use_progress(), NodeRef::<Form>::new(), RwSignal::new(0));
    let term = Memo::new(move |_| STEP_TERMS[index.get()]);
    let grade = Memo::new(move |_| attempt.read().grade(index.get()));
    let is_answered = Memo::new(move |_| grade.get() == Some(Grade::Right));
    let is_finished = Memo::new(move |_| is_answered.get() && term.get() == Term::Ari);
    // The later steps are still empty, and are not yet to be told so.
    let was_checked = RwSignal::new(false);

    let focus = move |selector: &'static str| {
        browser::after_render(move || {
            let Some(form) = form.get_untracked() else { return };
            browser::focus(browser::select_all(&form, selector).first());
        });
    };
    let go_to = move |step: usize| {
        index.set(step);
        was_checked.set(false);
    };
    let check = move || {
        progress.update(|progress| attempt.write().check(ID, progress));
        was_checked.set(true);
        if is_finished.get_untracked() {
            focus(".guided-working");
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if !is_answered.get_untracked() {
            check();
        } else if !is_finished.get_untracked() {
            go_to(index.get_untracked() + 1);
            focus("input");
        }
    };
    let reveal = move |_| {
        let (index, step) = (index.get_untracked(), Step::Term(term.get_untracked()));
        progress.update(|progress| attempt.read_untracked().record_step_seen(ID, index, progress));
        attempt.write().enter(index, problem.read_value().answer(step).entry());
        check();
        focus(".primary:not([hidden])");
    };
    let verdict = move || match (grade.get()?, term.get()) {
        (Grade::Right, term) => Some(wording::term_line(&problem.read_value().example, term)),
        (Grade::Blank, _) if !was_checked.get() => None,
        (grade, term) if speaks_of_table(grade) => Some(hint(term)),
        (grade, term) => Some(wording::feedback(&problem.read_value(), Step::Term(term), grade)),
    };
    let result = move || grade.get()?.is_right().map(|_| if is_answered.get() { "right" } else { "wrong" });
    let action = move || match STEP_TERMS.get(index.get() + 1) {
        Some(next) if is_answered.get() => t!("guided-next", term = next.symbol()),
        _ => t!("problem-check"),
    };
    let (terms, table) = (example.terms, example.table.clone());
    let lit = Memo::new(move |_| Highlight::Term(term.get()).linked(&problem.read_value().example));
    view! {
        <form class="guided" method="dialog" node_ref=form data-question=ID data-result=result on:submit=submit>
            <Trail attempt index go_to/>
            <div class="guided-given">
                <Picture example=example.clone() term is_answered/>
                <ContingencyTable lab=example lit/>
            </div>
            <div class="guided-step stack live-only">
                <p aria-live="polite">
                    <b class=move || term.get().symbol()>{move || title(term.get())}</b>" "
                    {move || question(term.get(), &terms)}
                </p>
                <div class="row">
                    {move || view! { <StepField attempt index=index.get()/> }}
                    <button class="button primary" hidden=is_finished>{action}</button>
                    <button type="button" class="button quiet" hidden=is_answered on:click=reveal>{t!("guided-show")}</button>
                </div>
                <div class="verdict" role="status">{verdict}</div>
            </div>
            <div class="guided-working" tabindex="-1" class:still-only=move || !is_finished.get()>
                <p><b>{t!("guided-whole-working")}</b></p>
                <Working table/>
                <p class="live-only"><a href="?view=practice#view-practice">{t!("guided-practise")}</a></p>
            </div>
        </form>
    }
}

/// The seven steps, each with its value once it is known. The reader can return to any that they have reached.
#[component]
fn Trail(
    attempt: RwSignal<Attempt>,
    index: RwSignal<usize>,
    go_to: impl Fn(usize) + Copy + 'static,
) -> impl IntoView {
    let is_known = move |step: usize| attempt.read().grade(step) == Some(Grade::Right);
    let stop = move |(step, term): (usize, Term)| {
        let value =
            move || attempt.read().problem().example.terms.get(term).filter(|_| is_known(step)).map(fraction);
        view! {
            <button
                type="button"
                class=term.symbol()
                class:known=move || is_known(step)
                disabled=move || !(0..step).all(is_known)
                aria-current=move || (index.get() == step).then_some("step")
                on:click=move |_| go_to(step)
            >
                <Symbol term/>" "<span>{value}</span>
            </button>
        }
    };
    let stops = STEP_TERMS.into_iter().enumerate().map(stop).collect_view();
    view! { <div class="trail live-only" role="group" aria-label=t!("guided-steps")>{stops}</div> }
}

#[component]
fn Picture(example: Arc<ScoredLab>, term: Memo<Term>, is_answered: Memo<bool>) -> impl IntoView {
    // One drawing serves the four counts, so that its photos can travel between them.
    let drawing =
        Memo::new(move |_| Some(term.get()).filter(|term| matches!(term, Term::E | Term::M | Term::Ari)));
    let terms = example.terms;
    let contents = move || match drawing.get() {
        None => view! { <LinkedPhotos example=example.clone() term is_answered/> }.into_any(),
        Some(Term::E) => view! { <LuckyTiles terms is_answered/> }.into_any(),
        Some(Term::M) => view! { <Halfway terms is_answered/> }.into_any(),
        Some(_) => view! { <Ruler terms is_answered/> }.into_any(),
    };
    let description = move || match term.get() {
        Term::S | Term::A | Term::B | Term::T => t!("guided-photos-described"),
        term => question(term, &terms),
    };
    view! {
        <svg class="guided-picture" viewBox=format!("0 0 {WIDTH} {HEIGHT}") role="img" aria-label=description>{contents}</svg>
    }
}
