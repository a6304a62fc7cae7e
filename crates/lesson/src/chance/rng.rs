use rand_core::RngCore;
use rand_pcg::Pcg32;

/// Seeded draws. Shared links depend on this exact stream, so the arithmetic is spelled out here and
/// pinned by tests: `rand` is free to change its own between versions.
#[derive(Clone, Debug)]
pub struct SeededRng(Pcg32);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0x0a02_bdbf_7bb3_c0a7))
    }

    /// A number in `0..bound`. The bias, at most `bound` in 2^32, is far below anything shown.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A number strictly between 0 and 1.
    pub fn unit(&mut self) -> f64 {
        (f64::from(self.0.next_u32()) + 0.5) / (f64::from(u32::MAX) + 1.0)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
