//! The slides, in the order of the lesson. Links name them, so a name must never change.

use crate::lab::LabFigure;
use crate::questions::GuidedProblem;
use crate::views::lesson::{self as figures, Steps, story};
use crate::views::methods::{AlgorithmsFigure, ModelsFigure};
use crate::views::practice::{Problems, Puzzles};
use ari_lab::ari::{Ratio, Term};
use leptos::prelude::*;
use lesson::lab::{Link, ScoredLab};
use messages::{fraction, percent, short, t};
use std::sync::Arc;

pub struct Slide {
    pub name: &'static str,
    /// It names the idea or asks a question, and gives no result away.
    pub heading: fn(&ScoredLab) -> String,
    /// It takes the heading's place once the figure has reached its end and its results show.
    pub conclusion: Option<fn(&ScoredLab) -> String>,
    pub figure: fn(Arc<ScoredLab>, Steps) -> AnyView,
    /// While results are hidden, each press reveals the next of these. Sentences and charts come with the last.
    pub reveals: &'static [Term],
    pub is_side_topic: bool,
    /// Whether the figure is one SVG picture, which a teacher can download.
    pub is_picture: bool,
}

impl PartialEq for Slide {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

const AT_ONCE: &[Term] = &[Term::Ari];
const TERM_BY_TERM: &[Term] =
    &[Term::S, Term::A, Term::B, Term::T, Term::E, Term::M, Term::Purity, Term::Ri, Term::Ari];

/// What `slide=1`, `slide=2` and so on open. Links from before the slides had names use these numbers.
const NUMBERED: [&str; 14] = [
    "pairs",
    "shuffle",
    "table",
    "formula",
    "lab",
    "random-labels",
    "degenerate",
    "growth",
    "rare-classes",
    "practice",
    "puzzles",
    "related-scores",
    "methods",
    "models",
];

pub static SLIDES: &[Slide] = &[
    Slide::picture("guess", |_| t!("slide-guess"), |_, _| view! { <figures::Guess/> }.into_any()),
    Slide::picture(
        "example",
        |example| {
            t!(
                "slide-example",
                story = story(example),
                items = example.size(),
                clusters = example.lab.clusters().len()
            )
        },
        |example, _| view! { <figures::Albums example/> }.into_any(),
    )
    .revealing(&[]),
    Slide::picture(
        "one-pair",
        |example| t!("slide-one-pair", story = story(example)),
        |example, steps| view! { <figures::OnePair example steps/> }.into_any(),
    )
    .revealing(&[]),
    Slide::picture(
        "pairs",
        |example| t!("slide-pairs", story = story(example)),
        |example, steps| view! { <figures::AllPairs example steps/> }.into_any(),
    )
    .concluding(|example| t!("slide-pairs-end", score = percent(example.terms.ri().unwrap_or(Ratio::ONE)))),
    Slide::picture(
        "shuffle",
        |_| t!("slide-shuffle"),
        |example, steps| view! { <figures::Bet example steps/> }.into_any(),
    )
    .concluding(|example| {
        t!("slide-shuffle-end", score = percent(example.terms.expected_ri().unwrap_or(Ratio::ONE)))
    }),
    Slide::picture(
        "beyond-luck",
        |_| t!("slide-beyond-luck"),
        |example, steps| view! { <figures::BeyondLuck example steps/> }.into_any(),
    )
    .concluding(|example| t!("slide-beyond-luck-end", score = fraction(example.terms.ari()))),
    Slide::picture(
        "random-labels",
        |_| t!("slide-random-labels"),
        |_, _| view! { <figures::RandomLabelsChart adjustable=true relatives=true/> }.into_any(),
    )
    .aside(),
    Slide::picture(
        "choose-two",
        |_| t!("slide-choose-two"),
        |_, steps| view! { <figures::ChooseTwo steps/> }.into_any(),
    ),
    Slide::picture(
        "table",
        |example| t!("slide-table", items = example.size()),
        |example, steps| view! { <figures::CountingTable example steps/> }.into_any(),
    ),
    Slide::picture(
        "expected",
        |_| t!("slide-expected"),
        |example, steps| view! { <figures::ExpectedMatches example steps/> }.into_any(),
    )
    .concluding(|example| t!("slide-expected-end", value = short(example.terms.e()))),
    Slide::picture(
        "perfect",
        |_| t!("slide-perfect"),
        |example, steps| view! { <figures::PerfectMatches example steps/> }.into_any(),
    )
    .concluding(|example| t!("slide-perfect-end", value = short(example.terms.m()))),
    Slide::picture(
        "formula",
        |_| t!("slide-formula"),
        |example, steps| view! { <figures::BuildFormula example steps/> }.into_any(),
    )
    .concluding(|example| t!("slide-formula-end", score = fraction(example.terms.ari()))),
    Slide::new("your-turn", |_| t!("slide-your-turn"), |_, _| view! { <GuidedProblem/> }.into_any()),
    Slide::new("lab", |_| t!("slide-lab"), |_, _| view! { <LabFigure/> }.into_any()).revealing(TERM_BY_TERM),
    Slide::picture("good-score", |_| t!("slide-good-score"), |_, _| view! { <figures::Spoil/> }.into_any()),
    Slide::new("degenerate", |_| t!("slide-degenerate"), |_, _| view! { <figures::Degenerate/> }.into_any())
        .aside(),
    Slide::picture("growth", |_| t!("slide-growth"), |_, _| view! { <figures::Growth/> }.into_any())
        .revealing(&[])
        .aside(),
    Slide::new(
        "rare-classes",
        |_| t!("slide-rare-classes"),
        |_, _| view! { <figures::RareClasses adjustable=true/> }.into_any(),
    )
    .aside(),
    Slide::new("practice", |_| t!("slide-practice"), |_, _| view! { <Problems/> }.into_any()),
    Slide::new("puzzles", |_| t!("slide-puzzles"), |_, _| view! { <Puzzles/> }.into_any()).aside(),
    Slide::new(
        "related-scores",
        |_| t!("slide-related-scores"),
        |example, _| view! { <figures::RelatedScores example/> }.into_any(),
    )
    .aside(),
    Slide::new("methods", |_| t!("slide-methods"), |_, _| view! { <AlgorithmsFigure/> }.into_any()).aside(),
    Slide::new(
        "models",
        |_| t!("slide-models"),
        |example, _| view! { <ModelsFigure lab=example/> }.into_any(),
    )
    .aside(),
];

impl Slide {
    const fn new(
        name: &'static str,
        heading: fn(&ScoredLab) -> String,
        figure: fn(Arc<ScoredLab>, Steps) -> AnyView,
    ) -> Self {
        Self {
            name,
            heading,
            conclusion: None,
            figure,
            reveals: AT_ONCE,
            is_side_topic: false,
            is_picture: false,
        }
    }

