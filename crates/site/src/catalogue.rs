//! A language's Fluent files, read for checking and for splitting among the views.

use crate::{VIEWS, files};
use anyhow::{Result, anyhow, bail};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource};
use fluent_syntax::{parser, serializer};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

pub struct Message {
    /// The view that alone loads this message. Every view loads one that has none.
    pub view: Option<&'static str>,
    pub placeholders: BTreeSet<String>,
    /// The message as Fluent, without its comment.
    pub source: String,
}

pub struct Catalogue(pub BTreeMap<String, Message>);

impl Catalogue {
    /// A file whose name starts with a view's name belongs to that view.
    pub fn load(folder: &Path) -> Result<Self> {
        let mut messages = BTreeMap::new();
        for path in files::find(folder, "ftl")? {
            let view = VIEWS.into_iter().find(|&view| files::stem(&path).split('-').next() == Some(view));
            let text = files::read(&path)?;
            let resource = parser::parse_runtime(text.as_str()).map_err(|(_, errors)| {
                let line = text.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
                anyhow!("{}:{line}: {}", path.display(), errors[0])
            })?;
            for entry in resource.body {
                let Entry::Message(message) = &entry else {
                    bail!("{}: only plain messages are supported, and no terms", path.display());
                };
                let (id, mut placeholders) = (message.id.name, BTreeSet::new());
                message.value.iter().for_each(|pattern| collect_placeholders(pattern, &mut placeholders));
                let source = serializer::serialize(&Resource { body: vec![entry] });
                if messages.insert(id.to_owned(), Message { view, placeholders, source }).is_some() {
                    bail!("{}: the message “{id}” is defined twice", path.display());
                }
            }
        }
        Ok(Self(messages))
    }

    /// The messages that one view needs, or with no view all of them.
    pub fn source(&self, view: Option<&str>) -> String {
        let is_needed = |message: &&Message| view.is_none() || message.view.is_none() || message.view == view;
        self.0.values().filter(is_needed).map(|message| message.source.as_str()).collect()
    }
}

fn collect_placeholders(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name.into());
        }
        variants.iter().for_each(|variant| collect_placeholders(&variant.value, names));
    }
}
