//! An exact Adjusted Rand Index, and the DOM-free parts of the lesson built on it.
//!
//! ```
//! let reference = ["x", "x", "x", "y", "y", "y", "z", "z"];
//! let clusters = [1, 1, 2, 2, 3, 3, 4, 4];
//! let terms = ari_lab::ari::compare(&reference, &clusters)?;
//! assert_eq!(terms.ari().to_string(), "4/9");
//! # Ok::<(), ari_lab::ari::Error>(())
//! ```

pub mod ari;
#[cfg(feature = "lesson")]
pub mod chance;
#[cfg(feature = "lesson")]
pub mod lab;
#[cfg(feature = "labels")]
pub mod labels;
#[cfg(feature = "lesson")]
pub mod messages;
#[cfg(feature = "methods")]
pub mod methods;
#[cfg(feature = "package")]
mod package;
#[cfg(feature = "lesson")]
pub mod plot;
#[cfg(feature = "lesson")]
pub mod quiz;
#[cfg(feature = "site")]
pub mod site;
#[cfg(feature = "ui")]
pub mod ui;
