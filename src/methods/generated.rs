//! Made-up points with a known answer.

use super::Sample;
use crate::chance::Dice;
use ndarray::Array2;
use std::f64::consts::{PI, TAU};

/// Few enough for a full eigendecomposition between two moves of a slider.
const POINTS: usize = 200;

type Point = [f64; 2];

/// A count of points, their centre, and their spread along each axis.
type Blob = (usize, Point, Point);

pub fn moons() -> Sample {
    let moon = |index: usize| {
        let (class, angle) = (index % 2, PI * (index / 2) as f64 / (POINTS / 2 - 1) as f64);
        (
            if class == 0 { [angle.cos(), angle.sin()] } else { [1.0 - angle.cos(), 0.5 - angle.sin()] },
            [0.06; 2],
            class,
        )
    };
    scattered((0..POINTS).map(moon), &["upper", "lower"], ["x", "y"])
}

pub fn rings() -> Sample {
    let ring = |index: usize| {
        let (class, angle) = (usize::from(index.is_multiple_of(3)), TAU * index as f64 / POINTS as f64);
        ([angle.cos(), angle.sin()].map(|along| along * [1.0, 0.42][class]), [0.05; 2], class)
    };
    scattered((0..POINTS).map(ring), &["outer", "inner"], ["x", "y"])
}

pub fn blobs() -> Sample {
    let blobs = [(130, [0.0, 0.0], [1.4, 1.4]), (45, [4.4, 1.6], [0.4, 0.4]), (25, [4.2, -1.2], [0.3, 0.3])];
    scattered(members(&blobs), &["wide", "tight", "small"], ["x", "y"])
}

pub fn cells() -> Sample {
    let types = [
        (90, [2.0, 7.0], [0.9, 0.9]),
        (62, [7.5, 7.0], [0.8, 0.8]),
        (42, [4.0, 1.8], [0.8, 0.7]),
        (6, [6.6, 2.6], [0.2, 0.2]),
    ];
    scattered(members(&types), &["T cell", "B cell", "monocyte", "rare"], ["Marker gene 1", "Marker gene 2"])
}

/// Habits that shade into each other, measured in two months.
pub fn customers() -> Sample {
    let habits = [(80, [3.0, 3.2], [0.9, 0.9]), (70, [7.0, 4.0], [1.1, 0.9]), (50, [4.6, 7.6], [1.0, 1.0])];
    let people = scattered(members(&habits), &[], ["Visits a month", "Items a visit"]);
    let mut dice = Dice::new(2);
    let [points, second_month] =
        [(); 2].map(|()| people.points.map(|habit| habit + 0.35 * normal(&mut dice)));
    Sample { points, second_measurement: Some(second_month), classes: Vec::new(), ..people }
}

fn members(blobs: &[Blob]) -> impl Iterator<Item = (Point, Point, usize)> {
    blobs
        .iter()
        .enumerate()
        .flat_map(|(class, &(count, centre, spread))| std::iter::repeat_n((centre, spread, class), count))
}

fn scattered(
    ideal: impl Iterator<Item = (Point, Point, usize)>,
    names: &[&'static str],
    axes: [&'static str; 2],
) -> Sample {
    let (ideal, mut dice): (Vec<_>, _) = (ideal.collect(), Dice::new(1));
    let coordinate =
        |(index, axis): (usize, usize)| ideal[index].0[axis] + ideal[index].1[axis] * normal(&mut dice);
    // Rounded, so that the last bit of a platform's sine cannot change a result.
    let points = Array2::from_shape_fn((ideal.len(), 2), coordinate).map(|value| (value * 1e6).round() / 1e6);
    Sample::new(
        points,
        ideal.iter().map(|point| point.2 as u32).collect(),
        names.into(),
        [(0, axes[0]), (1, axes[1])],
    )
}

/// Box and Muller's transform.
fn normal(dice: &mut Dice) -> f64 {
    (-2.0 * dice.unit().ln()).sqrt() * (TAU * dice.unit()).cos()
}
