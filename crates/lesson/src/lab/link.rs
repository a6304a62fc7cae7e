//! The query string. docs/page-contract.md describes it; what it means must never change.

use super::names::checked;
use super::{ITEM_NAMES, Item, Lab, MOST_ITEMS, Preset};
use ari_lab::ari::Error;
use form_urlencoded::byte_serialize;

/// Above the longest link that the lab can write.
const LONGEST_QUERY: usize = 50_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Lesson,
    Present,
    Embed,
    Worksheet,
}

impl View {
    const ALL: [Self; 4] = [Self::Lesson, Self::Present, Self::Embed, Self::Worksheet];

    pub fn id(self) -> &'static str {
        ["lesson", "present", "embed", "worksheet"][self as usize]
    }
}

/// Everything that an address can hold. Empty text means "not given".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub lab: Option<Lab>,
    pub view: View,
    /// The seed of the problem or worksheet. The Random preset carries its own.
    pub seed: Option<u64>,
    /// Counted from 1.
    pub slide: Option<u64>,
    /// Whether the slides open with their results hidden.
    pub hides_results: bool,
    pub problem: String,
    pub data: String,
    pub method: String,
}

impl Link {
    /// Reads what it can, and names the first fault. Unknown parameters, such as trackers, are ignored.
    pub fn parse(query: &str) -> (Self, Option<String>) {
        let query = query.strip_prefix('?').unwrap_or(query);
        if query.len() > LONGEST_QUERY {
            return (
                Self::default(),
                Some(format!("it is too long; the lab holds at most {MOST_ITEMS} items")),
            );
        }
        let parameters = Parameters(form_urlencoded::parse(query.as_bytes()).into_owned().collect());
        let mut link = Self::default();
        let faults = [link.read_place(&parameters), parameters.lab().map(|lab| link.lab = lab)];
        let fault = faults.into_iter().find_map(Result::err);
        link.lab = link.lab.filter(|_| fault.is_none());
        (link, fault)
    }

    fn read_place(&mut self, parameters: &Parameters) -> Result<(), String> {
        if let Some(id) = parameters.get("view")? {
            let view = View::ALL.into_iter().find(|view| view.id() == id);
            self.view = view.ok_or_else(|| unknown("view", id, "present, embed or worksheet"))?;
        }
        for (field, key) in
            [(&mut self.problem, "problem"), (&mut self.data, "data"), (&mut self.method, "method")]
        {
            *field = parameters.get(key)?.unwrap_or_default().into();
        }
        self.seed = parameters.number("seed")?.filter(|_| self.uses_seed());
        self.hides_results = parameters.get("results")? == Some("hidden");
        self.slide = parameters.number("slide")?;
        Ok(())
    }

    pub fn names_algorithm(&self) -> bool {
        !self.data.is_empty() || !self.method.is_empty()
    }

    /// The id of the figure that shows what this link names.
    pub fn subject(&self) -> Option<&'static str> {
        let subjects = [
            (!self.problem.is_empty(), "figure-practice"),
            (self.names_algorithm(), "figure-algorithms"),
            (self.lab.is_some(), "figure-lab"),
        ];
        subjects.into_iter().find_map(|(is_named, id)| is_named.then_some(id))
    }

    fn uses_seed(&self) -> bool {
        self.view == View::Worksheet || !self.problem.is_empty()
    }

    /// With its `?`, or empty when there is nothing to hold.
    pub fn query(&self) -> String {
        let mut parts = Vec::new();
        let mut put = |key: &str, values: &mut dyn Iterator<Item = &str>| {
            let encoded: Vec<String> =
                values.map(|value| byte_serialize(value.as_bytes()).collect()).collect();
            if encoded.iter().any(|value| !value.is_empty()) {
                parts.push(format!("{key}={}", encoded.join(",")));
            }
        };
        let mut seed = self.seed.filter(|_| self.uses_seed());
        if let Some(lab) = &self.lab {
            // There is one `seed`; when a problem needs it, the shuffle is spelled out.
            let preset = lab.preset.filter(|preset| match *preset {
                Preset::Random { seed: own } => *seed.get_or_insert(own) == own,
                _ => true,
            });
            if let Some(preset) = preset {
                put("preset", &mut [preset.id()].into_iter());
            } else {
                put("reference", &mut lab.items.iter().map(|item| item.class.as_str()));
                put("clusters", &mut lab.items.iter().map(|item| item.cluster.as_str()));
                if lab.items.iter().enumerate().any(|(index, item)| item.name != index) {
                    put("items", &mut lab.items.iter().map(|item| ITEM_NAMES[item.name]));
                }
            }
        }
        let [seed, slide] =
            [seed, self.slide].map(|number| number.map_or_else(String::new, |number| number.to_string()));
        let view = if self.view == View::Lesson { "" } else { self.view.id() };
        let rest = [
            ("problem", &*self.problem),
            ("seed", &seed),
            ("data", &self.data),
            ("method", &self.method),
            ("view", view),
            ("slide", &slide),
            ("results", if self.hides_results { "hidden" } else { "" }),
        ];
        for (key, value) in rest {
            put(key, &mut [value].into_iter());
        }
        if parts.is_empty() { String::new() } else { format!("?{}", parts.join("&")) }
    }

    pub fn to_lab(lab: Lab) -> Self {
        Self { lab: Some(lab), ..Self::default() }
    }
}

