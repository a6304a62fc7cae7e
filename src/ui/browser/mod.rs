//! Dealings with the browser that are not views.

pub mod address;
pub mod dom;
pub mod glide;
pub mod questions;
pub mod slides;
