//! The web workers that keep heavy work off the page, and what the page says to them.

pub mod calculator;
pub mod sample;
