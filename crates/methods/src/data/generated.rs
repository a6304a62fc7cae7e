//! Made-up points with a known answer.

use super::Sample;
use lesson::chance::SeededRng;
use ndarray::Array2;
use std::f64::consts::{PI, TAU};

/// This is few enough for a full eigendecomposition between two moves of a slider.
const POINTS: usize = 200;

/// A point before noise is added to it.
#[derive(Clone, Copy)]
struct Ideal {
    place: [f64; 2],
    /// The standard deviation of the noise along each axis.
    spread: [f64; 2],
    class: usize,
}

pub fn moons() -> Sample {
    scatter((0..POINTS).map(|index| {
        let (class, angle) = (index % 2, PI * (index / 2) as f64 / (POINTS / 2 - 1) as f64);
        let place =
            if class == 0 { [angle.cos(), angle.sin()] } else { [1.0 - angle.cos(), 0.5 - angle.sin()] };
        Ideal { place, spread: [0.06; 2], class }
    }))
}

pub fn rings() -> Sample {
    scatter((0..POINTS).map(|index| {
        let (class, radius) = if index.is_multiple_of(3) { (1, 0.42) } else { (0, 1.0) };
        let angle = TAU * index as f64 / POINTS as f64;
        Ideal { place: [angle.cos() * radius, angle.sin() * radius], spread: [0.05; 2], class }
    }))
}

pub fn blobs() -> Sample {
    clouds(&[(130, [0.0, 0.0], [1.4, 1.4]), (45, [4.4, 1.6], [0.4, 0.4]), (25, [4.2, -1.2], [0.3, 0.3])])
}

/// Three common cell types and a rare one.
pub fn cells() -> Sample {
    clouds(&[
        (90, [2.0, 7.0], [0.9, 0.9]),
        (62, [7.5, 7.0], [0.8, 0.8]),
        (42, [4.0, 1.8], [0.8, 0.7]),
        (6, [6.6, 2.6], [0.2, 0.2]),
    ])
}

/// Habits that overlap, measured in two months.
pub fn customers() -> Sample {
    let habits =
        clouds(&[(80, [3.0, 3.2], [0.9, 0.9]), (70, [7.0, 4.0], [1.1, 0.9]), (50, [4.6, 7.6], [1.0, 1.0])]);
    let mut rng = SeededRng::new(2);
    let mut measure = || habits.points.map(|habit| rounded(habit + 0.35 * normal(&mut rng)));
    let (first_month, second_month) = (measure(), measure());
    Sample { second_measurement: Some(second_month), ..Sample::new(first_month, Vec::new()) }
}

/// Each cloud is a count of points, their centre and their spread.
fn clouds(clouds: &[(usize, [f64; 2], [f64; 2])]) -> Sample {
    scatter(clouds.iter().enumerate().flat_map(|(class, &(count, place, spread))| {
        std::iter::repeat_n(Ideal { place, spread, class }, count)
    }))
}

fn scatter(ideal: impl Iterator<Item = Ideal>) -> Sample {
    let ideal: Vec<Ideal> = ideal.collect();
    let mut rng = SeededRng::new(1);
    let points = Array2::from_shape_fn((ideal.len(), 2), |(index, axis)| {
        rounded(ideal[index].place[axis] + ideal[index].spread[axis] * normal(&mut rng))
    });
    Sample::new(points, ideal.iter().map(|point| point.class).collect())
}

/// Rounding keeps the last bit of a platform's sine from changing a result.
fn rounded(value: f64) -> f64 {
    (value * 1e6).round() / 1e6
}

/// A standard normal draw, by Box and Muller's transform.
fn normal(rng: &mut SeededRng) -> f64 {
    (-2.0 * rng.unit().ln()).sqrt() * (TAU * rng.unit()).cos()
}
