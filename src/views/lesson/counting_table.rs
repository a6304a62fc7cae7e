//! The items travel into the contingency table, where S, A, B and T are counted as lines.

use super::drawing::{Label, Layer, Photos, Rectangle, album_boxes, album_name, fitted};
use super::layout::{AlbumLayout, Area, Place, WIDTH, arc};
use super::scene::{Scene, Stage, Stepper, Steps, Story};
use crate::components::wording::class_name;
use ari_lab::ari::{Term, pairs};
use leptos::prelude::*;
use lesson::lab::{Highlight, ScoredLab, working};
use messages::{count, t};
use std::f64::consts::TAU;
use std::sync::Arc;

const CELLS: Area = Area { x: 58.0, y: 22.0, width: 246.0, height: 224.0 };
const RIGHT: f64 = CELLS.x + CELLS.width;
const BOTTOM: f64 = CELLS.y + CELLS.height;
const HEIGHT: f64 = 322.0;
/// Narrower cells have no room for words beside their counts.
const SMALLEST_WORDED: f64 = 34.0;

/// From this figure on, the lesson speaks of clusters and not of albums.
const STORY: Story = Story::Items;

const TABULATED: usize = 1;
/// These are counted one step at a time after that.
const COUNTED: [Term; 4] = [Term::S, Term::A, Term::B, Term::T];

fn cell(example: &ScoredLab, row: usize, column: usize) -> Area {
    let width = CELLS.width / example.classes.groups() as f64;
    let height = CELLS.height / example.clusters.groups() as f64;
    Area { x: CELLS.x + column as f64 * width, y: CELLS.y + row as f64 * height, width, height }
}

/// The items of a cell stand in a ring, so that the lines between them can be told apart.
fn place_in_table(example: &ScoredLab, item: usize) -> Place {
    let (row, column) = (example.cluster(item), example.class(item));
    let mates: Vec<usize> = example.members(row).filter(|&other| example.class(other) == column).collect();
    let (area, crowd) = (cell(example, row, column), mates.len() as f64);
    let size = (area.width.min(area.height) * 1.5 / (crowd + 1.0).max(3.0)).clamp(7.0, 30.0);
    let angle = TAU * (0.5 + mates.iter().position(|&other| other == item).unwrap_or(0) as f64 / crowd);
    let reach = if mates.len() == 1 { 0.0 } else { 0.42 };
    let (x, y) = (angle.cos() * (area.width - size) * reach, angle.sin() * (area.height - size) * reach);
    Place::new(area.x + area.width / 2.0 + x, area.y + area.height * 0.53 + y, size)
}

#[component]
pub fn CountingTable(example: Arc<ScoredLab>, #[prop(optional)] steps: Steps) -> impl IntoView {
    let terms = example.terms;
    let layout = AlbumLayout::new(&example, 60.0, super::albums::HEIGHT);
    let in_table: Vec<Place> = (0..example.size()).map(|item| place_in_table(&example, item)).collect();
    let count_term = |(step, term)| {
        let lines = lines(&example, &in_table, term);
        view! { <Layer when=steps.at(step)>{lines}</Layer> }
    };
    let counted = (TABULATED + 1..).zip(COUNTED).map(count_term).collect_view();
    let in_albums = layout.places(example.clusters.ids());
    let places =
        Memo::new(move |_| if steps.get() < TABULATED { in_albums.clone() } else { in_table.clone() });

    let stages = vec![
        Stage::new(t!("table-start"), t!("table-fill")),
        Stage::new(t!("table-filled"), t!("table-count-s")),
        Stage::new(t!("table-s", count = terms.s()), t!("table-count-a")),
        Stage::new(t!("table-a", count = terms.a()), t!("table-count-b")),
        Stage::new(t!("table-b", count = terms.b()), t!("table-count-t")),
        Stage::last(t!("table-t", count = terms.t(), items = terms.n())),
    ];
    let (boxes, grid) = (album_boxes(&example, STORY, &layout.boxes), grid(&example));
    view! {
        <Scene height=HEIGHT description=t!("table-description") words=move || view! { <Stepper steps stages/> }>
            <Layer when=steps.before(TABULATED)>{boxes}</Layer>
            <Layer when=steps.reached(TABULATED)>{grid}</Layer>
            {counted}
            <Photos example places/>
        </Scene>
    }
}

