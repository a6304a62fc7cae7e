//! The opening: the Rand index of k-means, and that of pure guessing.

use super::drawing::{Label, Rectangle, Span};
use super::layout::{Area, WIDTH, round};
use super::scene::Scene;
use leptos::prelude::*;
use lesson::chance::Opening;
use messages::t;

const BOX_PITCH: f64 = WIDTH / Opening::GROUPS as f64;
const DOTS_ACROSS: usize = 4;
const DOT_PITCH: f64 = 7.4;

/// A row of boxes, under a heading.
#[derive(Clone, Copy)]
struct Row {
    top: f64,
    height: f64,
}

const K_MEANS: Row = Row { top: 188.0, height: 44.0 };
const GUESS: Row = Row { top: 272.0, height: 72.0 };

impl Row {
    /// Each point's place, with every box filling from its foot.
    fn places(self, clusters: &[u32]) -> Vec<[f64; 2]> {
        let mut filled = [0; Opening::GROUPS as usize];
        let place = |&cluster: &u32| {
            let slot = filled[cluster as usize];
            filled[cluster as usize] += 1;
            let (column, row) = ((slot % DOTS_ACROSS) as f64, (slot / DOTS_ACROSS) as f64);
            [
                (f64::from(cluster) + 0.5) * BOX_PITCH + (column - 1.5) * DOT_PITCH,
                self.top + self.height - 7.0 - row * DOT_PITCH,
            ]
        };
        clusters.iter().map(place).collect()
    }
}

#[component]
pub fn Guess() -> impl IntoView {
    let opening = Opening::default();
    let scatter: Vec<[f64; 2]> =
        opening.points.iter().map(|[x, y]| [34.0 + 66.0 * x, 53.0 + 66.0 * y]).collect();
    let k_means = opening.k_means();
    let (sorted, classes) = (K_MEANS.places(&k_means), opening.classes.clone());
    let opening = StoredValue::new(opening);
    let score = move |clusters: &[u32]| {
        opening.read_value().table(clusters).terms().ri().map(messages::percent).unwrap_or_default()
    };

    let guesses = RwSignal::new(0);
    let guess = Memo::new(move |_| opening.read_value().guess(guesses.get()));
    let guess_score = Signal::derive(move || score(&guess.read()));
    let places = Memo::new(move |_| GUESS.places(&guess.read()));
    let guessed = |(point, class): (usize, &u32)| {
        let transform = move || {
            let [x, y] = places.read()[point].map(f64::round);
            format!("translate({x}px,{y}px)")
        };
        view! { <path class=format!("dots travels c{class}") d="M0 0h0" style:transform=transform/> }
    };
    let guessed = classes.iter().enumerate().map(guessed).collect_view();

    let sentence = move || match guesses.get() {
        0 => t!("guess-first", score = guess_score.get()),
        count => t!("guess-later", count = count + 1, score = guess_score.get()),
    };
    let words = move || {
        view! {
            <div class="sentences tall"><p class="telling" role="status">{sentence}</p></div>
            <div class="row needs-scripts">
                <button type="button" class="button primary" on:click=move |_| *guesses.write() += 1>{t!("guess-again")}</button>
            </div>
        }
    };
    view! {
        <Scene height=GUESS.top + GUESS.height + 2.0 description=t!("guess-description") words>
            <Label x=1.0 y=14.0 class="start strong" text=t!("guess-data", points = Opening::POINTS, groups = Opening::GROUPS)/>
            {dots(&scatter, &classes)}
            <Boxes row=K_MEANS title=t!("guess-k-means") score=score(&k_means)/>
            {dots(&sorted, &classes)}
            <Boxes row=GUESS title=t!("guess-random") score=guess_score/>
            {guessed}
        </Scene>
    }
}

#[component]
fn Boxes(row: Row, title: String, #[prop(into)] score: Signal<String>) -> impl IntoView {
    let one = |index: u32| {
        let area = Area {
            x: f64::from(index) * BOX_PITCH + 1.5,
            y: row.top,
            width: BOX_PITCH - 3.0,
            height: row.height,
        };
        view! { <Rectangle area class="album thin" radius=6.0/> }
    };
    view! {
        <Label x=1.0 y=row.top - 9.0 class="start strong" text=title/>
        <text x=WIDTH - 1.0 y=row.top - 8.0 class="end">
            <Span class="small muted" text=t!("guess-score")/>" "<Span class="huge telling" text=score/>
        </text>
        {(0..Opening::GROUPS).map(one).collect_view()}
    }
}

/// Still dots, as one path for each class.
fn dots(places: &[[f64; 2]], classes: &[u32]) -> impl IntoView + use<> {
    let of_class = |class: u32| {
        let members = places.iter().zip(classes).filter(|&(_, &other)| other == class);
        let path: String = members.map(|(&[x, y], _)| format!("M{} {}h0", round(x), round(y))).collect();
        view! { <path class=format!("dots c{class}") d=path/> }
    };
    (0..Opening::GROUPS).map(of_class).collect_view()
}
