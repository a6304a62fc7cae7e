//! Progress in the browser's storage.

use leptos::ev::{self, Custom};
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use lesson::quiz::{Progress, Stored};
use web_sys::{Event, Storage};

const KEY: &str = "ari-lab-progress";

/// When storage fails, this attribute of `<html>` holds the progress, where every view's module can see it.
const UNSAVED: &str = "data-unsaved-progress";

/// Browsers announce a change in storage to the other tabs only, so this event tells our own.
const CHANGED: &str = "progresschange";

/// The reader's progress, kept up to date with every view and every tab.
#[derive(Clone, Copy)]
pub struct SavedProgress {
    progress: RwSignal<Progress>,
    is_saved: RwSignal<bool>,
}

pub fn use_progress() -> SavedProgress {
    let saved = SavedProgress { progress: RwSignal::default(), is_saved: RwSignal::new(true) };
    Effect::new(move || saved.refresh());
    let _ = use_event_listener(use_window(), ev::storage, move |_| saved.refresh());
    let _ = use_event_listener(use_window(), Custom::<Event>::new(CHANGED), move |_| saved.refresh());
    saved
}

impl SavedProgress {
    pub fn with<T>(self, read: impl FnOnce(&Progress) -> T) -> T {
        self.progress.with(read)
    }

    /// This is false once a change could not be stored. Progress then lasts for the visit.
    pub fn is_saved(self) -> bool {
        self.is_saved.get()
    }

    /// Changes the progress as it is stored at this moment, so that tabs do not undo each other's work.
    pub fn update(self, change: impl FnOnce(&mut Progress)) {
        let before = load();
        let mut progress = before.clone();
        change(&mut progress);
        if progress != before {
            let text = progress.serialize();
            let store = |(storage, _): (Storage, _)| storage.set_item(KEY, &text).is_ok();
            if unsaved().is_some() || !open().is_some_and(store) {
                set_unsaved(Some(&text));
            }
            announce();
        }
    }

    pub fn erase(self) {
        if let Some((storage, _)) = open() {
            let _ = storage.remove_item(KEY);
        }
        set_unsaved(None);
        announce();
    }

    fn refresh(self) {
        self.progress.set(load());
        self.is_saved.set(unsaved().is_none());
    }
}

fn load() -> Progress {
    unsaved().or_else(|| Some(open()?.1)).unwrap_or_default()
}

/// It is `None` when storage is blocked, or belongs to a later release.
fn open() -> Option<(Storage, Progress)> {
    let storage = window().local_storage().ok()??;
    let progress = readable(&storage.get_item(KEY).ok()?.unwrap_or_default())?;
    Some((storage, progress))
}

fn readable(text: &str) -> Option<Progress> {
    match Progress::parse(text) {
        Stored::Readable(progress) => Some(progress),
        Stored::Newer => None,
    }
}

fn unsaved() -> Option<Progress> {
    readable(&document().document_element()?.get_attribute(UNSAVED)?)
}

fn set_unsaved(text: Option<&str>) {
    let Some(root) = document().document_element() else { return };
    _ = match text {
        Some(text) => root.set_attribute(UNSAVED, text),
        None => root.remove_attribute(UNSAVED),
    };
}

fn announce() {
    let _ = Event::new(CHANGED).and_then(|event| window().dispatch_event(&event));
}
