//! Seeded problems. Links name a problem by kind and seed, so the order of draws must never change.

use super::{Expects, Kind, Problem, Slip, Step};
use ari_lab::ari::{Contingency, PairKind, Ratio, Term};
use crate::chance::SeededRng;
use crate::lab::{Edit, Lab, Picture, Workbench, working};

/// Answers further apart than this cannot round to the same two decimals.
const LEAST_GAP: f64 = 0.0101;

/// A prompt, its steps and its hints.
type Parts = (String, Vec<Step>, Vec<String>);

impl Problem {
    pub fn new(kind: Kind, seed: u64) -> Self {
        let rng = &mut SeededRng::new(seed.wrapping_mul(Kind::ALL.len() as u64).wrapping_add(kind as u64));
        // Drawn once: the two outcomes are not equally easy to find, and both should come up.
        let downward = rng.below(3) == 0;
        loop {
            let picture = deal(rng, kind);
            let parts = match kind {
                Kind::Pairs => classify_pairs(&picture, rng),
                Kind::Table => Some(fill_table(&picture)),
                Kind::Steps => work_out(
                    &picture.table,
                    &[Term::S, Term::A, Term::B, Term::T, Term::E, Term::M, Term::Ari],
                    downward,
                ),
                Kind::Ari => work_out(&picture.table, &[Term::Ari], downward),
                Kind::Move => predict_move(&picture, rng),
            };
            if let Some((prompt, steps, hints)) = parts {
                return Self { kind, seed, picture, prompt, steps, hints };
            }
        }
    }
}

/// Seven to ten items in two or three classes and clusters.
fn deal(rng: &mut SeededRng, kind: Kind) -> Picture {
    let items = 7 + rng.below(if matches!(kind, Kind::Pairs | Kind::Move) { 2 } else { 4 });
    let [classes, clusters] = [(); 2].map(|()| {
        let groups = 2 + rng.below(2);
        let mut ids: Vec<u32> =
            (0..items).map(|item| if item < groups { item } else { rng.below(groups) } as u32).collect();
        rng.shuffle(&mut ids);
        ids
    });
    Picture::of(Lab::numbered(&classes, &clusters))
}

fn classify_pairs(picture: &Picture, rng: &mut SeededRng) -> Option<Parts> {
    let mut pairs: Vec<_> = picture.pairs().collect();
    rng.shuffle(&mut pairs);
    pairs.truncate(4);
    if PairKind::ALL.iter().filter(|&&kind| pairs.iter().any(|&pair| picture.kind(pair) == kind)).count() < 3
    {
        return None;
    }
    let step = |&pair: &(usize, usize)| {
        let truth = picture.kind(pair);
        let option = |kind: PairKind| {
            (
                kind.symbol(),
                format!("{} means “{}”. This pair is “{}”.", kind.symbol(), kind.meaning(), truth.meaning()),
            )
        };
        let expects = Expects::Choice { options: PairKind::ALL.map(option).into(), right: truth as usize };
        Step { label: picture.list_pairs(&[pair], 1), skill: Kind::Pairs.id(), expects }
    };
    let steps: Vec<Step> = pairs.iter().map(step).collect();
    let solved = |(step, &pair): (&Step, _)| {
        format!("{}: {}, so {}.", step.label, picture.kind(pair).meaning(), step.model_answer())
    };
    let hints = vec![
        "Ask two questions of each pair: the same box? The same shape?".into(),
        "Positive means the same cluster. True means that the classes agree with that.".into(),
        steps.iter().zip(&pairs).map(solved).collect::<Vec<_>>().join("\n"),
    ];
    Some(("Is each pair a TP, FP, FN or TN?".into(), steps, hints))
}

fn fill_table(picture: &Picture) -> Parts {
    let (mut steps, mut solution) = (Vec::new(), Vec::new());
    for (cluster, counts) in picture.cluster_names.iter().zip(picture.table.dense()) {
        let mut row = Vec::new();
        for (class, count) in picture.class_names.iter().zip(counts) {
            let otherwise = "Count the items that have both this cluster and this class.";
            let expects = Expects::Number { answer: u64::from(count).into(), slips: Vec::new(), otherwise };
            steps.push(Step {
                label: format!("Cluster {cluster}, class {class}"),
                skill: Kind::Table.id(),
                expects,
            });
            row.push(format!("{count} {class}"));
        }
        solution.push(format!("Cluster {cluster}: {}.", row.join(", ")));
    }
    let hints = vec![
        "Take one item at a time. Its cluster picks the row and its class picks the column.".into(),
        format!("Each item lands in exactly one cell, so the cells add up to {}.", picture.size()),
        solution.join("\n"),
    ];
    ("Fill in the contingency table for these labels.".into(), steps, hints)
}

