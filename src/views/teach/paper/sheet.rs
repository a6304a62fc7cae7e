//! What every printout is made of.

use crate::address::use_address;
use crate::views::teach::navigation::leave;
use leptos::prelude::*;
use messages::t;

/// The heading and the buttons above the sheets, which are not printed.
#[component]
pub fn Toolbar(
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let address = use_address();
    view! {
        <div class="printout-toolbar">
            <h1>{title}</h1>
            <div class="row">
                <button type="button" class="button primary" on:click=|_| _ = window().print()>{t!("sheet-print")}</button>
                {children.map(|children| children())}
                <button type="button" class="button quiet" on:click=move |_| leave(address, address.link_untracked().lab)>
                    {t!("sheet-close")}
                </button>
            </div>
        </div>
    }
}

/// One printed page. Safari cannot repeat a header, so the pages are cut here and each carries its own.
#[component]
pub fn Sheet(
    title: String,
    #[prop(optional)] version: Option<u64>,
    #[prop(default = true)] has_name_line: bool,
    children: Children,
) -> impl IntoView {
    let version =
        version.map(|version| view! { <b>{t!("sheet-version", version = version.to_string())}</b> });
    view! {
        <div class="sheet">
            <div class="sheet-head">
                <h2>{title}</h2>
                {version}
                {has_name_line.then(|| view! { <span class="name-line">{t!("sheet-name")}</span> })}
            </div>
            {children()}
        </div>
    }
}

/// The place for one answer: a box beside each option, or a line to write on where there are none.
#[component]
pub fn Blank(label: String, options: Vec<String>) -> impl IntoView {
    let room = if options.is_empty() {
        view! { <span class="write-in"></span> }.into_any()
    } else {
        options
            .into_iter()
            .map(|option| view! { <span class="tick-box">{option}</span> })
            .collect_view()
            .into_any()
    };
    view! { <div class="paper-blank"><span>{label}</span>{room}</div> }
}
