//! Items in their clusters. `lab::MovableBoard` is the same picture with items that move.

use super::{Icon, wording};
use leptos::prelude::*;
use lesson::lab::{Mark, ScoredLab};
use messages::t;
use std::sync::Arc;

/// With more items than this, they are drawn smaller.
const MAX_LARGE_ITEMS: usize = 12;

#[component]
pub fn Board(#[prop(into)] lab: Signal<Arc<ScoredLab>>) -> impl IntoView {
    let clusters = move || {
        let lab = lab.get();
        let item = |item: usize| {
            let (name, mark) = (lab.name(item).to_owned(), lab.mark(item));
            let label = wording::item_description(&lab, item);
            view! { <span class="item" role="img" aria-label=label><ItemFace name mark/></span> }
        };
        let cluster = |(cluster, name): (usize, &String)| {
            let items = lab.members(cluster).map(item).collect_view();
            view! { <ClusterBox name=name.clone()>{items}</ClusterBox> }
        };
        lab.lab.clusters().iter().enumerate().map(cluster).collect_view()
    };
    view! { <div class="board" class:crowded=move || is_crowded(&lab.read())>{clusters}</div> }
}

pub fn is_crowded(lab: &ScoredLab) -> bool {
    lab.size() > MAX_LARGE_ITEMS
}

#[component]
pub fn ClusterBox(name: String, children: Children) -> impl IntoView {
    let name = wording::group_name(&name);
    view! {
        <div class="cluster" role="group" aria-label=t!("cluster-named", name = name)>
            <span class="cluster-name" aria-hidden="true">{name.clone()}</span>
            {children()}
        </div>
    }
}

#[component]
pub fn ItemFace(name: String, mark: Mark) -> impl IntoView {
    view! { <Icon mark/><span class="item-name">{name}</span> }
}
