//! The picture of a class. The drawings are in style/marks.svg.

use leptos::prelude::*;
use lesson::lab::Mark;

/// For use among HTML. Its size is that of the text, unless a style says otherwise.
#[component]
pub fn Icon(mark: Mark) -> impl IntoView {
    view! { <svg class="icon" viewBox="-24 -24 48 48" aria-hidden="true"><SvgIcon mark/></svg> }
}

/// For use inside an `<svg>`. It is 48 units wide, around the origin.
#[component]
pub fn SvgIcon(mark: Mark) -> impl IntoView {
    match mark {
        Mark::Shape(index) if index >= Mark::DRAWN_SHAPES => {
            view! { <use href="#mark-blank"/><text class="mark-number" y="8">{index + 1}</text> }.into_any()
        }
        _ => view! { <use href=format!("#mark-{mark}")/> }.into_any(),
    }
}
