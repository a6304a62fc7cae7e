//! The lesson's logic and content, without a browser.

mod chance;
mod edits;
mod links;
mod typed;
