//! Counts of right and wrong tries, and their stored form (docs/questions.md).

use super::{Grade, Kind, Puzzle, Slip};
use ari_lab::ari::Term;

const HEADER: &str = "ari-lab-progress ";
const VERSION: u64 = 1;

/// Named counters. They only ever add up, so tabs can merge their progress in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(Vec<(String, u64)>);

/// What was found in storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stored {
    /// Every line that could be read.
    Readable(Progress),
    /// Written by a later release, and not to be touched.
    Newer,
}

impl Progress {
    /// The skill that concept questions count under.
    pub const CONCEPTS: &str = "concepts";

    pub fn parse(text: &str) -> Stored {
        let version =
            text.lines().next().and_then(|line| line.strip_prefix(HEADER)?.trim().parse::<u64>().ok());
        if version > Some(VERSION) {
            return Stored::Newer;
        }
        let mut progress = Self::default();
        for (key, count) in text.lines().filter_map(|line| line.split_once('=')) {
            if let Ok(count) = count.parse() {
                progress.add(key, count);
            }
        }
        Stored::Readable(progress)
    }

    pub fn serialize(&self) -> String {
        self.0
            .iter()
            .fold(format!("{HEADER}{VERSION}\n"), |text, (key, count)| format!("{text}{key}={count}\n"))
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(key, count)| self.add(key, *count));
    }

    pub fn record(&mut self, skill: &str, grade: &Grade) {
        if let Some(is_right) = grade.is_right() {
            self.add(&format!("{}.{skill}", if is_right { "right" } else { "wrong" }), 1);
        }
        if let Grade::Slipped(slip) = grade {
            self.add(&format!("slip.{}", slip.id()), 1);
        }
    }

    /// Notes a question or puzzle by its id.
    pub fn record_solved(&mut self, id: &str) {
        self.add(&format!("solved.{id}"), 1);
    }

    pub fn is_solved(&self, id: &str) -> bool {
        self.count("solved", id) > 0
    }

    /// Each skill's name, and how it stands.
    pub fn skills(&self) -> Vec<(String, String)> {
        let tally = |name: String, skill: &str| match (self.count("right", skill), self.count("wrong", skill))
        {
            (0, 0) => (name, "not tried".into()),
            (right, wrong) => (name, format!("{right} of {} right", right.saturating_add(wrong))),
        };
        let mut skills = vec![tally("Concept questions".into(), Self::CONCEPTS)];
        for kind in Kind::ALL {
            if kind == Kind::Steps {
                let steps = Term::BREAKDOWN.into_iter().chain([Term::Ari]).map(Term::symbol);
                skills.extend(steps.map(|symbol| tally(format!("Step {symbol}"), symbol)));
            } else {
                skills.push(tally(kind.title().into(), kind.id()));
            }
        }
        let solved = Puzzle::ALL.iter().filter(|puzzle| self.is_solved(puzzle.id())).count();
        skills.push(("Puzzles".into(), format!("{solved} of {} solved", Puzzle::ALL.len())));
        skills
    }

    /// A sentence on the slips made so far; empty when there are none.
    pub fn slips(&self) -> String {
        let made = |slip: Slip| {
            Some(self.count("slip", slip.id()))
                .filter(|&count| count > 0)
                .map(|count| format!("{} ({count}×)", slip.name()))
        };
        let slips: Vec<String> = Slip::ALL.into_iter().filter_map(made).collect();
        if slips.is_empty() { String::new() } else { format!("Slips to watch: {}.", slips.join("; ")) }
    }

    pub fn summary(&self) -> String {
        let line = |text: String, (name, standing): (String, String)| format!("{text}{name}: {standing}\n");
        self.skills().into_iter().fold("ARI Lab progress\n".into(), line) + &self.slips()
    }

    fn count(&self, group: &str, name: &str) -> u64 {
        let wanted = format!("{group}.{name}");
        self.0.iter().find(|(key, _)| *key == wanted).map_or(0, |&(_, count)| count)
    }

    fn add(&mut self, key: &str, count: u64) {
        match self.0.iter_mut().find(|(known, _)| known == key) {
            Some((_, total)) => *total = total.saturating_add(count),
            None => self.0.push((key.into(), count)),
        }
    }
}
