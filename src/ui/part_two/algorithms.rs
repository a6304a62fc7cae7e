//! Real methods on real data. A worker does the clustering and draws the charts.

use super::worker::Background;
use crate::ari::Term;
use crate::lab::Link;
use crate::messages::methods::{Knob, Outcome, Rank, Reply, Request, Run};
use crate::plot::Chart;
use crate::ui::browser::{address, dom};
use crate::ui::parts::chart::chart;
use crate::ui::parts::controls::{Button, bar, button, choice, slider};
use crate::ui::parts::table::{Counts, headed_row, scrolling, table};
use crate::ui::parts::{Part, alert, block, live, nothing, panel, paragraph, run, score, span, text};
use leptos::prelude::*;

#[derive(Default)]
struct Shown {
    /// The latest request, with its defaults filled in once the worker has answered.
    request: Request,
    run: Option<Box<Run>>,
    curve: Chart,
    ranking: Vec<Rank>,
    /// While true, `run` is for an earlier request, and only its controls show.
    is_pending: bool,
    fault: String,
}

#[derive(Clone, Copy)]
struct Figure {
    shown: RwSignal<Shown>,
    worker: Background,
}

#[cfg(feature = "prerender")]
pub fn algorithms_waiting() -> Part {
    block(
        "algorithms waiting",
        vec![paragraph("note", text("The methods load and run here, with scripts on."))],
    )
}

pub fn algorithms() -> Part {
    let (link, _) = address::read();
    let is_linked = link.names_algorithm();
    let request = Request { data: link.data, method: link.method, positions: Vec::new() };
    let shown = RwSignal::new(Shown { request, ..Shown::default() });
    let worker = Background::new("methods-worker", move |reply| {
        shown.write().hear(reply);
        dom::after_render(|| address::announce_algorithm(&Link::default()));
    });
    let figure = Figure { shown, worker };
    if is_linked {
        figure.start()
    } else {
        dom::when_seen("#algorithms", move || figure.start())
    }
    live(move || {
        let shown = shown.read();
        let Some(run) = shown.run.as_ref() else {
            let label = if shown.is_pending { "Loading the methods…" } else { "Run the methods" };
            let start = Button::new(label, move || figure.ask(&|request| *request = Request::default()))
                .primary()
                .view();
            return block("algorithms waiting", vec![alert(shown.fault.clone()), start]);
        };
        let result = match &run.outcome {
            _ if !shown.fault.is_empty() => block(
                "stack",
                vec![alert(shown.fault.clone()), bar(vec![button("Try again", move || figure.ask(&|_| ()))])],
            ),
            Ok(outcome) => result(outcome, !shown.is_pending),
            Err(_) if shown.is_pending => nothing(),
            Err(failure) => alert(failure.clone()),
        };
        let overview = vec![
            panel("", "Across the parameter", chart("chart", &shown.curve)),
            panel("", "Every method on this data", ranking(&shown)),
        ];
        block(
            "algorithms stack",
            vec![
                figure.controls(run, &shown.request),
                block(if shown.is_pending { "outcome pending" } else { "outcome" }, vec![result]),
                paragraph("story", text(&run.story)),
                block("halves overview spoiler", overview),
            ],
        )
    })
}

impl Shown {
    fn hear(&mut self, reply: Option<Reply>) {
        self.is_pending = false;
        match reply {
            Some(Reply::Run(run)) => (self.request, self.run) = (run.request.clone(), Some(run)),
            Some(Reply::Curve(curve)) => self.curve = curve,
            Some(Reply::Ranking(ranking)) => self.ranking = ranking,
            Some(Reply::Refused(fault)) => self.fault = fault,
            None => self.fault = "The methods stopped working or could not be loaded.".into(),
        }
    }
}

impl Figure {
    fn start(self) {
        let is_untouched = self.shown.with(|shown| shown.run.is_none() && !shown.is_pending);
        if is_untouched {
            self.ask(&|_| ());
        }
    }