struct Parameters(Vec<(String, String)>);

impl Parameters {
    fn get(&self, key: &str) -> Result<Option<&str>, String> {
        let mut values = self.0.iter().filter(|(name, _)| name == key).map(|(_, value)| value.as_str());
        let first = values.next();
        if values.any(|other| Some(other) != first) {
            Err(format!("it gives “{key}” twice"))
        } else {
            Ok(first)
        }
    }

    fn number(&self, key: &str) -> Result<Option<u64>, String> {
        let parse = |text: &str| {
            text.parse().map_err(|_| unknown(key, text, "a whole number from 0 up, of at most 19 digits"))
        };
        self.get(key)?.map(parse).transpose()
    }

    fn list(&self, key: &str) -> Result<Option<Vec<String>>, String> {
        let Some(text) = self.get(key)? else { return Ok(None) };
        let count = text.split(',').count();
        if count > MOST_ITEMS {
            return Err(format!("“{key}” lists {count} items, and the lab holds at most {MOST_ITEMS}"));
        }
        let label = |(index, label): (usize, &str)| {
            checked(label).map_err(|fault| format!("label {} of “{key}” {fault}", index + 1))
        };
        text.split(',').enumerate().map(label).collect::<Result<_, _>>().map(Some)
    }

    fn lab(&self) -> Result<Option<Lab>, String> {
        match (self.list("reference")?, self.list("clusters")?, self.get("preset")?) {
            (None, None, None) => Ok(None),
            (None, None, Some(id)) => self.preset(id).map(|preset| Some(preset.lab())),
            (Some(classes), Some(clusters), None) => self.labelled(classes, clusters).map(Some),
            (_, _, Some(_)) => Err("it gives both a preset and labels".into()),
            (Some(_), None, _) => Err("it gives “reference” without “clusters”".into()),
            (None, Some(_), _) => Err("it gives “clusters” without “reference”".into()),
        }
    }

    fn preset(&self, id: &str) -> Result<Preset, String> {
        let preset = Preset::ALL.into_iter().find(|preset| preset.id() == id);
        match preset.ok_or_else(|| unknown("preset", id, "fixture, singletons, random or perfect"))? {
            Preset::Random { seed } => Ok(Preset::Random { seed: self.number("seed")?.unwrap_or(seed) }),
            other => Ok(other),
        }
    }

    fn labelled(&self, classes: Vec<String>, clusters: Vec<String>) -> Result<Lab, String> {
        Error::check_lengths(classes.len(), clusters.len()).map_err(|error| format!("it has {error}"))?;
        let names: Vec<usize> = match self.list("items")? {
            None => (0..classes.len()).collect(),
            Some(given) => {
                given.iter().filter_map(|name| ITEM_NAMES.iter().position(|known| known == name)).collect()
            }
        };
        if names.len() != classes.len()
            || (1..names.len()).any(|index| names[..index].contains(&names[index]))
        {
            return Err("“items” must name each item once, with the lab’s own names".into());
        }
        let item = |(name, (class, cluster))| Item { name, class, cluster };
        Ok(Lab {
            items: names.into_iter().zip(classes.into_iter().zip(clusters)).map(item).collect(),
            preset: None,
        })
    }
}

fn unknown(key: &str, value: &str, expected: &str) -> String {
    let shown: String = value.chars().take(40).collect();
    format!("“{key}” is “{shown}”, but must be {expected}")
}
