//! Grading, which follows a student's own working from one step to the next.

use super::calculation::Calculation;
use super::{Answer, Diagnosis, Kind, Problem, Step, Typed};
use ari_lab::ari::{Ratio, Term};

/// What is made of the entry for one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// Nothing was entered.
    Blank,
    /// The entry is not a number, or not one of the options.
    Unreadable,
    /// The entry is right, or differs only because of fair rounding along the way.
    Right,
    /// The entry is correctly worked out from an earlier entry that is wrong.
    FollowsThrough,
    /// The entry is what a known mistake gives.
    Mistaken(Diagnosis),
    /// The entry is the answer rounded to only one decimal.
    TooCoarse,
    /// The entry is wrong in its last decimal only.
    Misrounded,
    /// The entry is the ARI that comes from rounding E to only one decimal.
    RoundedTooSoon,
    /// This option was chosen, and it is wrong.
    WrongOption(Answer),
    /// The number is wrong, and nothing explains it.
    Wrong,
}

impl Grade {
    /// Whether the step itself was done correctly. It is `None` when the entry was not a try.
    pub fn is_right(self) -> Option<bool> {
        match self {
            Self::Blank | Self::Unreadable => None,
            Self::Right | Self::FollowsThrough => Some(true),
            _ => Some(false),
        }
    }
}

impl Problem {
    /// Grades one entry for each step. An option is entered as its [`Answer::entry`].
    pub fn grade(&self, entries: &[impl AsRef<str>]) -> Vec<Grade> {
        let entry = |index: usize| entries.get(index).map_or("", |entry| entry.as_ref().trim());
        // Until every item has been placed, an empty cell may be one that the student has yet to reach.
        let is_table_full = self.kind == Kind::Table && self.items_left(entries) == 0;
        let mut working = Working {
            as_typed: Calculation::exact(&self.example.table),
            known: self.given_terms(),
            is_sound: true,
        };
        let grade = |(index, &step): (usize, &Step)| {
            let entry = if is_table_full && entry(index).is_empty() { "0" } else { entry(index) };
            match (step, self.answer(step), Typed::read(entry)) {
                _ if entry.is_empty() => Grade::Blank,
                (_, Answer::Number(_), None) => Grade::Unreadable,
                (Step::Term(term), Answer::Number(answer), Some(typed)) => working.enter(term, answer, typed),
                (_, Answer::Number(answer), Some(typed)) if typed.value() == answer => Grade::Right,
                (_, Answer::Number(_), Some(_)) => Grade::Wrong,
                (_, answer, _) if answer.entry() == entry => Grade::Right,
                _ => {
                    let chosen = step.options().into_iter().find(|option| option.entry() == entry);
                    chosen.map_or(Grade::Unreadable, Grade::WrongOption)
                }
            }
        };
        self.steps.iter().enumerate().map(grade).collect()
    }

    /// How many of the items are not yet in these entries for a table's cells.
    pub fn items_left(&self, entries: &[impl AsRef<str>]) -> u32 {
        let counts = entries.iter().filter_map(|entry| Typed::read(entry.as_ref()));
        let placed = counts.fold(0_u32, |sum, count| sum.saturating_add(count.value().to_f64() as u32));
        self.example.table.items().saturating_sub(placed)
    }

    /// Every value that right working gives for a term, when E or the two differences are rounded to
    /// two or more decimals on the way. The exact value comes first.
    pub fn fair_values(&self, term: Term) -> Vec<Ratio> {
        let worked = Calculation::exact(&self.example.table).fair_values(term);
        self.example.terms.get(term).into_iter().chain(worked).collect()
    }
}

/// What the student has entered for the terms so far.
struct Working<'a> {
    as_typed: Calculation<'a>,
    /// The terms that the student has right, or was given.
    known: Vec<Term>,
    /// Whether every entry so far is right.
    is_sound: bool,
}

impl Working<'_> {
    fn enter(&mut self, term: Term, answer: Ratio, typed: Typed) -> Grade {
        let grade = self.grade(term, answer, typed);
        self.as_typed = self.as_typed.with(term, typed.value());
        self.is_sound &= grade == Grade::Right;
        if grade.is_right() == Some(true) {
            self.known.push(term);
        }
        grade
    }

    fn grade(&self, term: Term, answer: Ratio, typed: Typed) -> Grade {
        let exact = Calculation::exact(self.as_typed.table);
        let leads_here = |calculation: &Calculation| {
            calculation.fair_values(term).into_iter().any(|value| typed.matches(value))
        };
        if typed.matches(answer) || leads_here(&exact) {
            return Grade::Right;
        }
        // A student may write E down rounded and still go on with all the digits in their calculator.
        if leads_here(&self.as_typed) || leads_here(&self.as_typed.without(Term::E)) {
            return if self.is_sound { Grade::Right } else { Grade::FollowsThrough };
        }
        if let Some(diagnosis) =
            [&exact, &self.as_typed].iter().find_map(|start| self.diagnose(term, typed, start))
        {
            return Grade::Mistaken(diagnosis);
        }
        if typed.is_coarse(answer) {
            Grade::TooCoarse
        } else if typed.is_misrounded(answer) {
            Grade::Misrounded
        } else if term == Term::Ari && exact.rounding_e(1).is_some_and(|rough| leads_here(&rough)) {
            Grade::RoundedTooSoon
        } else {
            Grade::Wrong
        }
    }

    fn diagnose(&self, term: Term, typed: Typed, start: &Calculation) -> Option<Diagnosis> {
        let is_possible =
            |diagnosis: &Diagnosis| !diagnosis.earlier.iter().any(|term| self.known.contains(term));
        [None, Some(2), Some(3), Some(4)].into_iter().find_map(|places| {
            Diagnosis::all().filter(is_possible).find(|diagnosis| {
                diagnosis.value(term, start, places).is_some_and(|value| typed.matches(value))
            })
        })
    }
}
