use super::{Alert, wording};
use crate::address::use_address;
use leptos::prelude::*;
use lesson::lab::{LinkError, MAX_ITEMS};
use messages::t;

/// Says what is wrong with the address, if anything is.
#[component]
pub fn LinkFault() -> impl IntoView {
    let address = use_address();
    let message = move || address.fault().map(|fault| t!("link-fault", reason = reason(&fault)));
    view! { <Alert message=Signal::derive(message)/> }
}

fn reason(fault: &LinkError) -> String {
    match fault {
        LinkError::TooLong => t!("link-too-long", most = MAX_ITEMS),
        LinkError::Repeated { key } => t!("link-repeated", key = key),
        LinkError::UnknownView { value } => t!("link-unknown-view", value = value),
        LinkError::UnknownPreset { value } => t!("link-unknown-preset", value = value),
        LinkError::BadSeed { value } => t!("link-bad-seed", value = value),
        LinkError::TooManyItems { key, count } => {
            t!("link-too-many-items", key = key, count = count, most = MAX_ITEMS)
        }
        LinkError::BadName { key, position, error } => {
            t!("link-bad-name", key = key, position = position, reason = wording::name_error(*error))
        }
        LinkError::PresetAndLabels => t!("link-preset-and-labels"),
        LinkError::Missing { key, given } => t!("link-missing", key = key, given = given),
        LinkError::UnequalLengths { reference, clusters } => wording::unequal_lengths(*reference, *clusters),
        LinkError::BadList { key } => t!("link-bad-list", key = key),
    }
}
