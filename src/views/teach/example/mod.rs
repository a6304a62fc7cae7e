//! The teacher's own example. The address holds it, so everything else follows it from there.

mod text;

use crate::address::{use_address, use_example};
use crate::components::wording::{score_name, typed_error};
use crate::components::{Alert, Board, Choice, TermValue};
use ari_lab::ari::{Score, Term};
use leptos::prelude::*;
use leptos_use_fn_debounce_throttle::use_debounce_fn;
use lesson::lab::{Lab, ScoredLab};
use messages::t;
use std::sync::Arc;
use text::{Layout, Texts, textbook_example};

/// A half-typed example is always faulty, so a fault is reported only after this pause.
const PAUSE_MS: f64 = 700.0;

#[component]
pub fn ExampleEditor() -> impl IntoView {
    let (address, example) = (use_address(), use_example());
    let layout = RwSignal::new(Layout::Table);
    let texts = RwSignal::new(Texts::of(&example.read_untracked()));
    let typed = move || texts.read_untracked().read(layout.get_untracked(), &example.read_untracked().lab);
    let fault = RwSignal::new(None);

    let rewrite = move || {
        texts.set(Texts::of(&example.read_untracked()));
        fault.set(None);
    };
    // The example also changes by Back, and in other views.
    Effect::new(move || {
        let example = example.get();
        if typed().is_ok_and(|lab| lab.looks_like(&example.lab)) {
            texts.write().follow(&example, layout.get_untracked());
        } else {
            rewrite();
        }
    });
    let report_now =
        move || fault.set(typed().err().map(|error| t!("teach-example-fault", reason = typed_error(&error))));
    let report = use_debounce_fn(report_now, PAUSE_MS);
    let on_input = Callback::new(move |()| match typed() {
        Ok(lab) => {
            fault.set(None);
            address.start_from(lab);
        }
        Err(_) => _ = report(),
    });
    let field = move |label: String, rows: usize, text: fn(&mut Texts) -> &mut String| {
        let value = move || text(&mut texts.get()).clone();
        view! {
            <label class="field">
                <span>{label}</span>
                <textarea
                    rows=rows
                    wrap=(rows > 2).then_some("off")
                    spellcheck="false"
                    autocapitalize="off"
                    aria-invalid=move || fault.read().is_some().to_string()
                    prop:value=value
                    on:input:target=move |event| {
                        *text(&mut texts.write()) = event.target().value();
                        on_input.run(());
                    }
                >
                    {untrack(value)}
                </textarea>
            </label>
        }
    };
    let fields = move || match layout.get() {
        Layout::Table => view! {
            {field(t!("teach-field-table"), 6, |texts| &mut texts.table)}
            <p class="note">{t!("teach-table-note")}</p>
        }
        .into_any(),
        Layout::Lists => view! {
            {field(t!("teach-field-reference"), 2, |texts| &mut texts.reference)}
            {field(t!("teach-field-clusters"), 2, |texts| &mut texts.clusters)}
            {field(t!("teach-field-names"), 2, |texts| &mut texts.names)}
        }
        .into_any(),
    };
    let layouts = vec![(Layout::Table, t!("teach-layout-table")), (Layout::Lists, t!("teach-layout-lists"))];
    let change_layout = move |chosen| {
        if chosen != layout.get_untracked() {
            layout.set(chosen);
            report_now();
        }
    };
    view! {
        <div class="own-example">
            <div class="stack">
                <Choice label=t!("teach-layout") options=layouts selected=Signal::derive(move || Some(layout.get())) on_select=change_layout/>
                {fields}
                <Alert message=fault/>
            </div>
            <div class="stack own-example-picture">
                <Board lab=example/>
                <Scores example/>
                <ReadyExamples on_load=rewrite/>
            </div>
        </div>
    }
}

#[component]
fn Scores(example: Memo<Arc<ScoredLab>>) -> impl IntoView {
    let terms = Signal::derive(move || example.read().terms);
    let score = move |term, name| view! { <div><dt>{name}</dt><dd><TermValue term terms/></dd></div> };
    view! {
        <dl class="figures">
            {score(Term::N, t!("term-n"))}
            {score(Term::Ri, score_name(Score::Ri))}
            {score(Term::Ari, score_name(Score::Ari))}
        </dl>
    }
}

/// Loading one of these is a jump, so that Back brings the teacher's own example back.
#[component]
fn ReadyExamples(#[prop(into)] on_load: Callback<()>) -> impl IntoView {
    let address = use_address();
    let button = move |label: String, lab: fn() -> Lab| {
        let load = move |_| {
            address.jump(|link| link.lab = Some(lab()), "figure-own-example");
            on_load.run(());
        };
        view! { <button type="button" class="button quiet" on:click=load>{label}</button> }
    };
    view! {
        <div class="row">
            {button(t!("teach-example-lesson"), Lab::default)}
            {button(t!("teach-example-textbook"), textbook_example)}
        </div>
    }
}
