//! The known ways to get a term wrong, and the numbers that they lead to.

use super::calculation::Calculation;
use super::{Problem, Step};
use ari_lab::ari::{Contingency, Ratio, Term, pairs};

/// A known way to get a term wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    /// The Rand index is given in place of the ARI.
    RiForAri,
    /// Each pair is counted twice, once from each of its items.
    OrderedPairs,
    /// The counts of items are added up without being turned into pairs.
    ItemsForPairs,
    /// Only the cells on the diagonal are counted for S.
    DiagonalOnly,
    /// A is given for B, or B for A.
    SidesSwapped,
    /// S − E is divided by M, not by M − E.
    DenominatorUnadjusted,
    /// E, which is a count, is taken from RI, which is a proportion: (RI − E) / (1 − E).
    CountFromProportion,
    /// A negative ARI is given without its sign.
    SignDropped,
}

/// A mistake, and the steps at which it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// What went wrong.
    pub mistake: Mistake,
    /// The earlier terms that it spoiled. There are none when it was made in the step being answered.
    pub earlier: &'static [Term],
}

/// The mistakes that are looked for in earlier steps, the likeliest first.
const CARRIED: [(Mistake, &[Term]); 12] = [
    (Mistake::ItemsForPairs, &[Term::S]),
    (Mistake::DiagonalOnly, &[Term::S]),
    (Mistake::ItemsForPairs, &[Term::B]),
    (Mistake::ItemsForPairs, &[Term::A]),
    (Mistake::ItemsForPairs, &[Term::A, Term::B]),
    (Mistake::ItemsForPairs, &[Term::T]),
    (Mistake::OrderedPairs, &[Term::T]),
    (Mistake::OrderedPairs, &[Term::S, Term::A, Term::B]),
    (Mistake::OrderedPairs, &[Term::S]),
    (Mistake::OrderedPairs, &[Term::A]),
    (Mistake::OrderedPairs, &[Term::B]),
    (Mistake::OrderedPairs, &[Term::M]),
];

impl Mistake {
    /// Every mistake.
    pub const ALL: [Self; 8] = [
        Self::RiForAri,
        Self::OrderedPairs,
        Self::ItemsForPairs,
        Self::DiagonalOnly,
        Self::SidesSwapped,
        Self::DenominatorUnadjusted,
        Self::CountFromProportion,
        Self::SignDropped,
    ];

    /// The key in saved progress.
    pub fn id(self) -> &'static str {
        match self {
            Self::RiForAri => "ri",
            Self::OrderedPairs => "ordered",
            Self::ItemsForPairs => "items",
            Self::DiagonalOnly => "diagonal",
            Self::SidesSwapped => "swapped",
            Self::DenominatorUnadjusted => "denominator",
            Self::CountFromProportion => "units",
            Self::SignDropped => "sign",
        }
    }

    /// What a student who makes this mistake gives for a term, or `None` where it cannot show.
    /// For the ARI, a mistake in counting is taken to be made in S.
    pub fn result(self, term: Term, table: &Contingency) -> Option<Ratio> {
        let exact = Calculation::exact(table);
        match (self, term) {
            (Self::ItemsForPairs | Self::DiagonalOnly, Term::Ari) => {
                self.made_at(&[Term::S], &exact)?.value(term)
            }
            _ => self.value(term, &exact),
        }
    }

    /// What a term comes to when this mistake is made in its own step.
    fn value(self, term: Term, calculation: &Calculation) -> Option<Ratio> {
        let value = |term| calculation.value(term);
        match (self, term) {
            (Self::OrderedPairs, Term::S | Term::A | Term::B | Term::T | Term::E | Term::M) => {
                value(term)?.times(Ratio::whole(2))
            }
            (Self::ItemsForPairs, Term::S | Term::A | Term::B | Term::T) => value(Term::N),
            (Self::DiagonalOnly, Term::S) => {
                let diagonal = calculation.table.cells().iter().filter(|cell| cell.row == cell.column);
                Some(diagonal.map(|cell| pairs(cell.count)).sum::<u64>().into())
            }
            (Self::SidesSwapped, Term::A) => calculation.table.terms().get(Term::B),
            (Self::SidesSwapped, Term::B) => calculation.table.terms().get(Term::A),
            (Self::RiForAri, Term::Ari) => value(Term::Ri),
            (Self::DenominatorUnadjusted, Term::Ari) => {
                calculation.above_expected(Term::S)?.over(value(Term::M)?)
            }
            (Self::CountFromProportion, Term::Ari) => {
                calculation.above_expected(Term::Ri)?.over(Ratio::ONE.minus(value(Term::E)?)?)
            }
            (Self::SignDropped, Term::Ari) => {
                Ratio::ZERO.minus(value(term).filter(|&ari| ari < Ratio::ZERO)?)
            }
            _ => None,
        }
    }

    /// The calculation as it goes on after this mistake is made at these terms.
    fn made_at<'a>(self, terms: &[Term], calculation: &Calculation<'a>) -> Option<Calculation<'a>> {
        terms.iter().try_fold(calculation.clone(), |spoiled, &term| {
            Some(spoiled.with(term, self.value(term, calculation)?))
        })
    }
}

impl Diagnosis {
    /// Every diagnosis, in the order in which they are tried.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let direct = Mistake::ALL.map(|mistake| Self { mistake, earlier: &[] });
        direct.into_iter().chain(CARRIED.map(|(mistake, earlier)| Self { mistake, earlier }))
    }

    /// What a term comes to with this mistake, or `None` where the mistake does not reach that term.
    /// With `places`, E is rounded to that many decimals on the way.
    pub(super) fn value(self, term: Term, start: &Calculation, places: Option<u32>) -> Option<Ratio> {
        let mut spoiled = self.mistake.made_at(self.earlier, start)?;
        let reaches_term = !self.earlier.contains(&term) && spoiled.value(term) != start.value(term);
        if let (Some(places), Term::Ari) = (places, term) {
            spoiled = spoiled.rounding_e(places)?;
        }
        match self.earlier {
            [] => self.mistake.value(term, &spoiled),
            _ => spoiled.value(term).filter(|_| reaches_term),
        }
    }
}

impl Problem {
    /// The wrong numbers that known mistakes give for a step, the likeliest first. Each differs by more
    /// than 0.01 from the answer and from the others.
    pub fn wrong_answers(&self, step: Step) -> Vec<(Diagnosis, Ratio)> {
        let Step::Term(term) = step else { return Vec::new() };
        let (exact, answer) = (Calculation::exact(&self.example.table), self.example.terms.get(term));
        let mut found: Vec<(Diagnosis, Ratio)> = Vec::new();
        for diagnosis in Diagnosis::all() {
            let Some(value) = diagnosis.value(term, &exact, None) else { continue };
            if found.iter().map(|&(_, other)| other).chain(answer).all(|other| can_tell_apart(other, value)) {
                found.push((diagnosis, value));
            }
        }
        found
    }
}

/// Whether two answers are too far apart to round to the same two decimals.
pub(super) fn can_tell_apart(first: Ratio, second: Ratio) -> bool {
    (first.to_f64() - second.to_f64()).abs() >= 0.0101
}
