//! Why a perfect score takes (A + B) / 2 matched pairs, even where the clusters hold fewer.
//!
//! With no match, A + B pairs disagree, and each match removes two of them. The rows of tiles show the matches,
//! and a chart on the same scale follows the disagreements down to 0.

use super::drawing::{Label, Layer, Rectangle, Span};
use super::layout::{Area, WIDTH, round};
use super::scene::{Scene, Stage, Stepper, Steps, Story, story};
use ari_lab::ari::Terms;
use leptos::prelude::*;
use lesson::lab::ScoredLab;
use messages::{count, short, t};
use std::cmp::Ordering;
use std::sync::Arc;

const LEFT: f64 = 12.0;
const LENGTH: f64 = 336.0;
const A_TOP: f64 = 20.0;
const B_TOP: f64 = 48.0;
const ROW_HEIGHT: f64 = 24.0;
const B_BOTTOM: f64 = B_TOP + ROW_HEIGHT;
const CHART_TOP: f64 = 132.0;
const AXIS: f64 = 222.0;
/// Tiles that are narrower than this have no room for a number each.
const NARROWEST_NUMBERED: f64 = 22.0;

/// Narrower tiles would be all outline, so each row is drawn as one bar.
const NARROWEST_TILE: f64 = 8.0;

/// The matched pairs at each step: none, one, the example's own, and as many as the sizes leave room for.
fn stages(terms: Terms, story: Story) -> Vec<(u64, Stage)> {
    let (s, a, b) = (terms.s(), terms.a(), terms.b());
    let (most, left) = (a.min(b), a.abs_diff(b));
    let start = if a + b > terms.t() {
        t!("perfect-start-crowded", total = a + b)
    } else {
        t!("perfect-start", total = a + b)
    };
    let mut stages = vec![(0, Stage::last(start))];
    let mut then = |action: String, matched: u64, sentence: String| {
        if let Some((_, previous)) = stages.last_mut() {
            previous.action = Some(action);
        }
        stages.push((matched, Stage::last(sentence)));
    };
    if most > 0 {
        then(t!("perfect-match-one"), 1, t!("perfect-matched-one", left = a + b - 2));
    }
    if s > 1 {
        let sentence = t!("perfect-matched-ours", story = story, s = s, left = a + b - 2 * s);
        then(t!("perfect-match-ours", story = story), s, sentence);
    }
    let run_out = match a.cmp(&b) {
        Ordering::Less => t!("perfect-no-more-frames", story = story, most = most, left = left),
        Ordering::Greater => t!("perfect-no-more-fills", most = most, left = left),
        Ordering::Equal => t!("perfect-none-left"),
    };
    then(t!("perfect-match-all"), most, run_out);
    then(t!("perfect-follow"), most, t!("perfect-named", total = a + b, m = short(terms.m())));
    stages
}

/// The scale that the tiles and the chart share.
#[derive(Clone, Copy)]
struct Scale {
    a: u64,
    b: u64,
    /// The width of one tile.
    pitch: f64,
}

impl Scale {
    fn of(terms: Terms) -> Self {
        let (a, b) = (terms.a(), terms.b());
        Self { a, b, pitch: (LENGTH / a.max(b).max(1) as f64).min(60.0) }
    }

    fn x(self, matched: f64) -> f64 {
        round(LEFT + matched * self.pitch)
    }

    fn disagreeing(self, matched: u64) -> u64 {
        self.a + self.b - 2 * matched
    }

    fn point(self, matched: u64) -> (f64, f64) {
        let share = self.disagreeing(matched) as f64 / (self.a + self.b).max(1) as f64;
        (self.x(matched as f64), round(AXIS - share * (AXIS - CHART_TOP)))
    }
}

