use super::{Item, Lab, Mark};
use ari_lab::ari::{Contingency, PairKind, Partition, Terms};

/// Two items by index, the earlier one first.
pub type Pair = (usize, usize);

/// A lab with its table and its terms, which is what every figure draws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredLab {
    pub lab: Lab,
    pub classes: Partition,
    pub clusters: Partition,
    pub table: Contingency,
    pub terms: Terms,
}

impl ScoredLab {
    pub fn new(lab: Lab) -> Self {
        let side = |group: fn(&Item) -> usize| {
            Partition::from_indices(lab.items.iter().map(|item| group(item) as u32).collect())
        };
        let (classes, clusters) = (side(|item| item.class), side(|item| item.cluster));
        let table = Contingency::new(&classes, &clusters).expect("a lab has at least one item");
        Self { terms: table.terms(), lab, classes, clusters, table }
    }

    /// The number of items.
    pub fn size(&self) -> usize {
        self.lab.items.len()
    }

    pub fn name(&self, item: usize) -> &str {
        &self.lab.items[item].name
    }

    pub fn class(&self, item: usize) -> usize {
        self.lab.items[item].class
    }

    pub fn cluster(&self, item: usize) -> usize {
        self.lab.items[item].cluster
    }

    pub fn mark(&self, item: usize) -> Mark {
        self.lab.classes[self.class(item)].mark
    }

    /// The items of one cluster.
    pub fn members(&self, cluster: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.size()).filter(move |&item| self.cluster(item) == cluster)
    }

    /// Every pair once, ordered by its later item.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> + Clone + use<> {
        (0..self.size()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)))
    }

    pub fn kind(&self, (x, y): Pair) -> PairKind {
        PairKind::of(self.class(x) == self.class(y), self.cluster(x) == self.cluster(y))
    }
}
