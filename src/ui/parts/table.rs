//! Tables: contingency tables with margins, and plain ones.

use super::board::mark;
use super::pointing::explorable;
use super::{IntoPart, Part, live, run, text};
use crate::ari::{Term, grouped};
use crate::lab::{Picture, Spot};
use crate::ui::bench::Bench;
use leptos::prelude::*;

pub fn cell(content: Part) -> Part {
    view! { <td>{*content}</td> }.into_part()
}

pub fn heading(scope: &'static str, content: Part) -> Part {
    view! { <th scope=scope>{*content}</th> }.into_part()
}

pub fn row(cells: Vec<Part>) -> Part {
    view! { <tr>{*run(cells)}</tr> }.into_part()
}

/// `caption` is for screen readers; the figure around the table says the same to the eye.
pub fn table(class: &'static str, caption: &'static str, headings: Vec<Part>, rows: Vec<Part>) -> Part {
    let headings = row(headings.into_iter().map(|content| heading("col", content)).collect());
    view! {
        <table class=class aria-label=caption>
            <thead>{*headings}</thead>
            <tbody>{*run(rows)}</tbody>
        </table>
    }
    .into_part()
}

/// A row that starts with its heading.
pub fn headed_row(title: Part, cells: Vec<Part>) -> Part {
    row([heading("row", title)].into_iter().chain(cells.into_iter().map(cell)).collect())
}

/// Lets a wide or long table scroll, by keyboard too.
pub fn scrolling(name: &'static str, content: Part) -> Part {
    view! { <div class="scrolls" role="group" tabindex="0" aria-label=name>{*content}</div> }.into_part()
}

/// A contingency table's names and counts, one row per cluster.
pub struct Counts<'a> {
    pub classes: &'a [String],
    pub clusters: &'a [String],
    /// Each class's mark, and each cluster's where clusters are drawn as marks too.
    pub marks: &'a [usize],
    pub cluster_marks: &'a [usize],
    pub rows: Vec<Vec<u32>>,
}

impl<'a> Counts<'a> {
    pub fn of(picture: &'a Picture) -> Self {
        Self {
            classes: &picture.class_names,
            clusters: &picture.cluster_names,
            marks: &picture.marks,
            cluster_marks: &[],
            rows: picture.table.dense(),
        }
    }

    pub fn plain(&self) -> Part {
        self.draw("contingency", &|spot, count| count_cell(spot, count, false))
    }

    /// `draw` makes the `<td>` for each cell and margin; the grand total is the spot of T.
    pub fn draw(&self, class: &'static str, draw: &dyn Fn(Spot, u32) -> Part) -> Part {
        let name = |names: &[String], marks: &[usize], index: usize| {
            run(marks.get(index).map(|&own| mark(own)).into_iter().chain([text(&names[index])]).collect())
        };
        let mut headings = vec![text("cluster")];
        headings.extend((0..self.classes.len()).map(|column| name(self.classes, self.marks, column)));
        headings.push(text("total"));
        let line = |title: Part, counts: &[u32], spot: &dyn Fn(usize) -> Spot, total: Spot| {
            let mut cells = vec![heading("row", title)];
            cells.extend(counts.iter().enumerate().map(|(column, &count)| draw(spot(column), count)));
            cells.push(draw(total, counts.iter().sum()));
            row(cells)
        };
        let cluster = |(row, counts): (usize, &Vec<u32>)| {
            line(
                name(self.clusters, self.cluster_marks, row),
                counts,
                &|column| Spot::Cell { row, column },
                Spot::Cluster(row),
            )
        };
        let mut rows: Vec<Part> = self.rows.iter().enumerate().map(cluster).collect();
        let totals: Vec<u32> = (0..self.classes.len())
            .map(|column| self.rows.iter().map(|counts| counts[column]).sum())
            .collect();
        rows.push(line(text("total"), &totals, &Spot::Class, Spot::Term(Term::T)));
        table(class, "Contingency table: clusters in rows, classes in columns", headings, rows)
    }
}

pub fn count_cell(spot: Spot, count: u32, is_lit: bool) -> Part {
    let class = match (is_lit, count) {
        (true, _) => Some("lit"),
        (false, 0) => Some("zero"),
        _ => None,
    };
    let is_cell = matches!(spot, Spot::Cell { .. });
    view! { <td class=class data-cell=is_cell data-spot=spot.code()>{grouped(count.into())}</td> }.into_part()
}

/// The lab's table, linked to its other views.
pub fn linked_table(bench: Bench) -> Part {
    let table = live(move || {
        let linked = bench.linked();
        Counts::of(&bench.picture())
            .draw("contingency", &|spot, count| count_cell(spot, count, linked.contains(&spot)))
    });
    explorable(bench, "Contingency table", Spot::next_cell, table)
}
