//! The three things that follow the teacher's example.

use super::embed::CopyEmbedCode;
use super::navigation::{OpenLink, link_to};
use super::{deck, paper};
use crate::address::{use_address, use_example};
use crate::components::CopyButton;
use leptos::prelude::*;
use lesson::lab::{Link, View};
use messages::t;

#[component]
pub fn InClass() -> impl IntoView {
    let (address, example) = (use_address(), use_example());
    let lab = move || example.read().lab.clone();
    let share = move |link: Link| address.shareable(&link);
    view! {
        <div class="in-class">
            <Card title=t!("teach-slides") description=t!("teach-slides-description")>
                <OpenLink to=Signal::derive(move || deck::link(address.link().lab)) primary=true>{t!("teach-present")}</OpenLink>
            </Card>
            <Card title=t!("teach-worksheet") description=t!("teach-worksheet-description")>
                <OpenLink to=Signal::derive(move || paper::teachers_link(lab()))>{t!("teach-open-worksheet")}</OpenLink>
            </Card>
            <Card title=t!("teach-embed") description=t!("teach-embed-description")>
                <CopyEmbedCode/>
            </Card>
        </div>
        <div class="row keep-link">
            <span class="note">{t!("teach-link-note")}</span>
            <CopyButton label=t!("teach-copy-link") text=move |()| share(link_to(View::Teach, Some(untrack(lab))))/>
        </div>
    }
}

#[component]
fn Card(title: String, description: String, children: Children) -> impl IntoView {
    view! { <div class="card"><h3>{title}</h3><p>{description}</p><div>{children()}</div></div> }
}
