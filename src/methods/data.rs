use super::{Method, generated, graph};
use ndarray::Array2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DataSet {
    Moons,
    Rings,
    Blobs,
    Iris,
    Cells,
    Karate,
    Customers,
}

pub struct Sample {
    /// One row per item. For a network, where its nodes are drawn.
    pub points: Array2<f64>,
    /// The reference; empty where there is none.
    pub classes: Vec<u32>,
    pub class_names: Vec<&'static str>,
    /// The two columns that are drawn, with their titles.
    pub axes: [(usize, &'static str); 2],
    /// Empty unless the data is a network.
    pub edges: Vec<(usize, usize)>,
    /// Without a reference, a run on these is compared with the run on `points`.
    pub second_measurement: Option<Array2<f64>>,
}

impl Sample {
    pub(super) fn new(
        points: Array2<f64>,
        classes: Vec<u32>,
        class_names: Vec<&'static str>,
        axes: [(usize, &'static str); 2],
    ) -> Self {
        Self { points, classes, class_names, axes, edges: Vec::new(), second_measurement: None }
    }
}

impl DataSet {
    pub const ALL: [Self; 7] =
        [Self::Moons, Self::Rings, Self::Blobs, Self::Iris, Self::Cells, Self::Karate, Self::Customers];

    /// As links spell it.
    pub fn id(self) -> &'static str {
        ["moons", "rings", "blobs", "iris", "cells", "karate", "customers"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Moons", "Rings", "Uneven blobs", "Iris", "Cell types", "Karate club", "Customers"][self as usize]
    }

    pub fn first_method(self) -> Method {
        if self == Self::Karate { Method::Louvain } else { Method::KMeans }
    }

    pub fn story(self) -> &'static str {
        match self {
            Self::Moons => {
                "Comparing methods: which one finds shapes that are not round? k-means cuts both moons in two, while DBSCAN follows each along its length. Test data with a known answer lets ARI put a number on that."
            }
            Self::Rings => {
                "Comparing methods: the two rings share a centre, so no method built on centres can part them. Its RI still looks like half marks. ARI shows that it has found nothing."
            }
            Self::Blobs => {
                "Comparing methods: the groups differ in size and spread. k-means prefers equal ones, and takes a bite out of the widest. ARI says how much a more flexible method gains."
            }
            Self::Iris => {
                "Biology: do measurements alone recover the species that a botanist named? The methods see all four measurements, unscaled, and the picture shows two. One species stands apart and the others overlap."
            }
            Self::Cells => {
                "Biology: do clusters of gene expression match the cell types that experts assign? One type here is rare. Check the table, because a method can miss it entirely and still score high. DBSCAN calls all of it noise and loses next to nothing, because so few cells hold so few pairs."
            }
            Self::Karate => {
                "Social networks: a karate club split in two. Could its friendships have foretold who went where? Louvain and spectral clustering read the friendships; the other methods see only the drawing. At its usual resolution Louvain finds too many groups, so try a lower one."
            }
            Self::Customers => {
                "Market segments: nobody knows the true segments, so there is no reference. Run the method on the same customers in two different months instead. ARI then says whether the segments are stable, though not whether they are useful."
            }
        }
    }

    pub fn credit(self) -> &'static str {
        match self {
            Self::Iris => "Real data: measured by Edgar Anderson and published by R. A. Fisher (1936).",
            Self::Karate => "Real data: recorded by Wayne Zachary (1977). Friendships are unweighted.",
            _ => "Generated data.",
        }
    }

    pub fn sample(self) -> Sample {
        match self {
            Self::Moons => generated::moons(),
            Self::Rings => generated::rings(),
            Self::Blobs => generated::blobs(),
            Self::Iris => iris(),
            Self::Cells => generated::cells(),
            Self::Karate => karate(),
            Self::Customers => generated::customers(),
        }
    }
}

fn iris() -> Sample {
    let names = vec!["setosa", "versicolor", "virginica"];
    let rows: Vec<Vec<&str>> =
        include_str!("iris.csv").lines().skip(1).map(|line| line.split(',').collect()).collect();
    let points = Array2::from_shape_fn((rows.len(), 4), |(row, column)| {
        rows[row][column].parse().expect("iris.csv holds numbers")
    });
    let classes = rows
        .iter()
        .filter_map(|row| names.iter().position(|&name| name == row[4]))
        .map(|class| class as u32)
        .collect();
    Sample::new(points, classes, names, [(2, "Petal length (cm)"), (3, "Petal width (cm)")])
}

fn karate() -> Sample {
    const MEMBERS: usize = 34;
    const WENT_WITH_THE_OFFICERS: [usize; 17] =
        [9, 14, 15, 18, 20, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33];
    let club = graphrs::generators::social::karate_club_graph();
    let mut edges: Vec<_> = club
        .get_all_edges()
        .iter()
        .map(|edge| (edge.u.min(edge.v) as usize, edge.u.max(edge.v) as usize))
        .collect();
    edges.sort_unstable();
    let classes = (0..MEMBERS).map(|member| WENT_WITH_THE_OFFICERS.contains(&member).into()).collect();
    let points = graph::layout(MEMBERS, &edges);
    Sample { edges, ..Sample::new(points, classes, vec!["instructor", "officers"], [(0, ""), (1, "")]) }
}