    fn ask(self, change: &dyn Fn(&mut Request)) {
        let mut shown = self.shown.write();
        let before = shown.request.clone();
        change(&mut shown.request);
        let Request { data, method, positions } = shown.request.clone();
        if data != before.data {
            shown.ranking.clear();
        }
        // The curve runs across the first parameter, so only that one can change without outdating it.
        if data != before.data || method != before.method || positions.get(1) != before.positions.get(1) {
            shown.curve = Chart::default();
        }
        (shown.is_pending, shown.fault) = (true, String::new());
        let request = shown.request.clone();
        drop(shown);
        if request != before {
            address::announce_algorithm(&Link { data, method, ..Link::default() });
        }
        self.worker.ask(&request, &js_sys::Array::new());
    }

    fn controls(self, run: &Run, request: &Request) -> Part {
        let options = |name, options: &[(String, String)], chosen: &str, choose: fn(&mut Request, String)| {
            let (ids, titles): (Vec<String>, Vec<&str>) =
                options.iter().map(|(id, title)| (id.clone(), title.as_str())).unzip();
            let chosen = ids.iter().position(|id| id == chosen);
            let buttons = choice(name, &titles, chosen, move |index| {
                self.ask(&|request| {
                    choose(request, ids[index].clone());
                    request.positions.clear();
                });
            });
            block("picker", vec![span("note", text(name)), buttons])
        };
        let knob = |(index, knob): (usize, &Knob)| {
            let position = request.positions.get(index).map_or(knob.position, |&position| position) as usize;
            let turn = move |to: usize| {
                self.ask(&|request| {
                    request
                        .positions
                        .iter_mut()
                        .skip(index)
                        .take(1)
                        .for_each(|position| *position = to as u32)
                })
            };
            match knob.is_choice {
                true => choice(
                    "Linkage",
                    &knob.values.iter().map(String::as_str).collect::<Vec<_>>(),
                    Some(position),
                    turn,
                ),
                false => slider(
                    &knob.name,
                    knob.values.len() - 1,
                    position,
                    knob.values[position].clone(),
                    Box::new(turn),
                ),
            }
        };
        block(
            "stack",
            vec![
                options("Data", &run.data_sets, &request.data, |request, id| {
                    *request = Request { data: id, ..Request::default() }
                }),
                options("Method", &run.methods, &request.method, |request, id| request.method = id),
                block(
                    "controls knobs",
                    run.knobs
                        .iter()
                        .enumerate()
                        .map(knob)
                        .chain([paragraph("note", text(&run.summary))])
                        .collect(),
                ),
            ],
        )
    }
}

/// An outdated outcome keeps its room, but the style sheet hides it and its scores are gone.
fn result(outcome: &Outcome, is_current: bool) -> Part {
    let mut parts: Vec<Part> =
        outcome.panels.iter().map(|(title, drawn)| panel("", title, chart("chart scatter", drawn))).collect();
    let [marks, cluster_marks] = &outcome.marks;
    let counts = Counts {
        classes: &outcome.class_names,
        clusters: &outcome.cluster_names,
        marks,
        cluster_marks,
        rows: outcome.counts.clone(),
    };
    let scores = || {
        vec![
            score::stats(&[Term::Ari, Term::Ri, Term::N], &outcome.terms),
            scrolling("Contingency table", counts.plain()),
            score::alternatives(&outcome.alternatives),
        ]
    };
    parts.push(block("stack scores", if is_current { scores() } else { Vec::new() }));
    block("columns", parts)
}

fn ranking(shown: &Shown) -> Part {
    let row = |rank: &Rank| {
        let name = span(if rank.method == shown.request.method { "symbol" } else { "" }, text(&rank.title));
        let scores = rank.terms.map_or_else(
            || vec![text("failed"), text("")],
            |terms| vec![score::ratio(Some(terms.ari())), score::ratio(terms.ri())],
        );
        headed_row(run(vec![name, span("note settings", text(format!(" {}", rank.settings)))]), scores)
    };
    table(
        "plain",
        "Methods ranked by ARI",
        ["Method", "ARI", "RI"].map(text).into(),
        shown.ranking.iter().map(row).collect(),
    )
}
