//! The reader bets on the Rand index of a shuffle, and the shuffles land on the same axis as the bet.

use super::drawing::{Label, Layer, Photos, Rectangle, album_boxes};
use super::layout::{AlbumLayout, Area, round};
use super::scene::{Scene, Stage, Stepper, Steps, story};
use crate::components::Slider;
use ari_lab::ari::{Ratio, Terms};
use leptos::prelude::*;
use lesson::chance::{Distribution, LongRun, Shuffles};
use lesson::lab::ScoredLab;
use messages::{percent, t};
use std::sync::Arc;

const AXIS_LEFT: f64 = 14.0;
const AXIS_WIDTH: f64 = 326.0;
const AXIS_Y: f64 = 232.0;
const TALLEST: f64 = 96.0;
const DOT_PITCH: f64 = 7.0;
const BATCH: usize = 100;

const SHUFFLED_ONCE: usize = 1;
const SHUFFLED_MANY: usize = 2;
const SHUFFLED_ALL: usize = 3;

fn x_of(share: f64) -> f64 {
    round(AXIS_LEFT + AXIS_WIDTH * share)
}

fn ri_at(terms: Terms, s: u64) -> Ratio {
    terms.ri_at(s.into()).unwrap_or(Ratio::ONE)
}

/// One more matched pair is two more agreements, so this is the distance between possible scores.
fn column_width(terms: Terms) -> f64 {
    (2.0 * AXIS_WIDTH / terms.t().max(1) as f64).min(24.0)
}

#[component]
pub fn Bet(example: Arc<ScoredLab>, #[prop(optional)] steps: Steps) -> impl IntoView {
    let (terms, story) = (example.terms, story(&example));
    let layout = AlbumLayout::new(&example, 1.0, 92.0);
    let boxes = album_boxes(&example, story, &layout.boxes);
    let long_run = LongRun::of(&example);
    let (bet, repeats) = (RwSignal::new(50), RwSignal::new(0));
    let shuffles = {
        let example = example.clone();
        Memo::new(move |_| match steps.get() {
            0 => Shuffles::first(0, &example),
            SHUFFLED_ONCE => Shuffles::first(1 + repeats.get(), &example),
            _ => Shuffles::first(BATCH + repeats.get(), &example),
        })
    };
    let places = Memo::new(move |_| layout.places(&shuffles.read().clusters));

    let (own, luck) = (ri_at(terms, terms.s()), terms.expected_ri().unwrap_or(Ratio::ONE));
    let shown_bet = Signal::derive(move || percent(Ratio::new(bet.get().into(), 100).unwrap_or(Ratio::ZERO)));
    let latest =
        move || percent(ri_at(terms, shuffles.read().matched.last().copied().unwrap_or_else(|| terms.s())));
    let total = Ratio::whole(long_run.distribution().total() as i128);
    let is_exact = matches!(long_run, LongRun::Exact(_));
    let verdict = move || {
        let (ways, luck, bet) = (messages::short(total), percent(luck), shown_bet.get());
        if is_exact {
            t!("bet-all", ways = ways, luck = luck, bet = bet)
        } else {
            t!("bet-sampled", ways = ways, luck = luck, bet = bet)
        }
    };
    let stages = vec![
        Stage::new(t!("bet-start", story = story), t!("bet-shuffle")),
        Stage::new(
            Signal::derive(move || t!("bet-once", score = latest())),
            t!("bet-shuffle-many", count = BATCH),
        ),
        Stage::new(t!("bet-many"), if is_exact { t!("bet-shuffle-all") } else { t!("bet-shuffle-more") }),
        Stage::last(Signal::derive(verdict)),
    ];
    let words = move || {
        view! {
            <Stepper steps stages>
                <div class="overlaid needs-scripts">
                    <div class:concealed=steps.reached(SHUFFLED_ONCE)>
                        <Slider label=t!("bet-slider") value=bet max=100_u32 shown=shown_bet/>
                    </div>
                    <button
                        type="button"
                        class="button"
                        class:concealed=move || !matches!(steps.get(), SHUFFLED_ONCE | SHUFFLED_MANY)
                        on:click=move |_| *repeats.write() += 1
                    >
                        {t!("bet-shuffle-again")}
                    </button>
                </div>
            </Stepper>
        }
    };

    let tick = |quarter: i128| {
        let share = Ratio::new(quarter, 4).unwrap_or(Ratio::ZERO);
        let x = x_of(share.to_f64());
        view! { <path class="line" d=format!("M{x} {AXIS_Y}v4")/><Label x y=AXIS_Y + 17.0 class="small muted" text=percent(share)/> }
    };
    let (own_x, luck_x) = (x_of(own.to_f64()), x_of(luck.to_f64()));
    // Luck's label stands on the side away from our own line, where there is room.
    let (luck_label_x, luck_class) = if (own_x < luck_x && luck_x < 280.0) || luck_x < 80.0 {
        (luck_x + 4.0, "start strong E")
    } else {
        (luck_x - 4.0, "end strong E")
    };
    view! {
        <Scene height=280.0 description=t!("bet-description") words>
            {boxes}
            <Photos example places/>
            <path class="line" d=format!("M{AXIS_LEFT} {AXIS_Y}h{AXIS_WIDTH}")/>
            {(0..=4).map(tick).collect_view()}
            <g class="telling">
                <Layer when=steps.before(SHUFFLED_ALL)><Dots terms shuffles/></Layer>
                <Layer when=steps.reached(SHUFFLED_ALL)>
                    <Bars terms counts=long_run.distribution().clone()/>
                    <path class="line dashed E" d=format!("M{luck_x} {AXIS_Y}V124")/>
                    <Label x=luck_label_x y=130.0 class=luck_class text=t!("bet-luck", score = percent(luck))/>
                </Layer>
            </g>
            <path class="line S" d=format!("M{own_x} {AXIS_Y}V114")/>
            <Label x=own_x.clamp(60.0, 300.0) y=110.0 class="strong S" text=t!("bet-own", story = story, score = percent(own))/>
            <g style:transform=move || format!("translate({}px,{AXIS_Y}px)", x_of(f64::from(bet.get()) / 100.0))>
                <path class="pointer" d="M0 21l6 9h-12Z"/>
                <text y=44 class="strong" class:start=move || bet.get() < 10 class:end=move || { bet.get() > 90 }>{t!("bet-yours")}</text>
            </g>
        </Scene>
    }
}

