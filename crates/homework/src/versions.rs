//! Dealing the versions of one problem, so that they differ and yet take the same work.

use crate::{Size, TOLERANCE};
use ari_lab::ari::{Contingency, Term, Terms};
use lesson::chance::SeededRng;
use lesson::lab::{Lab, ScoredLab};
use lesson::quiz::{Answer, Direction, Kind, Problem, Step};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// Where the ARI is asked for, it is negative in one version in this many, so that the sign cannot be taken for granted.
const NEGATIVE_EVERY: usize = 10;

/// Neither range comes near 0 or 1, which a student could guess.
const POSITIVE: RangeInclusive<f64> = 0.1..=0.7;
const NEGATIVE: RangeInclusive<f64> = -0.5..=-0.05;

/// A smaller group would hold no pair, and would save its student some work.
const SMALLEST_GROUP: u32 = 2;

/// Small tables have fewer answers than a large class has students, so the search for a new one must end.
const TRIES_FOR_NEW_ANSWER: usize = 12;

pub struct Dealer {
    kind: Kind,
    size: Size,
    rng: SeededRng,
    /// What each version so far shows its student: a table, or two lists of labels.
    givens: HashSet<Vec<Vec<u32>>>,
    /// The S, A and B of each version so far.
    answers: HashSet<[u64; 3]>,
}

impl Dealer {
    pub fn new(kind: Kind, size: Size, set: u32) -> Self {
        // The kind is part of the seed, or one problem of a sheet would give away another.
        let seed =
            kind.id().bytes().fold(u64::from(set), |seed, byte| seed.wrapping_mul(131) ^ u64::from(byte));
        Self { kind, size, rng: SeededRng::new(seed), givens: HashSet::new(), answers: HashSet::new() }
    }

    /// The next version. It is always new, and so is its answer for as long as that is possible.
    pub fn deal(&mut self, version: usize) -> Problem {
        let asks_for_ari = matches!(self.kind, Kind::Steps | Kind::Ari);
        let is_negative = asks_for_ari && version.is_multiple_of(NEGATIVE_EVERY);
        // Most moves lower a positive ARI, so a student could guess unless the direction is drawn first.
        let unwanted = if self.rng.below(2) == 0 { Direction::Falls } else { Direction::Rises };
        let is_fair = |problem: &Problem| {
            fails_each_mistake(problem) && problem.answer(problem.steps[0]) != Answer::Direction(unwanted)
        };
        let mut tries = 0;
        loop {
            let (classes, clusters) = self.labels(is_negative);
            let rows = self.count(&classes, &clusters);
            let Ok(table) = Contingency::from_rows(&rows) else { continue };
            let terms = table.terms();
            let given = if asks_for_ari { rows } else { vec![classes.clone(), clusters.clone()] };
            if !has_no_small_group(&table)
                || !takes_usual_work(&terms, is_negative)
                || self.givens.contains(&given)
            {
                continue;
            }
            tries += 1;
            let answer = [terms.s(), terms.a(), terms.b()];
            if self.answers.contains(&answer) && tries < TRIES_FOR_NEW_ANSWER {
                continue;
            }
            let example = ScoredLab::new(Lab::numbered(&classes, &clusters));
            if let Some(problem) = Problem::about(self.kind, example, &mut self.rng).filter(is_fair) {
                self.givens.insert(given);
                self.answers.insert(answer);
                return problem;
            }
        }
    }

    /// Each item's class and cluster. For a positive ARI, half of the items go to a cluster that their class favours.
    fn labels(&mut self, is_negative: bool) -> (Vec<u32>, Vec<u32>) {
        let (Size { items, clusters, classes }, rng) = (self.size, &mut self.rng);
        let mut favoured: Vec<usize> = (0..clusters.max(classes)).map(|index| index % clusters).collect();
        rng.shuffle(&mut favoured);
        let item = |_| {
            let class = rng.below(classes);
            let cluster =
                if !is_negative && rng.below(2) == 0 { favoured[class] } else { rng.below(clusters) };
            (class as u32, cluster as u32)
        };
        (0..items).map(item).unzip()
    }

    fn count(&self, classes: &[u32], clusters: &[u32]) -> Vec<Vec<u32>> {
        let mut rows = vec![vec![0; self.size.classes]; self.size.clusters];
        for (&class, &cluster) in classes.iter().zip(clusters) {
            rows[cluster as usize][class as usize] += 1;
        }
        rows
    }
}

fn has_no_small_group(table: &Contingency) -> bool {
    table.row_sums().iter().chain(table.column_sums()).all(|&size| size >= SMALLEST_GROUP)
}

/// A whole E would spare its student the fractions.
fn takes_usual_work(terms: &Terms, is_negative: bool) -> bool {
    let range = if is_negative { NEGATIVE } else { POSITIVE };
    range.contains(&terms.ari().to_f64()) && !terms.e().is_whole()
}

/// Whether the ARI that each known mistake gives is still marked wrong after the student has rounded it.
fn fails_each_mistake(problem: &Problem) -> bool {
    let (step, ari) = (Step::Term(Term::Ari), problem.example.terms.ari().to_f64());
    !problem.steps.contains(&step)
        || problem.wrong_answers(step).iter().all(|(_, value)| (value.to_f64() - ari).abs() > 2.0 * TOLERANCE)
}
