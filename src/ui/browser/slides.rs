//! Marks the parts of the lesson that make up the current slide. The style sheet hides the rest.

use super::dom;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use web_sys::{Element, HtmlElement};

/// Long enough for a slide to be painted before its neighbours are laid out.
const NEIGHBOURS_MS: i32 = 60;

thread_local! {
    static FIGURES: Rc<[HtmlElement]> = dom::all("figure[data-slide]").into();
    static CURRENT: Cell<Option<usize>> = Cell::default();
    static SHOWN: RefCell<Vec<Element>> = RefCell::default();
    static NEAR: RefCell<Vec<Element>> = RefCell::default();
}

pub fn all() -> Rc<[HtmlElement]> {
    FIGURES.with(Rc::clone)
}

/// `None` leaves the slides.
pub fn show(index: Option<usize>) {
    if CURRENT.replace(index) == index {
        return;
    }
    let figure = index.map(|index| all()[index].clone());
    let mut earlier = std::iter::successors(figure.as_deref().cloned(), Element::previous_element_sibling);
    let heading = earlier.find(|element| matches!(&*element.tag_name(), "H2" | "H3"));
    let shown = figure.iter().flat_map(with_section).chain(heading).collect();
    SHOWN.with_borrow_mut(|marked| mark_only("data-shown", shown, marked));
    dom::later(NEIGHBOURS_MS, prepare_neighbours);
}

fn prepare_neighbours() {
    let figures = all();
    let near = CURRENT.get().map_or(0..0, |index| index.saturating_sub(1)..figures.len().min(index + 2));
    let elements = figures[near.clone()].iter().flat_map(with_section).collect();
    NEAR.with_borrow_mut(|marked| mark_only("data-near", elements, marked));
    // Hidden contents are laid out only when asked for their size.
    for figure in &figures[near] {
        figure.last_element_child().map(|body| body.client_height());
    }
}

fn with_section(figure: &HtmlElement) -> Vec<Element> {
    figure.parent_element().into_iter().chain([figure.clone().into()]).collect()
}

fn mark_only(name: &str, elements: Vec<Element>, marked: &mut Vec<Element>) {
    for element in marked.iter().chain(&elements) {
        let is_marked = elements.contains(element);
        dom::set(element, name, is_marked.then_some(""));
        // Alone on a slide, a subheading is the heading.
        if element.tag_name() == "H3" {
            dom::set(element, "aria-level", is_marked.then_some("2"));
        }
    }
    *marked = elements;
}
