//! Slides. A slide is one of the lesson's own figures with the heading above it; the style sheet hides
//! the rest of the page.

use crate::ari::Term;
use crate::lab::View;
use crate::ui::App;
use crate::ui::browser::{dom, slides};
use crate::ui::parts::controls::{Button, bar, button, button_while, truth};
use crate::ui::parts::{Part, block, live, live_by, nothing, run, status, text};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement, KeyboardEvent};

/// The order in which hidden results are revealed. Sentences and charts come with the last.
const REVEALS: [Term; 9] =
    [Term::S, Term::A, Term::B, Term::T, Term::E, Term::M, Term::Purity, Term::Ri, Term::Ari];

#[derive(Clone, Copy)]
struct Deck {
    app: App,
    /// How many of [`REVEALS`] show.
    revealed: RwSignal<usize>,
}

pub fn present(app: App) -> Part {
    let deck = Deck {
        app,
        revealed: RwSignal::new(if app.link.read_untracked().hides_results { 0 } else { REVEALS.len() }),
    };
    dom::effect(move || slides::show(deck.is_on().then(|| deck.index())));
    dom::effect(move || {
        let hidden = &REVEALS[if deck.is_on() { deck.revealed.get() } else { REVEALS.len() }..];
        let symbols: Vec<&str> = hidden.iter().map(|term| term.symbol()).collect();
        dom::set(&dom::root(), "data-hidden", Some(&*symbols.join(" ")).filter(|hidden| !hidden.is_empty()));
    });
    dom::effect(move || deck.listen());
    // Built once, so that a turn redraws only what it changes.
    live_by(move || truth(deck.is_on()).into(), move || if deck.is_on() { controls(deck) } else { nothing() })
}

fn controls(deck: Deck) -> Part {
    let count = slides::all().len();
    let turner = |label, by, end| button_while(label, move || deck.index() != end, move || deck.turn(by));
    let number = status("slide-number", live(move || text(format!("{} / {count}", deck.index() + 1))));
    let results = live(move || {
        let is_hiding = deck.revealed.get() < REVEALS.len();
        run(vec![
            button(if is_hiding { "Show results" } else { "Hide results" }, move || deck.toggle_results()),
            Button::new("Reveal next", move || deck.reveal()).available(is_hiding).view(),
        ])
    });
    let others = [
        button("Full screen", toggle_full_screen),
        button("Keys", toggle_keys),
        button("Exit", move || deck.exit()),
    ];
    bar(vec![
        block("group", vec![turner("Previous", -1, 0), number, turner("Next", 1, count - 1)]),
        block("group", [results].into_iter().chain(others).collect()),
    ])
}

impl Deck {
    fn is_on(self) -> bool {
        self.app.link.read().view == View::Present
    }

    fn index(self) -> usize {
        let slides = slides::all();
        let link = self.app.link.read();
        // A link that names a state but no slide opens on the figure that shows it.
        let subject = link.subject().and_then(|id| slides.iter().position(|slide| slide.id() == id));
        let number = link.slide.map(|number| number.clamp(1, slides.len() as u64) as usize - 1);
        number.or(subject).unwrap_or(0)
    }

    fn slide(self) -> Option<HtmlElement> {
        self.is_on().then(|| slides::all().get(self.index()).cloned())?
    }

    fn go(self, index: usize) {
        self.app.link.write().slide = Some(index.min(slides::all().len() - 1) as u64 + 1);
    }

    fn turn(self, by: isize) {
        self.go(self.index().saturating_add_signed(by));
    }

    /// What a clicker's forward button does: reveal while something is hidden, then turn.
    fn advance(self) {
        if self.revealed.get() < REVEALS.len() { self.reveal() } else { self.turn(1) }
    }

