//! The calculator's sample: a made-up table of blood cells, with one annotation and five clusterings.

use lesson::chance::SeededRng;

pub const FILE_NAME: &str = "sample-cells.csv";

/// Each cell type, with its number of cells.
const TYPES: [(&str, usize); 10] = [
    ("CD4 T", 300),
    ("CD14 monocyte", 210),
    ("B", 140),
    ("CD8 T", 120),
    ("NK", 70),
    ("CD16 monocyte", 50),
    ("Dendritic", 16),
    ("Regulatory T", 14),
    ("Plasma", 10),
    ("Platelet", 8),
];

struct Clustering {
    name: &'static str,
    /// For each cell type, the clusters that its cells are drawn from.
    homes: [&'static [usize]; 10],
    /// The share of cells that land in another type's cluster.
    strays: f64,
}

/// The first is tidy on the large types and swallows the rare ones, which ARI hardly notices.
const CLUSTERINGS: [Clustering; 5] = [
    Clustering {
        name: "leiden_0.4",
        homes: [&[0], &[1], &[2], &[3], &[4], &[5], &[1], &[0], &[2], &[1]],
        strays: 0.03,
    },
    Clustering {
        name: "leiden_1.0",
        homes: [&[0], &[1], &[2], &[3], &[4], &[5], &[6], &[7], &[8], &[9]],
        strays: 0.08,
    },
    Clustering {
        name: "leiden_2.0",
        homes: [&[0, 0, 10], &[1, 11], &[2], &[3], &[4], &[5], &[6], &[7], &[8], &[9]],
        strays: 0.04,
    },
    Clustering {
        name: "louvain",
        homes: [&[0], &[1], &[2], &[0, 3], &[3], &[4], &[5], &[0], &[6], &[1]],
        strays: 0.05,
    },
    Clustering {
        name: "kmeans",
        homes: [&[0, 3], &[1, 1, 5], &[2], &[3, 4], &[4], &[5], &[1], &[0], &[2], &[5]],
        strays: 0.1,
    },
];

pub fn csv() -> String {
    let mut rng = SeededRng::new(1);
    let mut cells: Vec<usize> =
        (0..).zip(TYPES).flat_map(|(kind, (_, size))| std::iter::repeat_n(kind, size)).collect();
    rng.shuffle(&mut cells);
    let mut text = format!("cell,cell_type,{}\n", CLUSTERINGS.map(|clustering| clustering.name).join(","));
    for (number, &kind) in (1..).zip(&cells) {
        let clusters = CLUSTERINGS.map(|clustering| {
            let taken_for = if rng.unit() < clustering.strays { cells[rng.below(cells.len())] } else { kind };
            let homes = clustering.homes[taken_for];
            homes[rng.below(homes.len())].to_string()
        });
        text += &format!("c{number:03},{},{}\n", TYPES[kind].0, clusters.join(","));
    }
    text
}