#[component]
pub fn PerfectMatches(example: Arc<ScoredLab>, #[prop(optional)] steps: Steps) -> impl IntoView {
    let terms = example.terms;
    let (a, b, m, scale) = (terms.a(), terms.b(), terms.m(), Scale::of(terms));
    let (matches, stages): (Vec<u64>, Vec<Stage>) = stages(terms, story(&example)).into_iter().unzip();
    let last = stages.len() - 1;
    let matched = Memo::new(move |_| matches[steps.get().min(last)]);

    let ((end_x, end_y), m_x) = (scale.point(a.min(b)), scale.x(m.to_f64()));
    view! {
        <Scene height=280.0 description=t!("perfect-description") words=move || view! { <Stepper steps stages/> }>
            <TileRows scale matched/>
            <Disagreements scale matched/>
            <Layer when=steps.reached(last)>
                <g class="M telling">
                    <path class="line dashed" d=format!("M{m_x} {A_TOP}V{}", end_y - 24.0)/>
                    <path class="line pair dotted" d=format!("M{end_x} {end_y}L{m_x} {AXIS}")/>
                    <circle class="solid" cx=m_x cy=AXIS r=5/>
                    <Label x=m_x.clamp(150.0, 320.0) y=A_TOP - 6.0 class="strong" text=format!("M = {}", short(m))/>
                </g>
                <text x=WIDTH / 2.0 y=274 class="large telling">
                    <Span class="M" text="M"/>" = ("<Span class="A" text="A"/>" + "<Span class="B" text="B"/>") / 2 = ("
                    <Span class="A" text=count(a)/>" + "<Span class="B" text=count(b)/>") / 2 = "
                    <Span class="M" text=short(m)/>
                </text>
            </Layer>
        </Scene>
    }
}

/// The frames above the fills. A frame and a fill that are matched become one green tile.
#[component]
fn TileRows(scale: Scale, matched: Memo<u64>) -> impl IntoView {
    let Scale { a, b, pitch } = scale;
    let row = move |tiles: u64, y: f64, height: f64, class: &'static str| {
        let (pieces, length) =
            if pitch < NARROWEST_TILE { (tiles.min(1), tiles as f64) } else { (tiles, 1.0) };
        let piece = |index: u64| {
            let area = Area { x: scale.x(index as f64 + 0.05), y, width: (length - 0.1) * pitch, height };
            view! { <Rectangle area class radius=round(pitch / 8.0)/> }
        };
        (0..pieces).map(piece).collect_view()
    };
    view! {
        {row(a, A_TOP, ROW_HEIGHT, "tile FP")}
        {row(b, B_TOP, ROW_HEIGHT, "tile FN")}
        {move || row(matched.get(), A_TOP, B_BOTTOM - A_TOP, "tile TP fades-in")}
        <Label x=LEFT y=A_TOP - 6.0 class="start strong A" text=t!("perfect-frames", a = a)/>
        <Label x=LEFT y=B_BOTTOM + 15.0 class="start strong B" text=t!("perfect-fills", b = b)/>
    }
}

/// The pairs that disagree against the matched pairs, as far as the matches have come.
#[component]
fn Disagreements(scale: Scale, matched: Memo<u64>) -> impl IntoView {
    let Scale { a, b, pitch } = scale;
    let has_room = pitch >= NARROWEST_NUMBERED;
    let ticks = if has_room { (0..=a.max(b)).collect() } else { vec![0, a.max(b)] };
    let tick =
        |s: u64| view! { <Label x=scale.x(s as f64) y=AXIS + 16.0 class="small muted" text=count(s)/> };

    let mark = move |s: u64| {
        let (x, y) = scale.point(s);
        let class = if s == matched.get() { "start strong" } else { "start small muted" };
        view! {
            <circle class="solid" cx=x cy=y r=4/>
            <Label x=x + 5.0 y=y - 7.0 class text=count(scale.disagreeing(s))/>
        }
    };
    let trail = move || {
        let (matched, (start_x, start_y)) = (matched.get(), scale.point(0));
        let (x, y) = scale.point(matched);
        let is_marked = |&s: &u64| has_room || s == 0 || (s == matched && y > CHART_TOP + 14.0);
        view! {
            <path class="line pair" d=format!("M{start_x} {start_y}L{x} {y}")/>
            {(0..=matched).filter(is_marked).map(mark).collect_view()}
        }
    };
    view! {
        <path class="line muted" d=format!("M{LEFT} {CHART_TOP}V{AXIS}H{}", LEFT + LENGTH)/>
        {ticks.into_iter().map(tick).collect_view()}
        <Label x=LEFT y=CHART_TOP - 22.0 class="start small" text=t!("perfect-disagreeing")/>
        <Label x=LEFT + LENGTH y=AXIS + 30.0 class="end small S" text=t!("perfect-matched")/>
        <g class="telling">{trail}</g>
    }
}