fn work_out(table: &Contingency, asked: &[Term], negative: bool) -> Option<Parts> {
    let terms = table.terms();
    let ari = terms.ari();
    // A denominator that small keeps the arithmetic fit for paper. At E = 1 one slip divides by zero.
    if (ari < Ratio::ZERO) != negative || ari.is_whole() || ari.denominator() > 100 || terms.e() == Ratio::ONE
    {
        return None;
    }
    let steps =
        asked.iter().map(|&term| diagnosable_step(term, table, asked.len() == 1)).collect::<Option<_>>()?;
    let line = |term: Term| {
        format!(
            "{} = {} = {}",
            term.symbol(),
            working(term, table, &terms),
            terms.get(term).unwrap_or(ari).fraction()
        )
    };
    let lines = |terms: &[Term]| terms.iter().copied().map(line).collect::<Vec<_>>().join("\n");
    let hints = vec![
        "Turn each count k into k × (k − 1) / 2 pairs. The cells give S, the row totals A, the column totals B and the grand total T.".into(),
        "E = A × B / T and M = (A + B) / 2. Then ARI = (S − E) / (M − E).".into(),
        format!("{}\n{} ≈ {}", lines(&Term::BREAKDOWN), line(Term::Ari), ari.decimal(3)),
    ];
    let prompt = if asked.len() == 1 {
        "What is the ARI of this table?"
    } else {
        "Work out each term for this table, in order."
    };
    Some((prompt.into(), steps, hints))
}

/// `None` unless the answer and every slip can be told apart.
fn diagnosable_step(term: Term, table: &Contingency, is_only_step: bool) -> Option<Step> {
    let answer = table.terms().get(term)?;
    let slips: Vec<(Slip, Ratio)> =
        Slip::ALL.into_iter().filter_map(|slip| Some((slip, slip.result(term, table)?))).collect();
    let results: Vec<f64> =
        slips.iter().map(|&(_, result)| result).chain([answer]).map(Ratio::to_f64).collect();
    if (1..results.len())
        .any(|index| results[..index].iter().any(|other| (other - results[index]).abs() < LEAST_GAP))
    {
        return None;
    }
    let otherwise = match term {
        Term::S => "Not yet. Add up the pairs inside each cell.",
        Term::A => "Not yet. Add up the pairs inside each row total.",
        Term::B => "Not yet. Add up the pairs inside each column total.",
        Term::T => "Not yet. n items make n × (n − 1) / 2 pairs.",
        Term::E => "Not yet. E = A × B / T.",
        Term::M => "Not yet. M = (A + B) / 2.",
        _ => "Not yet. Check S, E and M, then take (S − E) / (M − E).",
    };
    let skill = if is_only_step { Kind::Ari.id() } else { term.symbol() };
    Some(Step { label: term.symbol().into(), skill, expects: Expects::Number { answer, slips, otherwise } })
}

fn predict_move(picture: &Picture, rng: &mut SeededRng) -> Option<Parts> {
    let (item, cluster) = (rng.below(picture.size()), rng.below(picture.cluster_names.len()));
    let mut bench = Workbench::new(picture.lab.clone());
    bench.edit(&Edit::Move { item, cluster });
    let change = bench.picture.terms.ari().to_f64() - picture.terms.ari().to_f64();
    // A close call could not be predicted without doing the whole sum.
    if change.abs() < 0.15 || bench.picture.terms.s() == picture.terms.s() {
        return None;
    }
    const OPTIONS: [&str; 2] = ["It rises", "It falls"];
    let right = usize::from(change < 0.0);
    let options = OPTIONS.map(|option| (option, format!("No. {}", bench.said))).into();
    let expects = Expects::Choice { options, right };
    let name = picture.name(item);
    let hints = vec![
        format!("Count the items with {name}’s shape in the box it leaves and in the box it joins."),
        "Each one it joins adds 1 to S, and each one it leaves takes 1 away. A larger cluster also raises E and M.".into(),
        format!("{}. {}", OPTIONS[right], bench.said),
    ];
    let prompt =
        format!("{name} moves to cluster {}. What happens to the ARI?", picture.cluster_names[cluster]);
    Some((prompt, vec![Step { label: "The ARI".into(), skill: Kind::Move.id(), expects }], hints))
}
