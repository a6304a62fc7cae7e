//! The choice of data and method, and the method's parameters. They write to the address and follow it.

use super::runs::Runs;
use super::wording;
use crate::components::{Choice, Slider};
use leptos::prelude::*;
use messages::t;
use methods::{DataSet, Linkage, Method, Parameter, Settings};

#[component]
pub fn Pickers(runs: Runs) -> impl IntoView {
    let wanted = move || runs.wanted.get().ok();
    view! {
        <div class="methods-pickers">
            <span class="note" aria-hidden="true">{t!("methods-data")}</span>
            <Choice
                label=t!("methods-data")
                options=DataSet::ALL.map(|data| (data, wording::data_name(data))).into()
                selected=Signal::derive(move || wanted().map(Settings::data))
                on_select=move |data: DataSet| runs.change(|settings| settings.with_data(data))
            />
            <span class="note" aria-hidden="true">{t!("methods-method")}</span>
            <Choice
                label=t!("methods-method")
                options=Method::ALL.map(|method| (method, wording::method_name(method))).into()
                selected=Signal::derive(move || wanted().map(Settings::method))
                on_select=move |method: Method| runs.change(|settings| settings.with_method(method))
            />
        </div>
    }
}

#[component]
pub fn Parameters(runs: Runs) -> impl IntoView {
    let linkage = Memo::new(move |_| runs.settings().linkage());
    view! {
        <div class="methods-parameters">
            <For each=move || runs.settings().parameters() key=|&parameter| parameter let:parameter>
                <ParameterSlider runs parameter/>
            </For>
            <Show when=move || linkage.get().is_some()>
                <Choice
                    label=t!("methods-linkage")
                    options=Linkage::ALL.map(|linkage| (linkage, wording::linkage_name(linkage))).into()
                    selected=linkage
                    on_select=move |linkage: Linkage| runs.change(|settings| settings.with_linkage(linkage))
                />
            </Show>
            <p class="note">{move || wording::method_summary(runs.settings().method())}</p>
        </div>
    }
}

#[component]
fn ParameterSlider(runs: Runs, parameter: Parameter) -> impl IntoView {
    let stops = Memo::new(move |_| runs.settings().stops(parameter));
    let value = Memo::new(move |_| runs.settings().get(parameter));
    let stop = move || stops.read().partition_point(|&stop| stop < value.get()) as u32;
    let position = RwSignal::new(untrack(stop));
    Effect::new(move || position.set(stop()));
    let choose = move |_| {
        if let Some(&value) = stops.get_untracked().get(position.get_untracked() as usize) {
            runs.change(|settings| settings.with(parameter, value));
        }
    };
    view! {
        <Slider
            label=wording::parameter_name(parameter)
            value=position
            max=Signal::derive(move || stops.read().len() as u32 - 1)
            shown=Signal::derive(move || wording::parameter_value(parameter, value.get()))
            on:input=choose
        />
    }
}
