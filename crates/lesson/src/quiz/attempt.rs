//! A student's work on one problem: what they have entered, and what has been checked.

use super::{Grade, Kind, Problem, Progress, Skill, Step};

/// A problem being worked on. A grade is kept only for as long as it is true of the entries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    problem: Problem,
    entries: Vec<String>,
    grades: Vec<Option<Grade>>,
    /// Each step's index with every entry that has been checked for it.
    tried: Vec<(usize, String)>,
}

/// How a whole problem stands after a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Nothing was entered.
    Empty,
    /// Nothing is wrong, but an entry cannot be read.
    Unreadable,
    /// Everything entered is right, and some steps remain.
    Unfinished,
    /// At least one entry is wrong.
    Wrong,
    /// Every step is right.
    Right,
}

impl Attempt {
    /// Starts on a problem, with nothing entered.
    pub fn new(problem: Problem) -> Self {
        let steps = problem.steps.len();
        Self { problem, entries: vec![String::new(); steps], grades: vec![None; steps], tried: Vec::new() }
    }

    /// The problem being worked on.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// What has been entered for each step.
    pub fn entries(&self) -> &[String] {
        &self.entries
    }

    /// The grade of a step, if it has been checked and still holds.
    pub fn grade(&self, index: usize) -> Option<Grade> {
        *self.grades.get(index)?
    }

    /// Changes an entry. Its grade goes, and so does any other grade that depended on it.
    pub fn enter(&mut self, index: usize, text: String) {
        let Some(entry) = self.entries.get_mut(index).filter(|entry| **entry != text) else { return };
        *entry = text;
        self.grades[index] = None;
        for (shown, current) in self.grades.iter_mut().zip(self.problem.grade(&self.entries)) {
            *shown = shown.filter(|&shown| shown == current);
        }
    }

    /// Grades every step, and counts the new tries in the progress, where `id` names the problem.
    /// An entry that has been checked before is not a new try.
    pub fn check(&mut self, id: &str, progress: &mut Progress) {
        let grades = self.problem.grade(&self.entries);
        self.grades = grades.iter().copied().map(Some).collect();
        for (index, grade) in grades.into_iter().enumerate() {
            let entry = (index, self.entries[index].trim().to_owned());
            if grade.is_right().is_some() && !self.tried.contains(&entry) && progress.counts(id) {
                self.tried.push(entry);
                progress.record(&self.step_id(id, index), self.skill(index), grade);
            }
        }
        if self.outcome() == Some(Outcome::Right) {
            progress.record_solved(id);
        }
    }

    /// Notes in the progress that the answer to one step was opened.
    pub fn record_step_seen(&self, id: &str, index: usize, progress: &mut Progress) {
        progress.record_answer_seen(&self.step_id(id, index));
    }

    /// Each of several steps has its own name, so that a reload cannot make a right one count again.
    fn step_id(&self, id: &str, index: usize) -> String {
        if self.entries.len() == 1 { id.into() } else { format!("{id}.{index}") }
    }

    fn skill(&self, index: usize) -> Skill {
        match (self.problem.kind, self.problem.steps[index]) {
            (Kind::Steps, Step::Term(term)) => Skill::Step(term),
            (kind, _) => Skill::Problems(kind),
        }
    }

    /// How the problem stands. It is `None` before a check, and again once an entry changes.
    pub fn outcome(&self) -> Option<Outcome> {
        let grades: Vec<Grade> = self.grades.iter().copied().collect::<Option<_>>()?;
        Some(if grades.iter().any(|grade| grade.is_right() == Some(false)) {
            Outcome::Wrong
        } else if grades.contains(&Grade::Unreadable) {
            Outcome::Unreadable
        } else if grades.iter().all(|&grade| grade == Grade::Blank) {
            Outcome::Empty
        } else if grades.contains(&Grade::Blank) {
            Outcome::Unfinished
        } else {
            Outcome::Right
        })
    }
}
