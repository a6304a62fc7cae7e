//! The plain controls that each change one field of the plan.

use leptos::prelude::*;

#[component]
pub fn Menu<T: Clone + PartialEq + Send + Sync + 'static>(
    label: String,
    options: Vec<(T, String)>,
    selected: T,
    #[prop(into)] on_select: Callback<T>,
) -> impl IntoView {
    let (values, texts): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let option = |(index, text): (usize, String)| view! { <option value=index prop:selected=values[index] == selected>{text}</option> };
    let options = texts.into_iter().enumerate().map(option).collect_view();
    view! {
        <label class="field">
            <span>{label.clone()}</span>
            <select
                aria-label=label
                on:change:target=move |event| {
                    if let Some(value) = values.get(event.target().selected_index() as usize) {
                        on_select.run(value.clone());
                    }
                }
            >
                {options}
            </select>
        </label>
    }
}

#[component]
pub fn Tick(label: String, is_on: bool, #[prop(into)] on_toggle: Callback<bool>) -> impl IntoView {
    view! {
        <label class="tick">
            <input type="checkbox" prop:checked=is_on on:change:target=move |event| on_toggle.run(event.target().checked())/>
            <span>{label}</span>
        </label>
    }
}

/// A row's number. The plan counts from zero and the user from one, and an empty field is no row.
#[component]
pub fn RowField(
    label: String,
    row: Option<u32>,
    placeholder: String,
    #[prop(into)] on_change: Callback<Option<u32>>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="number"
                min="1"
                placeholder=placeholder
                prop:value=row.map(|row| row.saturating_add(1).to_string()).unwrap_or_default()
                on:change:target=move |event| on_change.run(event.target().value().parse::<u32>().ok().and_then(|row| row.checked_sub(1)))
            />
        </label>
    }
}
