//! The figures' first state, as HTML.

use super::parts::board::still_board;
use super::parts::table::Counts;
use super::parts::{IntoPart, Part, block, panel, score};
use super::{App, figures, part_two};
use crate::ari::Term;
use crate::lab::{Link, Picture};
use crate::site::{Example, Figures};
use leptos::prelude::*;

/// With more items than this, a table is easier to read than the items themselves.
const MOST_DRAWN: usize = 24;

pub struct Prerenderer;

impl Figures for Prerenderer {
    fn live(&self, name: &str) -> Option<String> {
        Owner::new().with(|| {
            figures::named(name)
                .map(|figure| figure(App::new(Link::default(), None)))
                .or_else(|| part_two::first_state(name))
                .map(html)
        })
    }

    fn examples(&self, examples: &[(&str, &Example)]) -> String {
        let one = |&(id, example): &(&str, &Example)| {
            let picture = Picture::of(example.lab.clone()?);
            let drawn = if picture.size() <= MOST_DRAWN {
                still_board(&picture)
            } else {
                Counts::of(&picture).plain()
            };
            let href = Link::to_lab(picture.lab).query() + "#figure-lab";
            let open = view! {
                <a id=format!("open-{id}") class="lesson-only needs-scripts" href=href>
                    "Open in the lab"<span class="unseen">{format!(": {}", example.title)}</span>
                </a>
            };
            let scores = vec![score::stats(&[Term::Ari, Term::Ri], &picture.terms), open.into_part()];
            let body = block("example", vec![drawn, block("example-scores", scores)]);
            // A lone example is named by its caption.
            Some(if examples.len() > 1 { panel("", &example.title, body) } else { body })
        };
        Owner::new().with(|| html(block("stack", examples.iter().filter_map(one).collect())))
    }
}

/// The live figure replaces this one, so Leptos's markers for hydration are not needed.
fn html(view: Part) -> String {
    view.to_html()
        .replace("<!>", "")
        .replace(r#" class="""#, "")
        .replace("> </p>", "></p>")
        .replace("> </textarea>", "></textarea>")
}