/// A dot for each shuffle, stacked on its score.
#[component]
fn Dots(terms: Terms, shuffles: Memo<Shuffles>) -> impl IntoView {
    let abreast = ((column_width(terms) / DOT_PITCH) as usize).max(1);
    let dots = move || {
        let Shuffles { matched, .. } = &*shuffles.read();
        let earlier = |index: usize| matched[..index].iter().filter(|&&s| s == matched[index]).count();
        let rows = (0..matched.len()).map(earlier).max().unwrap_or(0) / abreast + 1;
        let row_height = DOT_PITCH.min(TALLEST / rows as f64);
        let place = |index: usize| {
            let (column, row) = (earlier(index) % abreast, earlier(index) / abreast);
            // A row fills from its middle outward, so that a lone dot stands on its score.
            let offset = column.div_ceil(2) as f64 * if column % 2 == 0 { DOT_PITCH } else { -DOT_PITCH };
            let x = x_of(ri_at(terms, matched[index]).to_f64()) + offset;
            (index, format!("M{} {}h0", round(x), round(AXIS_Y - 4.5 - row as f64 * row_height)))
        };
        (0..matched.len()).map(place).collect::<Vec<_>>()
    };
    view! {
        <For each=dots key=Clone::clone let((index, path))>
            <path class="dots drops E" style:animation-delay=format!("{}ms", index % BATCH * 6) d=path/>
        </For>
    }
}

/// How many of all the shuffles land on each score.
#[component]
fn Bars(terms: Terms, counts: Distribution) -> impl IntoView {
    let (most, width) =
        (counts.counts().map(|(_, count)| count).max().unwrap_or(1), column_width(terms) * 0.8);
    let bar = |(s, count): (u64, u128)| {
        let (x, height) = (x_of(ri_at(terms, s).to_f64()), TALLEST * 0.95 * count as f64 / most as f64);
        view! { <Rectangle area=Area { x: x - width / 2.0, y: AXIS_Y - height, width, height } class="bar E" radius=2.0/> }
    };
    counts.counts().map(bar).collect_view()
}
