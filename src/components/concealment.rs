//! Lets a teacher hide results on a slide, so that the class can guess first.

use ari_lab::ari::Term;
use leptos::prelude::*;

/// The terms that are still hidden. Without this context nothing is.
#[derive(Clone, Copy, Default)]
pub struct Concealment(pub Option<Signal<Vec<Term>>>);

pub fn use_concealment() -> Concealment {
    use_context().unwrap_or_default()
}

impl Concealment {
    pub fn hides(self, term: Term) -> bool {
        self.0.is_some_and(|hidden| hidden.read().contains(&term))
    }

    pub fn hides_any(self) -> bool {
        self.0.is_some_and(|hidden| !hidden.read().is_empty())
    }
}

/// Words or a picture that give a result away. They keep their space, and show with the last hidden term.
#[component]
pub fn Spoiler(children: Children) -> impl IntoView {
    let concealment = use_concealment();
    view! { <div class="spoiler" class:concealed=move || concealment.hides_any()>{children()}</div> }
}
