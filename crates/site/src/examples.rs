//! Named examples, and the `{{example.quantity}}` placeholders that put their numbers into prose.

use crate::files;
use anyhow::{Context, Result, bail};
use ari_lab::ari::{Contingency, PairKind, Ratio, Score, Term, Value};
use lesson::chance::{Distribution, Opening};
use lesson::lab::{Lab, Link, ScoredLab};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Deserialize)]
struct Entry {
    table: Option<Vec<Vec<u32>>>,
    link: Option<String>,
}

pub struct Example {
    pub table: Contingency,
    /// `None` when it is too large for the lab.
    pub lab: Option<Lab>,
}

pub struct Examples(BTreeMap<String, Example>);

pub enum Piece<'a> {
    Text(&'a str),
    /// A number as it is shown, with its exact value if it is one of the page's terms.
    Number(&'a str, Option<(Term, Ratio)>),
}

impl Examples {
    pub fn load(root: &Path) -> Result<Self> {
        let path = root.join("content/examples.toml");
        let entries: BTreeMap<String, Entry> =
            toml::from_str(&files::read(&path)?).context("examples.toml")?;
        let example = |(id, entry)| {
            let example = Example::new(entry).with_context(|| format!("examples.toml: {id}"))?;
            Ok((id, example))
        };
        let mut examples: BTreeMap<String, Example> =
            entries.into_iter().map(example).collect::<Result<_>>()?;
        // These are the two clusterings of the opening figure.
        let opening = Opening::default();
        for (id, clusters) in [("guess", opening.guess(0)), ("k-means", opening.k_means())] {
            examples.insert(id.into(), Example { table: opening.table(&clusters), lab: None });
        }
        Ok(Self(examples))
    }

    pub fn get(&self, id: &str) -> Result<&Example> {
        self.0.get(id).with_context(|| format!("examples.toml has no “{id}”"))
    }

    /// Passes `text` to `write` piece by piece, with a number for each placeholder.
    pub(crate) fn fill(&self, mut text: &str, mut write: impl FnMut(Piece)) -> Result<()> {
        while let Some((before, rest)) = text.split_once("{{") {
            let (placeholder, after) = rest.split_once("}}").context("a {{placeholder}} is never closed")?;
            let (path, form) = placeholder.split_once(' ').unwrap_or((placeholder, ""));
            let (id, quantity) =
                path.split_once('.').with_context(|| format!("“{path}” should be example.quantity"))?;
            let value = self.get(id)?.quantity(quantity).with_context(|| format!("“{path}” has no value"))?;
            let shown = match (value, form) {
                (Value::Exact(value), "") => messages::short(value),
                (Value::Exact(value), "fraction") => messages::fraction(value),
                (Value::Exact(value), "percent") => messages::percent(value),
                (Value::Exact(value), "rough") => messages::decimal(value, 2),
                (Value::Approximate(value), "rough") => messages::rounded(value, 2),
                _ => bail!(
                    "“{path}” cannot be written as “{form}”; exact values take fraction, percent or rough"
                ),
            };
            let exact = if let Value::Exact(exact) = value { term(quantity).zip(Some(exact)) } else { None };
            write(Piece::Text(before));
            write(Piece::Number(&shown, exact));
            text = after;
        }
        write(Piece::Text(text));
        Ok(())
    }
}

fn term(symbol: &str) -> Option<Term> {
    Term::ALL.into_iter().find(|term| term.symbol() == symbol)
}

impl Example {
    fn new(Entry { table, link }: Entry) -> Result<Self> {
        match (table, link.as_deref().map(Link::parse)) {
            (Some(rows), None) => Ok(Self {
                table: Contingency::from_rows(&rows)?,
                lab: Lab::from_table(&rows).map(Lab::with_animals),
            }),
            (None, Some((Link { lab: Some(lab), .. }, _))) => {
                Ok(Self { table: ScoredLab::new(lab.clone()).table, lab: Some(lab) })
            }
            (None, Some((_, Some(fault)))) => bail!("its link has a fault: {fault:?}"),
            _ => bail!("give either a table or a link to a lab"),
        }
    }

    fn quantity(&self, name: &str) -> Option<Value> {
        if let Some(score) = Score::ALL.into_iter().find(|score| score.symbol() == name) {
            return self.table.score(score);
        }
        let terms = self.table.terms();
        let shuffles = || Distribution::exact(&self.table);
        let exact = match name {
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
        };
        exact.map(Value::Exact)
    }
}
