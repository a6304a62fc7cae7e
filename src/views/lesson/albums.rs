use super::drawing::{Photos, album_boxes};
use super::layout::{AlbumLayout, WIDTH};
use super::scene::story;
use crate::components::wording::{group_name, item_description};
use leptos::prelude::*;
use lesson::lab::ScoredLab;
use messages::t;
use std::sync::Arc;

pub const HEIGHT: f64 = 178.0;

/// The example, as a still picture.
#[component]
pub fn Albums(example: Arc<ScoredLab>) -> impl IntoView {
    let layout = AlbumLayout::new(&example, 1.0, HEIGHT - 2.0);
    let contents = |(cluster, name): (usize, &String)| {
        let items: Vec<String> =
            example.members(cluster).map(|item| item_description(&example, item)).collect();
        t!("albums-contents", story = story(&example), name = group_name(name), items = items.join("; "))
    };
    let description = example.lab.clusters().iter().enumerate().map(contents).collect::<Vec<_>>().join(" ");
    view! {
        <svg class="picture alone" viewBox=format!("0 0 {WIDTH} {HEIGHT}") role="img" aria-label=description>
            {album_boxes(&example, story(&example), &layout.boxes)}
            <Photos places=layout.places(example.clusters.ids()) example=example.clone()/>
        </svg>
    }
}
