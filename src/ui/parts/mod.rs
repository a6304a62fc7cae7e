//! Pieces that several figures share.
//!
//! Each returns an `AnyView`, and closures are boxed before Leptos sees them. Leptos generates code
//! for every distinct view type, so few types keep the download small.

pub mod board;
pub mod chart;
pub mod controls;
pub mod copy;
mod moving;
pub mod pointing;
pub mod problem;
pub mod ruler;
pub mod score;
pub mod table;
pub mod triangle;

use leptos::prelude::*;

/// A view that follows the signals it reads. Leptos patches the DOM in place, so focus survives.
pub fn live(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn boxed(view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        (move || view()).into_any()
    }
    boxed(Box::new(view))
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn text(words: impl Into<String>) -> AnyView {
    words.into().into_any()
}

pub fn block(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn span(class: impl Into<String>, content: AnyView) -> AnyView {
    fn classed(class: String, content: AnyView) -> AnyView {
        view! { <span class=class>{content}</span> }.into_any()
    }
    classed(class.into(), content)
}

/// Views side by side, with no element around them.
pub fn run(children: Vec<AnyView>) -> AnyView {
    children.into_any()
}

pub fn paragraph(class: &'static str, content: AnyView) -> AnyView {
    with_role(class, None, content)
}

/// A paragraph that screen readers announce whenever it changes.
pub fn status(class: &'static str, content: AnyView) -> AnyView {
    with_role(class, Some("status"), content)
}

/// Nothing while `message` is empty.
pub fn alert(message: String) -> AnyView {
    if message.is_empty() { nothing() } else { with_role("alert", Some("alert"), text(message)) }
}

fn with_role(class: &'static str, role: Option<&'static str>, content: AnyView) -> AnyView {
    view! { <p class=class role=role>{content}</p> }.into_any()
}

/// Something placed by custom properties, such as `--x:3`.
pub fn placed(class: String, style: String, content: AnyView) -> AnyView {
    view! { <span class=class style=style>{content}</span> }.into_any()
}

/// Markup that this program wrote. The reader's text must never come through here.
pub fn markup(class: &'static str, html: String) -> AnyView {
    view! { <span class=class inner_html=html></span> }.into_any()
}

/// A titled part of a figure.
pub fn panel(class: &'static str, title: impl Into<String>, content: AnyView) -> AnyView {
    block(class, vec![paragraph("panel-title", text(title)), content])
}

/// `base`, with `extra` after it when `condition` holds.
pub fn class_if(base: &str, condition: bool, extra: &str) -> String {
    if condition { [base, extra].join(" ") } else { base.into() }
}
