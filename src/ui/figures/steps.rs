//! The fixture's table with its items inside the cells, one term at a time.

use crate::ari::{Ratio, Term, pairs};
use crate::lab::{Lab, Picture, Spot, counted, working};
use crate::ui::parts::board::mark_class;
use crate::ui::parts::controls::{Button, bar, choice};
use crate::ui::parts::table::{Counts, cell};
use crate::ui::parts::{
    Part, block, class_if, live, markup, nothing, placed, run, score, span, status, text,
};
use leptos::prelude::*;

/// Sines in steps of 15°, as percentages. Real trigonometry would add 4 KB to the page.
const SINES: [i32; 12] = [0, 26, 50, 71, 87, 97, 100, 97, 87, 71, 50, 26];

pub fn steps() -> Part {
    let step: RwSignal<usize> = RwSignal::new(0);
    let picture = Picture::of(Lab::default());
    live(move || {
        let (index, last) = (step.get(), Term::BREAKDOWN.len() - 1);
        let term = Term::BREAKDOWN[index];
        let next = Button::new(if index == last { "Start again" } else { "Next term" }, move || {
            step.set((index + 1) % (last + 1))
        });
        let controls = vec![
            choice("Term", &Term::BREAKDOWN.map(Term::symbol), Some(index), move |index| step.set(index)),
            next.primary().view(),
        ];
        let line = |(position, &own): (usize, &Term)| {
            let class = if position == index { "row lit" } else { "row" };
            block(
                class,
                score::breakdown_line(own, &picture.terms, &working(own, &picture.table, &picture.terms)),
            )
        };
        let words = vec![
            bar(controls),
            status("verdict", text(explain(term, &picture))),
            block("breakdown", Term::BREAKDOWN.iter().enumerate().map(line).collect()),
        ];
        let table = Counts::of(&picture)
            .draw("contingency cliques", &|spot, count| cell(clique(&picture, spot, count, term)));
        block("steps beside", vec![table, block("stack", words)])
    })
}

/// The items of a cell or margin, joined by one line per pair when `term` counts them.
fn clique(picture: &Picture, spot: Spot, count: u32, term: Term) -> Part {
    let own = match spot {
        Spot::Cell { .. } => Term::S,
        Spot::Cluster(_) => Term::A,
        Spot::Class(_) => Term::B,
        _ => Term::T,
    };
    let is_counted = own == term
        || (matches!(term, Term::E | Term::M) && matches!(own, Term::A | Term::B))
        || (term, own) == (Term::E, Term::T);
    let members = (0..picture.size()).filter(|&item| spot.holds(picture, item));
    let radius = [0, 0, 24, 25].get(count as usize).unwrap_or(&27);
    let along =
        |step: u32| 50 + radius * SINES[step as usize % 12] * if step % 24 < 12 { 1 } else { -1 } / 100;
    let corner = |index: u32| {
        // Two items lie side by side; more start at the top.
        let step = 24 * index / count + if count == 2 { 6 } else { 0 };
        (along(step), along(step + 18) + 9)
    };
    let chords = (0..count).flat_map(|later| (0..later).map(move |earlier| (corner(earlier), corner(later))));
    let path: String =
        chords.filter(|_| is_counted).map(|((x, y), (u, v))| format!("M{x} {y}L{u} {v}")).collect();
    let mut parts = vec![markup(
        "chords",
        format!(r#"<svg viewBox="0 0 100 100" aria-hidden="true"><path d="{path}"/></svg>"#),
    )];
    parts.extend(members.zip(0..).map(|(item, index)| {
        let (x, y) = corner(index);
        placed(mark_class(picture.mark(item)), format!("left:{x}%;top:{y}%"), nothing())
    }));
    let tally = if is_counted && count > 0 { counted(pairs(count), "pair") } else { String::new() };
    let spoken = span("unseen", text(format!("{count} items{}", if tally.is_empty() { "" } else { ", " })));
    parts.extend([spoken, span("pair-count spoiler", text(tally))]);
    span(class_if(&["clique", own.symbol()].join(" "), is_counted, "counted"), run(parts))
}

fn explain(term: Term, picture: &Picture) -> String {
    let terms = picture.terms;
    match term {
        Term::S => "Two items in one cell share a cluster and a class. Each line is one such pair.".into(),
        Term::A => {
            "A row’s total is a whole cluster. Its lines are the pairs that the clustering joins.".into()
        }
        Term::B => {
            "A column’s total is a whole class. Three items make three lines, and two make one.".into()
        }
        Term::T => {
            "Each item pairs with every other. That counts each line from both ends, so halve it.".into()
        }
        Term::E => {
            let chance =
                Ratio::new(terms.b().into(), terms.t().into()).map_or_else(String::new, Ratio::fraction);
            format!(
                "After a shuffle, each of the A cluster pairs shares a class with chance B/T, here {chance}."
            )
        }
        _ => "In a perfect match S, A and B are equal. The average of A and B stands for full marks.".into(),
    }
}
