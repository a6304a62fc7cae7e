use super::sheet::Blank;
use homework::{Answer, Part, Question, Row, Table};
use leptos::prelude::*;

/// A homework question with room for its answers.
#[component]
pub fn PrintedQuestion(question: Question) -> impl IntoView {
    let blank = |Part { label, answer }| {
        let options = match answer {
            Answer::Number { .. } => Vec::new(),
            Answer::Choice(choices) => choices.into_iter().map(|choice| choice.text).collect(),
        };
        view! { <Blank label options/> }
    };
    view! {
        {question.prompt.into_iter().map(|paragraph| view! { <p>{paragraph}</p> }).collect_view()}
        <div class="paper-problem">
            <PlainTable table=question.given/>
            <div>{question.parts.into_iter().map(blank).collect_view()}</div>
        </div>
    }
}

#[component]
fn PlainTable(table: Table) -> impl IntoView {
    let row = |Row { heading, cells }| {
        view! {
            <tr><th scope="row">{heading}</th>{cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr>
        }
    };
    view! {
        <table class="paper-table">
            <thead><tr>{table.columns.into_iter().map(|column| view! { <th scope="col">{column}</th> }).collect_view()}</tr></thead>
            <tbody>{table.rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
