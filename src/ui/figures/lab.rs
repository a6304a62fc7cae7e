//! The lab: presets, editing, and every view of the one lab state.

use crate::ari::Term;
use crate::lab::{Edit, Link, Picture, Preset, Spot, View, Workbench, why, working};
use crate::ui::App;
use crate::ui::bench::Bench;
use crate::ui::browser::{address, dom};
use crate::ui::parts::board::{Handling, board};
use crate::ui::parts::controls::{Button, bar, button, button_while, choice, select, text_field};
use crate::ui::parts::copy::Copier;
use crate::ui::parts::formula::formula;
use crate::ui::parts::pointing::{caption, pointable, spot_button};
use crate::ui::parts::ruler::Ruler;
use crate::ui::parts::table::linked_table;
use crate::ui::parts::triangle::{tally, triangle};
use crate::ui::parts::{
    Part, alert, block, class_if, live, live_by, nothing, panel, paragraph, score, span, status, text,
};
use leptos::prelude::*;

pub fn lab(app: App) -> Part {
    let bench = app.lab;
    let headline = live(move || score::headline(&bench.picture().terms));
    let views = vec![
        panel("table-panel", "Contingency table", linked_table(bench)),
        panel("pairs-panel", "Every pair", block("", vec![triangle(bench, None), tally(bench)])),
        panel("breakdown-panel", "Counting pairs", breakdown(bench)),
        live(move || result(bench)),
    ];
    pointable(
        bench,
        "lab stack",
        vec![
            live(move || fault(app)),
            live(move || way_back(app)),
            bar(vec![
                live_by(
                    move || {
                        bench
                            .picture()
                            .lab
                            .preset()
                            .map_or_else(String::new, |preset| Link::to_lab(preset.lab()).query())
                    },
                    move || presets(bench),
                ),
                history(bench),
            ]),
            block("stage", vec![board(bench, Handling::Edit), headline]),
            status("note said spoiler", live(move || text(said(bench)))),
            block("views", views),
            caption(bench, "Tap or point at any item, tile, cell or term to light up its pairs."),
            tools(bench),
            sharing(app),
        ],
    )
}

fn fault(app: App) -> Part {
    let fault = app.fault.get();
    let is_current = !fault.is_empty() && !app.lab.state.read().can_undo();
    alert(if is_current {
        format!("This link cannot be opened: {fault}. The lab shows the fixture instead.")
    } else {
        String::new()
    })
}

fn way_back(app: App) -> Part {
    let go_back = move || {
        let origin = app.way_back.get();
        app.way_back.set(String::new());
        dom::after_render(move || dom::visit(&format!("#{origin}")));
    };
    match app.way_back.read().is_empty() {
        true => nothing(),
        false => block(
            "controls way-back",
            vec![Button::new("← Back to where you were", go_back).primary().view()],
        ),
    }
}

fn presets(bench: Bench) -> Part {
    let current = bench.picture().lab.preset();
    let load = move |preset: Preset| bench.edit(&Edit::Load(preset.lab()));
    let chosen =
        Preset::ALL.iter().position(|preset| current.is_some_and(|current| current.id() == preset.id()));
    let seed = if let Some(Preset::Random { seed }) = current { Some(seed) } else { None };
    let again = Button::new("Shuffle again", move || {
        load(Preset::Random { seed: seed.unwrap_or(0).wrapping_add(1) })
    });
    let presets =
        choice("Presets", &Preset::ALL.map(Preset::title), chosen, move |index| load(Preset::ALL[index]));
    block("group", vec![presets, again.available(seed.is_some()).view()])
}

pub fn history(bench: Bench) -> Part {
    let step = |label: &'static str, is_available: fn(&Workbench) -> bool, change: fn(&mut Workbench)| {
        button_while(label, move || is_available(&bench.state.read()), move || bench.change(&change))
    };
    block(
        "group",
        vec![
            step("Undo", Workbench::can_undo, Workbench::undo),
            step("Redo", Workbench::can_redo, Workbench::redo),
            step("Reset", |_| true, Workbench::reset),
        ],
    )
}

/// What the last edit did, or else how to make one.
pub fn said(bench: Bench) -> String {
    match (bench.held(), bench.said()) {
        (Some(item), _) => format!(
            "Holding {}. Tap a cluster to move it there, or tap it again to let go.",
            bench.picture().name(item)
        ),
        (None, said) if said.is_empty() => {
            "Drag an item, or tap it and then a cluster, or focus it and press ← or →.".into()
        }
        (None, said) => said,
    }
}

