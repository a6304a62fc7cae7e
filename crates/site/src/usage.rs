//! Checks each `t!(…)` in the source, and each `t("…")` in the page's template, against the catalogue.

use crate::{Build, Language, VIEWS, files};
use anyhow::{Result, anyhow, bail};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::path::Path;

/// The folders whose code may use messages.
const SOURCES: [&str; 3] = ["src", "crates/site/src", "crates/messages/src"];

struct Use {
    id: String,
    arguments: BTreeSet<String>,
}

/// An unused message stops only a release, so that one can be written before its code.
pub fn check(root: &Path, english: &Language, build: Build) -> Result<()> {
    let template = files::read(&root.join("index.html"))?;
    let mut unused: BTreeSet<&String> = english.catalogue.0.keys().collect();
    unused.retain(|id| !template.contains(&format!("\"{id}\"")));
    let mut faults = Vec::new();
    for folder in SOURCES {
        for path in files::find(&root.join(folder), "rs")? {
            let view = VIEWS.into_iter().find(|view| path.starts_with(root.join("src/views").join(view)));
            let tokens =
                files::read(&path)?.parse().map_err(|error| anyhow!("{}: {error}", path.display()))?;
            for Use { id, arguments } in uses(tokens) {
                unused.remove(&id);
                let fault = match english.catalogue.0.get(&id) {
                    None => "is missing".into(),
                    Some(message) if message.placeholders != arguments => {
                        format!("takes {:?}, but is given {arguments:?}", message.placeholders)
                    }
                    // Teach and the site build hold every message.
                    Some(message)
                        if folder == "src"
                            && view != Some("teach")
                            && message.view.is_some_and(|only| Some(only) != view) =>
                    {
                        "belongs to another view".into()
                    }
                    Some(_) => continue,
                };
                faults.push(format!("{}: the message “{id}” {fault}", path.display()));
            }
        }
    }
    let unused = unused.into_iter().map(|id| format!("the message “{id}” is never used"));
    match build {
        Build::Release(_) => faults.extend(unused),
        Build::Preview { .. } => unused.for_each(|warning| eprintln!("warning: {warning}")),
    }
    if !faults.is_empty() {
        bail!(faults.join("\n"));
    }
    Ok(())
}

fn uses(tokens: TokenStream) -> Vec<Use> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut found = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if matches!(&tokens[..index], [.., TokenTree::Ident(name), bang] if name == "t" && is(bang, '!')) {
            found.extend(call(&group.stream().into_iter().collect::<Vec<_>>()));
        }
        found.extend(uses(group.stream()));
    }
    found
}

fn call(tokens: &[TokenTree]) -> Option<Use> {
    let name = |window: &[TokenTree]| match window {
        [comma, TokenTree::Ident(name), equals] if is(comma, ',') && is(equals, '=') => {
            Some(name.to_string())
        }
        _ => None,
    };
    let id = tokens.first()?.to_string().trim_matches('"').into();
    Some(Use { id, arguments: tokens.windows(3).filter_map(name).collect() })
}

fn is(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}
