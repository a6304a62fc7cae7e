//! Goals to reach by moving items.

use crate::components::wording::score_name;
use crate::components::{TermValue, use_concealment};
use crate::lab::{LabState, MovableBoard, Narration, ScoreRuler};
use crate::questions::{SavedProgress, use_progress};
use ari_lab::ari::{Score, Term};
use leptos::prelude::*;
use lesson::lab::{Edit, Event, ScoredLab};
use lesson::quiz::Puzzle;
use messages::t;

/// A puzzle with the reader's moves, which are kept while another puzzle is open.
#[derive(Clone, Copy)]
struct Game {
    puzzle: Puzzle,
    state: LabState,
    /// The search for it runs when it is first read.
    solution: Memo<ScoredLab>,
}

#[component]
pub fn Puzzles() -> impl IntoView {
    let (progress, concealment) = (use_progress(), use_concealment());
    let games = Puzzle::ALL.map(|puzzle| Game {
        puzzle,
        state: LabState::new(puzzle.start()),
        solution: Memo::new(move |_| puzzle.solution()),
    });
    let open = RwSignal::new(games[0]);
    let tab = move |game: Game| {
        let has_tick = move || {
            !concealment.hides_any() && progress.with(|progress| progress.is_solved(game.puzzle.id()))
        };
        let is_open = move || (open.get().puzzle == game.puzzle).to_string();
        view! {
            <button type="button" aria-pressed=is_open on:click=move |_| open.set(game)>
                {title(game.puzzle)}
                <Show when=has_tick>" "<span class="tick" role="img" aria-label=t!("question-solved")>"✓"</span></Show>
            </button>
        }
    };
    view! {
        <div class="puzzles stack">
            <div class="tabs live-only">
                <div class="choice" role="group" aria-label=t!("puzzle-choose")>{games.map(tab).collect_view()}</div>
            </div>
            // A list of one makes a fresh board when its key changes, and only then.
            <For each=move || [open.get()] key=|game| game.puzzle let:game><Play game progress/></For>
        </div>
    }
}

#[component]
fn Play(game: Game, progress: SavedProgress) -> impl IntoView {
    let (Game { puzzle, state, solution }, concealment) = (game, use_concealment());
    let can_undo = move || state.history().read().can_undo();
    // No puzzle starts solved, so the search waits for the first move.
    let meets_goal = Memo::new(move |_| can_undo() && puzzle.is_solved(&state.lab.read(), &solution.read()));
    Effect::new(move || {
        if meets_goal.get() {
            progress.update(|progress| progress.record_solved(puzzle.id()));
        }
    });
    let peek = move |_| {
        progress.update(|progress| progress.record_answer_seen(puzzle.id()));
        state.edit(Edit::Load(solution.get_untracked().lab));
    };
    let verdict = move || {
        let was_shown =
            matches!(state.history().read().event(), Some(Event::Edited { edit: Edit::Load(_), .. }));
        let ari = messages::fraction(state.terms.read().ari());
        let is_uncounted = progress.with(|progress| progress.has_seen_answer(puzzle.id()));
        (meets_goal.get() && !concealment.hides_any()).then(|| {
            view! {
                <b>{if was_shown { t!("puzzle-shown", ari = ari) } else { t!("puzzle-solved", ari = ari) }}</b>
                " "{moral(puzzle)}" "
                {is_uncounted.then(|| view! { <span class="note">{t!("puzzle-not-counted")}</span> })}
            }
        })
    };
    let score = move |term, score| {
        view! { <div><dt>{score_name(score)}</dt><dd><TermValue term terms=state.terms/></dd></div> }
    };
    view! {
        <div class="puzzle" on:keydown=move |event| state.undo_by_key(&event)>
            <p class="prompt">{goal(puzzle)}</p>
            <div class="puzzle-board"><MovableBoard state/></div>
            <div class="puzzle-scores">
                <ScoreRuler terms=state.terms/>
                <dl>{score(Term::Ri, Score::Ri)}{score(Term::Purity, Score::Purity)}</dl>
            </div>
            <div class="verdict" role="status">{verdict}</div>
            <div class="live-only"><Narration state/></div>
            <div class="row live-only">
                <button type="button" class="button quiet" aria-disabled=move || (!can_undo()).to_string() on:click=move |_| state.undo()>
                    {t!("lab-undo")}
                </button>
                <button type="button" class="button quiet" on:click=move |_| state.edit(Edit::Load(puzzle.start()))>
                    {t!("puzzle-restart")}
                </button>
                <button type="button" class="button quiet" hidden=move || concealment.hides_any() on:click=peek>
                    {t!("puzzle-show-solution")}
                </button>
            </div>
        </div>
    }
}

fn title(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::PureButUseless => t!("puzzle-pure"),
        Puzzle::NewNames => t!("puzzle-names"),
        Puzzle::HighRi => t!("puzzle-high-ri"),
        Puzzle::Lowest => t!("puzzle-lowest"),
        Puzzle::Floor => t!("puzzle-floor"),
        Puzzle::RunnerUp => t!("puzzle-runner-up"),
    }
}

fn goal(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::PureButUseless => t!("puzzle-pure-goal"),
        Puzzle::NewNames => t!("puzzle-names-goal"),
        Puzzle::HighRi => t!("puzzle-high-ri-goal"),
        Puzzle::Lowest => t!("puzzle-lowest-goal"),
        Puzzle::Floor => t!("puzzle-floor-goal"),
        Puzzle::RunnerUp => t!("puzzle-runner-up-goal"),
    }
}

/// What the solution teaches.
fn moral(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::PureButUseless => t!("puzzle-pure-moral"),
        Puzzle::NewNames => t!("puzzle-names-moral"),
        Puzzle::HighRi => t!("puzzle-high-ri-moral"),
        Puzzle::Lowest => t!("puzzle-lowest-moral"),
        Puzzle::Floor => t!("puzzle-floor-moral"),
        Puzzle::RunnerUp => t!("puzzle-runner-up-moral"),
    }
}
