//! Named examples, and the `{{example.quantity}}` placeholders that put their numbers into prose.

use super::{Result, at, read};
use crate::ari::{Contingency, PairKind, Ratio, Term};
use crate::chance::Distribution;
use crate::lab::{Lab, Link, Picture};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    title: String,
    table: Option<Vec<Vec<u32>>>,
    link: Option<String>,
}

pub struct Example {
    pub title: String,
    pub table: Contingency,
    /// `None` when it is too large for the lab.
    pub lab: Option<Lab>,
}

pub struct Examples(BTreeMap<String, Example>);

impl Examples {
    pub fn load(root: &Path) -> Result<Self> {
        let path = root.join("src/content/examples.toml");
        let entries: BTreeMap<String, Entry> = toml::from_str(&read(&path)?).map_err(at(&path))?;
        let example = |(id, entry)| {
            Example::new(entry)
                .map_err(|fault| at(&path)(format!("{id}: {fault}")))
                .map(|example| (id, example))
        };
        entries.into_iter().map(example).collect::<Result<_>>().map(Self)
    }

    pub fn get(&self, id: &str) -> Result<&Example> {
        self.0.get(id).ok_or_else(|| format!("examples.toml has no “{id}”"))
    }

    /// Replaces each placeholder in `text`. `set` gets the plain pieces and the numbers, a number with
    /// its exact value if it is one of the page's terms.
    pub fn fill(&self, mut text: &str, mut set: impl FnMut(&str, Option<(Term, Ratio)>)) -> Result<()> {
        while let Some((before, rest)) = text.split_once("{{") {
            let (placeholder, after) = rest.split_once("}}").ok_or("a {{placeholder}} is never closed")?;
            let (path, format) = placeholder.split_once(' ').unwrap_or((placeholder, ""));
            let (id, quantity) =
                path.split_once('.').ok_or_else(|| format!("“{path}” should be example.quantity"))?;
            let value = self.get(id)?.quantity(quantity).ok_or_else(|| format!("“{path}” has no value"))?;
            let shown = match format {
                "" => value.short(),
                "fraction" => value.fraction(),
                "percent" => value.percent(),
                "rough" => value.decimal(2),
                _ => return Err(format!("“{format}” should be fraction, percent or rough")),
            };
            set(before, None);
            set(&shown, term(quantity).map(|term| (term, value)));
            text = after;
        }
        set(text, None);
        Ok(())
    }
}

fn term(symbol: &str) -> Option<Term> {
    Term::ALL.into_iter().find(|term| term.symbol() == symbol)
}

impl Example {
    fn new(Entry { title, table, link }: Entry) -> Result<Self> {
        match (table, link.as_deref().map(Link::parse)) {
            (Some(rows), None) => {
                let table = Contingency::from_rows(&rows).map_err(|error| error.to_string())?;
                Ok(Self { title, table, lab: Lab::from_table(&rows) })
            }
            (None, Some((Link { lab: Some(lab), .. }, _))) => {
                Ok(Self { title, table: Picture::of(lab.clone()).table, lab: Some(lab) })
            }
            (None, Some((_, Some(fault)))) => Err(fault),
            _ => Err("give either a table or a link to a lab state".into()),
        }
    }

    fn quantity(&self, name: &str) -> Option<Ratio> {
        let terms = self.table.terms();
        let shuffles = || Distribution::exact(&self.table);
        match name {
            "agreements" => Some(terms.agreements().into()),
            "expected-RI" => terms.expected_ri(),
            "variance" => self.table.variance_of_s(),
            "arrangements" => Some(Ratio::whole(shuffles()?.total() as i128)),
            "luck-does-as-well" => shuffles().and_then(|all| all.share(all.at_least(terms.s()))),
            "best-S" => shuffles()?.counts().last().map(|(s, _)| s.into()),
            _ => match PairKind::ALL.into_iter().find(|kind| kind.symbol() == name) {
                Some(kind) => Some(terms.count(kind).into()),
                None => terms.get(term(name)?),
            },
        }
    }
}
