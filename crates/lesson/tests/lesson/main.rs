//! The lesson's logic and content, without a browser.

mod answers;
mod attempts;
mod chance;
mod edits;
mod grading;
mod links;
mod problems;
mod progress;
mod puzzles;
mod typed;
