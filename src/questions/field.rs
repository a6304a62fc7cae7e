//! The place to answer one step of a problem.

use super::wording;
use crate::components::Symbol;
use ari_lab::ari::Term;
use leptos::prelude::*;
use lesson::quiz::{Answer, Attempt, Grade, Step};
use messages::t;

/// A step's label, its field or its options, and the mark that it has earned.
#[component]
pub fn StepField(attempt: RwSignal<Attempt>, index: usize) -> impl IntoView {
    let (step, label) = attempt.with_untracked(|attempt| {
        let step = attempt.problem().steps[index];
        (step, wording::step_label(attempt.problem(), step))
    });
    let grade = Memo::new(move |_| attempt.read().grade(index));
    let entry = Memo::new(move |_| attempt.read().entries()[index].clone());
    let option = |option: Answer| {
        view! {
            <label class="option">
                <input
                    type="radio"
                    name=index
                    prop:checked=move || entry.get() == option.entry()
                    on:change=move |_| attempt.write().enter(index, option.entry())
                />
                <span>{wording::answer_text(option)}</span>
            </label>
        }
    };
    // The keypad for digits has no minus sign and no slash, so only counts ask for it.
    let is_count = !matches!(step, Step::Term(Term::E | Term::M | Term::Ari));
    let input = |label: String| {
        view! {
            <input
                type="text"
                inputmode=is_count.then_some("numeric")
                autocomplete="off"
                spellcheck="false"
                aria-label=label
                aria-invalid=move || (grade.get().and_then(Grade::is_right) == Some(false)).then_some("true")
                prop:value=entry
                on:input:target=move |event| attempt.write().enter(index, event.target().value())
            />
        }
    };
    let control = match step {
        Step::Cell { .. } => input(label).into_any(),
        Step::Term(term) => view! { <label><span><Symbol term/>" ="</span>{input(label)}</label> }.into_any(),
        Step::Pair(..) | Step::Move { .. } => view! {
            <div class="options" role="radiogroup" aria-label=label.clone()>
                <span aria-hidden="true">{label.clone()}</span>
                {step.options().into_iter().map(option).collect_view()}
            </div>
        }
        .into_any(),
    };
    view! { <div class="step-field">{control}<span class="sign">{move || grade.get().and_then(sign)}</span></div> }
}

fn sign(grade: Grade) -> Option<impl IntoView> {
    let (class, sign, label) = match grade {
        Grade::Blank | Grade::Unreadable => return None,
        Grade::Right => ("right", "✓", t!("problem-right")),
        Grade::FollowsThrough => ("follows", "→", t!("problem-method-right")),
        _ => ("wrong", "✗", t!("question-wrong")),
    };
    Some(view! { <span class=class role="img" aria-label=label>{sign}</span> })
}
