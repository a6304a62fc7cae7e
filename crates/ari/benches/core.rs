//! Times the crate on the label files that run.js writes. Prints the median, in milliseconds, of
//! `compare_integers` and then of `compare`.

use ari_lab::ari::{compare, compare_integers};
use std::hint::black_box;
use std::time::Instant;

fn main() {
    let read = |path: String| {
        std::fs::read(path).unwrap().as_chunks().0.iter().map(|&bytes| i32::from_le_bytes(bytes)).collect()
    };
    let sides: Vec<Vec<i32>> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").map(read).collect();
    let [reference, clusters] = &sides[..] else { return eprintln!("run `cargo xtask bench crate`") };
    for score in [compare_integers, compare] {
        let mut times = [(); 7].map(|()| {
            let start = Instant::now();
            black_box(score(black_box(reference), clusters)).unwrap();
            start.elapsed()
        });
        times.sort();
        println!("{}", times[3].as_secs_f64() * 1e3);
    }
}
