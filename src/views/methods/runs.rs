//! The settings in the address, and what the worker has made of them.

use crate::address::{Address, use_address};
use crate::worker::{Worker, WorkerFailed};
use ari_lab::ari::Contingency;
use leptos::prelude::*;
use methods::{Failure, LinkError, Outcome, Reply, Settings, Table};
use std::collections::HashMap;
use std::sync::Arc;

/// One finished run.
#[derive(Clone, PartialEq)]
pub struct Run {
    pub settings: Settings,
    pub outcome: Result<Arc<Outcome>, Failure>,
}

#[derive(Clone, Copy)]
pub struct Runs {
    /// What the address asks for.
    pub wanted: Memo<Result<Settings, LinkError>>,
    /// The last run to arrive. It stays on screen until the next, so that the figure does not flicker.
    pub latest: RwSignal<Option<Run>>,
    pub has_worker_failed: RwSignal<bool>,
    /// Every run so far on the present data.
    tables: RwSignal<HashMap<Settings, Result<Table, Failure>>>,
    address: Address,
    worker: Worker<Settings, Reply>,
}

impl Runs {
    /// Runs whatever the address asks for, now and whenever that changes.
    pub fn start() -> Self {
        let address = use_address();
        let wanted = Memo::new(move |_| Settings::from_link(&address.link()));
        let (latest, has_worker_failed) = (RwSignal::new(None), RwSignal::new(false));
        let tables: RwSignal<HashMap<Settings, _>> = RwSignal::default();
        let worker = Worker::new("methods", move |reply| match reply {
            Ok(Reply::Run(settings, outcome)) => {
                let outcome: Result<Arc<Outcome>, _> = outcome.map(Arc::from);
                let mut tables = tables.write();
                tables.retain(|known, _| known.data() == settings.data());
                tables.insert(settings, outcome.clone().map(|outcome| outcome.table.clone()));
                latest.set(Some(Run { settings, outcome }));
            }
            Ok(Reply::Tables(more)) => tables.write().extend(more),
            Err(WorkerFailed) => has_worker_failed.set(true),
        });
        let runs = Self { wanted, latest, has_worker_failed, tables, address, worker };
        Effect::new(move || runs.ask());
        runs
    }

    pub fn ask(self) {
        self.has_worker_failed.set(false);
        if let Ok(settings) = self.wanted.get() {
            self.worker.ask(&settings);
        }
    }

    /// The settings that the controls show.
    pub fn settings(self) -> Settings {
        self.wanted.get().unwrap_or_default()
    }

    pub fn change(self, change: impl FnOnce(Settings) -> Settings) {
        let settings = change(self.wanted.get_untracked().unwrap_or_default());
        self.address.edit(|link| settings.write_to(link));
    }

    /// Whether the wanted run is still being computed.
    pub fn is_pending(self) -> bool {
        let shown = self.latest.read().as_ref().map(|run| run.settings);
        !self.has_worker_failed.get() && self.wanted.get().is_ok_and(|wanted| Some(wanted) != shown)
    }

    /// The table of a run for the curve or the ranking; `None` until it arrives.
    pub fn table(self, settings: Settings) -> Option<Result<Contingency, Failure>> {
        Some(self.tables.read().get(&settings)?.as_ref().map(Table::contingency).map_err(|&failure| failure))
    }
}
