//! Brings a concept question to life. crates/site/src/question.rs writes its form, with all of its text, so
//! that the text stays out of the wasm.

use super::use_progress;
use crate::address::{LAB_FRAGMENT, use_address};
use crate::browser;
use leptos::ev;
use leptos::html::Button;
use leptos::portal::Portal;
use leptos::prelude::*;
use leptos_use_event_listener::{
    UseEventListenerOptions, use_event_listener, use_event_listener_with_options,
};
use leptos_use_window::use_window;
use lesson::lab::Link;
use lesson::quiz::{Grade, Skill};
use messages::t;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};

/// The Check button and the feedback, for the slot in a question's form.
#[component]
pub fn ConceptCheck() -> impl IntoView {
    let button = NodeRef::<Button>::new();
    // The button is inside its form only once it has been mounted, which is when effects first run.
    let (form, set_form) = signal_local(None::<Element>);
    Effect::new(move || set_form.set(button.get().and_then(|button| button.closest("form").ok()?)));
    let form = Signal::<Option<Element>, LocalStorage>::from(form);
    let id = Memo::new(move |_| {
        form.get().and_then(|form| form.get_attribute("data-question")).unwrap_or_default()
    });
    let progress = use_progress();
    let (reply, tried) = (RwSignal::new(None::<Reply>), StoredValue::new(Vec::new()));
    let check = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let Some(new) = form.get_untracked().map(|form| Reply::to(&form)) else { return };
        if new.is_right.is_some() && !tried.read_value().contains(&new) {
            let grade = if new.is_right == Some(true) { Grade::Right } else { Grade::Wrong };
            progress.update(|progress| progress.record(&id.read_untracked(), Skill::Concepts, grade));
            tried.write_value().push(new.clone());
        }
        reply.set(Some(new));
    };
    let _ = use_event_listener(form, ev::submit, check);
    let _ = use_event_listener(form, ev::change, move |_| reply.set(None));
    // Printing also opens the answer, so only a click counts as looking at it.
    let _ = use_event_listener(form, ev::click, move |event| {
        if browser::closest(&event, "summary").is_some() {
            progress.update(|progress| progress.record_answer_seen(&id.read_untracked()));
        }
    });
    let is_right = move || reply.read().as_ref()?.is_right;
    Effect::new(move || {
        let Some(form) = form.get() else { return };
        _ = match is_right() {
            Some(is_right) => form.set_attribute("data-result", if is_right { "right" } else { "wrong" }),
            None => form.remove_attribute("data-result"),
        };
    });
    let verdict = move || {
        let Reply { is_right, reason } = reply.get()?;
        let verdict = match is_right {
            Some(true) => t!("problem-right"),
            Some(false) => t!("question-wrong"),
            None => t!("question-choose-first"),
        };
        Some(view! { <b>{verdict}</b>" "<span inner_html=reason></span> })
    };
    let is_uncounted =
        move || is_right() == Some(true) && progress.with(|progress| progress.has_seen_answer(&id.read()));
    view! {
        <button class="button primary" node_ref=button>{t!("problem-check")}</button>
        <Show when=move || progress.with(|progress| progress.is_solved(&id.read()))>
            <span class="solved">{t!("question-solved")}</span>
        </Show>
        <div class="verdict" role="status">
            {verdict}<Show when=is_uncounted>" "<span class="note">{t!("problem-not-counted")}</span></Show>
        </div>
        <WayBack form/>
    }
}

/// What a form's own text says about the choice that is ticked.
#[derive(Clone, PartialEq)]
struct Reply {
    /// It is `None` when nothing is ticked.
    is_right: Option<bool>,
    /// This is markup from the site build, never from the reader.
    reason: String,
}

impl Reply {
    fn to(form: &Element) -> Self {
        let is_ticked = |input: &HtmlElement| input.unchecked_ref::<HtmlInputElement>().checked();
        let Some(option) = browser::select_all(form, "input").into_iter().find(is_ticked) else {
            return Self { is_right: None, reason: String::new() };
        };
        let fault = option.parent_element().and_then(|label| label.query_selector("template").ok()?);
        let is_right = Some(fault.is_none());
        let reason = fault.or_else(|| form.query_selector("details > p").ok()?);
        Self { is_right, reason: reason.map(|reason| reason.inner_html()).unwrap_or_default() }
    }
}

/// After "Show me", this offers a button in the lab that returns to the question, and makes Back land there too.
#[component]
fn WayBack(form: Signal<Option<Element>, LocalStorage>) -> impl IntoView {
    let address = use_address();
    // The address at the question, while the reader is away in the lab.
    let left = RwSignal::new(None::<Link>);
    let leave = move |event: ev::MouseEvent| {
        if let Some(link) = browser::closest(&event, "a.show-me") {
            let is_own = form.get_untracked().is_some_and(|form| form.contains(Some(&link)));
            left.set(is_own.then(|| address.link_untracked()));
        }
    };
    // Capturing the click lets this run before the address changes.
    let early = UseEventListenerOptions::default().capture(true);
    let _ = use_event_listener_with_options(use_window(), ev::click, leave, early);
    let land = move || {
        left.set(None);
        // By the next frame the lab above has its own height again, and the browser has finished scrolling.
        request_animation_frame(move || {
            let Some(form) = form.get_untracked() else { return };
            browser::focus(browser::select_all(&form, "a.show-me").first());
            form.scroll_into_view();
        });
    };
    let _ = use_event_listener(use_window(), ev::popstate, move |_| {
        if left.get_untracked() == Some(address.link_untracked()) {
            land();
        }
    });
    let go_back = move |_| {
        if let Some((before, form)) = left.get_untracked().zip(form.get_untracked()) {
            address.jump(|link| *link = before, &form.id());
            land();
        }
    };
    move || {
        let lab = left.read().as_ref().and_then(|_| document().get_element_by_id(LAB_FRAGMENT))?;
        Some(view! {
            <Portal mount=lab>
                <button type="button" class="button primary way-back" on:click=go_back>{t!("question-back")}</button>
            </Portal>
        })
    }
}
