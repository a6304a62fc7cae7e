use crate::lab::{Edit, Lab, Picture, Spot, Workbench};
use leptos::prelude::*;
use std::sync::Arc;

/// A lab in a signal, with what the reader is pointing at. Every view of it derives from these two.
#[derive(Clone, Copy)]
pub struct Bench {
    pub state: RwSignal<Workbench>,
    pub pointer: RwSignal<Pointer>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pointer {
    /// Under the mouse or the keyboard focus.
    pub over: Option<Spot>,
    /// Tapped, and lit until the next tap. A pinned item is being held for a move.
    pub pinned: Option<Spot>,
    /// The item that the editing tools act on.
    pub selected: usize,
}

impl Bench {
    pub fn new(lab: Lab) -> Self {
        Self { state: RwSignal::new(Workbench::new(lab)), pointer: RwSignal::new(Pointer::default()) }
    }

    pub fn picture(self) -> Arc<Picture> {
        self.state.read().picture.clone()
    }

    pub fn said(self) -> String {
        self.state.read().said.clone()
    }

    pub fn edit(self, edit: &Edit) {
        self.change(&|state| state.edit(edit));
    }

    pub fn change(self, change: &dyn Fn(&mut Workbench)) {
        change(&mut self.state.write());
        self.point(&|pointer| pointer.pinned = None);
    }

    /// Wakes the views only if something changes.
    pub fn point(self, change: &dyn Fn(&mut Pointer)) {
        let before = self.pointer.get();
        let mut after = before;
        change(&mut after);
        if after != before {
            self.pointer.set(after);
        }
    }

    pub fn spot(self) -> Option<Spot> {
        let (pointer, picture) = (self.pointer.get(), self.picture());
        [pointer.over, pointer.pinned].into_iter().flatten().find(|spot| spot.exists(&picture))
    }

    /// The cells, margins and terms that are lit.
    pub fn linked(self) -> Vec<Spot> {
        self.spot().map_or_else(Vec::new, |spot| spot.linked(&self.picture()))
    }

    pub fn selected(self) -> usize {
        self.pointer.get().selected.min(self.picture().size() - 1)
    }

    pub fn held(self) -> Option<usize> {
        match self.pointer.get().pinned {
            Some(Spot::Item(item)) => Some(item),
            _ => None,
        }
    }
}
