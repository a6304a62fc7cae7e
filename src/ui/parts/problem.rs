//! How a generated problem is set out, on screen and on paper.

use super::board::still_board;
use super::table::{Counts, cell, headed_row, scrolling, table};
use super::{Part, block, paragraph, text};
use crate::lab::{Picture, Spot};
use crate::quiz::{Kind, Problem};

/// `field` makes the place to answer the step with this index.
pub fn problem(problem: &Problem, field: &dyn Fn(usize) -> Part) -> Part {
    let picture = &problem.picture;
    let given = match problem.kind {
        Kind::Pairs | Kind::Move => still_board(picture),
        Kind::Table => label_lists(picture),
        Kind::Steps | Kind::Ari => Counts::of(picture).plain(),
    };
    let answers = match problem.kind {
        Kind::Table => Counts::of(picture).draw("contingency blank", &|spot, _| match spot {
            Spot::Cell { row, column } => cell(field(row * picture.class_names.len() + column)),
            _ => cell(text("")),
        }),
        _ => block("answers", (0..problem.steps.len()).map(field).collect()),
    };
    block("problem", vec![paragraph("prompt", text(&problem.prompt)), block("beside", vec![given, answers])])
}

fn label_lists(picture: &Picture) -> Part {
    let item = |(index, item): (usize, &crate::lab::Item)| {
        headed_row(text(picture.name(index)), vec![text(&item.class), text(&item.cluster)])
    };
    let rows = picture.lab.items().iter().enumerate().map(item).collect();
    scrolling(
        "Labels",
        table("plain labels", "Each item’s labels", ["item", "class", "cluster"].map(text).into(), rows),
    )
}
