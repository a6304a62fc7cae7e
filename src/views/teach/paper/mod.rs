//! What `view=worksheet` shows: one worksheet, or a homework's sheets for a whole class.

mod class_set;
mod question;
mod sheet;
mod worked_example;
mod worksheet;

pub use class_set::class_set_link;
pub use question::PrintedQuestion;
pub use worksheet::teachers_link;

use crate::address::use_address;
use class_set::{ClassSet, is_class_set};
use leptos::prelude::*;
use lesson::lab::View;
use worksheet::Worksheet;

#[component]
pub fn PaperSlot() -> impl IntoView {
    let address = use_address();
    view! {
        <Show when=move || address.link().view == Some(View::Worksheet)>
            <div class="printout">
                <Show when=move || is_class_set(&address.link()) fallback=Worksheet><ClassSet/></Show>
            </div>
        </Show>
    }
}