    const fn picture(
        name: &'static str,
        heading: fn(&ScoredLab) -> String,
        figure: fn(Arc<ScoredLab>, Steps) -> AnyView,
    ) -> Self {
        Self { is_picture: true, ..Self::new(name, heading, figure) }
    }

    const fn concluding(self, conclusion: fn(&ScoredLab) -> String) -> Self {
        Self { conclusion: Some(conclusion), ..self }
    }

    const fn revealing(self, reveals: &'static [Term]) -> Self {
        Self { reveals, ..self }
    }

    const fn aside(self) -> Self {
        Self { is_side_topic: true, ..self }
    }

    /// The slide with this name or number.
    pub fn find(name: &str) -> Option<&'static Self> {
        let numbered =
            name.parse::<u64>().map(|number| NUMBERED[number.clamp(1, NUMBERED.len() as u64) as usize - 1]);
        SLIDES.iter().find(|slide| slide.name == numbered.clone().unwrap_or(name))
    }

    /// A link that names no slide opens the one that shows the rest of the link.
    pub fn of(link: &Link) -> &'static Self {
        let subjects = [
            (link.get("problem").is_some(), "practice"),
            (link.get("data").or(link.get("method")).is_some(), "methods"),
            (link.lab.is_some(), "lab"),
        ];
        let subject = subjects.into_iter().find_map(|(is_named, name)| is_named.then_some(name));
        link.get("slide").or(subject).and_then(Self::find).unwrap_or(&SLIDES[0])
    }
}
