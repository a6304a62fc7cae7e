//! The calculator's inputs, the user's choices, and the worker's latest answer.

use crate::browser;
use crate::worker::{Worker, WorkerFailed};
use import::{Choices, ColumnId, Columns, Doubt, Error, Fault, Preview, Shape};
use js_sys::Uint8Array;
use leptos::prelude::*;
use leptos::task::spawn_local;
use messages::t;
use report::{Csv, Report};
use std::sync::Arc;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;
use workers::calculator::{Job, Reply, Request, Submitted, Verdict};
use workers::sample;

/// The input that was touched last, which is the one that is scored.
#[derive(Clone, Copy, PartialEq)]
pub enum InputKind {
    Lists,
    Table,
    Files,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    Idle,
    NeedsReference,
    NeedsClusters,
    /// The percentage is known only once a reading has taken a while.
    Reading(Option<u8>),
    Cancelled,
    Failed,
}

#[derive(Clone)]
pub struct HeldFile {
    pub name: String,
    /// A `File`, or its bytes.
    content: JsValue,
    /// The size and time that tell it from another file of its name. The sample has none.
    identity: Option<(f64, f64)>,
}

impl HeldFile {
    pub fn is_sample(&self) -> bool {
        self.identity.is_none()
    }
}

#[derive(Clone, Copy)]
pub struct Calculator {
    pub lists: [RwSignal<String>; 2],
    pub table: RwSignal<String>,
    pub files: RwSignal<Vec<HeldFile>, LocalStorage>,
    pub kind: RwSignal<InputKind>,
    pub activity: RwSignal<Activity>,
    pub choices: RwSignal<Choices>,
    pub preview: RwSignal<Option<Arc<Preview>>>,
    pub doubts: RwSignal<Vec<Doubt>>,
    pub error: RwSignal<Option<Error>>,
    pub report: RwSignal<Option<Arc<Report>>>,
    accepted: StoredValue<Vec<Doubt>>,
    input_version: StoredValue<u32>,
    /// The worker replies to this struct, so it can be set only after the rest.
    worker: StoredValue<Option<Worker<Request, Reply>>>,
}

impl Calculator {
    pub fn new() -> Self {
        let calculator = Self {
            lists: Default::default(),
            table: RwSignal::default(),
            files: RwSignal::new_local(Vec::new()),
            kind: RwSignal::new(InputKind::Lists),
            activity: RwSignal::new(Activity::Idle),
            choices: RwSignal::default(),
            preview: RwSignal::default(),
            doubts: RwSignal::default(),
            error: RwSignal::default(),
            report: RwSignal::default(),
            accepted: StoredValue::default(),
            input_version: StoredValue::default(),
            worker: StoredValue::default(),
        };
        let worker = Worker::new("calculator", move |reply| calculator.receive(reply));
        calculator.worker.set_value(Some(worker));
        Effect::new(move || worker.ask(&Request::Start));
        calculator
    }

    /// Scores this input afresh. Only the noise label carries over.
    pub fn use_input(self, kind: InputKind) {
        if kind == InputKind::Files || kind != self.kind.get_untracked() {
            self.clear_answer();
        }
        self.kind.set(kind);
        self.input_version.update_value(|version| *version += 1);
        self.choices
            .update(|choices| *choices = Choices { noise: choices.noise.clone(), ..Choices::default() });
        self.accepted.set_value(Vec::new());
        self.submit();
    }

    /// Files that are being scored already keep their plan.
    pub fn return_to_files(self) {
        if self.kind.get_untracked() != InputKind::Files {
            self.use_input(InputKind::Files);
        }
    }

    /// One file joins the one that is held, unless it is that file again. Otherwise the new files replace the old.
    pub fn add_files(self, files: Vec<File>) {
        let hold = |file: File| HeldFile {
            name: file.name(),
            identity: Some((file.size(), file.last_modified())),
            content: file.into(),
        };
        let added: Vec<HeldFile> = files.into_iter().map(hold).collect();
        if added.is_empty() {
            return;
        }
        self.files.update(|held| {
            let joins = match (&held[..], &added[..]) {
                ([old], [new]) => !old.is_sample() && (&old.name, old.identity) != (&new.name, new.identity),
                _ => false,
            };
            if !joins {
                held.clear();
            }
            held.extend(added);
        });
        self.use_input(InputKind::Files);
    }

    pub fn remove_file(self, index: usize) {
        self.files.update(|files| drop(files.remove(index)));
        self.use_input(if self.files.read_untracked().is_empty() {
            InputKind::Lists
        } else {
            InputKind::Files
        });
    }

    pub fn load_sample(self) {
        let content = Uint8Array::from(sample::csv().as_bytes()).into();
        self.files.set(vec![HeldFile { name: sample::FILE_NAME.into(), content, identity: None }]);
        self.use_input(InputKind::Files);
    }

    pub fn choose(self, change: impl FnOnce(&mut Choices)) {
        self.choices.update(change);
        self.submit();
    }

    /// Choosing the other side's column swaps the two.
    pub fn choose_reference(self, column: ColumnId) {
        let Some(Columns { reference, clusters, .. }) = self.columns() else { return };
        let clusters =
            Some(if column == clusters { reference } else { clusters }).filter(|&other| other != column);
        self.choose(|choices| (choices.reference, choices.clusters) = (Some(column), clusters));
    }

    pub fn choose_clusters(self, column: ColumnId) {
        let Some(Columns { reference, clusters, .. }) = self.columns() else { return };
        let reference =
            Some(if column == reference { clusters } else { reference }).filter(|&other| other != column);
        self.choose(|choices| (choices.reference, choices.clusters) = (reference, Some(column)));
    }

