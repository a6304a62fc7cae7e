//! The lab's breakdown for the reader's own labels, and where the lost pairs went.

use super::desk::Desk;
use crate::ari::{PairKind, Term, grouped};
use crate::lab::why;
use crate::messages::labels::{Cost, Download, Report};
use crate::plot::{Axis, Chart};
use crate::ui::parts::chart::chart;
use crate::ui::parts::controls::{button, link};
use crate::ui::parts::ruler::Ruler;
use crate::ui::parts::table::{headed_row, table};
use crate::ui::parts::{Part, block, nothing, panel, paragraph, score, text};

pub fn report(desk: Desk, report: &Report) -> Part {
    let terms = &report.terms;
    let line = |(&term, working): (&Term, &String)| block("row", score::breakdown_line(term, terms, working));
    let numbers = vec![
        block("breakdown", Term::BREAKDOWN.iter().zip(&report.workings).map(line).collect()),
        Ruler::adjusted(terms),
        paragraph("verdict", text(why(terms))),
        paragraph("note", text(&report.distance_from_chance)),
    ];
    let costs = |title: &str, kind: PairKind, costs: &[Cost]| {
        let row = |cost: &Cost| headed_row(text(&cost.what), vec![text(grouped(cost.pairs.into()))]);
        let listed = if costs.is_empty() {
            nothing()
        } else {
            table(
                "plain costs",
                "The costliest groups",
                ["Worst first (items in brackets)", "Pairs"].map(text).into(),
                costs.iter().map(row).collect(),
            )
        };
        panel("", format!("{title}: {} {} pairs", grouped(terms.count(kind).into()), kind.symbol()), listed)
    };
    let mut actions = vec![
        button("Download the table (CSV)", move || desk.download(Download::TableCsv)),
        button("Download the chart (SVG)", move || desk.download(Download::ChartSvg)),
    ];
    actions.extend(report.lab_query.clone().map(|query| link("data-to-lab", "", query, "Open in the lab")));
    block(
        "report stack",
        vec![
            score::headline(terms),
            block("notes", report.notes.iter().map(|note| paragraph("note", text(note))).collect()),
            score::alternatives(&report.alternatives),
            block(
                "halves",
                vec![
                    panel("", "Counting pairs", block("stack", numbers)),
                    panel("", "Contingency table", heat_map(&report.heat_map)),
                ],
            ),
            block(
                "halves",
                vec![
                    costs("Split classes", PairKind::FalseNegative, &report.splits),
                    costs("Mixed clusters", PairKind::FalsePositive, &report.merges),
                ],
            ),
            block("group", actions),
        ],
    )
}

/// Long names get a wide margin, and under the columns they are turned on their side.
fn heat_map(map: &Chart) -> Part {
    let longest = |axis: &Axis| axis.ticks.iter().map(|tick| tick.text.chars().count()).max().unwrap_or(0);
    let class = match (longest(&map.y) > 3, longest(&map.x) * map.x.ticks.len() > 32) {
        (false, false) => "chart heat",
        (true, false) => "chart heat wordy-rows",
        (false, true) => "chart heat wordy-columns",
        (true, true) => "chart heat wordy-rows wordy-columns",
    };
    chart(class, map)
}
