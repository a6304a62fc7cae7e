//! The fields, the files, and dropping.

use super::state::{Calculator, HeldFile, InputKind};
use crate::browser;
use leptos::prelude::*;
use leptos::{ev, html};
use messages::t;
use web_sys::{ClipboardEvent, DragEvent, File, FileList};
use workers::sample;

/// A text area takes seconds and gigabytes to lay out a megabyte, so more bytes than this stay outside it.
const LONGEST_SHOWN: usize = 50_000;

#[component]
pub fn Inputs(calculator: Calculator) -> impl IntoView {
    let root = NodeRef::<html::Div>::new();
    let is_dragging = accept_drops(calculator, root);
    let [reference, clusters] = calculator.lists;
    let is_set_aside = move |kind| calculator.kind.get() != kind;
    let chips = move || {
        let chip = |(index, file)| view! { <FileChip calculator index file/> };
        calculator.files.get().into_iter().enumerate().map(chip).collect_view()
    };
    view! {
        <div class="inputs" class:dragging=is_dragging node_ref=root>
            <div class="lists" class:set-aside=move || is_set_aside(InputKind::Lists)>
                <TextField calculator kind=InputKind::Lists text=reference label=t!("calculator-reference-labels") example=t!("calculator-reference-example")/>
                <TextField calculator kind=InputKind::Lists text=clusters label=t!("calculator-cluster-labels") example="0 0 1 1 1 2".into()/>
            </div>
            <div class="drop-zone">
                <label class="button">
                    {t!("calculator-choose-files")}
                    <input
                        type="file"
                        multiple
                        class="visually-hidden"
                        on:change:target=move |event| {
                            calculator.add_files(files_of(event.target().files()));
                            // Choosing the same file again must count as a change.
                            event.target().set_value("");
                        }
                    />
                </label>
                <span class="note">{t!("calculator-drop")}</span>
                <button type="button" class="button" data-sample class:primary=move || calculator.preview.read().is_none() on:click=move |_| calculator.load_sample()>
                    {t!("calculator-load-sample")}
                </button>
                <div class="chips" class:set-aside=move || is_set_aside(InputKind::Files)>{chips}</div>
            </div>
            <details class:set-aside=move || is_set_aside(InputKind::Table)>
                <summary>{t!("calculator-or-table")}</summary>
                <TextField calculator kind=InputKind::Table text=calculator.table label=t!("calculator-table") example="5 1 0\n1 4 1\n2 0 3".into()/>
            </details>
        </div>
    }
}

#[component]
fn TextField(
    calculator: Calculator,
    kind: InputKind,
    text: RwSignal<String>,
    label: String,
    example: String,
) -> impl IntoView {
    let field = NodeRef::<html::Textarea>::new();
    // Text in the field takes the place of a long paste, which comes back when the field is empty again.
    let long_paste = RwSignal::new(String::new());
    let set = move |new: String| {
        if let Some(field) = field.get_untracked().filter(|_| new.len() > LONGEST_SHOWN) {
            field.set_value("");
            long_paste.set(new.clone());
        }
        text.set(if new.is_empty() { long_paste.get_untracked() } else { new });
        calculator.use_input(kind);
    };
    let remove_paste = move |_| {
        long_paste.set(String::new());
        set(field.get_untracked().map(|field| field.value()).unwrap_or_default());
    };
    let on_paste = move |event: ClipboardEvent| {
        let pasted = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        if let Some(pasted) = pasted.filter(|pasted| pasted.len() > LONGEST_SHOWN) {
            event.prevent_default();
            set(pasted);
        }
    };
    let kilobytes = move || (long_paste.read().len() / 1000) as u64;
    view! {
        <div class="text-field">
            <label class="field">
                <span>{label}</span>
                <textarea
                    rows="3"
                    placeholder=example
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    node_ref=field
                    on:paste=on_paste
                    on:input:target=move |event| set(event.target().value())
                />
            </label>
            <Show when=move || !long_paste.read().is_empty()>
                <span class="chip" class:set-aside=move || { text.read().len() <= LONGEST_SHOWN }>
                    <span>{move || t!("calculator-long-paste", kilobytes = kilobytes())}</span>
                    <button type="button" aria-label=t!("calculator-remove-paste") on:click=remove_paste>"×"</button>
                </span>
            </Show>
        </div>
    }
}

#[component]
fn FileChip(calculator: Calculator, index: usize, file: HeldFile) -> impl IntoView {
    let save = |_| browser::download(sample::FILE_NAME, "text/csv", sample::csv());
    let download = file.is_sample().then(|| view! { <button type="button" class="button quiet" on:click=save>{t!("calculator-save-sample")}</button> });
    let remove = t!("calculator-remove-file", name = file.name);
    view! {
        <span class="chip">
            <button type="button" on:click=move |_| calculator.return_to_files()>{file.name}</button>
            <button type="button" aria-label=remove on:click=move |_| calculator.remove_file(index)>"×"</button>
        </span>
        {download}
    }
}

fn files_of(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.item(index))).collect()
}

/// Takes files that are dropped anywhere while this view shows. The signal says whether one is over the page.
fn accept_drops(calculator: Calculator, root: NodeRef<html::Div>) -> RwSignal<bool> {
    let is_dragging = RwSignal::new(false);
    let carries_files = move |event: &DragEvent| {
        let is_shown = root.get_untracked().is_some_and(|root| root.offset_parent().is_some());
        is_shown && event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0))
    };
    Effect::new(move || {
        let over = window_event_listener(ev::dragover, move |event| {
            if carries_files(&event) {
                event.prevent_default();
                is_dragging.set(true);
            }
        });
        let leave = window_event_listener(ev::dragleave, move |_| is_dragging.set(false));
        let drop = window_event_listener(ev::drop, move |event| {
            is_dragging.set(false);
            if carries_files(&event) {
                event.prevent_default();
                calculator.add_files(files_of(event.data_transfer().and_then(|data| data.files())));
            }
        });
        on_cleanup(move || [over, leave, drop].into_iter().for_each(WindowListenerHandle::remove));
    });
    is_dragging
}
