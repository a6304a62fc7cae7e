use super::{Edit, EditError, Lab, ScoredLab};
use std::sync::Arc;

/// This bounds the memory of a long visit.
const MAX_UNDOS: usize = 200;

/// What last happened to a lab.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Edited { edit: Edit, before: Arc<ScoredLab> },
    Undone { before: Arc<ScoredLab> },
    Redone { before: Arc<ScoredLab> },
    Refused(EditError),
}

/// A lab that can be edited, with undo and redo.
#[derive(Clone, Debug)]
pub struct LabHistory {
    current: Arc<ScoredLab>,
    event: Option<Event>,
    past: Vec<Lab>,
    future: Vec<Lab>,
}

impl LabHistory {
    pub fn new(lab: Lab) -> Self {
        Self { current: Arc::new(ScoredLab::new(lab)), event: None, past: Vec::new(), future: Vec::new() }
    }

    pub fn current(&self) -> &Arc<ScoredLab> {
        &self.current
    }

    pub fn event(&self) -> Option<&Event> {
        self.event.as_ref()
    }

    /// An edit that changes nothing leaves no step to undo.
    pub fn edit(&mut self, edit: Edit) {
        match edit.apply(&self.current.lab) {
            Err(error) => self.event = Some(Event::Refused(error)),
            Ok(lab) if lab == self.current.lab => {}
            Ok(lab) => {
                if self.past.len() == MAX_UNDOS {
                    self.past.remove(0);
                }
                let before = self.replace(lab);
                self.past.push(before.lab.clone());
                self.future.clear();
                self.event = Some(Event::Edited { edit, before });
            }
        }
    }

    pub fn undo(&mut self) {
        if let Some(lab) = self.past.pop() {
            let before = self.replace(lab);
            self.future.push(before.lab.clone());
            self.event = Some(Event::Undone { before });
        }
    }

    pub fn redo(&mut self) {
        if let Some(lab) = self.future.pop() {
            let before = self.replace(lab);
            self.past.push(before.lab.clone());
            self.event = Some(Event::Redone { before });
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    fn replace(&mut self, lab: Lab) -> Arc<ScoredLab> {
        std::mem::replace(&mut self.current, Arc::new(ScoredLab::new(lab)))
    }
}
