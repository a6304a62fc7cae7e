use super::names::in_order;
use super::{ITEM_NAMES, Item, Lab, SHAPES};
use ari_lab::ari::{Contingency, PairKind, Partition, Terms};

/// A lab with its groups put in order and scored: what every view draws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub lab: Lab,
    pub class_names: Vec<String>,
    pub cluster_names: Vec<String>,
    /// For each class, the number of its mark, which picks both shape and colour.
    pub marks: Vec<usize>,
    pub classes: Partition,
    pub clusters: Partition,
    pub table: Contingency,
    pub terms: Terms,
}

impl Picture {
    pub fn of(lab: Lab) -> Self {
        let side = |label: fn(&Item) -> &str| {
            let names = in_order(&mut lab.items.iter().map(label));
            let index = |item| names.iter().position(|name| name == label(item)).unwrap_or(0) as u32;
            (Partition::from_indices(lab.items.iter().map(index).collect()), names)
        };
        let (classes, class_names) = side(|item| &item.class);
        let (clusters, cluster_names) = side(|item| &item.cluster);
        let table =
            Contingency::new(&classes, &clusters).expect("a lab has at least one item, with both labels");
        let marks = marks(&class_names);
        Self { terms: table.terms(), lab, class_names, cluster_names, marks, classes, clusters, table }
    }

    pub fn size(&self) -> usize {
        self.lab.items.len()
    }

    pub fn name(&self, item: usize) -> &'static str {
        ITEM_NAMES[self.lab.items[item].name]
    }

    pub fn class(&self, item: usize) -> usize {
        self.classes.ids()[item] as usize
    }

    pub fn cluster(&self, item: usize) -> usize {
        self.clusters.ids()[item] as usize
    }

    pub fn mark(&self, item: usize) -> usize {
        self.marks[self.class(item)]
    }

    /// Every pair once, the earlier item first, row by row of the triangle.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        (0..self.size()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)))
    }

    pub fn kind(&self, (x, y): (usize, usize)) -> PairKind {
        PairKind::of(self.class(x) == self.class(y), self.cluster(x) == self.cluster(y))
    }

    /// `Ash–Bay, Ash–Elm and 4 more`.
    pub fn list_pairs(&self, pairs: &[(usize, usize)], most: usize) -> String {
        let named: Vec<String> =
            pairs.iter().take(most).map(|&(x, y)| [self.name(x), self.name(y)].join("–")).collect();
        match pairs.len() - named.len() {
            0 => named.join(", "),
            rest => format!("{} and {rest} more", named.join(", ")),
        }
    }
}

fn marks(class_names: &[String]) -> Vec<usize> {
    let is_taken =
        |mark: &usize| SHAPES.get(*mark).is_some_and(|shape| class_names.iter().any(|name| name == shape));
    let mut free = (0..).filter(|mark| !is_taken(mark));
    let mark = |name: &String| SHAPES.iter().position(|shape| shape == name).or_else(|| free.next());
    class_names.iter().filter_map(mark).collect()
}
