//! Homework for a class: the teacher's choices, a first look, and the downloads.

mod files;
mod settings;
mod wording;

pub use settings::Settings;
pub use wording::{bank, counts};

use super::navigation::OpenLink;
use super::paper::{PrintedQuestion, class_set_link};
use crate::address::use_address;
use crate::components::{Alert, Choice};
use crate::questions::wording::kind_title;
use files::Format;
use homework::{Assignment, Difficulty, MAX_VERSIONS};
use leptos::prelude::*;
use lesson::quiz::Kind;
use messages::t;
use settings::MAX_SET;

#[component]
pub fn HomeworkForm() -> impl IntoView {
    let address = use_address();
    let linked = Memo::new(move |_| Settings::in_link(&address.link()));
    let settings = RwSignal::new(linked.get_untracked());
    Effect::new(move || settings.set(linked.get()));
    let assignment = Memo::new(move |_| settings.read().assignment());
    let change = move |change: &dyn Fn(&mut Settings)| {
        settings.update(change);
        // A half-typed choice stays out of the address.
        if assignment.read_untracked().is_ok() {
            address.edit(|link| settings.read_untracked().write_to(link));
        }
    };

    let kind_box = move |kind: Kind| {
        view! {
            <label>
                <input
                    type="checkbox"
                    checked=settings.read_untracked().has(kind)
                    prop:checked=move || settings.read().has(kind)
                    on:change=move |_| change(&|settings| settings.toggle(kind))
                />
                {kind_title(kind)}
            </label>
        }
    };
    let number = move |label: String, max: usize, text: fn(&mut Settings) -> &mut String| {
        let value = Memo::new(move |_| text(&mut settings.get()).clone());
        view! {
            <label class="field">
                <span>{label}</span>
                <input
                    type="number"
                    inputmode="numeric"
                    min="1"
                    max=max
                    value=value.get_untracked()
                    prop:value=value
                    on:input:target=move |event| change(&|settings| *text(settings) = event.target().value())
                />
            </label>
        }
    };
    view! {
        <div class="homework">
            <div class="stack">
                <fieldset class="homework-kinds">
                    <legend class="note">{t!("homework-kinds")}</legend>
                    {Kind::ALL.map(kind_box).collect_view()}
                </fieldset>
                <Choice
                    label=t!("homework-difficulty")
                    options=Difficulty::ALL.map(|difficulty| (difficulty, difficulty_name(difficulty))).to_vec()
                    selected=Signal::derive(move || Difficulty::from_id(&settings.read().difficulty))
                    on_select=move |chosen: Difficulty| change(&|settings| settings.difficulty = chosen.id().into())
                />
                <div class="homework-numbers">
                    {number(t!("homework-versions"), MAX_VERSIONS, |settings| &mut settings.versions)}
                    {number(t!("homework-set"), MAX_SET as usize, |settings| &mut settings.set)}
                </div>
                <p class="note">{t!("homework-set-note")}</p>
            </div>
            <FirstVersion assignment/>
            <Downloads assignment/>
        </div>
    }
}

fn difficulty_name(difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => t!("homework-easy"),
        Difficulty::Medium => t!("homework-medium"),
        Difficulty::Hard => t!("homework-hard"),
    }
}

/// What the first student will be asked. It stays as it was while a choice is half typed.
#[component]
fn FirstVersion(assignment: Memo<Result<Assignment, String>>) -> impl IntoView {
    let shown = Memo::new(move |last: Option<&Assignment>| {
        let assignment = assignment.get().ok().or_else(|| last.cloned()).unwrap_or_default();
        Assignment { versions: 1, ..assignment }
    });
    let questions = move || {
        let first_versions = bank(&shown.read()).groups.into_iter().flat_map(|group| group.versions);
        first_versions.map(|question| view! { <li><PrintedQuestion question/></li> }).collect_view()
    };
    let title = t!("sheet-version", version = "1");
    view! {
        <div class="first-version" role="group" tabindex="0" aria-label=title.clone()>
            <p class="note">{title.clone()}</p>
            <ol>{questions}</ol>
        </div>
    }
}

#[component]
fn Downloads(assignment: Memo<Result<Assignment, String>>) -> impl IntoView {
    let status = RwSignal::new(String::new());
    Effect::watch(move || assignment.track(), move |(), _, _| status.set(String::new()), false);
    let button = move |format: Format| {
        let download = move |_| {
            let Ok(assignment) = assignment.get_untracked() else { return };
            status.set(match format.download(&assignment) {
                Ok(name) => t!("teach-saved", name = name),
                Err(_) => t!("teach-not-saved"),
            });
        };
        let is_disabled = move || assignment.read().is_err().to_string();
        view! { <button type="button" class="button" aria-disabled=is_disabled on:click=download>{format.label()}</button> }
    };
    let class_set =
        |assignment| view! { <OpenLink to=class_set_link(&assignment)>{t!("homework-class-set")}</OpenLink> };
    view! {
        <div class="stack homework-downloads">
            <Alert message=Signal::derive(move || assignment.get().err())/>
            <div class="row">{Format::ALL.map(button).collect_view()}{move || assignment.get().ok().map(class_set)}</div>
            <p class="note" role="status">{status}</p>
        </div>
    }
}
