//! The bar under the slide, and the two dialogs that it opens.

use super::keys::{KeyList, toggle_full_screen};
use super::slides::Slide;
use super::state::{Deck, Dialog};
use leptos::html;
use leptos::prelude::*;
use messages::t;

#[component]
pub fn Controls(deck: Deck) -> impl IntoView {
    let turner = move |label: String, offset: isize| {
        view! {
            <button
                type="button"
                class="button quiet"
                aria-disabled=move || deck.neighbour(offset).is_none().to_string()
                on:click=move |_| deck.turn(offset)
            >
                {label}
            </button>
        }
    };
    let button = move |label: String, action: fn(Deck)| {
        view! { <button type="button" class="button quiet" on:click=move |_| action(deck)>{label}</button> }
    };
    view! {
        <div class="deck-bar">
            <div class="row">
                {turner(t!("deck-previous"), -1)}
                <button type="button" class="button quiet slide-number" on:click=move |_| deck.dialog.set(Some(Dialog::Slides))>
                    {move || t!("deck-position", number = deck.index() + 1, count = deck.order().len())}
                </button>
                {turner(t!("deck-next"), 1)}
            </div>
            <div class="row">
                <Show when=move || deck.is_hiding()>{button(t!("deck-reveal"), Deck::reveal)}</Show>
                <button type="button" class="button quiet" on:click=move |_| deck.toggle_results()>
                    {move || if deck.can_hide() { t!("deck-hide-results") } else { t!("deck-show-results") }}
                </button>
                // An iPhone has no full screen for pages.
                {document().fullscreen_enabled().then(|| button(t!("deck-full-screen"), |_| toggle_full_screen()))}
                {button(t!("deck-keys"), Deck::toggle_keys)}
                {button(t!("deck-exit"), Deck::exit)}
            </div>
        </div>
        <Modal deck kind=Dialog::Slides title=t!("deck-slides")><SlideList deck/></Modal>
        <Modal deck kind=Dialog::Keys title=t!("deck-keys")><KeyList/></Modal>
    }
}

#[component]
fn Modal(deck: Deck, kind: Dialog, title: String, children: ChildrenFn) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    let is_open = Memo::new(move |_| deck.dialog.get() == Some(kind));
    Effect::new(move || match element.get() {
        Some(dialog) if is_open.get() => _ = dialog.show_modal(),
        Some(dialog) => dialog.close(),
        None => {}
    });
    // Escape closes the element itself, and its event can arrive after the dialog has been opened again.
    let on_close = move |_| {
        if is_open.get_untracked() && element.get_untracked().is_some_and(|dialog| !dialog.open()) {
            deck.dialog.set(None);
        }
    };
    view! {
        <dialog class="deck-dialog" aria-label=title.clone() node_ref=element on:close=on_close>
            <div class="row">
                <h2>{title.clone()}</h2>
                <button type="button" class="button" on:click=move |_| deck.dialog.set(None)>{t!("deck-close")}</button>
            </div>
            <Show when=move || is_open.get()>{children()}</Show>
        </dialog>
    }
}

#[component]
fn SlideList(deck: Deck) -> impl IntoView {
    let entry = move |slide: &'static Slide| {
        let open = move |_| {
            deck.dialog.set(None);
            deck.go_to(slide);
        };
        view! {
            <li>
                <button type="button" aria-current=move || (deck.slide.get() == slide).to_string() on:click=open>
                    {move || (slide.heading)(&deck.example.read())}
                </button>
            </li>
        }
    };
    view! {
        <label class="field inline">
            <input
                type="checkbox"
                prop:checked=move || deck.has_side_topics()
                on:change:target=move |event| deck.set_side_topics(event.target().checked())
            />
            {t!("deck-side-topics")}
        </label>
        <ol><For each=move || deck.order() key=|slide| slide.name children=entry/></ol>
    }
}
