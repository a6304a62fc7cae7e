//! Data that people measured.

use super::Sample;
use crate::graph;
use ndarray::Array2;

/// Edgar Anderson's measurements, as R. A. Fisher published them in 1936. The petals are drawn.
pub fn iris() -> Sample {
    let rows: Vec<Vec<&str>> =
        include_str!("iris.csv").lines().skip(1).map(|line| line.split(',').collect()).collect();
    let points = Array2::from_shape_fn((rows.len(), 4), |(row, column)| {
        rows[row][column].parse().expect("iris.csv holds numbers")
    });
    let species = rows.chunk_by(|first, second| first[4] == second[4]).enumerate();
    let classes = species.flat_map(|(class, rows)| std::iter::repeat_n(class, rows.len())).collect();
    Sample { drawn_columns: [2, 3], ..Sample::new(points, classes) }
}

/// The club that Wayne Zachary recorded in 1977. Class 0 went with the instructor, and class 1 with the officers.
pub fn karate() -> Sample {
    const MEMBERS: usize = 34;
    const WITH_THE_OFFICERS: [usize; 17] =
        [9, 14, 15, 18, 20, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33];
    /// Each friendship is listed once, under the member with the lower number.
    const FRIENDS: [(usize, &[usize]); 26] = [
        (0, &[1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 17, 19, 21, 31]),
        (1, &[2, 3, 7, 13, 17, 19, 21, 30]),
        (2, &[3, 7, 8, 9, 13, 27, 28, 32]),
        (3, &[7, 12, 13]),
        (4, &[6, 10]),
        (5, &[6, 10, 16]),
        (6, &[16]),
        (8, &[30, 32, 33]),
        (9, &[33]),
        (13, &[33]),
        (14, &[32, 33]),
        (15, &[32, 33]),
        (18, &[32, 33]),
        (19, &[33]),
        (20, &[32, 33]),
        (22, &[32, 33]),
        (23, &[25, 27, 29, 32, 33]),
        (24, &[25, 27, 31]),
        (25, &[31]),
        (26, &[29, 33]),
        (27, &[33]),
        (28, &[31, 33]),
        (29, &[32, 33]),
        (30, &[32, 33]),
        (31, &[32, 33]),
        (32, &[33]),
    ];
    let edges: Vec<_> = FRIENDS
        .iter()
        .flat_map(|&(member, friends)| friends.iter().map(move |&friend| (member, friend)))
        .collect();
    let classes = (0..MEMBERS).map(|member| WITH_THE_OFFICERS.contains(&member).into()).collect();
    let points = graph::layout(MEMBERS, &edges);
    // The layout comes out tall, so it is drawn on its side.
    Sample { edges, drawn_columns: [1, 0], ..Sample::new(points, classes) }
}
