use super::browser::dom;
use crate::quiz::{Progress, Stored};
use leptos::prelude::*;

const KEY: &str = "ari-lab-progress";

/// Progress in local storage. Each change is added to what storage holds at that moment, so that tabs
/// do not overwrite each other, and stays in memory for as long as it cannot be saved.
#[derive(Clone, Copy)]
pub struct Tracker {
    saved: RwSignal<Progress>,
    unsaved: RwSignal<Progress>,
}

impl Tracker {
    pub fn new() -> Self {
        Self { saved: RwSignal::default(), unsaved: RwSignal::default() }
    }

    pub fn progress(self) -> Progress {
        let mut progress = self.saved.get();
        progress.merge(&self.unsaved.read());
        progress
    }

    pub fn is_saved(self) -> bool {
        *self.unsaved.read() == Progress::default()
    }

    pub fn record(self, change: &dyn Fn(&mut Progress)) {
        change(&mut self.unsaved.write());
        if let Some((storage, mut progress)) = open() {
            progress.merge(&self.unsaved.read());
            if storage.set_item(KEY, &progress.serialize()).is_ok() {
                self.saved.set(progress);
                self.unsaved.set(Progress::default());
            }
        }
    }

    pub fn reset(self) {
        if let Some((storage, _)) = open() {
            let _ = storage.remove_item(KEY);
        }
        self.unsaved.set(Progress::default());
        self.load();
    }

    pub fn follow_storage(self) {
        self.load();
        dom::listen("storage", move |_| self.load());
    }

    fn load(self) {
        self.saved.set(open().map(|(_, progress)| progress).unwrap_or_default());
    }
}

/// `None` when storage is blocked or belongs to a later release.
fn open() -> Option<(web_sys::Storage, Progress)> {
    let storage = window().local_storage().ok()??;
    match Progress::parse(&storage.get_item(KEY).ok()?.unwrap_or_default()) {
        Stored::Readable(progress) => Some((storage, progress)),
        Stored::Newer => None,
    }
}
