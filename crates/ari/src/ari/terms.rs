use super::formula::adjusted_rand;
use super::rows::{Side, for_each_row};
use super::{Error, PairKind, Partition, Ratio, Term, pairs};

/// The counts that every exact score derives from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Terms {
    n: u32,
    s: u64,
    a: u64,
    b: u64,
    /// Items that belong to the most common class of their cluster.
    in_majority: u32,
}

impl Terms {
    /// Scores two partitions without keeping their table.
    pub fn of(reference: &Partition, clusters: &Partition) -> Result<Self, Error> {
        Error::check_lengths(reference.ids().len(), clusters.ids().len())?;
        Ok(Self::of_sides::<u32, _>(reference.side(), clusters.side()))
    }

    pub(super) fn of_sides<Class, Ids>(reference: Side<Ids>, clusters: Side<Ids>) -> Self
    where
        Class: Copy + Default + TryFrom<u32> + Into<u32>,
        Ids: ExactSizeIterator<Item = u32> + Clone,
    {
        let mut terms = Self::with_classes(&reference.sizes());
        // Every row reuses one tally, and leaves it all zero.
        let mut tally = vec![0_u32; reference.groups];
        for_each_row(reference, clusters, |classes: &[Class]| {
            let mut sums = RowSums { size: classes.len() as u32, ..RowSums::default() };
            for &class in classes {
                let count = &mut tally[class.into() as usize];
                // An item pairs with each one that reached its cell before it.
                sums.shared += u64::from(*count);
                *count += 1;
                sums.largest = sums.largest.max(*count);
            }
            classes.iter().for_each(|&class| tally[class.into() as usize] = 0);
            terms.add_summed(sums);
        });
        terms
    }

    /// The start of a count, which is complete once every cluster has been added.
    pub(super) fn with_classes(sizes: &[u32]) -> Self {
        Self { n: 0, s: 0, a: 0, b: sizes.iter().copied().map(pairs).sum(), in_majority: 0 }
    }

    /// Takes one row of the table, with or without its zeros.
    #[inline(always)]
    pub(super) fn add_cluster(&mut self, counts: impl Iterator<Item = u32>) {
        self.add_summed(counts.fold(RowSums::default(), RowSums::with));
    }

    pub(super) fn add_summed(&mut self, RowSums { size, shared, largest }: RowSums) {
        self.n += size;
        self.s += shared;
        self.a += pairs(size);
        self.in_majority += largest;
    }

    /// Takes this many clusters of one item each.
    pub(super) fn add_singletons(&mut self, items: u32) {
        self.n += items;
        self.in_majority += items;
    }

    /// The number of items.
    pub fn n(&self) -> u32 {
        self.n
    }

    /// Pairs that share both cluster and class.
    pub fn s(&self) -> u64 {
        self.s
    }

    /// Pairs that share a cluster.
    pub fn a(&self) -> u64 {
        self.a
    }

    /// Pairs that share a class.
    pub fn b(&self) -> u64 {
        self.b
    }

    /// All pairs.
    pub fn t(&self) -> u64 {
        pairs(self.n)
    }

    /// The mean of S over all shuffles, AB/T; 0 when there are no pairs.
    pub fn e(&self) -> Ratio {
        let [_, a, b, t] = self.wide();
        Ratio::new(a * b, t).unwrap_or(Ratio::ZERO)
    }

    /// The ceiling on S, (A + B)/2.
    pub fn m(&self) -> Ratio {
        let [_, a, b, _] = self.wide();
        Ratio::new(a + b, 2).unwrap_or(Ratio::ZERO)
    }

    /// The number of pairs of one kind.
    pub fn count(&self, kind: PairKind) -> u64 {
        match kind {
            PairKind::TruePositive => self.s,
            PairKind::FalsePositive => self.a - self.s,
            PairKind::FalseNegative => self.b - self.s,
            PairKind::TrueNegative => self.t() + self.s - self.a - self.b,
        }
    }

