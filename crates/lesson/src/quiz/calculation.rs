//! Working out the terms as a student does, from whatever values they have reached so far.

use ari_lab::ari::{Contingency, Ratio, Term};
use std::ops::RangeInclusive;

/// The numbers of decimals to which a careful student may round along the way.
const FAIR_PLACES: RangeInclusive<u32> = 2..=9;

/// A calculation on a table, in which some terms may have values other than their true ones.
#[derive(Clone, Debug)]
pub(super) struct Calculation<'a> {
    pub table: &'a Contingency,
    replaced: Vec<(Term, Ratio)>,
}

impl<'a> Calculation<'a> {
    pub fn exact(table: &'a Contingency) -> Self {
        Self { table, replaced: Vec::new() }
    }

    /// The same calculation, going on from this value for a term.
    pub fn with(&self, term: Term, value: Ratio) -> Self {
        let mut changed = self.without(term);
        changed.replaced.push((term, value));
        changed
    }

    /// The same calculation, with this term worked out from the ones before it.
    pub fn without(&self, term: Term) -> Self {
        let replaced = self.replaced.iter().copied().filter(|&(other, _)| other != term).collect();
        Self { table: self.table, replaced }
    }

    /// The value that a term comes to. It is `None` after a division by zero.
    pub fn value(&self, term: Term) -> Option<Ratio> {
        if let Some(&(_, value)) = self.replaced.iter().find(|&&(other, _)| other == term) {
            return Some(value);
        }
        let value = |term| self.value(term);
        let sum_of_sides = || value(Term::A)?.plus(value(Term::B)?);
        match term {
            Term::E => value(Term::A)?.times(value(Term::B)?)?.over(value(Term::T)?),
            Term::M => sum_of_sides()?.over(Ratio::whole(2)),
            Term::Ri => {
                let disagreements = sum_of_sides()?.minus(value(Term::S)?.times(Ratio::whole(2))?)?;
                Ratio::ONE.minus(disagreements.over(value(Term::T)?)?)
            }
            Term::Ari => self.above_expected(Term::S)?.over(self.above_expected(Term::M)?),
            _ => self.table.terms().get(term),
        }
    }

    /// A term less E.
    pub fn above_expected(&self, term: Term) -> Option<Ratio> {
        self.value(term)?.minus(self.value(Term::E)?)
    }

    /// The same calculation with E rounded to this many decimals.
    pub fn rounding_e(&self, places: u32) -> Option<Self> {
        Some(self.with(Term::E, round(self.value(Term::E)?, places)?))
    }

    /// Every value that the term comes to when the steps before it are fairly rounded, the unrounded one first.
    pub fn fair_values(&self, term: Term) -> Vec<Ratio> {
        let mut values = vec![self.value(term)];
        if term == Term::Ari {
            let part = |term, places| round(self.above_expected(term)?, places);
            for places in FAIR_PLACES {
                values.push(self.rounding_e(places).and_then(|rounded| rounded.value(term)));
                values.extend(FAIR_PLACES.map(|below| part(Term::S, places)?.over(part(Term::M, below)?)));
            }
        }
        values.into_iter().flatten().collect()
    }
}

/// Rounds half away from zero.
fn round(value: Ratio, places: u32) -> Option<Ratio> {
    let unit = 10_i128.pow(places);
    let halves = value.numerator().checked_mul(2 * unit)? / value.denominator();
    Ratio::new((halves + halves.signum()) / 2, unit)
}
