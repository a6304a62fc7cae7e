//! An exact Adjusted Rand Index, and its relatives.
//!
//! ```
//! let reference = ["x", "x", "x", "y", "y", "y", "z", "z"];
//! let clusters = [1, 1, 2, 2, 3, 3, 4, 4];
//! let terms = ari_lab::ari::compare(&reference, &clusters)?;
//! assert_eq!(terms.ari().to_string(), "4/9");
//! # Ok::<(), ari_lab::ari::Error>(())
//! ```

#![deny(missing_docs)]

pub mod ari;
