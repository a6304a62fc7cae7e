//! The Leptos app, which is the only layer that knows the DOM or chooses words.

pub mod address;
pub mod browser;
pub mod components;
pub mod lab;
pub mod questions;
mod start;
pub mod views;
pub mod worker;

pub use start::{prerender, start};
