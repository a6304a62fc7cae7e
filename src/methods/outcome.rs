//! Two clusterings of one sample, scored and drawn.

use super::{Clustering, Sample, Settings};
use crate::ari::{Contingency, NoisePolicy, Partition, Terms};
use crate::lab::counted;
use crate::messages::methods::Outcome;
use crate::plot::{Chart, Scatter};
use ndarray::Array2;

/// A clustering with its groups numbered from 0, and noise last.
struct Side {
    partition: Partition,
    noise: Option<u32>,
}

impl Side {
    /// Orders the groups by the mean of `rank` over their items, so that matching groups get matching marks.
    fn new(clustering: &Clustering, rank: &dyn Fn(usize) -> u32) -> Self {
        let mut groups: Vec<usize> = clustering.iter().flatten().copied().collect();
        groups.sort_unstable();
        groups.dedup();
        groups.sort_by_cached_key(|&group| {
            let ranks: Vec<u32> =
                (0..clustering.len()).filter(|&item| clustering[item] == Some(group)).map(rank).collect();
            ranks.iter().sum::<u32>() * 1000 / ranks.len() as u32
        });
        let id = |group: &Option<usize>| {
            groups.iter().position(|&own| Some(own) == *group).unwrap_or(groups.len()) as u32
        };
        Self {
            partition: Partition::from_indices(clustering.iter().map(id).collect()),
            noise: clustering.contains(&None).then_some(groups.len() as u32),
        }
    }

    fn marks(&self) -> Vec<usize> {
        (0..self.partition.groups() - usize::from(self.noise.is_some())).collect()
    }

    fn names(&self, given: &[&str]) -> Vec<String> {
        let name =
            |index: usize| given.get(index).map_or_else(|| (index + 1).to_string(), |&name| name.into());
        self.marks().into_iter().map(name).chain(self.noise.map(|_| "noise".into())).collect()
    }

    fn summary(&self, noun: &str) -> String {
        let noise = self.partition.ids().iter().filter(|&&id| Some(id) == self.noise).count() as u64;
        let groups = counted(self.marks().len() as u64, noun);
        if noise == 0 { groups } else { format!("{groups} and {}", counted(noise, "noise point")) }
    }

    fn draw(&self, sample: &Sample, points: &Array2<f64>, description: String) -> Chart {
        let place = |(row, &id): (ndarray::ArrayView1<f64>, &u32)| {
            ((row[sample.axes[0].0], row[sample.axes[1].0]), Some(id).filter(|_| Some(id) != self.noise))
        };
        let points = points.rows().into_iter().zip(self.partition.ids()).map(place).collect();
        Scatter { points, edges: &sample.edges, titles: sample.axes.map(|(_, title)| title) }
            .chart(description)
    }
}

fn sides([reference, clusters]: &[Clustering; 2]) -> ([Side; 2], Contingency) {
    let first = Side::new(reference, &|item| reference[item].unwrap_or(0) as u32);
    let second = Side::new(clusters, &|item| first.partition.ids()[item]);
    let table =
        Contingency::new(&first.partition, &second.partition).expect("both sides label the same points");
    ([first, second], table)
}

/// With noise as one cluster.
pub fn terms(clusterings: &[Clustering; 2]) -> Terms {
    sides(clusterings).1.terms()
}

pub fn outcome(settings: &Settings, sample: &Sample, clusterings: &[Clustering; 2]) -> Outcome {
    let ([first, second], table) = sides(clusterings);
    let method = settings.method.title();
    let titles = match sample.second_measurement {
        Some(_) => [
            format!("First month: {}", first.summary("cluster")),
            format!("Second month: {}", second.summary("cluster")),
        ],
        None => [
            format!("Reference: {}", first.summary("class")),
            format!("{method}: {}", second.summary("cluster")),
        ],
    };
    let panel = |side: &Side, points, title: &String| {
        (title.clone(), side.draw(sample, points, format!("{title}. The table gives the counts.")))
    };
    let has_noise = first.noise.or(second.noise).is_some();
    Outcome {
        panels: [
            panel(&first, &sample.points, &titles[0]),
            panel(&second, sample.second_measurement.as_ref().unwrap_or(&sample.points), &titles[1]),
        ],
        terms: table.terms(),
        class_names: first.names(&sample.class_names),
        cluster_names: second.names(&[]),
        marks: [first.marks(), second.marks()],
        counts: table.dense(),
        alternatives: if has_noise {
            NoisePolicy::compare((&first.partition, first.noise), (&second.partition, second.noise))
        } else {
            Vec::new()
        },
    }
}
