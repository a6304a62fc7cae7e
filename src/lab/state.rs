use crate::address::Address;
use crate::browser;
use ari_lab::ari::Terms;
use leptos::prelude::*;
use lesson::lab::{Direction, Edit, Highlight, Lab, LabHistory, ScoredLab};
use std::sync::Arc;
use web_sys::KeyboardEvent;

/// A lab with its history, and what the reader is pointing at. Every view of the lab derives from this.
#[derive(Clone, Copy)]
pub struct LabState {
    history: RwSignal<LabHistory>,
    pub lab: Memo<Arc<ScoredLab>>,
    pub terms: Memo<Terms>,
    /// What is under the mouse.
    pub hovered: RwSignal<Option<Highlight>>,
    /// What was last tapped. It stays lit until the next tap or edit.
    pinned: RwSignal<Option<Highlight>>,
    pub highlight: Memo<Option<Highlight>>,
    selected: RwSignal<usize>,
    address: Option<Address>,
}

impl LabState {
    pub fn new(lab: Lab) -> Self {
        let history = RwSignal::new(LabHistory::new(lab));
        let lab = Memo::new(move |_| history.read().current().clone());
        let (hovered, pinned) = (RwSignal::new(None), RwSignal::new(None));
        let highlight = Memo::new(move |_| {
            [hovered.get(), pinned.get()]
                .into_iter()
                .flatten()
                .find(|highlight: &Highlight| highlight.exists(&lab.read()))
        });
        let terms = Memo::new(move |_| lab.read().terms);
        Self { history, lab, terms, hovered, pinned, highlight, selected: RwSignal::new(0), address: None }
    }

    /// The lab that the address holds. Edits are written to the address, and a jump or Back loads the lab there.
    pub fn in_address(address: Address) -> Self {
        let linked = Memo::new(move |_| address.link().lab.unwrap_or_default());
        let state = Self { address: Some(address), ..Self::new(linked.get_untracked()) };
        Effect::new(move || {
            let (linked, current) = (linked.get(), state.lab.get_untracked());
            if !linked.looks_like(&current.lab) {
                state.history.write().edit(Edit::Load(linked));
                state.pinned.set(None);
            }
        });
        state
    }

    pub fn history(self) -> ReadSignal<LabHistory> {
        self.history.read_only()
    }

    pub fn edit(self, edit: Edit) {
        self.change(|history| history.edit(edit));
    }

    pub fn undo(self) {
        self.change(LabHistory::undo);
    }

    pub fn redo(self) {
        self.change(LabHistory::redo);
    }

    fn change(self, change: impl FnOnce(&mut LabHistory)) {
        self.history.update(change);
        self.pinned.set(None);
        self.hovered.set(None);
        if let Some(address) = self.address {
            address.edit(|link| link.lab = Some(self.lab.read_untracked().lab.clone()));
        }
    }

    /// Lights something until the next tap, or puts it out if it was lit.
    pub fn pin(self, highlight: Highlight) {
        self.pinned.update(|pinned| *pinned = Some(highlight).filter(|&new| *pinned != Some(new)));
        self.hovered.set(None);
    }

    /// Moves the light with an arrow key. `next` knows the layout of the table or the tiles.
    pub fn steer(
        self,
        event: &KeyboardEvent,
        next: fn(Option<Highlight>, Direction, &ScoredLab) -> Highlight,
    ) {
        if let Some(direction) = browser::arrow(event) {
            event.prevent_default();
            self.pinned.set(Some(next(self.pinned.get_untracked(), direction, &self.lab.read_untracked())));
            self.hovered.set(None);
        }
    }

    /// The item that a tap on a cluster would move there.
    pub fn held(self) -> Option<usize> {
        if let Some(Highlight::Item(item)) = self.pinned.get() { Some(item) } else { None }
    }

    /// The item that the editor acts on. Only a tap or an edit chooses it, so that Tab can pass the others.
    pub fn selected(self) -> usize {
        self.selected.get().min(self.lab.read().size() - 1)
    }

    pub fn select(self, item: usize) {
        self.selected.set(item);
    }

    /// Ctrl+Z undoes and Ctrl+Shift+Z or Ctrl+Y redoes, except in a field that has its own undo.
    pub fn undo_by_key(self, event: &KeyboardEvent) {
        let is_taken = event.default_prevented() || browser::closest(event, "input, textarea").is_some();
        if is_taken || !(event.ctrl_key() || event.meta_key()) {
            return;
        }
        match event.key().as_str() {
            "z" | "Z" if !event.shift_key() => self.undo(),
            "z" | "Z" | "y" => self.redo(),
            _ => return,
        }
        event.prevent_default();
    }
}
