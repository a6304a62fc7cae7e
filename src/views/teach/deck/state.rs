//! Where the deck stands. The address holds the slide and the settings, so a reload resumes there.

use super::slides::{SLIDES, Slide};
use crate::address::Address;
use crate::views::lesson::Steps;
use crate::views::teach::navigation::leave;
use ari_lab::ari::Term;
use leptos::prelude::*;
use lesson::lab::ScoredLab;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Slides,
    Keys,
}

/// A slide's name and its figure's step.
type Place = (&'static str, usize);

#[derive(Clone, Copy)]
pub struct Deck {
    address: Address,
    /// The example that the deck was opened with. Playing on the lab's slide does not change it.
    pub example: Memo<Arc<ScoredLab>>,
    pub slide: Memo<&'static Slide>,
    pub steps: Steps,
    /// How many results have been revealed, and where. Every other place starts with its results hidden.
    revealed: RwSignal<Option<(Place, usize)>>,
    pub dialog: RwSignal<Option<Dialog>>,
}

impl Deck {
    pub fn new(address: Address) -> Self {
        let example = Memo::new(move |_| Arc::new(ScoredLab::new(address.starting_lab())));
        let slide = Memo::new(move |_| Slide::of(&address.link()));
        Self {
            address,
            example,
            slide,
            steps: Steps::default(),
            revealed: RwSignal::new(None),
            dialog: RwSignal::new(None),
        }
    }

    pub fn has_side_topics(self) -> bool {
        self.address.link().get("topics") == Some("all")
    }

    pub fn set_side_topics(self, has_side_topics: bool) {
        self.address.edit(|link| link.set("topics", has_side_topics.then_some("all")));
    }

    /// The slides that turning passes through. A side topic that a link opened is among them while it shows.
    pub fn order(self) -> Vec<&'static Slide> {
        let (has_side_topics, current) = (self.has_side_topics(), self.slide.get());
        SLIDES.iter().filter(|&slide| has_side_topics || !slide.is_side_topic || slide == current).collect()
    }

    pub fn index(self) -> usize {
        self.order().iter().position(|&slide| slide == self.slide.get()).unwrap_or(0)
    }

    pub fn neighbour(self, offset: isize) -> Option<&'static Slide> {
        self.order().get(self.index().checked_add_signed(offset)?).copied()
    }

    pub fn go_to(self, slide: &'static Slide) {
        self.revealed.set(None);
        self.steps.restart();
        self.address.edit(|link| link.set("slide", Some(slide.name)));
    }

    pub fn turn(self, offset: isize) {
        if let Some(slide) = self.neighbour(offset) {
            self.go_to(slide);
        }
    }

    pub fn go_to_first(self) {
        self.go_to(&SLIDES[0]);
    }

    pub fn go_to_last(self) {
        if let Some(slide) = self.order().last() {
            self.go_to(slide);
        }
    }

    /// What a clicker's forward button does: it reveals what is hidden, then steps, and then turns.
    pub fn forward(self) {
        // A figure's first step only asks its question.
        let is_asking = self.steps.get() == 0 && !self.steps.is_finished();
        if self.is_hiding() && !is_asking {
            self.reveal();
        } else if !self.steps.advance() {
            self.turn(1);
        }
    }

    pub fn backward(self) {
        if !self.steps.back() {
            self.turn(-1);
        }
    }

    /// Whether each slide starts with its results hidden.
    fn hides_results(self) -> bool {
        self.address.link().get("results") == Some("hidden")
    }

    fn place(self) -> Place {
        (self.slide.get().name, self.steps.get())
    }

    fn revealed_count(self) -> usize {
        self.revealed.get().filter(|&(place, _)| place == self.place()).map_or(0, |(_, count)| count)
    }

    /// Every term is hidden until its turn, and one that has no turn on this slide comes with the last.
    pub fn hidden(self) -> Vec<Term> {
        let (reveals, count) = (self.slide.get().reveals, self.revealed_count());
        if !self.hides_results() || count >= reveals.len() {
            return Vec::new();
        }
        Term::ALL.into_iter().filter(|term| *term != Term::N && !reveals[..count].contains(term)).collect()
    }

    pub fn is_hiding(self) -> bool {
        !self.hidden().is_empty()
    }

    /// Whether the next toggle hides the results: they show, or this slide's have all been revealed.
    pub fn can_hide(self) -> bool {
        !self.hides_results() || (self.revealed_count() > 0 && !self.is_hiding())
    }

    pub fn reveal(self) {
        if self.is_hiding() {
            self.revealed.set(Some((self.place(), self.revealed_count() + 1)));
        }
    }

    pub fn toggle_results(self) {
        let hides = self.can_hide();
        self.revealed.set(None);
        self.address.edit(|link| link.set("results", hides.then_some("hidden")));
    }

    pub fn toggle_keys(self) {
        self.dialog.update(|dialog| *dialog = dialog.is_none().then_some(Dialog::Keys));
    }

    pub fn exit(self) {
        if document().fullscreen_element().is_some() {
            document().exit_fullscreen();
        }
        leave(self.address, Some(self.example.get().lab.clone()));
    }
}
