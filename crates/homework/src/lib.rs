//! Homework for a class: many versions of a problem, written out for a course system or for paper.
//!
//! An [`Assignment`] deals the problems. The app puts them into words, which makes a [`Bank`], and each
//! format's module writes a bank out. Numbers that a program will read always have a point and a hyphen,
//! whatever the language of the words.

mod assignment;
mod bank;
pub mod canvas;
mod html;
pub mod key;
pub mod latex;
pub mod moodle;
mod number;
mod versions;

pub use assignment::{Assignment, Difficulty, MAX_VERSIONS, Size};
pub use bank::{Answer, Bank, Choice, Group, KnownMistake, Part, Question, Row, Table};
pub use number::{TOLERANCE, tolerance};
