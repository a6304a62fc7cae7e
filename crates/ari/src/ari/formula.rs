// The lesson prints the rest of this file.
use super::Ratio;

/// How many pairs a group of this size holds.
pub fn pairs(size: u32) -> u64 {
    u64::from(size) * u64::from(size.saturating_sub(1)) / 2
}

/// (S − E) / (M − E), with both parts multiplied
/// by 2T so that they are whole numbers.
pub fn adjusted_rand([s, a, b, t]: [i128; 4]) -> Ratio {
    let numerator = 2 * (s * t - a * b);
    let denominator = t * (a + b) - 2 * a * b;
    // Only identical partitions give 0/0.
    Ratio::new(numerator, denominator).unwrap_or(Ratio::ONE)
}
