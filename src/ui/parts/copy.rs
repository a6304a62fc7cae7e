use super::controls::button;
use super::{IntoPart, Part, block, live, nothing, status, text};
use crate::ui::browser::dom;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// Buttons that copy text. The text also shows, for frames and browsers that refuse the clipboard.
#[derive(Clone, Copy, Default)]
pub struct Copier {
    copied: RwSignal<String>,
    outcome: RwSignal<String>,
}

impl Copier {
    pub fn button(self, label: &str, source: impl Fn() -> String + 'static) -> Part {
        button(label, move || self.copy(source()))
    }

    /// Hides text that has gone out of date.
    pub fn clear(self) {
        if !self.copied.read_untracked().is_empty() {
            self.copied.set(String::new());
            self.outcome.set(String::new());
        }
    }

    pub fn view(self) -> Part {
        live(move || {
            let copied = self.copied.get();
            let rows = copied.lines().count().max(2).to_string();
            let field = match copied.is_empty() {
                true => nothing(),
                false => view! { <textarea readonly aria-label="Text to copy" rows=rows prop:value=copied></textarea> }.into_part(),
            };
            block("copied", vec![status("note", text(self.outcome.get())), field])
        })
    }

    fn copy(self, words: String) {
        let report = move |outcome: &'static str| dom::callback(move |_| self.outcome.set(outcome.into()));
        let refused = report("Select the text below and copy it.");
        let clipboard = window().navigator().clipboard();
        // Pages served over plain HTTP have no clipboard at all.
        let _ = match clipboard.is_undefined() {
            true => refused.call0(&JsValue::NULL),
            false => {
                let written = clipboard.write_text(&words);
                js_sys::Reflect::get(&written, &"then".into()).and_then(|then| {
                    then.unchecked_into::<js_sys::Function>().call2(&written, &report("Copied."), &refused)
                })
            }
        };
        self.copied.set(words);
    }
}