    /// Pairs that both sides join or both sides part.
    pub fn agreements(&self) -> u64 {
        self.s + self.count(PairKind::TrueNegative)
    }

    /// The Adjusted Rand Index.
    pub fn ari(&self) -> Ratio {
        adjusted_rand(self.wide())
    }

    /// Whether M = E, where the formula reads 0/0 and the score is 1.
    pub fn is_degenerate(&self) -> bool {
        self.m() == self.e()
    }

    /// The Rand index; `None` with no pairs.
    pub fn ri(&self) -> Option<Ratio> {
        self.ri_at(self.s.into())
    }

    /// The Rand index of a shuffle that has these group sizes and scores `s`.
    pub fn ri_at(&self, s: Ratio) -> Option<Ratio> {
        let [_, a, b, t] = self.wide();
        s.times(Ratio::whole(2))?.plus(Ratio::whole(t - a - b))?.over(Ratio::whole(t))
    }

    /// The mean Rand index over all shuffles; `None` with no pairs.
    pub fn expected_ri(&self) -> Option<Ratio> {
        let [_, a, b, t] = self.wide();
        Ratio::new(a * b + (t - a) * (t - b), t * t)
    }

    /// The share of items that belong to the most common class of their cluster.
    pub fn purity(&self) -> Ratio {
        Ratio::new(self.in_majority.into(), self.n.into()).unwrap_or(Ratio::ONE)
    }

    /// Pair precision, S/A; `None` when no pair shares a cluster.
    pub fn precision(&self) -> Option<Ratio> {
        Ratio::new(self.s.into(), self.a.into())
    }

    /// Pair recall, S/B; `None` when no pair shares a class.
    pub fn recall(&self) -> Option<Ratio> {
        Ratio::new(self.s.into(), self.b.into())
    }

    /// The exact square of the Fowlkes–Mallows index; `None` when A or B is zero.
    pub fn fowlkes_mallows_squared(&self) -> Option<Ratio> {
        self.precision()?.times(self.recall()?)
    }

    /// The Fowlkes–Mallows index, S/√(AB); `None` when A or B is zero.
    pub fn fowlkes_mallows(&self) -> Option<f64> {
        Some(self.fowlkes_mallows_squared()?.to_f64().sqrt())
    }

    /// The harmonic mean of pair precision and recall, 2S/(A + B); `None` when neither side joins a pair.
    pub fn pair_f(&self) -> Option<Ratio> {
        let [s, a, b, _] = self.wide();
        Ratio::new(2 * s, a + b)
    }

    /// The Jaccard index of the joined pairs, S/(A + B − S); `None` when neither side joins a pair.
    pub fn jaccard(&self) -> Option<Ratio> {
        let [s, a, b, _] = self.wide();
        Ratio::new(s, a + b - s)
    }

    /// The value of a term; `None` where it is undefined.
    pub fn get(&self, term: Term) -> Option<Ratio> {
        Some(match term {
            Term::N => u64::from(self.n).into(),
            Term::S => self.s.into(),
            Term::A => self.a.into(),
            Term::B => self.b.into(),
            Term::T => self.t().into(),
            Term::E => self.e(),
            Term::M => self.m(),
            Term::Ri => self.ri()?,
            Term::Ari => self.ari(),
            Term::Purity => self.purity(),
        })
    }

    /// Each count is below 2^63, so twice a product of two fits in an `i128`.
    pub(super) fn wide(&self) -> [i128; 4] {
        [self.s, self.a, self.b, self.t()].map(i128::from)
    }
}

/// What the terms need of one row: its items, the pairs inside its cells, and its fullest cell.
#[derive(Clone, Copy, Default)]
pub(super) struct RowSums {
    pub size: u32,
    pub shared: u64,
    pub largest: u32,
}

impl RowSums {
    #[inline(always)]
    pub fn with(self, count: u32) -> Self {
        Self { size: self.size + count, shared: self.shared + pairs(count), largest: self.largest.max(count) }
    }
}
