//! Generated problems. The address says which one is open.

use super::problem_link::{Asks, ProblemLink};
use crate::address::use_address;
use crate::browser;
use crate::components::{Alert, Choice, CopyButton};
use crate::questions::{ProblemForm, use_progress, wording};
use leptos::html::Div;
use leptos::prelude::*;
use lesson::quiz::{Attempt, Kind, Outcome, Progress, Skill};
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
    let share = move |()| address.shareable(&open.get_untracked().alone());
    let form = move |link: ProblemLink| {
        let attempt = attempt_at(link).into();
        view! { <ProblemForm attempt id=link.id()><NextMove link attempt go_to/></ProblemForm> }
    };
    let kinds = Kind::ALL.map(|kind| (kind, wording::kind_title(kind))).to_vec();
    let selected = Signal::derive(move || Some(open.get().kind));
    view! {
        <div class="problems stack">
            <Alert message=Signal::derive(move || linked.read().1.clone())/>
            <div class="tabs live-only"><Choice label=t!("practice-kinds") options=kinds selected on_select=choose_kind/></div>
            <div tabindex="-1" node_ref=holder>
                // A list of one makes a fresh form when its key changes, and only then.
                <For each=move || [open.get()] key=|link| link.alone().query() children=form/>
            </div>
            <WeakestStep open go_to/>
            <div class="row live-only">
                <button type="button" class="button" on:click=deal>{t!("practice-new-problem")}</button>
                <CopyButton label=t!("practice-share") text=share/>
            </div>
        </div>
    }
}

/// After a right answer this offers another problem. After a wrong ARI it offers the same table in steps.
#[component]
fn NextMove(link: ProblemLink, attempt: RwSignal<Attempt>, go_to: Callback<ProblemLink>) -> impl IntoView {
    let (progress, outcome) = (use_progress(), Memo::new(move |_| attempt.read().outcome()));
    let is_one_step = (link.kind, link.asks) == (Kind::Ari, Asks::AsDealt);
    move || {
        let (action, next) = match outcome.get()? {
            Outcome::Right => (t!("practice-next-problem"), progress.with(|progress| link.next(progress))),
            Outcome::Wrong if is_one_step => {
                (t!("practice-in-steps"), ProblemLink { asks: Asks::EveryStep, ..link })
            }
            _ => return None,
        };
        Some(
            view! { <p><button type="button" class="button" on:click=move |_| go_to.run(next)>{action}</button></p> },
        )
    }
}

/// Offers a problem on the step that this student gets wrong, unless one is open already.
#[component]
fn WeakestStep(open: Memo<ProblemLink>, go_to: Callback<ProblemLink>) -> impl IntoView {
    let progress = use_progress();
    move || {
        let (open, (skill, tally)) = (open.get(), progress.with(Progress::weakest)?);
        let count = tally.tries - tally.right;
        let (drill, reason, action) = match skill {
            Skill::Step(term) => (
                ProblemLink { kind: Kind::Steps, asks: Asks::Only(term), ..open },
                t!("practice-weak-step", term = term.symbol(), count = count),
                t!("practice-drill-step", term = term.symbol()),
            ),
            Skill::Problems(kind) => (
                ProblemLink { kind, asks: Asks::AsDealt, ..open },
                t!("practice-weak-kind", kind = wording::kind_title(kind), count = count),
                t!("practice-drill-kind"),
            ),
            Skill::Concepts => return None,
        };
        let start = move |_| go_to.run(progress.with(|progress| drill.next(progress)));
        (drill != open).then(|| {
            view! {
                <p class="offer row">
                    <span>{reason}</span>
                    <button type="button" class="button" on:click=start>{action}</button>
                </p>
            }
        })
    }
}
