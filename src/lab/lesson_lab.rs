use super::LabFigure;
use crate::address::{LAB_FRAGMENT, use_address};
use crate::components::LinkFault;
use leptos::prelude::*;
use lesson::lab::View;

/// The lab in its place in the lesson. A link that names a lab, or has a fault, opens the page here.
#[component]
pub fn LessonLab() -> impl IntoView {
    let address = use_address();
    Effect::new(move || {
        let (link, has_fault) = untrack(|| (address.link(), address.fault().is_some()));
        // A fragment, a view, or the place that the browser restores after a reload is the reader's own choice.
        let has_place =
            window().scroll_y() != Ok(0.0) || location_hash().is_some_and(|hash| !hash.is_empty());
        let is_wanted = (has_fault && link.view != Some(View::Embed))
            || (link.lab.is_some() && link.view.is_none() && !has_place);
        if let Some(figure) = document().get_element_by_id(LAB_FRAGMENT).filter(|_| is_wanted) {
            figure.scroll_into_view();
        }
    });
    view! { <LinkFault/><LabFigure/> }
}
