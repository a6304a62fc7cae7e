//! The lesson's figures and the example's working, for a teacher's own slides and notes.

mod export;

use super::deck::{SLIDES, Slide, SlideFigure};
use super::homework::counts;
use crate::address::use_example;
use crate::browser;
use crate::components::CopyButton;
use crate::views::lesson::Steps;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;
use messages::t;
use wasm_bindgen::JsValue;

/// A PNG is this many pixels wide on any screen, which is enough for a projector.
const PNG_WIDTH: f64 = 2000.0;

const FIRST_SHOWN: &str = "pairs";

#[derive(Clone, Copy)]
enum Format {
    Svg,
    Png,
}

#[component]
pub fn Pictures() -> impl IntoView {
    let example = use_example();
    let chosen = RwSignal::new(Slide::find(FIRST_SHOWN).unwrap_or(&SLIDES[0]));
    let (frame, status) = (NodeRef::<Div>::new(), RwSignal::new(String::new()));

    let choose = move |name: &str| {
        if let Some(slide) = Slide::find(name) {
            chosen.set(slide);
        }
    };
    let option = move |slide: &'static Slide| {
        view! {
            <option value=slide.name selected=slide == chosen.get_untracked()>{move || (slide.heading)(&example.read())}</option>
        }
    };
    let button = move |label: String, format: Format| {
        let download = move |_| {
            spawn_local(async move {
                let saved = save(frame, chosen.get_untracked(), format).await;
                status
                    .set(saved.map_or_else(|_| t!("teach-not-saved"), |name| t!("teach-saved", name = name)));
            });
        };
        view! { <button type="button" class="button" on:click=download>{label}</button> }
    };
    let working = move |()| {
        let example = example.get_untracked();
        Ok(homework::latex::working(&counts(&example), &example.table))
    };
    view! {
        <div class="stack pictures">
            <label class="field inline">
                <span>{t!("teach-picture")}</span>
                <select on:change:target=move |event| choose(&event.target().value())>
                    {SLIDES.iter().filter(|slide| slide.is_picture).map(option).collect_view()}
                </select>
            </label>
            <div class="paper picture-frame" node_ref=frame>
                // The figure waits for its frame, and so adds nothing to the pre-rendered page.
                <Show when=move || frame.get().is_some()>
                    <SlideFigure slide=chosen example steps=Steps::default() finished=true/>
                </Show>
            </div>
            <div class="row">
                {button(t!("teach-picture-svg"), Format::Svg)}
                {button(t!("teach-picture-png"), Format::Png)}
                <CopyButton label=t!("teach-copy-working") text=working/>
            </div>
            <p class="note" role="status">{status}</p>
        </div>
    }
}

/// Returns the name of the file.
async fn save(frame: NodeRef<Div>, slide: &Slide, format: Format) -> Result<String, JsValue> {
    let picture = frame.get_untracked().ok_or(JsValue::NULL)?.query_selector("svg")?.ok_or(JsValue::NULL)?;
    let export::Document { svg, width } = export::standalone(&picture)?;
    let name = |extension| format!("ari-{}.{extension}", slide.name);
    match format {
        Format::Svg => {
            browser::download(&name("svg"), "image/svg+xml", svg);
            Ok(name("svg"))
        }
        Format::Png => {
            browser::download_png(&name("png"), &svg, PNG_WIDTH / width).await.map(|()| name("png"))
        }
    }
}
