//! Making problems, from a seed or from a given lab.
//!
//! Links and printed worksheets name a problem by its kind and seed, so the order of the draws in
//! [`Problem::new`] and its conditions must never change.

use super::mistake::can_tell_apart;
use super::problem::moved;
use super::{Kind, Mistake, Problem, STEP_TERMS, Step};
use crate::chance::SeededRng;
use crate::lab::{Lab, ScoredLab};
use ari_lab::ari::{Contingency, PairKind, Ratio, Term};

const PAIRS_ASKED: usize = 4;

/// A smaller change in the ARI could not be predicted without doing the whole calculation.
const LEAST_CLEAR_CHANGE: f64 = 0.15;

impl Problem {
    /// The problem that a link names. It has 7 to 10 items, and its arithmetic is fit for paper.
    pub fn new(kind: Kind, seed: u64) -> Self {
        let offset = match kind {
            Kind::Pairs => 0,
            Kind::Table => 1,
            Kind::Steps => 2,
            Kind::Ari => 3,
            Kind::Move => 4,
        };
        let rng = &mut SeededRng::new(seed.wrapping_mul(5).wrapping_add(offset));
        // The sign is drawn once, because the two signs are not equally easy to find.
        let is_negative = rng.below(3) == 0;
        loop {
            let example = random_example(rng, kind);
            let ari = example.terms.ari();
            let suits_paper =
                (ari < Ratio::ZERO) == is_negative && !ari.is_whole() && ari.denominator() <= 100;
            if (suits_paper || !matches!(kind, Kind::Steps | Kind::Ari))
                && let Some(problem) = Self::about(kind, example, rng)
            {
                return problem;
            }
        }
    }

    /// One try at a good problem about an example. It is `None` when the pairs drawn are too alike, the
    /// move drawn is a close call, or the known mistakes cannot be told apart.
    pub fn about(kind: Kind, example: ScoredLab, rng: &mut SeededRng) -> Option<Self> {
        let steps = match kind {
            Kind::Pairs => random_pairs(&example, rng)?,
            Kind::Table => cells(&example),
            Kind::Steps => diagnosable_terms(&example.table, &STEP_TERMS)?,
            Kind::Ari => diagnosable_terms(&example.table, &[Term::Ari])?,
            Kind::Move => random_move(&example, rng)?,
        };
        Some(Self { kind, example, steps })
    }
}

/// Seven to ten items in two or three classes and clusters.
fn random_example(rng: &mut SeededRng, kind: Kind) -> ScoredLab {
    let items = 7 + rng.below(if matches!(kind, Kind::Pairs | Kind::Move) { 2 } else { 4 });
    let [classes, clusters] = [(); 2].map(|()| {
        let groups = 2 + rng.below(2);
        let mut ids: Vec<u32> =
            (0..items).map(|item| if item < groups { item } else { rng.below(groups) } as u32).collect();
        rng.shuffle(&mut ids);
        ids
    });
    ScoredLab::new(Lab::numbered(&classes, &clusters))
}

fn cells(example: &ScoredLab) -> Vec<Step> {
    let (clusters, classes) = (example.table.row_sums().len(), example.table.column_sums().len());
    (0..clusters).flat_map(|cluster| (0..classes).map(move |class| Step::Cell { cluster, class })).collect()
}

fn shuffled_pairs(example: &ScoredLab, rng: &mut SeededRng) -> Vec<(usize, usize)> {
    let mut pairs: Vec<_> = example.pairs().collect();
    rng.shuffle(&mut pairs);
    pairs
}

/// Random pairs, if they show at least three of the four kinds.
fn random_pairs(example: &ScoredLab, rng: &mut SeededRng) -> Option<Vec<Step>> {
    let mut pairs = shuffled_pairs(example, rng);
    pairs.truncate(PAIRS_ASKED);
    let is_shown = |kind: &PairKind| pairs.iter().any(|&pair| example.kind(pair) == *kind);
    (PairKind::ALL.into_iter().filter(is_shown).count() >= 3)
        .then(|| pairs.iter().map(|&(first, second)| Step::Pair(first, second)).collect())
}

/// Steps for these terms, if each mistake can be recognised from the number that it gives.
fn diagnosable_terms(table: &Contingency, asked: &[Term]) -> Option<Vec<Step>> {
    let terms = table.terms();
    let shows_each_mistake = |&term: &Term| {
        let mistaken = Mistake::ALL.into_iter().filter_map(|mistake| mistake.result(term, table));
        let results: Vec<Ratio> = mistaken.chain(terms.get(term)).collect();
        (0..results.len())
            .all(|last| results[..last].iter().all(|&other| can_tell_apart(other, results[last])))
    };
    // Where E is 1, one of the mistakes divides by zero.
    (terms.e() != Ratio::ONE && asked.iter().all(shows_each_mistake))
        .then(|| asked.iter().copied().map(Step::Term).collect())
}

fn change_in_ari(before: &ScoredLab, after: &ScoredLab) -> f64 {
    (after.terms.ari().to_f64() - before.terms.ari().to_f64()).abs()
}

fn is_clear(before: &ScoredLab, after: &ScoredLab) -> bool {
    change_in_ari(before, after) >= LEAST_CLEAR_CHANGE && after.terms.s() != before.terms.s()
}

/// A random move, if its effect is clear.
fn random_move(example: &ScoredLab, rng: &mut SeededRng) -> Option<Vec<Step>> {
    let item = rng.below(example.size());
    let cluster = rng.below(example.table.row_sums().len());
    is_clear(example, &moved(example, item, cluster)).then(|| vec![Step::Move { item, cluster }])
}
