use leptos::prelude::*;
pub fn algorithms(app: crate::ui::App) -> AnyView {
    app.is_waiting.set(false);
    ().into_any()
}
