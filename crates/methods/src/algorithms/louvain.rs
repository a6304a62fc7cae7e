//! The Louvain method of Blondel, Guillaume, Lambiotte and Lefebvre (2008). Nodes move between communities while
//! that raises the modularity. Then each community becomes one node, and the moves begin again.

use super::Clustering;
use crate::Edge;
use lesson::chance::SeededRng;
use std::collections::BTreeMap;

/// A move must gain more than rounding could account for, or two equal choices might alternate for ever.
const LEAST_GAIN: f64 = 1e-9;

/// A higher resolution gives smaller communities. The seed sets the order in which the nodes are visited.
pub fn louvain(nodes: usize, edges: &[Edge], resolution: f64, seed: u64) -> Clustering {
    let mut rng = SeededRng::new(seed);
    let mut network = Network::new(nodes, edges.iter().flat_map(|&(x, y)| [(x, y, 1.0), (y, x, 1.0)]));
    let mut labels: Vec<usize> = (0..nodes).collect();
    loop {
        let (communities, count) = renumbered(&network.communities(resolution, &mut rng));
        if count == network.links.len() {
            return labels.into_iter().map(Some).collect();
        }
        labels.iter_mut().for_each(|label| *label = communities[*label]);
        network = network.merged(&communities, count);
    }
}

struct Network {
    /// The weight from each node to each of its neighbours. A merged node links to itself with the weight of its
    /// inner edges, counted from both ends, so merging changes no degree and no total.
    links: Vec<BTreeMap<usize, f64>>,
}

impl Network {
    fn new(nodes: usize, weights: impl Iterator<Item = (usize, usize, f64)>) -> Self {
        let mut links = vec![BTreeMap::new(); nodes];
        for (from, to, weight) in weights {
            *links[from].entry(to).or_default() += weight;
        }
        Self { links }
    }

    fn merged(&self, communities: &[usize], count: usize) -> Self {
        let weights = self.links.iter().enumerate().flat_map(|(from, links)| {
            links.iter().map(move |(&to, &weight)| (communities[from], communities[to], weight))
        });
        Self::new(count, weights)
    }

    /// Starts with every node alone, and moves each to its best neighbouring community until none moves.
    fn communities(&self, resolution: f64, rng: &mut SeededRng) -> Vec<usize> {
        let degrees: Vec<f64> = self.links.iter().map(|links| links.values().sum()).collect();
        let total: f64 = degrees.iter().sum();
        let mut communities: Vec<usize> = (0..degrees.len()).collect();
        let mut community_degrees = degrees.clone();
        let mut order = communities.clone();
        rng.shuffle(&mut order);

        let mut has_moved = true;
        while std::mem::take(&mut has_moved) {
            for &node in &order {
                let current = communities[node];
                community_degrees[current] -= degrees[node];
                let mut weights = BTreeMap::from([(current, 0.0)]);
                for (&neighbour, weight) in self.links[node].iter().filter(|link| *link.0 != node) {
                    *weights.entry(communities[neighbour]).or_default() += weight;
                }
                // This is the weight into a community, less what random links of the same degrees would give.
                let gain = |community: usize| {
                    weights[&community] - resolution * degrees[node] * community_degrees[community] / total
                };
                let best = weights.keys().fold(current, |best, &other| {
                    if gain(other) > gain(best) + LEAST_GAIN { other } else { best }
                });
                community_degrees[best] += degrees[node];
                communities[node] = best;
                has_moved |= best != current;
            }
        }
        communities
    }
}

/// The same groups numbered from 0 without gaps, and how many there are.
fn renumbered(groups: &[usize]) -> (Vec<usize>, usize) {
    let mut numbers = BTreeMap::new();
    let mut number = |group: usize| {
        let next = numbers.len();
        *numbers.entry(group).or_insert(next)
    };
    (groups.iter().copied().map(&mut number).collect(), numbers.len())
}
