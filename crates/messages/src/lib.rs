//! The message catalogue, and numbers as the reader's language writes them.
//!
//! Messages are Fluent files under `content/`. The site build checks every use of [`t!`] against them.

mod catalogue;
mod numbers;

pub use catalogue::{Argument, InvalidCatalogue, install, message};
pub use fluent_bundle::FluentValue;
pub use numbers::{count, decimal, fraction, percent, rounded, short};

/// The message with this id, in the installed language: `t!("rows-left-out", count = 3)`.
#[macro_export]
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message($id, &[$((stringify!($name), $crate::Argument::to_fluent(&$value))),*])
    };
}
