use ari_lab::ari::{Contingency, Ratio, Term};

/// A known way to get a step wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    RiForAri,
    OrderedPairs,
    ItemsForPairs,
    DiagonalOnly,
    SidesSwapped,
    LuckLeftInRoom,
    CountFromProportion,
    SignDropped,
}

impl Slip {
    pub const ALL: [Self; 8] = [
        Self::RiForAri,
        Self::OrderedPairs,
        Self::ItemsForPairs,
        Self::DiagonalOnly,
        Self::SidesSwapped,
        Self::LuckLeftInRoom,
        Self::CountFromProportion,
        Self::SignDropped,
    ];

    /// The key in saved progress.
    pub fn id(self) -> &'static str {
        self.words()[0]
    }

    pub fn name(self) -> &'static str {
        self.words()[1]
    }

    pub fn advice(self) -> &'static str {
        self.words()[2]
    }

    fn words(self) -> [&'static str; 3] {
        match self {
            Self::RiForAri => [
                "ri",
                "RI given for ARI",
                "That is the Rand index, before luck is taken away. Use (S − E) / (M − E).",
            ],
            Self::OrderedPairs => [
                "ordered",
                "Ordered pairs",
                "That is double. Each pair counts once, so k items make k × (k − 1) / 2 pairs.",
            ],
            Self::ItemsForPairs => [
                "items",
                "Items counted for pairs",
                "Turn each count of items into pairs first: 3 items make 3 pairs, 2 make 1, and 1 makes none.",
            ],
            Self::DiagonalOnly => [
                "diagonal",
                "The diagonal alone",
                "Every cell adds its pairs to S. Cluster names mean nothing, so the diagonal is not special.",
            ],
            Self::SidesSwapped => [
                "swapped",
                "A and B swapped",
                "A comes from the row totals (clusters), and B from the column totals (classes).",
            ],
            Self::LuckLeftInRoom => [
                "denominator",
                "E left out of the denominator",
                "Take E from the bottom too: divide by M − E, not by M.",
            ],
            Self::CountFromProportion => [
                "units",
                "(RI − E)/(1 − E)",
                "That takes a count of pairs from a proportion. With E = AB/T, use (S − E) / (M − E).",
            ],
            Self::SignDropped => {
                ["sign", "The sign dropped", "S is below E here, so the score is negative. Keep the minus."]
            }
        }
    }

    /// What this slip gives for `term`; `None` where it does not show at that step.
    pub fn result(self, term: Term, table: &Contingency) -> Option<Ratio> {
        let terms = table.terms();
        let (truth, e, m) = (terms.get(term)?, terms.e(), terms.m());
        let adjust = |observed: Ratio, ceiling: Ratio| observed.minus(e)?.over(ceiling.minus(e)?);
        match (self, term) {
            (Self::OrderedPairs, Term::S | Term::A | Term::B | Term::T | Term::E | Term::M) => {
                truth.plus(truth)
            }
            (Self::ItemsForPairs, Term::S | Term::A | Term::B | Term::T) => terms.get(Term::N),
            (Self::DiagonalOnly, Term::S) => {
                let diagonal = table.cells().iter().filter(|cell| cell.row == cell.column);
                Some(diagonal.map(|cell| ari_lab::ari::pairs(cell.count)).sum::<u64>().into())
            }
            (Self::ItemsForPairs | Self::DiagonalOnly, Term::Ari) => adjust(self.result(Term::S, table)?, m),
            (Self::SidesSwapped, Term::A) => terms.get(Term::B),
            (Self::SidesSwapped, Term::B) => terms.get(Term::A),
            (Self::RiForAri, Term::Ari) => terms.ri(),
            (Self::LuckLeftInRoom, Term::Ari) => Ratio::from(terms.s()).minus(e)?.over(m),
            (Self::CountFromProportion, Term::Ari) => adjust(terms.ri()?, Ratio::ONE),
            (Self::SignDropped, Term::Ari) if truth < Ratio::ZERO => Ratio::ZERO.minus(truth),
            _ => None,
        }
    }
}
