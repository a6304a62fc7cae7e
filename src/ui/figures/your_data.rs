use leptos::prelude::*;
pub fn your_data() -> AnyView {
    ().into_any()
}
