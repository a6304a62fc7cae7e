use ari_lab::ari::{Contingency, Ratio};
use std::collections::BTreeMap;

/// An exact count may take this many additions, which is a few milliseconds' worth. Counting steps instead of
/// time makes every machine choose alike between an exact count and a sample.
const WORK_LIMIT: usize = 250_000;
/// What allocating and finding one state costs, in additions.
const STATE_COST: usize = 60;
/// One value of S may have at most this many arrangements, which leaves room to add the counts up and multiply them by S.
const MOST_ARRANGEMENTS: u128 = 1 << 104;

/// How many shuffles gave each value of S.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Distribution {
    counts: Vec<u128>,
}

/// For each cluster, the labels it has left and how many it has given to the class being dealt.
/// It is kept in order, because clusters in the same position are interchangeable.
type Hand = Vec<(u32, u32)>;

impl Distribution {
    /// Counts every distinct arrangement of the cluster labels; `None` when that would not be quick.
    pub fn exact(table: &Contingency) -> Option<Self> {
        let start = table.row_sums().iter().fold(Hand::new(), |hand, &size| with_cluster(hand, (size, 0)));
        let mut states = BTreeMap::from([(start, Self { counts: vec![1] })]);
        let mut work = 0;
        for &class_size in table.column_sums() {
            for dealt in 1..=class_size {
                let mut next: BTreeMap<Hand, Self> = BTreeMap::new();
                for (hand, ways) in &states {
                    for (position, &(left, given)) in hand.iter().enumerate() {
                        if left == 0 || hand[..position].last() == Some(&(left, given)) {
                            continue;
                        }
                        work += STATE_COST + hand.len() + ways.counts.len();
                        if work > WORK_LIMIT {
                            return None;
                        }
                        let alike = hand.iter().filter(|&&other| other == (left, given)).count();
                        let after = deal(hand, position, dealt == class_size);
                        next.entry(after).or_default().absorb(ways, given as usize, alike as u128)?;
                    }
                }
                states = next;
            }
        }
        states.into_values().next_back()
    }

    fn absorb(&mut self, other: &Self, shift: usize, times: u128) -> Option<()> {
        self.counts.resize(self.counts.len().max(other.counts.len() + shift), 0);
        for (count, ways) in self.counts[shift..].iter_mut().zip(&other.counts) {
            *count += ways.checked_mul(times)?;
            if *count >= MOST_ARRANGEMENTS {
                return None;
            }
        }
        Some(())
    }

    pub fn record(&mut self, s: u64) {
        let s = s as usize;
        if s >= self.counts.len() {
            self.counts.resize(s + 1, 0);
        }
        self.counts[s] += 1;
    }

    /// Each S that occurred, with its count.
    pub fn counts(&self) -> impl Iterator<Item = (u64, u128)> + Clone {
        (0..).zip(self.counts.iter().copied()).filter(|&(_, count)| count > 0)
    }

    pub fn total(&self) -> u128 {
        self.counts.iter().sum()
    }

    pub fn at_least(&self, s: u64) -> u128 {
        self.counts.iter().skip(s as usize).sum()
    }

    /// `None` before the first shuffle, as for the mean.
    pub fn share(&self, count: u128) -> Option<Ratio> {
        Ratio::new(count as i128, self.total() as i128)
    }

    pub fn mean(&self) -> Option<Ratio> {
        self.share(self.counts().map(|(s, count)| u128::from(s) * count).sum())
    }
}

/// The hand after the cluster at `position` gives one label.
fn deal(hand: &Hand, position: usize, class_is_full: bool) -> Hand {
    hand.iter().enumerate().fold(Hand::with_capacity(hand.len()), |next, (index, &(left, given))| {
        let taken = u32::from(index == position);
        let forget = class_is_full || left == taken;
        with_cluster(next, (left - taken, if forget { 0 } else { given + taken }))
    })
}

fn with_cluster(mut hand: Hand, cluster: (u32, u32)) -> Hand {
    hand.insert(hand.partition_point(|&other| other < cluster), cluster);
    hand
}
