//! The lesson's logic and content, without a browser.

mod answers;
mod chance;
mod edits;
mod links;
mod problems;
mod progress;
mod puzzles;
