//! Which clustering?

use super::Scroller;
use super::agreement::AgreementTable;
use super::interval::{IntervalEnds, IntervalMark, Scale};
use crate::components::{ScoreValue, wording};
use ari_lab::ari::{Score, Value};
use import::ColumnId;
use leptos::prelude::*;
use messages::t;
use report::{Ranked, Report, Standing};
use std::cmp::Ordering;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
enum SortKey {
    Name,
    Ari,
    Ami,
    Clusters,
    Lost,
}

impl SortKey {
    const ALL: [Self; 5] = [Self::Name, Self::Ari, Self::Ami, Self::Clusters, Self::Lost];

    fn heading(self) -> String {
        match self {
            Self::Name => t!("results-ranking-name"),
            Self::Ari => t!("results-ranking-ari"),
            Self::Ami => wording::score_name(Score::Ami),
            Self::Clusters => t!("results-ranking-clusters"),
            Self::Lost => t!("results-ranking-lost"),
        }
    }

    fn compare(self, first: &Ranked, second: &Ranked) -> Ordering {
        match self {
            Self::Name => first.name.cmp(&second.name),
            Self::Ari => first.ari.cmp(&second.ari),
            Self::Ami => first.ami.total_cmp(&second.ami),
            Self::Clusters => first.cluster_count.cmp(&second.cluster_count),
            Self::Lost => first.classes_lost.cmp(&second.classes_lost),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Sort {
    key: SortKey,
    is_descending: bool,
}

impl Sort {
    /// Scores start with the highest, and everything else with the lowest.
    fn by(key: SortKey) -> Self {
        Self { key, is_descending: matches!(key, SortKey::Ari | SortKey::Ami) }
    }

    fn after_pressing(self, key: SortKey) -> Self {
        if key == self.key { Self { key, is_descending: !self.is_descending } } else { Self::by(key) }
    }

    fn applied_to(self, mut rows: Vec<Ranked>) -> Vec<Ranked> {
        rows.sort_by(|x, y| if self.is_descending { self.key.compare(y, x) } else { self.key.compare(x, y) });
        rows
    }
}

#[component]
pub fn Ranking(report: Signal<Arc<Report>>, on_choose: Callback<ColumnId>) -> impl IntoView {
    // Choosing a clustering leaves the ranking as it is, so the rows and the focus stay.
    let ranking = Memo::new(move |_| report.read().ranking.clone());
    let chosen = Memo::new(move |_| report.read().headline.column);
    let sort = RwSignal::new(Sort::by(SortKey::Ari));
    let scale = Memo::new(move |_| {
        let ends = |row: &Ranked| {
            row.interval.map_or([row.ari.to_f64(); 2], |interval| [interval.low, interval.high])
        };
        Scale::around(ranking.read().iter().flat_map(ends))
    });
    let rows = move || {
        let row = |ranked| view! { <RankingRow ranked scale=scale.get() chosen on_choose/> };
        sort.get().applied_to(ranking.get()).into_iter().map(row).collect_view()
    };
    let has_unequal_items = move || ranking.read().windows(2).any(|pair| pair[0].items != pair[1].items);
    view! {
        <p>{move || summary(&report.read())}</p>
        <Scroller label=t!("results-ranking")>
            <table class="result-table ranking">
                <thead><tr>{SortKey::ALL.map(|key| view! { <SortHeading key sort/> }).collect_view()}</tr></thead>
                <tbody>{rows}</tbody>
                <tfoot aria-hidden="true">
                    <tr>
                        <td></td>
                        <td>
                            <div class="ranking-axis">
                                <span>{move || messages::rounded(scale.get().from, 1)}</span>
                                <span>{move || messages::rounded(scale.get().to, 1)}</span>
                            </div>
                        </td>
                    </tr>
                </tfoot>
            </table>
        </Scroller>
        <p class="note">
            {t!("results-ranking-note")}" "
            <Show when=has_unequal_items>{t!("results-ranking-unequal")}</Show>
        </p>
        <AgreementTable report/>
    }
}

#[component]
fn SortHeading(key: SortKey, sort: RwSignal<Sort>) -> impl IntoView {
    let direction = move || {
        let sort = sort.get();
        (sort.key == key).then_some(if sort.is_descending { "descending" } else { "ascending" })
    };
    view! {
        <th scope="col" aria-sort=direction>
            <button type="button" on:click=move |_| sort.set(sort.get().after_pressing(key))>{key.heading()}</button>
        </th>
    }
}

#[component]
fn RankingRow(
    ranked: Ranked,
    scale: Scale,
    chosen: Memo<Option<ColumnId>>,
    on_choose: Callback<ColumnId>,
) -> impl IntoView {
    let Ranked { name, column, ari, interval, ami, cluster_count, classes_lost, standing, .. } = ranked;
    let is_chosen = move || chosen.get() == column;
    let choose = move |_| {
        if let Some(column) = column.filter(|_| !is_chosen()) {
            on_choose.run(column);
        }
    };
    let (standing_id, standing_text) = match standing {
        Standing::Best => ("best", t!("results-standing-best")),
        Standing::Close => ("close", t!("results-standing-close")),
        Standing::Behind => ("behind", t!("results-standing-behind")),
        Standing::Unknown => ("unknown", t!("results-standing-unknown")),
    };
    view! {
        <tr data-clustering=name.clone() data-standing=standing_id class:chosen=is_chosen>
            <th scope="row">
                <button type="button" aria-pressed=move || is_chosen().to_string() on:click=choose>{name.clone()}</button>
                <small>{standing_text}</small>
            </th>
            <td>
                <div class="ranking-score">
                    <div>
                        <b><ScoreValue score=Score::Ari value=Some(Value::Exact(ari))/></b>
                        <small>
                            {match interval {
                                Some(interval) => view! { <IntervalEnds interval/> }.into_any(),
                                None => t!("results-ranking-no-interval").into_any(),
                            }}
                        </small>
                    </div>
                    <IntervalMark ari=ari.to_f64() interval scale/>
                </div>
            </td>
            <td><ScoreValue score=Score::Ami value=Some(Value::Approximate(ami))/></td>
            <td>{messages::count(cluster_count.into())}</td>
            <td>{messages::count(classes_lost.into())}</td>
        </tr>
    }
}

fn summary(Report { ranking, headline, .. }: &Report) -> String {
    let Some((best, others)) = ranking.split_first() else { return String::new() };
    let rivals: Vec<&Ranked> = others.iter().filter(|other| other.standing != Standing::Behind).collect();
    let lead = match rivals[..] {
        [] => t!("results-best-alone", best = best.name),
        _ if rivals.iter().all(|rival| rival.standing == Standing::Unknown) => {
            t!("results-best-unknown", best = best.name)
        }
        [first, ..] => {
            t!("results-best-with-rivals", best = best.name, rival = first.name, count = rivals.len())
        }
    };
    // The headline has said this already if it is about the best clustering.
    if best.classes_lost == 0 || best.column == headline.column {
        return lead;
    }
    format!("{lead} {}", t!("results-best-loses", best = best.name, lost = best.classes_lost))
}
