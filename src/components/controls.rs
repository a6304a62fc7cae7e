use crate::browser;
use leptos::prelude::*;
use leptos::task::spawn_local;
use messages::t;

/// A refusal or a doubt, which screen readers announce. It takes no space while there is no message.
#[component]
pub fn Alert(#[prop(into)] message: Signal<Option<String>>) -> impl IntoView {
    move || message.get().map(|message| view! { <p class="alert" role="alert">{message}</p> })
}

/// A row of buttons, of which at most one is pressed.
#[component]
pub fn Choice<T: Clone + PartialEq + Send + Sync + 'static>(
    /// Names the group for screen readers.
    label: String,
    options: Vec<(T, String)>,
    #[prop(into)] selected: Signal<Option<T>>,
    #[prop(into)] on_select: Callback<T>,
) -> impl IntoView {
    let button = |(value, text): (T, String)| {
        let option = Some(value.clone());
        let is_pressed = move || (selected.get() == option).to_string();
        view! { <button type="button" aria-pressed=is_pressed on:click=move |_| on_select.run(value.clone())>{text}</button> }
    };
    view! { <div class="choice" role="group" aria-label=label>{options.into_iter().map(button).collect_view()}</div> }
}

#[component]
pub fn Slider(
    #[prop(into)] label: Signal<String>,
    value: RwSignal<u32>,
    #[prop(optional)] min: u32,
    #[prop(into)] max: Signal<u32>,
    /// The value as the reader should see it.
    #[prop(into)]
    shown: Signal<String>,
) -> impl IntoView {
    view! {
        <label class="slider">
            <span>{label}</span>
            <b aria-hidden="true">{shown}</b>
            <input
                type="range"
                min=min
                max=max
                value=value.get_untracked()
                prop:value=value
                aria-valuetext=shown
                on:input:target=move |event| value.set(event.target().value_as_number() as u32)
            />
        </label>
    }
}

/// Copies text. Where the clipboard is closed to the page, it shows the text for the reader to copy.
#[component]
pub fn CopyButton(
    label: String,
    /// Gives the text to copy, or a message on why there is none.
    #[prop(into)]
    text: Callback<(), Result<String, String>>,
) -> impl IntoView {
    let (status, uncopied) = (RwSignal::new(String::new()), RwSignal::new(None));
    let copy = move |_| match text.run(()) {
        Err(reason) => status.set(reason),
        Ok(text) => spawn_local(async move {
            let is_copied = browser::copy(&text).await.is_ok();
            status.try_set(if is_copied { t!("copy-done") } else { t!("copy-by-hand") });
            uncopied.try_set((!is_copied).then_some(text));
        }),
    };
    // A longer message stays, since taking it away would move whatever the reader is about to press.
    let forget = move |_| {
        if status.get_untracked() == t!("copy-done") {
            status.set(String::new());
        }
    };
    let field = move |text: String| view! { <textarea readonly aria-label=t!("copy-text") prop:value=text/> };
    view! {
        <span class="copy">
            <button type="button" class="button" on:click=copy on:blur=forget>{label}</button>
            <span class="note" role="status">{status}</span>
            {move || uncopied.get().map(field)}
        </span>
    }
}
