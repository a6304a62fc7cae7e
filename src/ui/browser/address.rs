//! Keeps the address bar and the page in step.

use super::dom;
use crate::lab::{Link, View};
use crate::ui::App;
use leptos::prelude::*;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;

/// Safari throws after 100 writes in 30 seconds. A burst of 40, then one per pause, stays below that.
const BURST: f64 = 40.0;
const PAUSE_MS: f64 = 600.0;

/// How the algorithms figure, in its own module, tells the page what it shows. boot.js sends it too.
const ALGORITHM_EVENT: &str = "ari-lab-algorithm";

/// An empty `link` only says that the figure has answered.
pub fn announce_algorithm(link: &Link) {
    let options = web_sys::CustomEventInit::new();
    options.set_detail(&link.query().into());
    let _ = web_sys::CustomEvent::new_with_event_init_dict(ALGORITHM_EVENT, &options)
        .map(|event| window().dispatch_event(&event));
}

pub fn read() -> (Link, Option<String>) {
    Link::parse(&window().location().search().unwrap_or_default())
}

/// The full address of `link` on this site.
pub fn absolute(link: &Link) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}{}", href.split(['?', '#']).next().unwrap_or_default(), link.query())
}

pub fn follow(app: App) {
    let writer = Rc::new(Writer { app, booked_until: Cell::new(0.0), is_due: Cell::new(false) });
    let (on_change, opened_with) = (writer.clone(), Cell::new(Some(app.current_link())));
    dom::effect(move || {
        let link = app.current_link();
        // Until something changes, the address stays as it was typed, faults and all.
        if opened_with.take().is_none_or(|opened_with| opened_with != link) {
            on_change.write();
        }
    });
    // An earlier history entry differs only by its fragment, but holds the state of its time.
    dom::listen("popstate", move |_| writer.write());
    dom::listen(ALGORITHM_EVENT, move |event| {
        let (shown, _) = Link::parse(
            &event.unchecked_ref::<web_sys::CustomEvent>().detail().as_string().unwrap_or_default(),
        );
        if shown.names_algorithm() {
            app.link.update(|link| (link.data, link.method) = (shown.data, shown.method));
        } else if app.is_waiting.get() {
            app.is_waiting.set(false);
        }
    });
    dom::listen("click", move |event| _ = open_link(app, &event));
    dom::effect(move || dom::set(&dom::root(), "data-view", Some(app.link.read().view.id())));
    dom::effect(move || {
        if !app.is_waiting.get() {
            dom::after_render(|| dom::set(&dom::root(), "data-ready", Some("")));
        }
    });
    scroll_to_subject(app);
}

struct Writer {
    app: App,
    /// When the writes so far would have ended at one per pause.
    booked_until: Cell<f64>,
    is_due: Cell<bool>,
}

impl Writer {
    /// Writes in a task of its own, which keeps the call out of the frame that shows the change.
    fn write(self: &Rc<Self>) {
        if self.is_due.replace(true) {
            return;
        }
        let (now, writer) = (dom::now(), self.clone());
        let booked_until = self.booked_until.get().max(now) + PAUSE_MS;
        self.booked_until.set(booked_until);
        dom::later((booked_until - now - BURST * PAUSE_MS).max(0.0) as i32, move || {
            writer.is_due.set(false);
            let address =
                absolute(&writer.app.current_link()) + &window().location().hash().unwrap_or_default();
            // A sandboxed frame throws here, and has no address bar to keep.
            let _ = window()
                .history()
                .and_then(|history| history.replace_state_with_url(&0.into(), "", Some(&address)));
        });
    }
}

/// Follows a link to another state of this page without loading it again.
fn open_link(app: App, event: &web_sys::Event) -> Option<()> {
    let click: &web_sys::MouseEvent = event.unchecked_ref();
    let anchor = dom::closest(event, "a[href^='?'], [data-open]")
        .filter(|_| !(click.ctrl_key() || click.meta_key() || click.shift_key()))?;
    event.prevent_default();
    let (target, _) =
        Link::parse(anchor.get_attribute("href").or(anchor.get_attribute("data-open"))?.split('#').next()?);
    match target.lab {
        Some(lab) => app.show_in_lab(lab, anchor.id()),
        None => {
            app.link.write().view = target.view;
            dom::after_render(|| dom::visit("body"));
        }
    }
    Some(())
}

fn scroll_to_subject(app: App) {
    let link = app.link.get();
    // A fragment, or the place that the browser restores after a reload, is the reader's own choice.
    let has_place =
        window().scroll_y() != Ok(0.0) || window().location().hash().is_ok_and(|hash| !hash.is_empty());
    let subject =
        if app.fault.read().is_empty() { link.subject().filter(|_| !has_place) } else { Some("figure-lab") };
    if let Some(figure) =
        subject.filter(|_| link.view == View::Lesson).and_then(|id| document().get_element_by_id(id))
    {
        figure.scroll_into_view();
    }
}
