//! Keeps a figure within its slide, however much a teacher adds to it.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    type ResizeObserver;
    #[wasm_bindgen(constructor)]
    fn new(callback: &Closure<dyn Fn()>) -> ResizeObserver;
    #[wasm_bindgen(method)]
    fn observe(this: &ResizeObserver, element: &Element);
    #[wasm_bindgen(method)]
    fn disconnect(this: &ResizeObserver);
}

/// Sets `--fit` to the scale at which the children fit. The styles use it where the screen is large.
#[component]
pub fn Fitted(children: Children) -> impl IntoView {
    let (room, figure) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let scale = RwSignal::new(1.0);
    Effect::new(move || {
        let (Some(room), Some(figure)) = (room.get(), figure.get()) else { return };
        let observed: [Element; 2] = [room.clone().into(), figure.clone().into()];
        let measure = Closure::new(move || {
            scale.set((f64::from(room.client_height()) / f64::from(figure.offset_height().max(1))).min(1.0));
        });
        let observer = ResizeObserver::new(&measure);
        observed.iter().for_each(|element| observer.observe(element));
        let watching = StoredValue::new_local((observer, measure));
        on_cleanup(move || watching.read_value().0.disconnect());
    });
    view! {
        <div class="slide-room" node_ref=room>
            <div class="slide-figure" node_ref=figure style=("--fit", move || scale.get().to_string())>{children()}</div>
        </div>
    }
}
