//! The lab's state under three ideas of "by chance".

use crate::ari::Term;
use crate::chance::{Dice, Model, RandomModels, Sides};
use crate::lab::{Picture, counted};
use crate::ui::App;
use crate::ui::parts::board::mark_class;
use crate::ui::parts::controls::{bar, button, link};
use crate::ui::parts::table::{headed_row, table};
use crate::ui::parts::{Part, block, live, markup, nothing, panel, paragraph, score, text};
use leptos::prelude::*;

const DRAWS: usize = 3;

pub fn models(app: App) -> Part {
    let seed: RwSignal<usize> = RwSignal::new(1);
    live(move || {
        let picture = app.settled.get();
        let Some(models) = RandomModels::new(picture.size()) else { return nothing() };
        let mut dice = Dice::new(seed.get() as u64);
        let column = |model| {
            let (title, when) = describe(model);
            let draws = (0..DRAWS)
                .map(|_| drawn(&picture, &models.draw(&picture.clusters, model, &mut dice)))
                .collect();
            let scores = |name, sides| {
                let scores = [
                    models.expected_ri(&picture.table, model, sides),
                    models.adjusted(&picture.table, model, sides),
                ];
                headed_row(text(name), scores.map(score::float).into())
            };
            let rows = vec![scores("Both sides", Sides::Both), scores("Clusters only", Sides::ReferenceHeld)];
            let scores =
                table("plain spoiler", title, ["Random", "Mean RI", "Adjusted"].map(text).into(), rows);
            panel(
                "",
                title,
                block("stack", vec![block("draws", draws), scores, paragraph("note", text(when))]),
            )
        };
        let columns = Model::ALL.map(column).into();
        let state = format!(
            "The lab holds {} in {}.",
            counted(picture.size() as u64, "item"),
            counted(picture.cluster_names.len() as u64, "cluster")
        );
        let controls = vec![
            score::stats(&[Term::Ri], &picture.terms),
            paragraph("note", text(state)),
            link("models-to-lab", "lesson-only", "#lab".into(), "Change them"),
            button("Draw again", move || seed.set(seed.get() + 1)),
        ];
        block("models stack", vec![bar(controls), block("columns", columns)])
    })
}

fn describe(model: Model) -> (&'static str, &'static str) {
    match model {
        Model::Permutation => (
            "Same cluster sizes",
            "Suits sizes that are fixed before the method runs. This is the usual ARI.",
        ),
        Model::FixedCount => (
            "Same number of clusters",
            "Suits a method that is given k and chooses the sizes, as k-means does.",
        ),
        Model::AnyPartition => (
            "Any clustering",
            "Suits a method that also chooses how many clusters there are, as DBSCAN does.",
        ),
    }
}

/// One random clustering, in miniature.
fn drawn(picture: &Picture, groups: &[u32]) -> Part {
    let members = |group| (0..groups.len()).filter(move |&item| groups[item] == group);
    let (mut boxes, mut sizes) = (String::new(), Vec::new());
    for group in 0..=groups.iter().copied().max().unwrap_or(0) {
        let marks: String = members(group)
            .map(|item| format!(r#"<i class="{}"></i>"#, mark_class(picture.mark(item))))
            .collect();
        boxes.extend(["<span>", &marks, "</span>"]);
        sizes.push(members(group).count().to_string());
    }
    markup(
        "",
        format!(
            r#"<span class="draw" role="img" aria-label="Clusters of sizes {}">{boxes}</span>"#,
            sizes.join(", ")
        ),
    )
}
