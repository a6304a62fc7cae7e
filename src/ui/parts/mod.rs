//! Pieces that several figures share.
//!
//! Each returns a [`Part`], and closures are boxed before Leptos sees them. Leptos generates code for
//! every distinct view type, so few types keep the download small.

pub mod board;
pub mod chart;
pub mod controls;
pub mod copy;
pub mod formula;
mod moving;
pub mod pointing;
pub mod problem;
pub mod ruler;
pub mod score;
pub mod table;
pub mod triangle;

use leptos::prelude::*;

/// Any view. Boxed, it is one word to pass around and not ten, which keeps the wasm smaller.
pub type Part = Box<AnyView>;

pub trait IntoPart: IntoAny + Sized {
    fn into_part(self) -> Part {
        boxed(self.into_any())
    }
}

impl<View: IntoAny> IntoPart for View {}

#[inline(never)]
fn boxed(view: AnyView) -> Part {
    Box::new(view)
}

/// A view that follows the signals it reads. Leptos patches the DOM in place, so focus survives.
pub fn live(view: impl Fn() -> Part + Send + 'static) -> Part {
    fn follow(view: Box<dyn Fn() -> Part + Send>) -> Part {
        (move || *view()).into_part()
    }
    follow(Box::new(view))
}

pub fn nothing() -> Part {
    ().into_part()
}

pub fn text(words: impl Into<String>) -> Part {
    words.into().into_part()
}

pub fn block(class: &'static str, children: Vec<Part>) -> Part {
    view! { <div class=class>{*run(children)}</div> }.into_part()
}

pub fn span(class: impl Into<String>, content: Part) -> Part {
    fn classed(class: String, content: Part) -> Part {
        view! { <span class=class>{*content}</span> }.into_part()
    }
    classed(class.into(), content)
}

/// Views side by side, with no element around them.
pub fn run(children: Vec<Part>) -> Part {
    children.into_iter().map(|child| *child).collect::<Vec<AnyView>>().into_part()
}

pub fn paragraph(class: &'static str, content: Part) -> Part {
    with_role(class, None, content)
}

/// A paragraph that screen readers announce whenever it changes.
pub fn status(class: &'static str, content: Part) -> Part {
    with_role(class, Some("status"), content)
}

/// Nothing while `message` is empty.
pub fn alert(message: String) -> Part {
    if message.is_empty() { nothing() } else { with_role("alert", Some("alert"), text(message)) }
}

fn with_role(class: &'static str, role: Option<&'static str>, content: Part) -> Part {
    view! { <p class=class role=role>{*content}</p> }.into_part()
}

/// Something placed by custom properties, such as `--x:3`.
pub fn placed(class: String, style: String, content: Part) -> Part {
    view! { <span class=class style=style>{*content}</span> }.into_part()
}

/// Markup that this program wrote. The reader's text must never come through here.
pub fn markup(class: &'static str, html: String) -> Part {
    view! { <span class=class inner_html=html></span> }.into_part()
}

/// A titled part of a figure.
pub fn panel(class: &'static str, title: impl Into<String>, content: Part) -> Part {
    block(class, vec![paragraph("panel-title", text(title)), content])
}

/// `base`, with `extra` after it when `condition` holds.
pub fn class_if(base: &str, condition: bool, extra: &str) -> String {
    if condition { [base, extra].join(" ") } else { base.into() }
}

/// Like [`live`], but redrawn only when `key` changes. For controls, whose listeners are slow to rebuild.
pub fn live_by(
    key: impl Fn() -> String + Send + Sync + 'static,
    view: impl Fn() -> Part + Send + 'static,
) -> Part {
    fn remember(key: Box<dyn Fn() -> String + Send + Sync>) -> Memo<String> {
        Memo::new(move |_| key())
    }
    let key = remember(Box::new(key));
    live(move || {
        // A memo follows its sources only once it has been read.
        drop(key.read());
        untrack(&view)
    })
}
