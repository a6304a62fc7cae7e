use super::Ink;
use serde::{Deserialize, Serialize};

/// A drawn plot area and the words around it. The page sets the words as HTML, so that they keep the
/// reader's text size while the marks stretch to fit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    /// Marks only. It never holds text, so it is safe to insert as markup.
    pub svg: String,
    pub x: Axis,
    pub y: Axis,
    pub notes: Vec<Note>,
    /// What the chart shows, for readers who cannot see it.
    pub description: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Axis {
    pub title: String,
    pub ticks: Vec<Tick>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tick {
    /// Thousandths of the plot area, from its left or top edge.
    pub at: i32,
    pub text: String,
}

/// A label that sits just above a point of the plot area.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    /// Thousandths of the plot area, from its left and top edges.
    pub at: (i32, i32),
    pub text: String,
    pub ink: Ink,
}
