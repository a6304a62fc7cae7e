// The lesson prints the rest of this file.
use super::Ratio;

/// How many pairs a group of this size holds.
pub fn pairs(size: u32) -> u64 {
    u64::from(size) * u64::from(size.saturating_sub(1)) / 2
}

/// (S − E) / (M − E), times 2T above and below.
pub fn adjusted_rand([s, a, b, t]: [i128; 4]) -> Ratio {
    let above_luck = 2 * (s * t - a * b);
    let room = t * (a + b) - 2 * a * b;
    // No room means identical partitions.
    Ratio::new(above_luck, room).unwrap_or(Ratio::ONE)
}