    fn reveal(self) {
        let is_on_slide = |term: Term| {
            self.slide()
                .and_then(|slide| dom::first(&slide, &format!("[data-term={}]", term.symbol())))
                .is_some()
        };
        let mut waiting = (self.revealed.get()..REVEALS.len()).filter(|&index| is_on_slide(REVEALS[index]));
        // The step-through of the table keeps pace with the term that appears.
        let step = |index: usize| dom::all("#figure-steps[data-shown] .choice button").into_iter().nth(index);
        waiting.next().and_then(step).inspect(|button| button.click());
        self.set_revealed(waiting.next().unwrap_or(REVEALS.len()));
    }

    fn toggle_results(self) {
        self.set_revealed(if self.revealed.get() < REVEALS.len() { REVEALS.len() } else { 0 });
    }

    fn set_revealed(self, count: usize) {
        self.revealed.set(count);
        self.app.link.write().hides_results = count < REVEALS.len();
    }

    fn exit(self) {
        let id = self.slide().map(|slide| slide.id()).unwrap_or_default();
        self.set_revealed(REVEALS.len());
        self.app.link.update(|link| (link.view, link.slide) = (View::Lesson, None));
        if document().fullscreen_element().is_some() {
            document().exit_fullscreen();
        }
        dom::after_render(move || dom::visit(&format!("#{id}")));
    }

    /// Reads no signal, so it runs once.
    fn listen(self) {
        dom::listen("keydown", move |event| {
            if self.is_on() && !event.default_prevented() && self.press(event.unchecked_ref()) {
                event.prevent_default();
            }
        });
        if let Ok(observer) = web_sys::ResizeObserver::new(&dom::callback(move |_| self.fit())) {
            dom::all("figure[data-slide], figure[data-slide] > .figure-body")
                .iter()
                .for_each(|element| observer.observe(element));
        }
    }

    /// Whether the key was the deck's. A focused field or item keeps its own, but never a clicker's.
    fn press(self, event: &KeyboardEvent) -> bool {
        let is_in = |selector| dom::closest(event, selector).is_some();
        match &*dom::plain_key(event) {
            "?" if !is_in("[type=text], textarea") => toggle_keys(),
            // The focus can stay in the dialog for a moment after it closes.
            _ if is_in("dialog[open]") => return false,
            "PageDown" => self.advance(),
            "PageUp" => self.turn(-1),
            _ if is_in("input, select, textarea") => return false,
            " " if is_in("button:not(.deck *), a, summary, .deck :focus-visible") => return false,
            "ArrowUp" | "ArrowDown" if is_in("[data-item]") => return false,
            " " if event.shift_key() => self.turn(-1),
            " " | "ArrowRight" | "ArrowDown" => self.advance(),
            "ArrowLeft" | "ArrowUp" => self.turn(-1),
            "Home" => self.go(0),
            "End" => self.go(usize::MAX),
            "h" | "H" => self.toggle_results(),
            "r" | "R" => self.reveal(),
            "f" | "F" => toggle_full_screen(),
            "Escape" => self.exit(),
            _ => return false,
        }
        true
    }

    /// Shrinks a figure that the teacher has grown past the screen.
    fn fit(self) {
        let Some((slide, body)) =
            self.slide().and_then(|slide| Some((slide.clone(), dom::first(&slide, ".figure-body")?)))
        else {
            return;
        };
        let room = slide.client_height()
            - dom::first(&slide, "figcaption").map_or(0, |caption| caption.offset_height());
        let thousandths = (1000 * room / body.offset_height().max(1))
            .min(1000 * slide.client_width() / body.scroll_width().max(1));
        dom::set_style(&body, "--fit", &thousandths.min(1000).to_string());
    }
}

fn toggle_full_screen() {
    match document().fullscreen_element() {
        Some(_) => document().exit_fullscreen(),
        None => drop(dom::root().request_fullscreen()),
    }
}

fn toggle_keys() {
    for dialog in dom::all("#keys").iter().map(JsCast::unchecked_ref::<HtmlDialogElement>) {
        if dialog.open() { dialog.close() } else { drop(dialog.show_modal()) }
    }
}
