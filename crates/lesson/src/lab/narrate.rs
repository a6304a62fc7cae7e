//! The line that says what an edit did.

use super::{Edit, Picture};
use ari_lab::ari::{PairKind, Term};

pub fn edit(edit: &Edit, before: &Picture, after: &Picture) -> String {
    let last = after.size() - 1;
    let action = match *edit {
        Edit::Move { item, .. } => {
            format!("{} moved to cluster {}.", after.name(item), after.lab.items[item].cluster)
        }
        Edit::Reclass { item, .. } => {
            format!("{} is now in class {}.", after.name(item), after.lab.items[item].class)
        }
        Edit::Add { like } => format!("Added {} beside {}.", after.name(last), after.name(like)),
        Edit::Remove { item } => format!("Removed {}.", before.name(item)),
        Edit::SwapSides => "Clusters and classes swapped, so A and B trade places.".into(),
        Edit::Rename { .. } | Edit::RenameAll => "Renamed. Every pair is as it was.".into(),
        Edit::Load(ref lab) => {
            format!("Loaded {}.", lab.preset.map_or("the example", |preset| preset.title()))
        }
    };
    let pairs = match edit {
        Edit::Move { .. } | Edit::Add { .. } | Edit::Remove { .. } => {
            pair_changes(before, after, PairKind::FalsePositive)
        }
        Edit::Reclass { .. } => pair_changes(before, after, PairKind::FalseNegative),
        _ => String::new(),
    };
    format!("{action}{pairs} {}", score_changes(before, after))
}

pub fn score_changes(before: &Picture, after: &Picture) -> String {
    let change = |term: Term| {
        let [old, new] = [before, after]
            .map(|picture| picture.terms.get(term).map_or_else(String::new, |value| value.short()));
        let symbol = term.symbol();
        if old == new { format!("{symbol} stays {new}") } else { format!("{symbol} {old} → {new}") }
    };
    [Term::S, Term::E, Term::Ari].map(change).join(", ") + "."
}

/// `one_sided` is the kind of pair that only the edited side joins.
fn pair_changes(before: &Picture, after: &Picture, one_sided: PairKind) -> String {
    let side = if one_sided == PairKind::FalsePositive { "cluster" } else { "class" };
    let joins = |picture: &Picture, pair| [PairKind::TruePositive, one_sided].contains(&picture.kind(pair));
    let only_in = |here: &Picture, there: &Picture| -> String {
        let places: Vec<Option<usize>> = here
            .lab
            .items
            .iter()
            .map(|item| there.lab.items.iter().position(|other| other.name == item.name))
            .collect();
        let joined_there =
            |(x, y): (usize, usize)| places[x].zip(places[y]).is_some_and(|pair| joins(there, pair));
        let pairs: Vec<_> = here.pairs().filter(|&pair| joins(here, pair) && !joined_there(pair)).collect();
        let in_s = pairs.iter().filter(|&&pair| here.kind(pair) == PairKind::TruePositive).count();
        let share = match (in_s, pairs.len()) {
            (_, 0) => return "none".into(),
            (0, _) => "not ".into(),
            (1, 1) => String::new(),
            (2, 2) => "both ".into(),
            (some, all) if some == all => "all ".into(),
            (some, _) => format!("{some} "),
        };
        format!("{} ({share}in S)", here.list_pairs(&pairs, 3))
    };
    format!(" Same-{side} pairs gained: {}. Lost: {}.", only_in(after, before), only_in(before, after))
}
