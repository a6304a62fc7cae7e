//! Generated problems, checked step by step.

use crate::lab::Link;
use crate::quiz::{Expects, Grade, Kind, Problem, Step};
use crate::ui::App;
use crate::ui::browser::{address, dom};
use crate::ui::parts::controls::{Button, bar, button, choice, labelled};
use crate::ui::parts::copy::Copier;
use crate::ui::parts::problem::problem;
use crate::ui::parts::{IntoPart, Part, alert, block, live, paragraph, run, span, status, text};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

const FIRST: (Kind, u64) = (Kind::Ari, 1);

struct Attempt {
    problem: Problem,
    /// For each step, the text last submitted and its grade.
    graded: Vec<(String, Grade)>,
    hints_shown: usize,
    is_submitted: bool,
}

impl Attempt {
    fn new(kind: Kind, seed: u64) -> Self {
        let problem = Problem::new(kind, seed);
        Self {
            graded: vec![(String::new(), Grade::Blank); problem.steps.len()],
            problem,
            hints_shown: 0,
            is_submitted: false,
        }
    }

    /// `None` until every step is right or one is wrong.
    fn is_right(&self) -> Option<bool> {
        let grades = || self.graded.iter().map(|(_, grade)| grade.is_right());
        if grades().any(|grade| grade == Some(false)) {
            Some(false)
        } else {
            grades().all(|grade| grade.is_some()).then_some(true)
        }
    }

    fn feedback(&self) -> String {
        let steps = self.problem.steps.iter().zip(&self.graded);
        let faults = steps.filter(|(_, (_, grade))| !matches!(grade, Grade::Right | Grade::Blank));
        let name =
            |step: &Step| if self.graded.len() > 1 { format!("{}: ", step.label) } else { String::new() };
        let faults: Vec<String> = faults.map(|(step, (_, grade))| name(step) + &grade.feedback()).collect();
        match self.is_right() {
            _ if !self.is_submitted => String::new(),
            // A lucky guess teaches nothing without its reason.
            Some(true) if self.problem.kind == Kind::Move => {
                format!(
                    "{} {}",
                    Grade::Right.feedback(),
                    self.problem.hints.last().map_or("", String::as_str)
                )
            }
            Some(true) => Grade::Right.feedback(),
            _ if !faults.is_empty() => faults.join("\n"),
            _ if self.graded.iter().any(|(_, grade)| *grade == Grade::Right) => {
                "Right so far. Keep going.".into()
            }
            _ => "Give an answer first.".into(),
        }
    }
}

pub fn practice(app: App) -> Part {
    let link = app.link.get_untracked();
    let attempt = RwSignal::new(Attempt::new(
        Kind::from_id(&link.problem).unwrap_or(FIRST.0),
        link.seed.unwrap_or(FIRST.1),
    ));
    let copier = Copier::default();
    let deal = move |kind: Kind, seed| {
        attempt.set(Attempt::new(kind, seed));
        app.link.update(|link| (link.problem, link.seed) = (kind.id().into(), Some(seed)));
        copier.clear();
        dom::all("form.generated")
            .iter()
            .for_each(|form| form.unchecked_ref::<web_sys::HtmlFormElement>().reset());
    };
    let figure = live(move || {
        let current = attempt.read();
        let Problem { kind, seed, ref hints, .. } = current.problem;
        let hint = match hints.len() - current.hints_shown {
            0 | 1 => "Show the solution",
            _ => "Hint",
        };
        let address = move || {
            address::absolute(&Link { problem: kind.id().into(), seed: Some(seed), ..Link::default() })
        };
        let controls = vec![
            view! { <button class="button primary">"Check"</button> }.into_part(),
            Button::new(hint, move || attempt.write().hints_shown += 1)
                .available(current.hints_shown < hints.len())
                .view(),
            button("New problem", move || deal(kind, seed.wrapping_add(1))),
            copier.button("Share this problem", address),
        ];
        let parts = vec![
            problem(&current.problem, &|index| field(&current, index)),
            block("controls", vec![block("group", controls)]),
            status("feedback", text(current.feedback())),
            status(
                "hints",
                run(hints[..current.hints_shown].iter().map(|hint| span("hint", text(hint))).collect()),
            ),
        ];
        let result = current.is_right().map(|is_right| if is_right { "right" } else { "wrong" });
        let form = view! {
            <form class="generated stack" method="dialog" data-question=kind.id() data-result=result on:submit=move |event| check(app, attempt, &event)>
                {*run(parts)}
            </form>
        };
        let kinds =
            choice("Kind of problem", &Kind::ALL.map(Kind::title), Some(kind as usize), move |index| {
                deal(Kind::ALL[index], seed)
            });
        block("stack", vec![bar(vec![kinds]), form.into_part()])
    });
    run(vec![live(move || unknown_kind(app)), figure, copier.view()])
}

fn unknown_kind(app: App) -> Part {
    let id = &app.link.read().problem;
    let is_unknown = !id.is_empty() && Kind::from_id(id).is_none();
    let known = Kind::ALL.map(Kind::id).join(", ");
    alert(if is_unknown {
        format!("This link names an unknown problem. The kinds are {known}.")
    } else {
        String::new()
    })
}

fn field(attempt: &Attempt, index: usize) -> Part {
    let (step, grade, name) =
        (&attempt.problem.steps[index], attempt.graded[index].1.is_right(), index.to_string());
    let (class, sign) = match grade {
        Some(true) => ("answer right", "✓"),
        Some(false) => ("answer wrong", "✗"),
        None => ("answer", ""),
    };
    let control = match &step.expects {
        Expects::Number { .. } => {
            let invalid = (grade == Some(false)).then_some("true");
            labelled(
                &step.label,
                view! { <input type="text" name=name autocomplete="off" aria-invalid=invalid /> }.into_part(),
            )
        }
        Expects::Choice { options, .. } => {
            let option = |&(option, _): &(&'static str, String)| {
                view! { <label class="option"><input type="radio" name=name.clone() value=option />{option}</label> }.into_part()
            };
            let mut parts = vec![paragraph("symbol", text(&step.label))];
            parts.extend(options.iter().map(option));
            view! { <div class="group" role="radiogroup" aria-label=step.label.clone()>{*run(parts)}</div> }
                .into_part()
        }
    };
    block(class, vec![control, span("sign", text(sign))])
}

fn check(app: App, attempt: RwSignal<Attempt>, event: &web_sys::Event) {
    let Ok(form) = web_sys::FormData::new_with_form(&event_target(event)) else { return };
    let Attempt { problem, graded, hints_shown, is_submitted } = &mut *attempt.write();
    *is_submitted = true;
    for (index, (step, last)) in problem.steps.iter().zip(graded).enumerate() {
        let text = form.get(&index.to_string()).as_string().unwrap_or_default();
        let grade = step.grade(&text);
        // Checking the same answer again, or copying the solution, says nothing about the skill.
        let is_new_try = text != last.0 && last.1 != Grade::Right && *hints_shown < problem.hints.len();
        if is_new_try && grade.is_right().is_some() {
            app.tracker.record(&|progress| progress.record(step.skill, &grade));
        }
        *last = (text, grade);
    }
}
