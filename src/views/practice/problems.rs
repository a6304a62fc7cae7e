//! Generated problems. The address says which one is open.

use super::problem_link::{Asks, ProblemLink};
use crate::address::use_address;
use crate::browser;
use crate::components::{Alert, Choice, CopyButton};
use crate::questions::{ProblemForm, use_progress, wording};
use leptos::html::Div;
use leptos::prelude::*;
use lesson::quiz::{Attempt, Kind, Outcome, Skill};
use messages::t;

#[component]
pub fn Problems() -> impl IntoView {
    let (address, progress, holder) = (use_address(), use_progress(), NodeRef::<Div>::new());
    let linked = Memo::new(move |_| ProblemLink::read(&address.link()));
    let open = Memo::new(move |_| linked.read().0);
    // The work on every problem is kept for the visit, so that looking at another one loses nothing.
    let attempts = StoredValue::new(Vec::<(ProblemLink, ArcRwSignal<Attempt>)>::new());
    let attempt_at = move |link: ProblemLink| {
        let mut attempts = attempts.write_value();
        let kept = attempts.iter().find(|(other, _)| *other == link).map(|(_, attempt)| attempt.clone());
        kept.unwrap_or_else(|| {
            let attempt = ArcRwSignal::new(Attempt::new(link.problem()));
            attempts.push((link, attempt.clone()));
            attempt
        })
    };
    let outcome = Memo::new(move |_| attempt_at(open.get()).read().outcome());

    let choose_kind = move |kind: Kind| {
        let current = open.get_untracked();
        address.edit(|link| ProblemLink { kind, asks: Asks::AsDealt, ..current }.write(link));
    };
    // These buttons are below the problem, so the reader is taken up to the new one.
    let go_to = Callback::new(move |problem: ProblemLink| {
        address.edit(|link| problem.write(link));
        browser::after_render(move || {
            let Some(holder) = holder.get_untracked() else { return };
            if holder.get_bounding_client_rect().top() < 0.0 {
                holder.scroll_into_view();
            }
            _ = holder.focus();
        });
    });
    let deal = move |_| go_to.run(progress.with(|progress| open.get().next(progress)));
    let share =
        move |()| address.shareable(&open.get_untracked().alone()).ok_or_else(|| t!("share-needs-host"));
    let kinds = Kind::ALL.map(|kind| (kind, wording::kind_title(kind))).to_vec();
    let selected = Signal::derive(move || Some(open.get().kind));
    view! {
        <div class="problems stack">
            <Alert message=Signal::derive(move || linked.read().1.clone())/>
            <div class="live-only"><Choice label=t!("practice-kinds") options=kinds selected on_select=choose_kind/></div>
            <div tabindex="-1" node_ref=holder>
                <For each=move || [open.get()] key=|link| link.alone().query() let:link>
                    <ProblemForm attempt=attempt_at(link).into() id=link.id()/>
                </For>
            </div>
            <Offer open outcome go_to/>
            <div class="row live-only">
                <button type="button" class="button" on:click=deal>{t!("practice-new-problem")}</button>
                <CopyButton label=t!("practice-share") text=share/>
            </div>
        </div>
    }
}

/// Offers what would help this student most: their own table in steps, or the step that they get wrong.
#[component]
fn Offer(
    open: Memo<ProblemLink>,
    outcome: Memo<Option<Outcome>>,
    go_to: Callback<ProblemLink>,
) -> impl IntoView {
    let progress = use_progress();
    let weakest = move || {
        let (open, (skill, tally)) = (open.get(), progress.with(|progress| progress.weakest())?);
        let (kind, asks) = match skill {
            Skill::Step(term) => (Kind::Steps, Asks::Only(term)),
            Skill::Problems(kind) => (kind, Asks::AsDealt),
            Skill::Concepts => return None,
        };
        let (wrong, tries) = (tally.tries - tally.right, tally.tries);
        let (reason, action) = match skill {
            _ if (kind, asks) == (open.kind, open.asks) => return None,
            Skill::Step(term) => (
                t!("practice-weak-step", term = term.symbol(), wrong = wrong, tries = tries),
                t!("practice-drill-step", term = term.symbol()),
            ),
            _ => (
                t!("practice-weak-kind", kind = wording::kind_title(kind), wrong = wrong, tries = tries),
                t!("practice-drill-kind"),
            ),
        };
        Some((reason, action, progress.with(|progress| ProblemLink { kind, asks, ..open }.next(progress))))
    };
    let in_steps = move || {
        let open = open.get();
        let is_stuck =
            (open.kind, open.asks) == (Kind::Ari, Asks::AsDealt) && outcome.get() == Some(Outcome::Wrong);
        let problem = ProblemLink { asks: Asks::EveryStep, ..open };
        is_stuck.then(|| (t!("practice-stuck"), t!("practice-in-steps"), problem))
    };
    move || {
        let (reason, action, problem) = in_steps().or_else(weakest)?;
        Some(view! {
            <p class="offer row">
                <span>{reason}</span>
                <button type="button" class="button" on:click=move |_| go_to.run(problem)>{action}</button>
            </p>
        })
    }
}
