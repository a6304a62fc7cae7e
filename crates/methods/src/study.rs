//! The worker's side of the Methods view. It works in steps, so that a newer request can come between two of them.

use crate::{Failure, Outcome, Runner, Settings, Table};
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, VecDeque};

/// The replies to a request are one `Run`, then any number of `Tables`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The run that was asked for.
    Run(Settings, Result<Box<Outcome>, Failure>),
    /// Runs for the curve and the ranking: those of [`Settings::sweep`] and [`Settings::rivals`].
    Tables(Vec<(Settings, Result<Table, Failure>)>),
}

#[derive(Default)]
pub struct Study {
    runner: Runner,
    requested: Option<Settings>,
    waiting: VecDeque<Settings>,
    /// One request shares most of its runs with the last. This holds only those of the latest request.
    tables: HashMap<Settings, Result<Table, Failure>>,
}

impl Study {
    /// Drops whatever is left of the last request.
    pub fn start(&mut self, settings: Settings) {
        self.requested = Some(settings);
        self.waiting = settings.sweep().into_iter().chain(settings.rivals()).collect();
        self.tables.retain(|known, _| self.waiting.contains(known));
    }

    /// Runs at most one method, and gives `None` when the request is finished.
    pub fn step(&mut self) -> Option<Reply> {
        if let Some(settings) = self.requested.take() {
            let sample = self.runner.sample(settings.data());
            let outcome = self.runner.compare(settings).map(|found| Box::new(Outcome::new(&sample, &found)));
            self.tables.insert(settings, outcome.clone().map(|outcome| outcome.table));
            return Some(Reply::Run(settings, outcome));
        }
        let mut tables = Vec::new();
        while let Some(settings) = self.waiting.pop_front() {
            let is_new = !self.tables.contains_key(&settings);
            let run = || self.runner.compare(settings).map(|found| Table::new(&found));
            tables.push((settings, self.tables.entry(settings).or_insert_with(run).clone()));
            if is_new {
                break;
            }
        }
        (!tables.is_empty()).then_some(Reply::Tables(tables))
    }
}
