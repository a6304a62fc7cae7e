//! Items in their clusters: class is shape and colour, cluster is an enclosure.

use super::controls::truth;
use super::{IntoPart, Part, block, class_if, live, moving, nothing, run, span, text};
use crate::lab::{Picture, SHAPES, Spot};
use crate::plot::Ink;
use crate::ui::bench::Bench;
use leptos::prelude::*;

/// What the reader may do with the items.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub enum Handling {
    Point,
    Move,
    /// Also change classes and remove items.
    Edit,
}

pub fn mark_class(mark: usize) -> String {
    format!("mark {} {}", SHAPES[mark % SHAPES.len()], Ink::Group(mark as u8).token())
}

pub fn mark(mark: usize) -> Part {
    span(mark_class(mark), nothing())
}

pub fn board(bench: Bench, handling: Handling) -> Part {
    let clusters = live(move || {
        let (picture, spot, held) = (bench.picture(), bench.spot(), bench.held());
        let item = |item: usize| {
            let class = class_if("item", spot.is_some_and(|spot| spot.holds(&picture, item)), "lit");
            let name = (handling > Handling::Point).then_some(picture.name(item));
            view! {
                <button type="button" class=class data-item=name data-spot=Spot::Item(item).code() aria-label=spoken(&picture, item) aria-pressed=truth(held == Some(item))>
                    {*face(&picture, item)}
                </button>
            }
            .into_part()
        };
        let mut boxes = clusters(&picture, &item);
        if handling > Handling::Point {
            boxes.push(enclosure("cluster new", picture.cluster_names.len(), "new".into(), Vec::new()));
        }
        let class = match (picture.size() > 16, held.is_some() && handling > Handling::Point) {
            (false, false) => "board",
            (false, true) => "board holding",
            (true, false) => "board crowded",
            (true, true) => "board crowded holding",
        };
        block(class, boxes)
    });
    if handling == Handling::Point { clusters } else { moving::movable(bench, handling, clusters) }
}

/// A board to look at only.
pub fn still_board(picture: &Picture) -> Part {
    let item = |item| {
        view! { <span class="item" role="img" aria-label=spoken(picture, item)>{*face(picture, item)}</span> }
            .into_part()
    };
    block(if picture.size() > 16 { "board crowded" } else { "board" }, clusters(picture, &item))
}

fn spoken(picture: &Picture, item: usize) -> String {
    let labels = &picture.lab.items()[item];
    format!("{}, {}, in cluster {}", picture.name(item), labels.class, labels.cluster)
}

fn face(picture: &Picture, item: usize) -> Part {
    // Once shapes repeat, colour alone would tell classes apart.
    let shapes_repeat = picture.class_names.len() > SHAPES.len();
    let class = if shapes_repeat {
        span("class-name", text(format!(" {}", picture.lab.items()[item].class)))
    } else {
        nothing()
    };
    run(vec![mark(picture.mark(item)), text(picture.name(item)), class])
}

fn clusters(picture: &Picture, item: &dyn Fn(usize) -> Part) -> Vec<Part> {
    let cluster = |(index, name): (usize, &String)| {
        let members = (0..picture.size()).filter(|&member| picture.cluster(member) == index);
        enclosure("cluster", index, name.clone(), members.map(item).collect())
    };
    picture.cluster_names.iter().enumerate().map(cluster).collect()
}

fn enclosure(class: &'static str, index: usize, name: String, members: Vec<Part>) -> Part {
    let spoken = format!("Cluster {name}");
    view! {
        <div class=class role="group" aria-label=spoken data-cluster=index.to_string()>
            {*span("cluster-name", text(name))}
            {*block("members", members)}
        </div>
    }
    .into_part()
}
