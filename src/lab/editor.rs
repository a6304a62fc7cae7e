//! Changes that a move cannot make: classes, names, adding and removing, and a whole typed table.

use super::LabState;
use super::narration::refusal;
use crate::browser;
use crate::components::wording::{group_name, typed_error};
use crate::components::{Alert, Icon};
use leptos::html::Input;
use leptos::prelude::*;
use lesson::lab::{Edit, Named, typed};
use messages::t;

#[component]
pub fn Editor(
    state: LabState,
    /// The typed table, which outlasts closing the editor.
    table_text: RwSignal<String>,
) -> impl IntoView {
    let (classes, clusters) =
        (move || 0..state.lab.read().classes.groups(), move || 0..state.lab.read().clusters.groups());
    let icon = move |class: usize| {
        state.lab.read().lab.classes().get(class).map(|class| view! { <Icon mark=class.mark/> })
    };
    view! {
        <div class="editor card">
            <ItemFields state/>
            <fieldset>
                <legend>{t!("editor-classes")}</legend>
                <For each=classes key=|&class| class let(class)>
                    <div class="named">
                        {move || icon(class)}
                        <NameField state target=Named::Class(class) label=t!("editor-class-name", number = class + 1)/>
                    </div>
                </For>
            </fieldset>
            <fieldset>
                <legend>{t!("editor-clusters")}</legend>
                <For each=clusters key=|&cluster| cluster let(cluster)>
                    <div class="named">
                        <NameField state target=Named::Cluster(cluster) label=t!("editor-cluster-name", number = cluster + 1)/>
                    </div>
                </For>
            </fieldset>
            <TableField state text=table_text/>
        </div>
    }
}

#[component]
fn ItemFields(state: LabState) -> impl IntoView {
    let item = Memo::new(move |_| state.selected());
    let class_names = Signal::derive(move || {
        state.lab.read().lab.classes().iter().map(|class| class.name.clone()).collect()
    });
    let cluster_names = Signal::derive(move || state.lab.read().lab.clusters().to_vec());
    view! {
        <fieldset>
            <legend>{move || t!("editor-item", item = state.lab.read().name(item.get()))}</legend>
            <div class="named">
                <NameField state target=Signal::derive(move || Named::Item(item.get())) label=t!("editor-item-name")/>
            </div>
            <GroupSelect
                label=t!("editor-class")
                names=class_names
                current=Signal::derive(move || state.lab.read().class(item.get()))
                on_select=move |class| state.edit(Edit::Reclass { item: item.get_untracked(), class })
            />
            <GroupSelect
                label=t!("editor-cluster")
                names=cluster_names
                current=Signal::derive(move || state.lab.read().cluster(item.get()))
                on_select=move |cluster| state.edit(Edit::Move { item: item.get_untracked(), cluster })
            />
            <div class="row">
                <button type="button" class="button" on:click=move |_| state.edit(Edit::Add { like: item.get_untracked() })>
                    {t!("editor-add")}
                </button>
                <button type="button" class="button" on:click=move |_| state.edit(Edit::Remove { item: item.get_untracked() })>
                    {t!("editor-remove")}
                </button>
            </div>
        </fieldset>
    }
}

/// The last option is a new group.
#[component]
fn GroupSelect(
    label: String,
    names: Signal<Vec<String>>,
    current: Signal<usize>,
    #[prop(into)] on_select: Callback<usize>,
) -> impl IntoView {
    let options = move || {
        let option = |(index, name)| view! { <option prop:selected=index == current.get()>{name}</option> };
        names
            .read()
            .iter()
            .map(|name| group_name(name))
            .chain([t!("editor-new-group")])
            .enumerate()
            .map(option)
            .collect_view()
    };
    view! {
        <label class="field inline">
            <span>{label}</span>
            <select on:change:target=move |event| {
                on_select.run(event.target().selected_index() as usize);
                // A refused edit leaves the item where it was.
                event.target().set_selected_index(current.get_untracked() as i32);
            }>{options}</select>
        </label>
    }
}

/// A refused name stays in the field, with the reason below it.
#[component]
fn NameField(state: LabState, #[prop(into)] target: Signal<Named>, label: String) -> impl IntoView {
    let name = Memo::new(move |_| {
        let shown = if matches!(target.get(), Named::Item(_)) { str::to_owned } else { group_name };
        state.lab.read().lab.name_of(target.get()).map(shown).unwrap_or_default()
    });
    let refused = RwSignal::new(None::<(String, String)>);
    let reason =
        Signal::derive(move || refused.get().filter(|(of, _)| *of == name.get()).map(|(_, reason)| reason));
    let field = NodeRef::<Input>::new();
    let rename = move |to: String| {
        let edit = Edit::Rename { target: target.get_untracked(), to };
        let error = edit.apply(&state.lab.read_untracked().lab).err();
        refused.set(error.as_ref().map(|error| (name.get_untracked(), refusal(error))));
        match error {
            None => state.edit(edit),
            Some(_) => browser::after_render(move || {
                if let Some(alert) = field.get_untracked().and_then(|field| field.next_element_sibling()) {
                    browser::scroll_just_into_view(&alert);
                }
            }),
        }
    };
    view! {
        <input
            node_ref=field
            type="text"
            aria-label=label
            aria-invalid=move || reason.read().is_some().to_string()
            prop:value=name
            on:change:target=move |event| rename(event.target().value())
        />
        <Alert message=reason/>
    }
}

#[component]
fn TableField(state: LabState, text: RwSignal<String>) -> impl IntoView {
    let error = RwSignal::new(None);
    let load = move |_| {
        let lab = typed::from_table(&text.read_untracked());
        error.set(lab.as_ref().err().map(typed_error));
        if let Ok(lab) = lab {
            state.edit(Edit::Load(lab));
        }
    };
    view! {
        <div class="stack">
            <label class="field">
                <span>{t!("editor-table")}</span>
                <textarea rows=3 placeholder=t!("editor-table-example") bind:value=text/>
            </label>
            <Alert message=error/>
            <div class="row">
                <button type="button" class="button" on:click=load>{t!("editor-use-table")}</button>
                <button type="button" class="button" on:click=move |_| state.edit(Edit::SwapSides)>{t!("editor-swap")}</button>
            </div>
        </div>
    }
}