    fn columns(self) -> Option<Columns> {
        match &self.preview.get_untracked()?.plan.shape {
            Shape::Items(columns) => Some(columns.clone()),
            Shape::Table(_) => None,
        }
    }

    pub fn accept_doubts(self) {
        self.accepted.update_value(|accepted| accepted.extend(self.doubts.get_untracked()));
        self.submit();
    }

    pub fn download(self, table: Csv) {
        self.with_worker(|worker| worker.ask_also(&Request::Download(table)));
    }

    pub fn cancel(self) {
        self.with_worker(Worker::cancel);
        self.clear_answer();
        self.activity.set(Activity::Cancelled);
    }

    pub fn submit(self) {
        let is_blank = |text: RwSignal<String>| text.read_untracked().trim().is_empty();
        let (kind, files) = (self.kind.get_untracked(), self.files.get_untracked());
        let input = match (kind, self.lists.map(is_blank)) {
            (InputKind::Lists, [false, false]) => {
                Ok(Submitted::Lists(self.lists.map(|list| list.get_untracked())))
            }
            (InputKind::Lists, [true, false]) => Err(Activity::NeedsReference),
            (InputKind::Lists, [false, true]) => Err(Activity::NeedsClusters),
            (InputKind::Table, _) if !is_blank(self.table) => {
                Ok(Submitted::Table(self.table.get_untracked()))
            }
            (InputKind::Files, _) => {
                Ok(Submitted::Files(files.iter().map(|file| file.name.clone()).collect()))
            }
            _ => Err(Activity::Idle),
        };
        // A long reading cannot be interrupted, so it is ended.
        if matches!(self.activity.get_untracked(), Activity::Reading(Some(_))) {
            self.with_worker(Worker::cancel);
        }
        self.activity.set(input.as_ref().err().copied().unwrap_or(Activity::Reading(None)));
        let Ok(input) = input else {
            self.clear_answer();
            return self.with_worker(|worker| worker.ask(&Request::Start));
        };
        let job = Job {
            input_version: self.input_version.get_value(),
            input,
            side_names: [t!("calculator-side-reference"), t!("calculator-side-clusters")],
            choices: self.choices.get_untracked(),
            accepted: self.accepted.get_value(),
        };
        let attachments =
            files.iter().filter(|_| kind == InputKind::Files).map(|file| &file.content).collect();
        self.with_worker(|worker| worker.ask_with(&Request::Read(Box::new(job)), &attachments));
        self.show_progress_if_slow();
    }

    /// A workbook reports no progress while it is unpacked, and must be cancellable too.
    fn show_progress_if_slow(self) {
        const PATIENCE: std::time::Duration = std::time::Duration::from_millis(600);
        let version = self.input_version.get_value();
        let show = move || {
            if self.input_version.try_get_value() == Some(version)
                && self.activity.get_untracked() == Activity::Reading(None)
            {
                self.activity.set(Activity::Reading(Some(0)));
            }
        };
        if self.kind.get_untracked() == InputKind::Files {
            set_timeout(show, PATIENCE);
        }
    }

    fn with_worker(self, action: impl FnOnce(Worker<Request, Reply>)) {
        if let Some(worker) = self.worker.get_value() {
            action(worker);
        }
    }

    fn clear_answer(self) {
        self.preview.set(None);
        self.show(None, Vec::new(), None);
    }

    fn show(self, report: Option<Arc<Report>>, doubts: Vec<Doubt>, error: Option<Error>) {
        self.report.set(report);
        self.doubts.set(doubts);
        self.error.set(error);
    }

    fn receive(self, reply: Result<Reply, WorkerFailed>) {
        match reply {
            // A worker that fails before it is needed gets another try with the first input.
            Err(WorkerFailed) if self.input_version.get_value() == 0 => {}
            Err(WorkerFailed) => {
                self.clear_answer();
                self.activity.set(Activity::Failed);
            }
            Ok(Reply::Progress(percent)) => self.activity.set(Activity::Reading(Some(percent))),
            Ok(Reply::File(table, text)) => browser::download(table.file_name(), "text/csv", text),
            Ok(Reply::Read(preview, verdict)) => {
                self.activity.set(Activity::Idle);
                self.preview.set(preview.map(Arc::from));
                match verdict {
                    Verdict::Scored(report) => self.show(Some(report.into()), Vec::new(), None),
                    Verdict::Doubted(doubts) => self.show(None, doubts, None),
                    Verdict::Refused(error, _)
                        if error.fault == Fault::Unreadable && self.can_read_in_page() =>
                    {
                        spawn_local(self.read_in_page(error));
                    }
                    Verdict::Refused(error, doubts) => self.show(None, doubts, Some(error)),
                }
            }
        }
    }

    /// In WebKit, the worker of a page on disk cannot read a `File`, although the page can.
    fn can_read_in_page(self) -> bool {
        let is_on_disk = window().location().protocol().is_ok_and(|protocol| protocol == "file:");
        is_on_disk && self.files.read_untracked().iter().any(|file| file.content.is_instance_of::<File>())
    }

    async fn read_in_page(self, error: Error) {
        let (version, mut files) = (self.input_version.get_value(), self.files.get_untracked());
        let mut are_read = true;
        for held in &mut files {
            let Some(file) = held.content.dyn_ref::<File>() else { continue };
            match JsFuture::from(file.array_buffer()).await {
                Ok(buffer) => held.content = Uint8Array::new(&buffer).into(),
                Err(_) => are_read = false,
            }
        }
        if self.input_version.try_get_value() != Some(version) {
            return;
        }
        if are_read {
            self.files.set(files);
            self.use_input(InputKind::Files);
        } else {
            self.show(None, Vec::new(), Some(error));
        }
    }
}
