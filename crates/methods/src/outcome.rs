//! Two clusterings of one sample, tabulated and made ready to draw.

use crate::{Clustering, Measurement, Sample};
use ari_lab::ari::{Contingency, NoisePolicy, Partition, Terms};
use plot::{Item, Scatter};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A contingency table, with clusters as rows and classes as columns. Noise is one group, and comes last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub counts: Vec<Vec<u32>>,
    pub has_noise_row: bool,
    /// The reference has noise only where it is itself a run of the method.
    pub has_noise_column: bool,
}

impl Table {
    pub fn new(clusterings: &[Clustering; 2]) -> Self {
        Self::of(&in_matching_order(clusterings))
    }

    fn of([classes, clusters]: &[Clustering; 2]) -> Self {
        let table = Contingency::new(&partition(classes), &partition(clusters));
        Self {
            counts: table.expect("both sides label the same items").dense(),
            has_noise_row: clusters.contains(&None),
            has_noise_column: classes.contains(&None),
        }
    }

    pub fn contingency(&self) -> Contingency {
        Contingency::from_rows(&self.counts).expect("every sample has items")
    }

    /// The number of clusters, not counting noise.
    pub fn clusters(&self) -> usize {
        self.counts.len() - usize::from(self.has_noise_row)
    }

    /// The number of classes, not counting noise.
    pub fn classes(&self) -> usize {
        self.counts.first().map_or(0, Vec::len) - usize::from(self.has_noise_column)
    }

    /// The number of items that the method put in no cluster.
    pub fn noise(&self) -> u32 {
        self.counts[self.clusters()..].iter().flatten().sum()
    }
}

/// Everything that the page shows of one run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub table: Table,
    /// The terms under each policy, or `None` where no item remains. It is empty without noise.
    pub noise_terms: Vec<(NoisePolicy, Option<Terms>)>,
    /// The scatter plot, as SVG. Its marks are the table's columns, and its numbered outlines are the rows.
    pub picture: String,
}

impl Outcome {
    pub fn new(sample: &Sample, clusterings: &[Clustering; 2]) -> Self {
        let ordered = in_matching_order(clusterings);
        let table = Table::of(&ordered);
        let [classes, clusters] = ordered;
        let terms = |policy: NoisePolicy| {
            let reference = (&partition(&classes), Some(table.classes() as u32));
            let found = (&partition(&clusters), Some(table.clusters() as u32));
            (policy, policy.table(reference, found).ok().map(|table| table.terms()))
        };
        let has_noise = table.has_noise_row || table.has_noise_column;
        let noise_terms = if has_noise { NoisePolicy::ALL.map(terms).into() } else { Vec::new() };
        let [x, y] = sample.drawn_columns;
        let points = sample.measured(Measurement::Second);
        let item = |index: usize| Item {
            place: (points[(index, x)], points[(index, y)]),
            class: classes[index],
            cluster: clusters[index],
        };
        let scatter = Scatter { items: (0..points.nrows()).map(item).collect(), edges: sample.edges.clone() };
        Self { table, noise_terms, picture: scatter.to_svg() }
    }
}

/// Numbers both sides' groups from 0. The classes keep their order, and the clusters are ordered so that a good match lies on the table's diagonal.
fn in_matching_order([classes, clusters]: &[Clustering; 2]) -> [Clustering; 2] {
    let classes = ordered_by_mean(classes, |item| classes[item].unwrap_or(0));
    let columns = partition(&classes);
    [classes, ordered_by_mean(clusters, |item| columns.ids()[item] as usize)]
}

fn ordered_by_mean(clustering: &Clustering, key: impl Fn(usize) -> usize) -> Clustering {
    let mut keys: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (item, group) in clustering.iter().enumerate() {
        if let Some(group) = group {
            keys.entry(*group).or_default().push(key(item));
        }
    }
    let mean = |group: &usize| keys[group].iter().sum::<usize>() as f64 / keys[group].len() as f64;
    let mut groups: Vec<usize> = keys.keys().copied().collect();
    groups.sort_by(|first, second| mean(first).total_cmp(&mean(second)));
    clustering.iter().map(|&group| groups.iter().position(|&listed| Some(listed) == group)).collect()
}

/// Noise becomes one more group, after the others.
fn partition(clustering: &Clustering) -> Partition {
    let noise = clustering.iter().flatten().max().map_or(0, |last| last + 1);
    Partition::from_indices(clustering.iter().map(|group| group.unwrap_or(noise) as u32).collect())
}
