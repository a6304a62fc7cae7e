//! What the reader has brought, and the worker's latest word on it.

use crate::messages::labels::{Choices, Download, Preview, Reply, Request, Source, Verdict};
use crate::ui::browser::dom;
use crate::ui::part_two::worker::Background;
use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

const CRASH: &str = "The reader stopped, perhaps for lack of memory, or could not be loaded. Your input is still here; a fresh reader starts when you change it or choose the file again.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Reference,
    Clusters,
    Table,
}

impl Field {
    pub fn id(self) -> &'static str {
        ["reference-labels", "cluster-labels", "typed-table"][self as usize]
    }

    pub fn area(self) -> Option<web_sys::HtmlTextAreaElement> {
        document().get_element_by_id(self.id()).map(JsCast::unchecked_into)
    }

    fn text(self) -> String {
        self.area().map(|area| area.value()).unwrap_or_default()
    }
}

/// Which input is scored: the one that was touched last.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Way {
    #[default]
    Lists,
    Table,
    Files,
}

#[derive(Default)]
pub struct State {
    pub way: Way,
    pub choices: Choices,
    pub preview: Option<Preview>,
    /// `None` while the worker is busy, so that no stale score shows.
    pub verdict: Option<Verdict>,
    /// Whether the verdict before that was a report, whose room is then kept.
    pub had_report: bool,
    pub progress: u8,
    /// The two lists that the sample replaced.
    pub before_sample: Option<[String; 2]>,
    file_names: Vec<String>,
}

impl State {
    pub fn file_names(&self) -> String {
        self.file_names.join(" and ")
    }

    pub fn subject(&self) -> String {
        match self.way {
            Way::Lists => "the two lists".into(),
            Way::Table => "the table".into(),
            Way::Files => self.file_names(),
        }
    }

    fn hear(&mut self, reply: Option<Reply>) {
        match reply {
            Some(Reply::Progress(percent)) => self.progress = percent,
            Some(Reply::Done(preview, verdict)) => (self.preview, self.verdict) = (preview, Some(verdict)),
            Some(Reply::File { name, media_type, text }) => dom::download(&name, &media_type, &text),
            None => self.verdict = Some(Verdict::Refused(CRASH.into())),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub state: RwSignal<State>,
    files: StoredValue<Option<Array>, LocalStorage>,
    worker: Background,
}

impl Desk {
    pub fn new() -> Self {
        let state =
            RwSignal::new(State { verdict: Some(Verdict::Waiting(String::new())), ..State::default() });
        Self {
            state,
            files: StoredValue::new_local(None),
            worker: Background::new("labels-worker", move |reply| state.write().hear(reply)),
        }
    }

    pub fn warm_up(self) {
        self.worker.start();
    }

    pub fn score_typed(self, field: Field) {
        self.score(Some(if field == Field::Table { Way::Table } else { Way::Lists }));
    }

    pub fn show_sample(self, lists: [String; 2]) {
        let own = [Field::Reference, Field::Clusters].map(Field::text);
        if own != lists && own.iter().any(|text| !text.is_empty()) {
            self.state.write().before_sample = Some(own);
        }
        self.fill(lists);
    }

    pub fn restore_text(self) {
        let own = self.state.write().before_sample.take();
        self.fill(own.unwrap_or_default());
        dom::keep_focus("#reference-labels");
    }

    fn fill(self, lists: [String; 2]) {
        for (field, text) in [Field::Reference, Field::Clusters].into_iter().zip(lists) {
            field.area().inspect(|area| area.set_value(&text));
        }
        self.score(Some(Way::Lists));
    }

    pub fn take_files(self, list: Option<web_sys::FileList>) {
        let Some(list) = list.filter(|list| list.length() > 0) else { return };
        let files: Vec<web_sys::File> = (0..list.length()).filter_map(|index| list.item(index)).collect();
        self.files.set_value(Some(files.iter().collect()));
        self.state.update(|state| {
            (state.file_names, state.choices, state.preview) =
                (files.iter().map(web_sys::File::name).collect(), Choices::default(), None)
        });
        self.score(Some(Way::Files));
    }

    pub fn choose(self, change: &dyn Fn(&mut Choices)) {
        change(&mut self.state.write().choices);
        self.score(None);
    }

    pub fn cancel(self) {
        self.worker.stop();
        self.state.write().verdict = Some(Verdict::Waiting("Cancelled.".into()));
        dom::keep_focus(".data-status");
    }

    pub fn download(self, what: Download) {
        self.worker.ask_as_well(&Request::Download(what), &Array::new());
    }

    fn score(self, way: Option<Way>) {
        let mut state = self.state.write();
        // A file in progress cannot be interrupted, only abandoned with its worker.
        if state.way == Way::Files && state.verdict.is_none() {
            self.worker.stop();
        }
        if let Some(way) = way.filter(|&way| way != state.way) {
            (state.way, state.choices, state.preview) = (way, Choices::default(), None);
        }
        if let Some(verdict) = state.verdict.take() {
            state.had_report = matches!(verdict, Verdict::Scored(_));
        }
        state.progress = 0;
        let (source, files) = match state.way {
            Way::Lists => {
                (Source::Lists { reference: Field::Reference.text(), clusters: Field::Clusters.text() }, None)
            }
            Way::Table => (Source::Table(Field::Table.text()), None),
            Way::Files => (Source::Files, self.files.get_value()),
        };
        let request = Request::Score(source, state.choices.clone());
        drop(state);
        self.worker.ask(&request, &files.unwrap_or_default());
    }
}
