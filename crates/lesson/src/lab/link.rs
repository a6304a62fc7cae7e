//! What an address holds. docs/page-contract.md describes it, and what it means must never change.

use super::query::{LAB_KEYS, Query};
use super::{Lab, NameError, Preset};

/// This is above the longest link that the lab can write.
const MAX_QUERY_LENGTH: usize = 150_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Lesson,
    Practice,
    Methods,
    Calculator,
    Teach,
    Present,
    Embed,
    Worksheet,
}

impl View {
    pub const ALL: [Self; 8] = [
        Self::Lesson,
        Self::Practice,
        Self::Methods,
        Self::Calculator,
        Self::Teach,
        Self::Present,
        Self::Embed,
        Self::Worksheet,
    ];

    /// The view's name in links.
    pub fn id(self) -> &'static str {
        match self {
            Self::Lesson => "lesson",
            Self::Practice => "practice",
            Self::Methods => "methods",
            Self::Calculator => "calculator",
            Self::Teach => "teach",
            Self::Present => "present",
            Self::Embed => "embed",
            Self::Worksheet => "worksheet",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|view| view.id() == id)
    }
}

/// The first rule that a link breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    Repeated {
        key: String,
    },
    UnknownView {
        value: String,
    },
    UnknownPreset {
        value: String,
    },
    BadSeed {
        value: String,
    },
    TooManyItems {
        key: &'static str,
        count: usize,
    },
    /// `position` is counted from 1.
    BadName {
        key: &'static str,
        position: usize,
        error: NameError,
    },
    PresetAndLabels,
    Missing {
        key: &'static str,
        given: &'static str,
    },
    UnequalLengths {
        reference: usize,
        clusters: usize,
    },
    /// `items`, `classes`, `pictures` or `order` does not list each of its items or groups once.
    BadList {
        key: &'static str,
    },
}

/// Everything that an address can hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub lab: Option<Lab>,
    /// With none, the rest of the address decides which view opens.
    pub view: Option<View>,
    /// The seed of a problem or a worksheet. The Random preset carries its own.
    pub seed: Option<u64>,
    /// The other parameters, each of which is read by the view that uses it.
    others: Vec<(String, String)>,
}

impl Link {
    pub fn to_lab(lab: Lab) -> Self {
        Self { lab: Some(lab), ..Self::default() }
    }

    /// Reads what it can, and names the first fault. A link with a fault has no lab.
    pub fn parse(query: &str) -> (Self, Option<LinkError>) {
        let query = query.strip_prefix('?').unwrap_or(query);
        if query.len() > MAX_QUERY_LENGTH {
            return (Self::default(), Some(LinkError::TooLong));
        }
        let query = Query::parse(query);
        let mut link = Self::default();
        let is_other = |key: &str| !LAB_KEYS.contains(&key) && key != "view" && key != "seed";
        for (key, value) in query.pairs().filter(|(key, _)| is_other(key)) {
            link.set(key, Some(value));
        }
        let fault = link.read(&query).err();
        (link, fault)
    }

    fn read(&mut self, query: &Query) -> Result<(), LinkError> {
        let view = |id| View::from_id(id).ok_or_else(|| LinkError::UnknownView { value: excerpt(id) });
        self.view = query.get("view")?.map(view).transpose()?;
        let seed = |text: &str| text.parse().map_err(|_| LinkError::BadSeed { value: excerpt(text) });
        let seed = query.get("seed")?.map(seed).transpose()?;
        self.seed = seed.filter(|_| self.uses_seed());
        for key in ["problem", "data", "method", "slide", "results"] {
            query.get(key)?;
        }
        self.lab = query.lab(seed)?;
        Ok(())
    }

    /// A parameter that a view reads for itself.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.others.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    /// Sets a parameter. `None` or an empty value removes it.
    pub fn set(&mut self, key: &str, value: Option<impl ToString>) {
        let value = value.map(|value| value.to_string()).filter(|value| !value.is_empty());
        match (self.others.iter().position(|(known, _)| known == key), value) {
            (Some(index), Some(value)) => self.others[index].1 = value,
            (Some(index), None) => drop(self.others.remove(index)),
            (None, Some(value)) => self.others.push((key.into(), value)),
            (None, None) => {}
        }
    }

    /// This link with the parameters of `other` in place of its own. The lab stays unless `other` has one.
    pub fn merged(mut self, other: Self) -> Self {
        other.others.iter().for_each(|(key, value)| self.set(key, Some(value)));
        Self {
            lab: other.lab.or(self.lab),
            view: other.view.or(self.view),
            seed: other.seed.or(self.seed),
            ..self
        }
    }

    fn uses_seed(&self) -> bool {
        self.view == Some(View::Worksheet) || self.get("problem").is_some()
    }

    /// The query with its `?`, or nothing when the link is empty.
    pub fn query(&self) -> String {
        let mut query = Query::default();
        let mut seed = self.seed.filter(|_| self.uses_seed());
        if let Some(lab) = &self.lab {
            // A link has one seed. When a problem needs it, the shuffle is written out as labels.
            let preset = lab.preset().filter(|preset| match *preset {
                Preset::Random { seed: preset_seed } if self.uses_seed() => seed == Some(preset_seed),
                Preset::Random { seed: preset_seed } => seed.replace(preset_seed).is_none(),
                _ => true,
            });
            match preset {
                Some(preset) => query.push("preset", preset.id()),
                None => query.push_lab(lab),
            }
        }
        let (before, after): (Vec<_>, Vec<_>) = self.others.iter().partition(|(key, _)| key == "problem");
        before.into_iter().for_each(|(key, value)| query.push(key, value));
        if let Some(seed) = seed {
            query.push("seed", &seed.to_string());
        }
        if let Some(view) = self.view {
            query.push("view", view.id());
        }
        after.into_iter().for_each(|(key, value)| query.push(key, value));
        query.to_string()
    }
}

/// The start of a faulty value, short enough to show in a message.
pub(super) fn excerpt(value: &str) -> String {
    value.chars().take(40).collect()
}
