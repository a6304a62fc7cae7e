use super::bench::Bench;
use super::browser::dom;
use super::tracker::Tracker;
use crate::lab::{Edit, Lab, Link, Picture};
use leptos::prelude::*;
use std::sync::Arc;

const SETTLING_MS: i32 = 150;

/// The state that figures share.
#[derive(Clone, Copy)]
pub struct App {
    pub lab: Bench,
    /// The lab once edits have paused. Figures that are never on screen with it follow this, so that an
    /// edit redraws only what the reader can see.
    pub settled: RwSignal<Arc<Picture>>,
    /// The address. Its `lab` is the one that the page opened with.
    pub link: RwSignal<Link>,
    /// What was wrong with the address; empty when nothing was.
    pub fault: RwSignal<String>,
    /// Whether the chance figure shuffles the lab's items in place of the fixture.
    pub shuffles_lab: RwSignal<bool>,
    /// The id of the link that sent the reader to the lab; empty when none did.
    pub way_back: RwSignal<String>,
    /// Whether the address names a result that is still being computed.
    pub is_waiting: RwSignal<bool>,
    pub tracker: Tracker,
}

impl App {
    pub fn new(link: Link, fault: Option<String>) -> Self {
        let lab = Bench::new(link.lab.clone().unwrap_or_default());
        Self {
            lab,
            settled: RwSignal::new(lab.picture()),
            shuffles_lab: RwSignal::new(link.lab.as_ref().is_some_and(|lab| *lab != Lab::default())),
            is_waiting: RwSignal::new(link.names_algorithm()),
            link: RwSignal::new(link),
            fault: RwSignal::new(fault.unwrap_or_default()),
            way_back: RwSignal::new(String::new()),
            tracker: Tracker::new(),
        }
    }

    pub fn keep_settled(self) {
        dom::effect(move || {
            let picture = self.lab.picture();
            dom::later(SETTLING_MS, move || {
                if Arc::ptr_eq(&picture, &self.lab.picture()) && !Arc::ptr_eq(&picture, &self.settled.read())
                {
                    self.settled.set(picture);
                }
            });
        });
    }

    /// The address for the page as it is now.
    pub fn current_link(self) -> Link {
        let (mut link, picture) = (self.link.get(), self.lab.picture());
        if link.lab.is_some() || picture.lab != Lab::default() || self.lab.state.read().can_undo() {
            link.lab = Some(picture.lab.clone());
        }
        link
    }

    /// Loads `lab` and takes the reader there from the element with the id `from`.
    pub fn show_in_lab(self, lab: Lab, from: String) {
        self.lab.edit(&Edit::Load(lab));
        self.way_back.set(from);
        dom::after_render(|| dom::visit("#figure-lab"));
    }
}
