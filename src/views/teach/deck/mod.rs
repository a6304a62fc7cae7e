//! What `view=present` shows: the lesson's figures, one to a slide.

mod controls;
mod figure;
mod fit;
mod keys;
mod slides;
mod state;

pub use figure::SlideFigure;
pub use slides::{SLIDES, Slide};

use super::navigation::link_to;
use crate::address::use_address;
use crate::components::{Alert, Concealment};
use controls::Controls;
use fit::Fitted;
use leptos::prelude::*;
use lesson::lab::{Lab, Link, View};
use messages::t;
use state::Deck;

/// Opens the first slide, with this example or else the lesson's.
pub fn link(example: Option<Lab>) -> Link {
    let mut link = link_to(View::Present, example);
    link.set("slide", Some(SLIDES[0].name));
    link
}

#[component]
pub fn DeckSlot() -> impl IntoView {
    let address = use_address();
    view! { <Show when=move || address.link().view == Some(View::Present)><Presentation/></Show> }
}

#[component]
fn Presentation() -> impl IntoView {
    let address = use_address();
    let deck = Deck::new(address);
    keys::listen(deck);
    provide_context(Concealment(Some(Memo::new(move |_| deck.hidden()).into())));

    let heading = move || {
        let slide = deck.slide.get();
        let is_concluded = deck.steps.get() > 0 && deck.steps.is_finished() && !deck.is_hiding();
        slide.conclusion.filter(|_| is_concluded).unwrap_or(slide.heading)(&deck.example.read())
    };
    let fault = move || {
        let name = address.link().get("slide")?.to_owned();
        Slide::find(&name).is_none().then(|| t!("deck-unknown-slide"))
    };
    view! {
        <div class="deck">
            <Alert message=Signal::derive(fault)/>
            <div class="slide" data-slide=move || deck.slide.get().name>
                <h1 aria-live="polite">{heading}</h1>
                <Fitted><SlideFigure slide=deck.slide example=deck.example steps=deck.steps/></Fitted>
            </div>
            <Controls deck/>
        </div>
    }
}
