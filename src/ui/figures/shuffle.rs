//! Chance before its formula: bet, shuffle, and watch the histogram fill.

use crate::ari::{Ratio, Term, grouped, rounded};
use crate::chance::{Evidence, Experiment};
use crate::lab::{Lab, Picture, counted};
use crate::plot::histogram;
use crate::ui::App;
use crate::ui::browser::{dom, glide};
use crate::ui::parts::board::still_board;
use crate::ui::parts::chart::chart;
use crate::ui::parts::controls::{Button, bar, button, choice, link, slider};
use crate::ui::parts::{Part, block, live, nothing, paragraph, score, status, text};
use leptos::prelude::*;
use std::sync::Arc;

const MANY: u32 = 100_000;
/// A long run gives way to the page this often.
const SLICE_MS: f64 = 5.0;
const BATCH: u32 = 500;

struct Run {
    picture: Arc<Picture>,
    experiment: Experiment,
    /// Shuffles asked for and not yet done.
    owed: u32,
    seed: u64,
}

impl Run {
    fn new(picture: Arc<Picture>, seed: u64) -> Self {
        Self {
            experiment: Experiment::new(&picture.classes, &picture.clusters, seed),
            picture,
            owed: 0,
            seed,
        }
    }
}

pub fn shuffle(app: App) -> Part {
    let subject = move || {
        if app.shuffles_lab.get() { app.settled.get() } else { Arc::new(Picture::of(Lab::default())) }
    };
    let run = RwSignal::new(Run::new(subject(), Experiment::FIRST_SEED));
    dom::effect(move || {
        let picture = subject();
        if picture != run.read_untracked().picture {
            run.set(Run::new(picture, Experiment::FIRST_SEED));
        }
    });
    let bet: RwSignal<usize> = RwSignal::new(50);

    let betting = live(move || {
        let percent = bet.get();
        let slide = Box::new(move |percent| bet.set(percent));
        let is_lab = usize::from(app.shuffles_lab.get());
        bar(vec![
            slider("Your bet: a shuffle’s RI will be about", 100, percent, format!("{percent}%"), slide),
            if is_lab == 0 && app.settled.read().lab == Lab::default() {
                nothing()
            } else {
                let subjects = ["The fixture", "The lab’s items"];
                let choose = move |index| app.shuffles_lab.set(index == 1);
                let back = link("shuffle-to-lab", "lesson-only", "#figure-lab".into(), "Go to the lab");
                block("group", vec![choice("Items to shuffle", &subjects, Some(is_lab), choose), back])
            },
        ])
    });
    let once = move |event: &web_sys::MouseEvent| {
        if let Some(board) = dom::closest(event, ".shuffle").and_then(|figure| dom::first(&figure, ".board"))
        {
            glide::items_under(board.into());
        }
        order(run, 1);
    };
    let every_way = move || {
        let picture = run.read().picture.clone();
        run.update(|run| {
            run.owed = 0;
            run.experiment.count_exactly(&picture.table);
        });
        if run.read().experiment.evidence != Evidence::Exact {
            order(run, MANY);
        }
    };
    let controls = bar(vec![
        Button::holding(text("Shuffle once"), Box::new(once)).primary().view(),
        button("100 times", move || order(run, 100)),
        button("100,000 times", move || order(run, MANY)),
        button("Every way, exactly", every_way),
        button("Start over", move || run.update(|run| *run = Run::new(subject(), run.seed + 1))),
    ]);
    let mut parts =
        vec![betting, controls, live(move || results("results live-only", &run.read(), Some(bet.get())))];
    // Where nothing can be shuffled, as on paper, the finished histogram stands in.
    let mut finished = Run::new(Arc::new(Picture::of(Lab::default())), Experiment::FIRST_SEED);
    finished.experiment.count_exactly(&finished.picture.table);
    parts.push(results("results still-only", &finished, None));
    block("shuffle stack", parts)
}

fn results(class: &'static str, run: &Run, bet: Option<usize>) -> Part {
    let Run { picture, experiment, .. } = run;
    let dealt = Picture::of(
        picture.lab.reclustered(&experiment.clusters, &|index| picture.cluster_names[index].clone()),
    );
    let drawn = block("dealt", vec![still_board(&dealt), score::stats(&[Term::S, Term::Ri], &dealt.terms)]);
    let theory = if experiment.seen.total() > 1 || experiment.evidence == Evidence::Exact {
        theory(picture)
    } else {
        String::new()
    };
    let words = vec![status("verdict", text(verdict(run, bet))), paragraph("note", text(theory))];
    block(
        class,
        vec![
            drawn,
            chart("chart histogram", &histogram(&experiment.seen, &picture.table)),
            block("findings", words),
        ],
    )
}

fn order(run: RwSignal<Run>, times: u32) {
    let is_idle = run.read().owed == 0;
    run.update(|run| run.owed = run.owed.saturating_add(times));
    if is_idle {
        work(run);
    }
}

fn work(signal: RwSignal<Run>) {
    let deadline = dom::now() + SLICE_MS;
    let mut run = signal.write();
    while run.owed > 0 {
        let batch = run.owed.min(BATCH);
        run.experiment.shuffle(batch);
        run.owed -= batch;
        if run.owed > 0 && dom::now() > deadline {
            return dom::later(0, move || work(signal));
        }
    }
}

fn verdict(Run { picture, experiment, owed, .. }: &Run, bet: Option<usize>) -> String {
    let (seen, terms) = (&experiment.seen, picture.terms);
    let (Some(mean), Some(share), 0) = (seen.mean(), seen.share(seen.at_least(terms.s())), owed) else {
        return if *owed > 0 { "Shuffling…" } else { "Place your bet, then shuffle." }.into();
    };
    let mean_ri = terms.ri_at(mean).map_or_else(|| "undefined".into(), Ratio::percent);
    if seen.total() == 1 && experiment.evidence == Evidence::Sampled {
        return format!("This shuffle scored an RI of {mean_ri}. One shuffle says little, so try more.");
    }
    let bet = bet.map_or_else(String::new, |percent| format!("You bet {percent}%. "));
    let source = match experiment.evidence {
        Evidence::Exact => format!("Exact, over all {} arrangements", grouped(seen.total())),
        Evidence::Sampled => format!("Sampled, over {}", counted(seen.total() as u64, "shuffle")),
        Evidence::SampledInstead => format!(
            "Too many ways to count quickly. Sampled instead, over {} shuffles",
            grouped(seen.total())
        ),
    };
    format!(
        "{bet}Luck’s RI averages {mean_ri}. {source}: S averages {}, and luck does as well as the observed clusters in {} of them.",
        mean.short(),
        share.percent()
    )
}

fn theory(picture: &Picture) -> String {
    let variance = picture
        .table
        .variance_of_s()
        .map_or_else(|| rounded(picture.table.spread_of_s().powi(2), 3), Ratio::with_decimal);
    format!(
        "The exact mean of S over all arrangements is called E. Here it is {}, and the variance is {variance}.",
        picture.terms.e().with_decimal()
    )
}