/// The table with its headings, its counts and its totals.
fn grid(example: &ScoredLab) -> impl IntoView + use<> {
    let row = |(row, counts): (usize, Vec<u32>)| {
        let first = cell(example, row, 0);
        let one = |(column, items): (usize, u32)| {
            let area = cell(example, row, column);
            let class = if items == 0 { "start small muted" } else { "start strong" };
            view! { <Rectangle area class="cell" radius=0.0/><Label x=area.x + 4.0 y=area.y + 13.0 class text=count(items.into())/> }
        };
        let (y, total) = (first.y + first.height / 2.0, example.table.row_sums()[row]);
        let name = album_name(STORY, &example.lab.clusters()[row], CELLS.x);
        view! {
            <Label x=CELLS.x - 4.0 y=y + 4.0 class="end small A" text=name/>
            {counts.into_iter().enumerate().map(one).collect_view()}
            <Label x=RIGHT + 29.0 y class="small" text=items_label(total, first.height)/>
        }
    };
    let column = |(column, &total): (usize, &u32)| {
        let area = cell(example, 0, column);
        let name = fitted(&class_name(example, column), 0.85 * area.width);
        let x = area.x + area.width / 2.0;
        view! { <Label x y=14.0 class="B" text=name/><Label x y=BOTTOM + 16.0 class="small" text=items_label(total, area.width)/> }
    };
    view! {
        {example.table.dense().into_iter().enumerate().map(row).collect_view()}
        {example.table.column_sums().iter().enumerate().map(column).collect_view()}
        <Label x=RIGHT + 29.0 y=BOTTOM + 16.0 class="small" text=t!("table-items", count = example.terms.n())/>
    }
}

fn items_label(items: u32, room: f64) -> String {
    if room < SMALLEST_WORDED { count(items.into()) } else { t!("table-items", count = items) }
}

/// The pairs that a term counts, the pairs that each part of the table adds to it, and its sum.
fn lines(example: &ScoredLab, places: &[Place], term: Term) -> impl IntoView + use<> {
    let line = |(x, y): (usize, usize)| {
        arc(places[x], places[y], if example.cluster(x) == example.cluster(y) { -0.2 } else { 0.08 })
    };
    let path: String = Highlight::Term(term).pairs(example).into_iter().map(line).collect();

    let corner = cell(example, 0, 0);
    let table = &example.table;
    let parts: Vec<(f64, f64, u32)> = match term {
        Term::S => {
            let at = |area: Area, items| (area.x + area.width - 23.0, area.y + 13.0, items);
            table
                .cells()
                .iter()
                .map(|entry| at(cell(example, entry.row as usize, entry.column as usize), entry.count))
                .collect()
        }
        Term::A => (0..)
            .zip(table.row_sums())
            .map(|(row, &items)| {
                (RIGHT + 29.0, CELLS.y + (f64::from(row) + 0.5) * corner.height + 15.0, items)
            })
            .collect(),
        Term::B => (0..)
            .zip(table.column_sums())
            .map(|(column, &items)| {
                (CELLS.x + (f64::from(column) + 0.5) * corner.width, BOTTOM + 31.0, items)
            })
            .collect(),
        _ => vec![(RIGHT + 29.0, BOTTOM + 31.0, table.items())],
    };
    let has_room = corner.width >= 60.0 && corner.height >= SMALLEST_WORDED;
    let part = |(x, y, items)| view! { <Label x y class="small strong telling" text=t!("table-pairs", count = pairs(items))/> };

    let value = example.terms.get(term).map(messages::short).unwrap_or_default();
    let arithmetic = working(term, table, messages::short).map(|sum| sum + " = ").unwrap_or_default();
    let sum = format!("{} = {arithmetic}{value}", term.symbol());
    let class = if sum.len() > 36 { "small telling" } else { "large telling" };
    view! {
        <g class=term.symbol()>
            <path class="line pair" class:thin={ Highlight::Term(term).pairs(example).len() > 12 } d=path/>
            {has_room.then(|| parts.into_iter().map(part).collect_view())}
            <Label x=WIDTH / 2.0 y=HEIGHT - 10.0 class text=sum/>
        </g>
    }
}
