//! Counts of right and wrong tries, and their stored form, which docs/questions.md describes.

use super::{Grade, Kind, Mistake, STEP_TERMS};
use ari_lab::ari::Term;

const HEADER: &str = "ari-lab-progress ";
const VERSION: u64 = 1;

/// Named counters. One that this release does not know is kept as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(Vec<(String, u64)>);

/// What was found in storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stored {
    /// Every line that could be read.
    Readable(Progress),
    /// A later release wrote it, so it must be left alone.
    Newer,
}

/// Something that tries are counted under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// The concept questions.
    Concepts,
    /// A kind of problem other than [`Kind::Steps`].
    Problems(Kind),
    /// One step of working out an ARI.
    Step(Term),
}

/// The tries at one skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// How many were right.
    pub right: u64,
    /// How many there were in all.
    pub tries: u64,
}

impl Skill {
    /// Every skill, in the order in which progress lists them.
    pub fn all() -> impl Iterator<Item = Self> {
        let before = [Self::Problems(Kind::Pairs), Self::Problems(Kind::Table)];
        let after = [Self::Problems(Kind::Ari), Self::Problems(Kind::Move), Self::Concepts];
        before.into_iter().chain(STEP_TERMS.map(Self::Step)).chain(after)
    }

    /// The key in saved progress.
    pub fn id(self) -> &'static str {
        match self {
            Self::Concepts => "concepts",
            Self::Problems(kind) => kind.id(),
            Self::Step(term) => term.symbol(),
        }
    }
}

impl Progress {
    /// Reads the stored form. A damaged line is skipped.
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

    /// The stored form.
    pub fn serialize(&self) -> String {
        let lines: String = self.0.iter().map(|(key, count)| format!("{key}={count}\n")).collect();
        format!("{HEADER}{VERSION}\n{lines}")
    }

    /// Whether a try at the question, step or puzzle with this id would count. It does not once that
    /// has been solved, or its answer has been seen.
    pub fn counts(&self, id: &str) -> bool {
        !self.is_solved(id) && !self.has_seen_answer(id)
    }

    /// Counts a try at the question or step with this id, if it [`counts`](Self::counts).
    pub fn record(&mut self, id: &str, skill: Skill, grade: Grade) {
        let Some(is_right) = grade.is_right().filter(|_| self.counts(id)) else { return };
        self.add_one(if is_right { "right" } else { "wrong" }, skill.id());
        if is_right {
            self.record_solved(id);
        }
        if let Grade::Mistaken(diagnosis) = grade {
            self.add_one("slip", diagnosis.mistake.id());
            // The step that went wrong is the one to practise, although it was not the one asked for.
            diagnosis.earlier.iter().for_each(|&term| self.add_one("wrong", Skill::Step(term).id()));
        }
    }

    /// Marks something as solved, if it still [`counts`](Self::counts).
    pub fn record_solved(&mut self, id: &str) {
        if self.counts(id) {
            self.add_one("solved", id);
        }
    }

    /// Notes that the answer was opened before it was found.
    pub fn record_answer_seen(&mut self, id: &str) {
        if self.counts(id) {
            self.add_one("seen", id);
        }
    }

    /// Whether the question, step or puzzle with this id has been solved.
    pub fn is_solved(&self, id: &str) -> bool {
        self.count("solved", id) > 0
    }

    /// Whether its answer was opened before it was found.
    pub fn has_seen_answer(&self, id: &str) -> bool {
        self.count("seen", id) > 0
    }

    /// The skills that have been tried.
    pub fn tallies(&self) -> Vec<(Skill, Tally)> {
        let tally = |skill: Skill| {
            let right = self.count("right", skill.id());
            (skill, Tally { right, tries: right.saturating_add(self.count("wrong", skill.id())) })
        };
        Skill::all().map(tally).filter(|(_, tally)| tally.tries > 0).collect()
    }

    /// The known mistakes that have been made, each with how often.
    pub fn mistakes(&self) -> Vec<(Mistake, u64)> {
        let counted = Mistake::ALL.map(|mistake| (mistake, self.count("slip", mistake.id())));
        counted.into_iter().filter(|&(_, count)| count > 0).collect()
    }

    /// The step or kind of problem that most needs practice. Two right tries make up for a wrong one,
    /// and of two equal needs the earlier skill is chosen, since later ones build on it.
    pub fn weakest(&self) -> Option<(Skill, Tally)> {
        let need = |tally: &Tally| (tally.tries - tally.right).saturating_mul(2).saturating_sub(tally.right);
        let weak = |(skill, tally): &(Skill, Tally)| *skill != Skill::Concepts && need(tally) > 0;
        self.tallies().into_iter().filter(weak).rev().max_by_key(|(_, tally)| need(tally))
    }

    fn count(&self, group: &str, name: &str) -> u64 {
        let wanted = format!("{group}.{name}");
        self.0.iter().find(|(key, _)| *key == wanted).map_or(0, |&(_, count)| count)
    }

    fn add_one(&mut self, group: &str, name: &str) {
        self.add(&format!("{group}.{name}"), 1);
    }

    fn add(&mut self, key: &str, count: u64) {
        match self.0.iter_mut().find(|(known, _)| known == key) {
            Some((_, total)) => *total = total.saturating_add(count),
            None => self.0.push((key.into(), count)),
        }
    }
}
