use super::Lab;
use crate::chance::SeededRng;

/// Four ways to sort the lesson's eight photos.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Fixture,
    Singletons,
    Random { seed: u64 },
    Perfect,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Fixture, Self::Singletons, Self::Random { seed: 3 }, Self::Perfect];

    /// The preset's name in links.
    pub fn id(self) -> &'static str {
        match self {
            Self::Fixture => "fixture",
            Self::Singletons => "singletons",
            Self::Random { .. } => "random",
            Self::Perfect => "perfect",
        }
    }

    pub fn lab(self) -> Lab {
        let mut clusters = match self {
            Self::Fixture | Self::Random { .. } => [0, 0, 1, 1, 2, 2, 3, 3],
            Self::Singletons => [0, 1, 2, 3, 4, 5, 6, 7],
            Self::Perfect => [2, 2, 2, 0, 0, 0, 1, 1],
        };
        if let Self::Random { seed } = self {
            SeededRng::new(seed).shuffle(&mut clusters);
        }
        Lab { preset: Some(self), ..Lab::numbered(&[0, 0, 0, 1, 1, 1, 2, 2], &clusters).with_animals() }
    }
}
