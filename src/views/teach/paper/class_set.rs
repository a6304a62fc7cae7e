//! Every version of a homework, ready to hand out. The key is never here.

use super::question::PrintedQuestion;
use super::sheet::{Sheet, Toolbar};
use crate::address::use_address;
use crate::components::Alert;
use crate::views::teach::homework::{Settings, bank};
use crate::views::teach::navigation::link_to;
use homework::{Assignment, Question};
use leptos::prelude::*;
use lesson::lab::{Link, View};
use messages::t;

/// Any two of the problems fit on a page of A4 or Letter, with room to work.
const PROBLEMS_ON_A_PAGE: usize = 2;

pub fn class_set_link(assignment: &Assignment) -> Link {
    let mut link = link_to(View::Worksheet, None);
    link.set("sheets", Some("class"));
    Settings::of(assignment).write_to(&mut link);
    link
}

pub fn is_class_set(link: &Link) -> bool {
    link.get("sheets") == Some("class")
}

#[component]
pub fn ClassSet() -> impl IntoView {
    let address = use_address();
    let assignment = Memo::new(move |_| Settings::in_link(&address.link()).assignment());
    let pages = move || {
        assignment
            .read()
            .as_ref()
            .map_or(0, |assignment| assignment.versions * assignment.kinds.len().div_ceil(PROBLEMS_ON_A_PAGE))
    };
    view! {
        <Toolbar title=Signal::derive(move || t!("sheet-class-set", pages = pages()))/>
        <Alert message=Signal::derive(move || assignment.get().err())/>
        {move || assignment.read().as_ref().ok().map(sheets)}
    }
}

fn sheets(assignment: &Assignment) -> Vec<AnyView> {
    let (bank, mut sheets) = (bank(assignment), Vec::new());
    for (version, questions) in (1..).zip(bank.versions()) {
        for (page, questions) in questions.chunks(PROBLEMS_ON_A_PAGE).enumerate() {
            let questions: Vec<Question> = questions.iter().map(|&(_, question)| question.clone()).collect();
            let items = questions.into_iter().map(|question| view! { <li><PrintedQuestion question/></li> });
            let list = view! { <ol start=page * PROBLEMS_ON_A_PAGE + 1>{items.collect_view()}</ol> };
            sheets.push(view! { <Sheet title=bank.title.clone() version>{list}</Sheet> }.into_any());
        }
    }
    sheets
}
