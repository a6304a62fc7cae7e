//! The versions that an assignment deals, and each format read back.

mod canvas;
mod key;
mod latex;
mod moodle;
mod sample;
mod versions;
