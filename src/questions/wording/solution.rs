//! Worked solutions.

use super::{class_name, cluster_name};
use ari_lab::ari::{PairKind, Ratio, Term};
use lesson::lab::{ScoredLab, working};
use lesson::quiz::{Problem, STEP_TERMS, Step};
use messages::{fraction, short, t};

/// The whole solution, line by line.
pub fn solution(problem: &Problem) -> Vec<String> {
    let example = &problem.example;
    let lines = |&step: &Step| match step {
        Step::Pair(first, second) => vec![pair_line(example, first, second)],
        Step::Cell { cluster, class } => vec![cell_line(example, cluster, class)],
        Step::Term(term) => vec![term_line(example, term)],
        Step::Move { item, .. } => move_lines(example, &problem.after_move(), item),
    };
    match problem.steps[..] {
        [Step::Term(Term::Ari)] => STEP_TERMS.map(|term| term_line(example, term)).into(),
        _ => problem.steps.iter().flat_map(lines).collect(),
    }
}

/// One term with its arithmetic, such as `E = 5 × 9 / 21 = 15/7 ≈ 2.143`.
pub fn term_line(example: &ScoredLab, term: Term) -> String {
    if term == Term::Ari && example.terms.is_degenerate() {
        return t!("problem-solution-degenerate");
    }
    let arithmetic = working(term, &example.table, exact);
    let value = example.terms.get(term).map(with_decimal);
    [Some(term.symbol().into()), arithmetic, value].into_iter().flatten().collect::<Vec<String>>().join(" = ")
}

fn has_short_decimal(value: Ratio) -> bool {
    1000 % value.denominator() == 0
}

fn exact(value: Ratio) -> String {
    if has_short_decimal(value) { short(value) } else { fraction(value) }
}

fn with_decimal(value: Ratio) -> String {
    if has_short_decimal(value) { short(value) } else { format!("{} ≈ {}", fraction(value), short(value)) }
}

fn pair_line(example: &ScoredLab, first: usize, second: usize) -> String {
    let kind = example.kind((first, second));
    let (first, second) = (example.name(first), example.name(second));
    match kind {
        PairKind::TruePositive => t!("problem-solution-tp", first = first, second = second),
        PairKind::FalsePositive => t!("problem-solution-fp", first = first, second = second),
        PairKind::FalseNegative => t!("problem-solution-fn", first = first, second = second),
        PairKind::TrueNegative => t!("problem-solution-tn", first = first, second = second),
    }
}

fn cell_line(example: &ScoredLab, cluster: usize, class: usize) -> String {
    let in_cell = example.members(cluster).filter(|&item| example.class(item) == class);
    let names: Vec<&str> = in_cell.map(|item| example.name(item)).collect();
    let (cluster, class) = (cluster_name(example, cluster), class_name(example, class));
    if names.is_empty() {
        return t!("problem-solution-empty-cell", cluster = cluster, class = class);
    }
    let items = names.join(&t!("problem-list-separator"));
    t!("problem-solution-cell", cluster = cluster, class = class, count = names.len(), items = items)
}

fn move_lines(before: &ScoredLab, after: &ScoredLab, item: usize) -> Vec<String> {
    let matches = |example: &ScoredLab| {
        let is_match = |&other: &usize| other != item && example.class(other) == example.class(item);
        example.members(example.cluster(item)).filter(is_match).count()
    };
    let (old, new) = (before.terms, after.terms);
    vec![
        t!(
            "problem-solution-move-pairs",
            item = before.name(item),
            lost = matches(before),
            gained = matches(after),
            before = old.s(),
            after = new.s(),
        ),
        t!(
            "problem-solution-move-terms",
            e_before = short(old.e()),
            e_after = short(new.e()),
            m_before = short(old.m()),
            m_after = short(new.m()),
        ),
        if new.ari() > old.ari() {
            t!("problem-solution-rises", before = short(old.ari()), after = short(new.ari()))
        } else {
            t!("problem-solution-falls", before = short(old.ari()), after = short(new.ari()))
        },
    ]
}
