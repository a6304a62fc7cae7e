//! The page's address as a signal. src/scripts/address.js keeps the address itself, for every module.

use crate::browser;
use leptos::ev;
use leptos::prelude::*;
use lesson::lab::{Lab, Link, LinkError, ScoredLab, View};
use messages::t;
use std::sync::Arc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ariLabAddress)]
extern "C" {
    fn query() -> String;
    fn start() -> String;
    fn replace(query: &str, start: &str);
    fn push(query: &str, fragment: &str, start: &str);
}

/// The id of the lab's figure in the Lesson view.
pub const LAB_FRAGMENT: &str = "figure-lab";

#[derive(Clone, Copy, Default)]
pub struct Address {
    parsed: RwSignal<(Link, Option<LinkError>)>,
}

pub fn use_address() -> Address {
    expect_context()
}

/// The example that the address holds. It is scored again only when it changes.
pub fn use_example() -> Memo<Arc<ScoredLab>> {
    let address = use_address();
    let lab = Memo::new(move |_| address.link().lab.unwrap_or_default());
    Memo::new(move |_| Arc::new(ScoredLab::new(lab.get())))
}

impl Address {
    /// Follows the browser's address, and turns clicks on links within the page into jumps.
    pub(crate) fn of_page() -> Self {
        let address = Self { parsed: RwSignal::new(Link::parse(&query())) };
        window_event_listener_untyped("addresschange", move |_| address.parsed.set(Link::parse(&query())));
        window_event_listener(ev::click, move |event| address.follow(&event));
        address
    }

    /// An address that is not the page's, for laying a figure out in some other state.
    pub fn fixed(link: Link) -> Self {
        Self { parsed: RwSignal::new((link, None)) }
    }

    pub fn link(self) -> Link {
        self.parsed.read().0.clone()
    }

    pub fn link_untracked(self) -> Link {
        self.parsed.read_untracked().0.clone()
    }

    /// What is wrong with the address, until it next changes.
    pub fn fault(self) -> Option<LinkError> {
        self.parsed.read().1.clone()
    }

    /// The lab that the reader began from, before any edits.
    pub fn starting_lab(self) -> Lab {
        // Back can change the start, and it always changes the link too.
        self.parsed.track();
        Link::parse(&start()).0.lab.unwrap_or_default()
    }

    /// Changes the address in place. Back does not undo this.
    pub fn edit(self, change: impl FnOnce(&mut Link)) {
        replace(&self.edited(change), &start());
    }

    /// Like `edit`, for an example that Reset should return to from now on.
    pub fn start_from(self, lab: Lab) {
        let query = self.edited(|link| link.lab = Some(lab));
        replace(&query, &query);
    }

    fn edited(self, change: impl FnOnce(&mut Link)) -> String {
        let mut link = self.link_untracked();
        change(&mut link);
        // The view stays as it is, though the parameters that implied it may have changed.
        let shown =
            document().document_element().and_then(|root| View::from_id(&root.get_attribute("data-view")?));
        link.view = link.view.or(shown.filter(|&view| view != View::Lesson));
        link.query()
    }

    /// Goes to a new address, and there to the element with the id `fragment` or else to the top. Back returns.
    pub fn jump(self, change: impl FnOnce(&mut Link), fragment: &str) {
        let before = self.link_untracked();
        let mut link = before.clone();
        change(&mut link);
        let query = link.query();
        // Slides keep to the example that they were opened with, so they always begin afresh.
        let continues =
            link.lab == before.lab && (link.view != Some(View::Present) || link.view == before.view);
        push(&query, fragment, &if continues { start() } else { query.clone() });
    }

    /// The full address of a link on this site. A file on disk has none that others can open, and says so.
    pub fn shareable(self, link: &Link) -> Result<String, String> {
        let href = location().href().unwrap_or_default();
        match href.split(['?', '#']).next() {
            Some(page) if page.starts_with("http") => Ok(format!("{page}{}", link.query())),
            _ => Err(t!("share-needs-host")),
        }
    }

    fn follow(self, event: &ev::MouseEvent) {
        // Another module may have followed the link already, and a modifier asks for another tab.
        if event.default_prevented() || event.ctrl_key() || event.meta_key() || event.shift_key() {
            return;
        }
        let anchor = browser::closest(event, "a[href^='?']:not([target])");
        let Some(href) = anchor.and_then(|anchor| anchor.get_attribute("href")) else { return };
        event.prevent_default();
        let (query, fragment) = href.split_once('#').unwrap_or((&href, ""));
        // A view's own fragment serves readers without scripts.
        let fragment = if fragment.starts_with("view-") { "" } else { fragment };
        self.jump(|link| *link = link.clone().merged(Link::parse(query).0), fragment);
    }
}
