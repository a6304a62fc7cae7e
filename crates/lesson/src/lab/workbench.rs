use super::{Edit, Lab, Picture, narrate};
use std::sync::Arc;

/// Bounds the memory of a long visit.
const MOST_UNDOS: usize = 200;

/// A lab with its history, and a line on what last happened to it.
#[derive(Clone, Debug)]
pub struct Workbench {
    pub picture: Arc<Picture>,
    pub said: String,
    /// How many edits have changed nothing.
    pub refusals: usize,
    /// What "reset" returns to: the last preset, example or link.
    start: Lab,
    past: Vec<Lab>,
    future: Vec<Lab>,
}

impl Workbench {
    pub fn new(lab: Lab) -> Self {
        let picture = Arc::new(Picture::of(lab.clone()));
        Self { picture, said: String::new(), refusals: 0, start: lab, past: Vec::new(), future: Vec::new() }
    }

    pub fn edit(&mut self, edit: &Edit) {
        if let Edit::Load(start) = edit {
            self.start = start.clone();
        }
        self.try_out(edit);
    }

    /// Like `edit`, but a loaded lab does not become the one that "reset" returns to.
    pub fn try_out(&mut self, edit: &Edit) {
        match edit.apply(&self.picture).map(|lab| self.advance(lab)) {
            Ok(Some(before)) => self.said = narrate::edit(edit, &before, &self.picture),
            Ok(None) => self.refusals += 1,
            Err(refusal) => (self.said, self.refusals) = (refusal, self.refusals + 1),
        }
    }

    pub fn reset(&mut self) {
        if let Some(before) = self.advance(self.start.clone()) {
            self.announce("Reset.", &before);
        }
    }

    pub fn undo(&mut self) {
        if let Some(lab) = self.past.pop() {
            let before = self.show(lab);
            self.future.push(before.lab.clone());
            self.announce("Undone.", &before);
        }
    }

    pub fn redo(&mut self) {
        if let Some(lab) = self.future.pop() {
            let before = self.show(lab);
            self.past.push(before.lab.clone());
            self.announce("Redone.", &before);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Makes `lab` the newest state and returns the one before, unless nothing changes.
    fn advance(&mut self, lab: Lab) -> Option<Arc<Picture>> {
        if lab == self.picture.lab {
            return None;
        }
        if self.past.len() == MOST_UNDOS {
            self.past.remove(0);
        }
        self.past.push(self.picture.lab.clone());
        self.future.clear();
        Some(self.show(lab))
    }

    fn show(&mut self, lab: Lab) -> Arc<Picture> {
        std::mem::replace(&mut self.picture, Arc::new(Picture::of(lab)))
    }

    fn announce(&mut self, action: &str, before: &Picture) {
        self.said = format!("{action} {}", narrate::score_changes(before, &self.picture));
    }
}