fn breakdown(bench: Bench) -> Part {
    live(move || {
        let (picture, linked) = (bench.picture(), bench.linked());
        let line = |term| {
            let class = class_if("row", linked.contains(&Spot::Term(term)), "lit");
            spot_button(
                class,
                Spot::Term(term),
                bench,
                score::breakdown_line(term, &picture.terms, &working(term, &picture.table, &picture.terms)),
            )
        };
        block("breakdown", Term::BREAKDOWN.map(line).into())
    })
}

fn result(bench: Bench) -> Part {
    let terms = bench.picture().terms;
    block(
        "result",
        vec![formula(&terms), Ruler::adjusted(&terms), paragraph("verdict why spoiler", text(why(&terms)))],
    )
}

fn tools(bench: Bench) -> Part {
    let edit = |label, edit: fn(usize) -> Edit| button(label, move || bench.edit(&edit(bench.selected())));
    let picker = |id, label, side: fn(&Picture, usize) -> (Vec<String>, usize), choose: fn(Bench, usize)| {
        let state = move || side(&bench.picture(), bench.selected());
        let key = move || {
            let (options, chosen) = state();
            format!("{}/{chosen}/{}", options.join(","), refusal(bench))
        };
        live_by(key, move || {
            let (options, chosen) = state();
            select(id, label, options, Some(chosen), Box::new(move |index| choose(bench, index)))
        })
    };
    let name = move || bench.picture().lab.items()[bench.selected()].cluster.clone();
    let rename =
        move |to| bench.edit(&Edit::Rename { cluster: bench.picture().cluster(bench.selected()), to });
    let for_item = vec![
        picker(
            "lab-item",
            "Item",
            |picture, item| ((0..picture.size()).map(|item| picture.name(item).into()).collect(), item),
            |bench, item| bench.point(&|pointer| pointer.selected = item),
        ),
        picker(
            "lab-class",
            "Class",
            |picture, item| (or_new(&picture.class_names), picture.class(item)),
            |bench, class| {
                bench.edit(&Edit::Reclass { item: bench.selected(), class });
            },
        ),
        picker(
            "lab-cluster",
            "Cluster",
            |picture, item| (or_new(&picture.cluster_names), picture.cluster(item)),
            |bench, cluster| {
                bench.edit(&Edit::Move { item: bench.selected(), cluster });
            },
        ),
        live_by(
            move || name() + &refusal(bench),
            move || text_field("Cluster name", name(), Box::new(rename)),
        ),
        edit("Add an item", |like| Edit::Add { like }),
        edit("Remove", |item| Edit::Remove { item }),
    ];
    let for_all = vec![edit("Swap sides", |_| Edit::SwapSides), edit("Rename clusters", |_| Edit::RenameAll)];
    block("controls tools", vec![block("group", for_item), block("group", for_all)])
}

/// Changes with each refused edit, after which a field must go back to what the lab holds.
fn refusal(bench: Bench) -> String {
    bench.state.read().refusals.to_string()
}

fn or_new(names: &[String]) -> Vec<String> {
    [names, &["a new one".into()]].concat()
}

fn sharing(app: App) -> Part {
    let copier = Copier::default();
    dom::effect(move || {
        app.lab.state.track();
        copier.clear();
    });
    let address =
        move |view| address::absolute(&Link { view, ..Link::to_lab(app.lab.picture().lab.clone()) });
    let snippet = move || {
        let source = address(View::Embed).replace('&', "&amp;");
        format!(
            r#"<iframe src="{source}" title="ARI Lab" sandbox="allow-scripts" width="100%" height="820" style="border:0"></iframe>"#
        )
    };
    let shuffle_these = move || {
        app.shuffles_lab.set(true);
        dom::after_render(|| dom::visit("#figure-shuffle"));
    };
    let buttons = vec![
        copier.button("Copy link", move || address(View::Lesson)),
        copier.button("Copy embed code", snippet),
        span("lesson-only", button("See what luck scores here", shuffle_these)),
    ];
    block("sharing", vec![block("controls", vec![block("group", buttons)]), copier.view()])
}
