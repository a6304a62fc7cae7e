use super::{IntoPart, Part, block, live_by, run, span, text};
use leptos::prelude::*;
use web_sys::{Event, MouseEvent};

/// A button. An unavailable one keeps its focus, which `disabled` would drop.
pub struct Button {
    content: Part,
    class: String,
    pressed: Option<bool>,
    is_available: bool,
    action: Box<dyn Fn(&MouseEvent)>,
}

impl Button {
    pub fn new(label: impl Into<String>, action: impl Fn() + 'static) -> Self {
        Self::holding(text(label), Box::new(move |_| action()))
    }

    pub fn holding(content: Part, action: Box<dyn Fn(&MouseEvent)>) -> Self {
        Self { content, class: "button".into(), pressed: None, is_available: true, action }
    }

    /// Marks the figure's one obvious thing to do.
    pub fn primary(self) -> Self {
        self.class("button primary")
    }

    pub fn class(self, class: &str) -> Self {
        Self { class: class.into(), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn available(self, is_available: bool) -> Self {
        Self { is_available, ..self }
    }

    pub fn view(self) -> Part {
        let Self { content, class, pressed, is_available, action } = self;
        let click = move |event| {
            if is_available {
                action(&event);
            }
        };
        let unavailable = (!is_available).then_some("true");
        view! {
            <button type="button" class=class aria-pressed=pressed.map(truth) aria-disabled=unavailable on:click=click>
                {*content}
            </button>
        }
        .into_part()
    }
}

pub fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

pub fn button(label: &str, action: impl Fn() + 'static) -> Part {
    Button::new(label, action).view()
}

/// A button that is redrawn only when it becomes available or stops being so.
pub fn button_while(
    label: &'static str,
    is_available: impl Fn() -> bool + Copy + Send + Sync + 'static,
    action: impl Fn() + Copy + Send + 'static,
) -> Part {
    live_by(
        move || truth(is_available()).into(),
        move || Button::new(label, action).available(is_available()).view(),
    )
}

pub fn bar(controls: Vec<Part>) -> Part {
    block("controls", controls)
}

/// Buttons of which at most one is pressed.
pub fn choice(
    name: &'static str,
    options: &[&str],
    chosen: Option<usize>,
    choose: impl Fn(usize) + 'static,
) -> Part {
    fn group(
        name: &'static str,
        options: &[&str],
        chosen: Option<usize>,
        choose: std::rc::Rc<dyn Fn(usize)>,
    ) -> Part {
        let option = |(index, &label): (usize, &&str)| {
            let choose = choose.clone();
            Button::new(label, move || choose(index)).pressed(chosen == Some(index)).view()
        };
        let buttons: Vec<Part> = options.iter().enumerate().map(option).collect();
        view! { <div class="choice" role="group" aria-label=name>{*run(buttons)}</div> }.into_part()
    }
    group(name, options, chosen, std::rc::Rc::new(choose))
}

pub fn labelled(label: &str, control: Part) -> Part {
    view! { <label class="field">{*span("", text(label))}{*control}</label> }.into_part()
}

/// A slider over the positions `0..=last`; `shown` is the value that the position stands for.
pub fn slider(label: &str, last: usize, position: usize, shown: String, slide: Box<dyn Fn(usize)>) -> Part {
    let input = move |event: Event| slide(event_target_value(&event).parse().unwrap_or(0));
    let position = position.to_string();
    let control = view! {
        <input type="range" max=last.to_string() value=position.clone() prop:value=position aria-valuetext=shown.clone() on:input=input />
    };
    block("slider", vec![labelled(label, control.into_part()), span("reading", text(shown))])
}

/// A drop-down list. Its label stands beside it, so that the options are no part of its name.
pub fn select(
    id: &'static str,
    label: &str,
    options: Vec<String>,
    chosen: Option<usize>,
    choose: Box<dyn Fn(usize)>,
) -> Part {
    let change = move |event: Event| {
        if let Ok(index) =
            usize::try_from(event_target::<web_sys::HtmlSelectElement>(&event).selected_index())
        {
            choose(index);
        }
    };
    let option = |(index, name): (usize, String)| {
        let is_chosen = chosen == Some(index);
        view! { <option selected=is_chosen prop:selected=is_chosen>{name}</option> }.into_part()
    };
    let mut options: Vec<Part> = options.into_iter().enumerate().map(option).collect();
    if chosen.is_none() {
        options.push(view! { <option selected disabled>"Choose…"</option> }.into_part());
    }
    view! {
        <div class="field">
            <label for=id>{label.to_owned()}</label>
            <select id=id on:change=change>{*run(options)}</select>
        </div>
    }
    .into_part()
}

/// A short text field that reports when its text is committed.
pub fn text_field(label: &str, value: String, commit: Box<dyn Fn(String)>) -> Part {
    let change = move |event: Event| commit(event_target_value(&event));
    let input = view! { <input type="text" autocomplete="off" value=value.clone() prop:value=value on:change=change /> };
    labelled(label, input.into_part())
}

pub fn link(id: &'static str, class: &'static str, href: String, label: &'static str) -> Part {
    view! { <a id=id class=class href=href>{label}</a> }.into_part()
}
