use super::sheet::Sheet;
use crate::components::{Board, ContingencyTable, Working};
use leptos::prelude::*;
use lesson::lab::ScoredLab;
use messages::t;
use std::sync::Arc;

/// The teacher's example from its items to its ARI, as a model for the problems that follow.
#[component]
pub fn WorkedExample(example: Arc<ScoredLab>) -> impl IntoView {
    let (table, items) = (example.table.clone(), example.size());
    let lab = Signal::stored(example);
    view! {
        <Sheet title=t!("sheet-worked-example") has_name_line=false>
            <div class="stack worked-example">
                <p>{t!("sheet-worked-items", count = items)}</p>
                <Board lab/>
                <p>{t!("sheet-worked-table")}</p>
                <ContingencyTable lab/>
                <p>{t!("sheet-worked-pairs")}</p>
                <Working table/>
            </div>
        </Sheet>
    }
}
