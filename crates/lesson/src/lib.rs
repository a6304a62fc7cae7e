//! The lesson's logic, with no DOM and no words: shuffles, the lab, links, problems and progress.

pub mod chance;
pub mod lab;
pub mod quiz;
