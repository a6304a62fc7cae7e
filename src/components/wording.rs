//! The words for things that every view names.

use ari_lab::ari::{Score, Term};
use lesson::lab::typed::TypedError;
use lesson::lab::{Animal, MAX_ITEMS, MAX_NAME_LENGTH, Mark, NameError, ScoredLab};
use messages::t;

/// A class's or a cluster's name. The names of the marks are the same in every link, and are translated here.
pub fn group_name(name: &str) -> String {
    match Mark::parse(name).filter(|mark| mark.to_string() == name) {
        Some(Mark::Animal(Animal::Cat)) => t!("mark-cat"),
        Some(Mark::Animal(Animal::Dog)) => t!("mark-dog"),
        Some(Mark::Animal(Animal::Bird)) => t!("mark-bird"),
        Some(Mark::Animal(Animal::Fish)) => t!("mark-fish"),
        Some(Mark::Animal(Animal::Rabbit)) => t!("mark-rabbit"),
        Some(Mark::Animal(Animal::Frog)) => t!("mark-frog"),
        Some(Mark::Shape(index)) => t!("mark-shape", number = index + 1),
        None => name.into(),
    }
}

/// A bare number would read as a count, so it gets the word for a cluster.
pub fn cluster_heading(name: &str) -> String {
    if name.bytes().all(|byte| byte.is_ascii_digit()) {
        t!("cluster-named", name = name)
    } else {
        group_name(name)
    }
}

pub fn cluster_name(lab: &ScoredLab, cluster: usize) -> String {
    group_name(&lab.lab.clusters()[cluster])
}

pub fn class_name(lab: &ScoredLab, class: usize) -> String {
    group_name(&lab.lab.classes()[class].name)
}

pub fn item_description(lab: &ScoredLab, item: usize) -> String {
    t!("item-description", name = lab.name(item), class = class_name(lab, lab.class(item)))
}

pub fn term_meaning(term: Term) -> String {
    match term {
        Term::N => t!("term-n"),
        Term::S => t!("term-s"),
        Term::A => t!("term-a"),
        Term::B => t!("term-b"),
        Term::T => t!("term-t"),
        Term::E => t!("term-e"),
        Term::M => t!("term-m"),
        Term::Ri => score_name(Score::Ri),
        Term::Ari => score_name(Score::Ari),
        Term::Purity => score_name(Score::Purity),
    }
}

pub fn score_name(score: Score) -> String {
    match score {
        Score::Ari | Score::Nmi | Score::Ami => score.symbol().into(),
        Score::Ri => t!("score-ri"),
        Score::Homogeneity => t!("score-homogeneity"),
        Score::Completeness => t!("score-completeness"),
        Score::Purity => t!("score-purity"),
        Score::FowlkesMallows => t!("score-fowlkes-mallows"),
        Score::PairF => t!("score-pair-f"),
        Score::Jaccard => t!("score-jaccard"),
    }
}

pub fn name_error(error: NameError) -> String {
    match error {
        NameError::Empty => t!("name-empty"),
        NameError::TooLong => t!("name-too-long", most = MAX_NAME_LENGTH),
        NameError::Comma => t!("name-comma"),
        NameError::Unreadable => t!("name-unreadable"),
    }
}

pub fn unequal_lengths(reference: usize, clusters: usize) -> String {
    t!("labels-unequal", reference = reference, clusters = clusters)
}

pub fn typed_error(error: &TypedError) -> String {
    match error {
        TypedError::Empty => t!("typed-empty"),
        TypedError::TooManyItems => t!("lab-full", most = MAX_ITEMS),
        TypedError::NotACount { line, text } => t!("typed-not-a-count", line = line, text = text),
        TypedError::UnevenRow { line, found, expected } => {
            t!("typed-uneven-row", line = line, found = found, expected = expected)
        }
        TypedError::LooksLikeTotals => t!("typed-totals"),
        TypedError::UnequalLengths { reference, clusters } => unequal_lengths(*reference, *clusters),
        TypedError::WrongNameCount { names, items } => t!("typed-name-count", names = names, items = items),
        TypedError::BadName { error: NameError::Empty, .. } => t!("typed-empty-entry"),
        TypedError::BadName { name, error } => t!("typed-bad-name", name = name, reason = name_error(*error)),
        TypedError::RepeatedName { name } => t!("name-taken", name = name),
    }
}
