//! The picture of a class. The drawings are in style/marks.svg.

use leptos::prelude::*;
use lesson::lab::Mark;

/// Once the shapes have run out they come round again, with one more of these dots each time.
const DOTS: [(i32, i32); 5] = [(0, 0), (0, 8), (0, -8), (-8, 0), (8, 0)];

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
            let (shape, dots) = (Mark::Shape(index % Mark::DRAWN_SHAPES), index / Mark::DRAWN_SHAPES);
            let path: String = DOTS.iter().take(dots).map(|(x, y)| format!("M{x} {y}h0")).collect();
            view! { <use href=format!("#mark-{shape}")/><path class="mark-dots" d=path/> }.into_any()
        }
        _ => view! { <use href=format!("#mark-{mark}")/> }.into_any(),
    }
}
