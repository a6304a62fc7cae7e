//! The pictures that stand for classes.

use std::fmt;

const SHAPES: [&str; 8] = ["circle", "square", "triangle", "diamond", "star", "cross", "hexagon", "wedge"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Animal {
    Cat,
    Dog,
    Bird,
    Fish,
    Rabbit,
    Frog,
}

impl Animal {
    pub const ALL: [Self; 6] = [Self::Cat, Self::Dog, Self::Bird, Self::Fish, Self::Rabbit, Self::Frog];

    /// The animal's name in links.
    pub fn id(self) -> &'static str {
        match self {
            Self::Cat => "cat",
            Self::Dog => "dog",
            Self::Bird => "bird",
            Self::Fish => "fish",
            Self::Rabbit => "rabbit",
            Self::Frog => "frog",
        }
    }
}

/// The picture on every item of one class. `Display` gives its name in links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Animal(Animal),
    /// Counted from 0. The first [`Mark::DRAWN_SHAPES`] have names, and the rest repeat them with dots.
    Shape(usize),
}

impl Mark {
    pub const DRAWN_SHAPES: usize = SHAPES.len();

    /// Every shape, without end.
    pub fn shapes() -> impl Iterator<Item = Self> {
        (0..).map(Self::Shape)
    }

    /// Every animal, and then every shape.
    pub fn animals() -> impl Iterator<Item = Self> {
        Animal::ALL.into_iter().map(Self::Animal).chain(Self::shapes())
    }

    /// The animal or drawn shape that has this name.
    pub fn named(name: &str) -> Option<Self> {
        let animal = Animal::ALL.into_iter().find(|animal| animal.id() == name).map(Self::Animal);
        animal.or_else(|| SHAPES.iter().position(|&shape| shape == name).map(Self::Shape))
    }

    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let number = || text.strip_prefix("class ")?.parse::<u8>().ok()?.checked_sub(1);
        Self::named(text).or_else(|| Some(Self::Shape(number()?.into())))
    }

    /// A class that is named after a mark gets that mark, and the others get the free shapes in turn.
    pub(super) fn assign(class_names: &[String]) -> Vec<Self> {
        let named: Vec<Option<Self>> = class_names.iter().map(|name| Self::named(name)).collect();
        let mut free = Self::shapes().filter(|&shape| !named.contains(&Some(shape)));
        named.iter().filter_map(|mark| mark.or_else(|| free.next())).collect()
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Animal(animal) => f.write_str(animal.id()),
            Self::Shape(index) => match SHAPES.get(index) {
                Some(name) => f.write_str(name),
                None => write!(f, "class {}", index + 1),
            },
        }
    }
}
