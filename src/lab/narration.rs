//! The lab in words: what is lit, what the last edit did, and why the score is what it is.

use super::LabState;
use crate::components::use_concealment;
use crate::components::wording::{class_name, cluster_name, name_error};
use ari_lab::ari::{PairKind, Ratio, Term, Terms};
use leptos::prelude::*;
use lesson::lab::{Edit, EditError, Event, Highlight, MAX_ITEMS, ScoredLab};
use messages::{percent, short, t};
use std::cmp::Ordering;

/// A longer list of pairs ends in an ellipsis.
const MAX_LISTED_PAIRS: usize = 7;

#[component]
pub fn Narration(
    state: LabState,
    /// What to say before anything has happened.
    #[prop(default = t!("lab-how-to-move"))]
    prompt: String,
) -> impl IntoView {
    let concealment = use_concealment();
    let sentence = move || {
        let (lab, shows_results) = (state.lab.get(), !concealment.hides_any());
        match (state.highlight.get().filter(|_| shows_results), state.history().read().event()) {
            (Some(highlight), _) => describe(highlight, &lab),
            (None, Some(event)) => narrate(event, &lab, shows_results),
            (None, None) => prompt.clone(),
        }
    };
    view! { <p class="narration" role="status">{sentence}</p> }
}

fn narrate(event: &Event, lab: &ScoredLab, shows_results: bool) -> String {
    let (action, before) = match event {
        Event::Refused(error) => return refusal(error),
        Event::Undone { before } => (t!("lab-undone"), before),
        Event::Redone { before } => (t!("lab-redone"), before),
        Event::Edited { edit, before } => (action(edit, before, lab), before),
    };
    let (old, new) = (before.terms.ari(), lab.terms.ari());
    if !shows_results {
        return action;
    }
    match new.cmp(&old) {
        Ordering::Equal => t!("lab-score-stays", action = action, score = short(new)),
        Ordering::Greater => t!("lab-score-rises", action = action, old = short(old), new = short(new)),
        Ordering::Less => t!("lab-score-falls", action = action, old = short(old), new = short(new)),
    }
}

fn action(edit: &Edit, before: &ScoredLab, after: &ScoredLab) -> String {
    match *edit {
        Edit::Move { item, .. } => {
            t!("lab-moved", item = after.name(item), cluster = cluster_name(after, after.cluster(item)))
        }
        Edit::Reclass { item, .. } => {
            t!("lab-reclassed", item = after.name(item), class = class_name(after, after.class(item)))
        }
        Edit::Add { like } => t!("lab-added", item = after.name(after.size() - 1), other = after.name(like)),
        Edit::Remove { item } => t!("lab-removed", item = before.name(item)),
        Edit::SwapSides => t!("lab-swapped"),
        Edit::Rename { .. } => t!("lab-renamed"),
        Edit::Load(_) => t!("lab-loaded"),
    }
}

pub fn refusal(error: &EditError) -> String {
    match error {
        EditError::Gone => t!("lab-gone"),
        EditError::AloneInCluster { item } => t!("lab-alone-in-cluster", item = item),
        EditError::AloneInClass { item } => t!("lab-alone-in-class", item = item),
        EditError::Full => t!("lab-full", most = MAX_ITEMS),
        EditError::LastItem => t!("lab-last-item"),
        EditError::BadName(error) => name_error(*error),
        EditError::NameTaken { name } => t!("name-taken", name = name),
    }
}

fn describe(highlight: Highlight, lab: &ScoredLab) -> String {
    let pairs = highlight.pairs(lab);
    let count = pairs.len();
    let names = pairs.iter().take(MAX_LISTED_PAIRS).map(|&(x, y)| format!("{}–{}", lab.name(x), lab.name(y)));
    let list = names
        .chain((count > MAX_LISTED_PAIRS).then(|| "…".into()))
        .collect::<Vec<_>>()
        .join(&t!("list-separator"));
    match highlight {
        Highlight::Item(item) => {
            let matched = pairs.iter().filter(|&&pair| lab.kind(pair) == PairKind::TruePositive).count();
            t!("lit-item", item = lab.name(item), count = count, matched = matched)
        }
        Highlight::Pair(pair) => t!("lit-pair", pair = list, kind = kind_name(lab.kind(pair))),
        Highlight::Kind(kind) => t!("lit-kind", kind = kind_name(kind), count = count, pairs = list),
        Highlight::Cell { .. } => t!("lit-cell", count = count, pairs = list),
        Highlight::Cluster(row) => {
            t!("lit-cluster", cluster = cluster_name(lab, row), count = count, pairs = list)
        }
        Highlight::Class(column) => {
            t!("lit-class", class = class_name(lab, column), count = count, pairs = list)
        }
        Highlight::Term(Term::E) => t!("lit-e", a = lab.terms.a(), b = lab.terms.b(), t = lab.terms.t()),
        Highlight::Term(Term::M) => t!("lit-m", a = lab.terms.a(), b = lab.terms.b()),
        Highlight::Term(term) => t!("lit-term", term = term.symbol(), count = count, pairs = list),
    }
}

pub fn kind_name(kind: PairKind) -> String {
    match kind {
        PairKind::TruePositive => t!("kind-both"),
        PairKind::FalsePositive => t!("kind-cluster-only"),
        PairKind::FalseNegative => t!("kind-class-only"),
        PairKind::TrueNegative => t!("kind-neither"),
    }
}

/// Why the score is what it is.
pub fn explanation(terms: &Terms) -> String {
    let (ari, s, e) = (terms.ari(), terms.s(), short(terms.e()));
    if terms.is_degenerate() {
        t!("why-degenerate")
    } else if ari == Ratio::ONE {
        t!("why-perfect")
    } else if terms.a() == 0 || terms.b() == 0 {
        t!("why-no-pairs")
    } else if ari == Ratio::ZERO {
        t!("why-luck", s = s)
    } else if ari < Ratio::ZERO {
        t!("why-negative", s = s, e = e)
    } else {
        t!("why-between", s = s, e = e, m = short(terms.m()), share = percent(ari))
    }
}
