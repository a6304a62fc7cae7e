//! How good is the chosen clustering?

use crate::comparison::{Column, Comparison};
use ari_lab::ari::{Interval, NoInterval, NoisePolicy, Ratio, Score, Terms, Value};
use import::ColumnId;
use serde::{Deserialize, Serialize};

/// The scores of the chosen clustering.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Headline {
    pub reference_name: String,
    pub clusters_name: String,
    /// Where the clustering came from, as in its row of the ranking.
    pub column: Option<ColumnId>,
    pub class_count: u32,
    pub cluster_count: u32,
    pub terms: Terms,
    pub interval: Result<Interval, NoInterval>,
    /// Every score, with its value where it is defined.
    pub scores: Vec<(Score, Option<Value>)>,
    /// The terms when "missing" is one more label, if any item was left out for having no label.
    pub with_missing: Option<Terms>,
    /// Present if any scored item has the noise label.
    pub noise: Option<Noise>,
}

/// What the score would be under each way of treating noise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Noise {
    pub label: String,
    /// Each policy's ARI, or `None` where it leaves no item.
    pub policies: Vec<(NoisePolicy, Option<Ratio>)>,
}

impl Headline {
    pub(crate) fn new(chosen: &Comparison) -> Self {
        Self {
            reference_name: chosen.reference.name(),
            clusters_name: chosen.clusters.name(),
            column: chosen.clusters.labeling.column,
            class_count: chosen.class_count(),
            cluster_count: chosen.cluster_count(),
            terms: chosen.table.terms(),
            interval: chosen.table.ari_interval(),
            scores: Score::ALL.map(|score| (score, chosen.table.score(score))).into(),
            with_missing: chosen.with_missing,
            noise: Noise::new(chosen),
        }
    }

    /// The value of one score, where it is defined.
    pub fn score(&self, score: Score) -> Option<Value> {
        self.scores.iter().find(|(listed, _)| *listed == score)?.1
    }
}

impl Noise {
    fn new(Comparison { reference, clusters, table, .. }: &Comparison) -> Option<Self> {
        let in_use = |column: &Column, sizes: &[u32]| {
            column.labeling.noise.filter(|&id| sizes.get(id as usize).is_some_and(|&size| size > 0))
        };
        let (class, cluster) = (in_use(reference, table.column_sums()), in_use(clusters, table.row_sums()));
        let label = cluster.map(|id| clusters.label(id)).or_else(|| class.map(|id| reference.label(id)))?;
        let ari = |policy: NoisePolicy| policy.terms(table, class, cluster).ok().map(|terms| terms.ari());
        Some(Self { label, policies: NoisePolicy::ALL.map(|policy| (policy, ari(policy))).into() })
    }
}
