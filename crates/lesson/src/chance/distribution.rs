use ari_lab::ari::{Contingency, Ratio};

/// Additions allowed for an exact count: a few milliseconds' worth. A count of steps, not a clock,
/// so that every machine makes the same choice between exact and sampled.
const WORK_LIMIT: usize = 250_000;
/// What allocating and finding one state costs, in additions.
const STATE_COST: usize = 60;
/// For one value of S. It leaves room to add the counts up and multiply them by S.
const MOST_ARRANGEMENTS: u128 = 1 << 104;

/// How many shuffles gave each value of S.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Distribution {
    counts: Vec<u128>,
}

/// For each cluster, the labels it has left and how many it has given to the class being dealt.
/// Kept in order, because clusters in the same position are interchangeable.
type Hand = Vec<(u32, u32)>;

impl Distribution {
    /// Counts every distinct arrangement of the cluster labels; `None` when that would not be quick.
    pub fn exact(table: &Contingency) -> Option<Self> {
        let start = table.row_sums().iter().fold(Hand::new(), |hand, &size| with(hand, (size, 0)));
        let mut states = vec![(start, Self { counts: vec![1] })];
        let mut work = 0;
        for &class_size in table.column_sums() {
            for dealt in 1..=class_size {
                // In order of the hands. A map would be no faster at this size, and adds 3 KB to the page.
                let mut next: Vec<(Hand, Self)> = Vec::new();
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
                        let index = next.partition_point(|(known, _)| *known < after);
                        if next.get(index).is_none_or(|(known, _)| *known != after) {
                            next.insert(index, (after, Self::default()));
                        }
                        next[index].1.absorb(ways, given as usize, alike as u128)?;
                    }
                }
                states = next;
            }
        }
        states.pop().map(|(_, ways)| ways)
    }

    fn absorb(&mut self, other: &Self, shift: usize, times: u128) -> Option<()> {
        self.counts.resize(self.counts.len().max(other.counts.len() + shift), 0);
        for (count, ways) in self.counts[shift..].iter_mut().zip(&other.counts) {
            *count = Some(*count + ways.checked_mul(times)?).filter(|&sum| sum < MOST_ARRANGEMENTS)?;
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
        with(next, (left - taken, if forget { 0 } else { given + taken }))
    })
}

fn with(mut hand: Hand, cluster: (u32, u32)) -> Hand {
    hand.insert(hand.partition_point(|&other| other < cluster), cluster);
    hand
}
