use plotters::style::RGBColor;
use serde::{Deserialize, Serialize};

/// A colour by role. The style sheet gives each role its value, so charts follow the theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ink {
    Text,
    /// Secondary marks, RI and noise.
    Muted,
    Grid,
    /// A light fill behind other marks.
    Wash,
    S,
    E,
    /// The colour of the group with this index; colours repeat after [`Ink::GROUPS`].
    Group(u8),
}

impl Ink {
    pub const GROUPS: u8 = 7;
    pub(super) const TOKENS: [&str; 13] =
        ["text", "muted", "grid", "wash", "S", "E", "g0", "g1", "g2", "g3", "g4", "g5", "g6"];

    /// The name of the CSS custom property, without its dashes.
    pub fn token(self) -> &'static str {
        Self::TOKENS[self.index() as usize]
    }

    /// A stand-in that plotters can write and the backend then swaps for the custom property.
    pub(super) fn placeholder(self) -> RGBColor {
        RGBColor(0, 0, self.index())
    }

    fn index(self) -> u8 {
        match self {
            Self::Text => 0,
            Self::Muted => 1,
            Self::Grid => 2,
            Self::Wash => 3,
            Self::S => 4,
            Self::E => 5,
            Self::Group(index) => 6 + index % Self::GROUPS,
        }
    }
}
