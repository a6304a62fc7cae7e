//! One folder for each view. Each lists the figures that its Markdown may ask for.

pub mod calculator;
pub mod lesson;
pub mod methods;
pub mod practice;
pub mod teach;

use ::lesson::lab::View;
use leptos::prelude::AnyView;

pub type Figure = fn() -> AnyView;

/// Finds a view's figure by its name.
pub type Figures = fn(View, &str) -> Option<Figure>;

/// The figures of every view.
pub fn figure(view: View, name: &str) -> Option<Figure> {
    match view {
        View::Lesson | View::Embed => lesson::figure(name).or_else(|| lesson::still_figure(name)),
        View::Practice => practice::figure(name),
        View::Methods => methods::figure(name),
        View::Calculator => calculator::figure(name),
        View::Teach | View::Present | View::Worksheet => teach::figure(name),
    }
}
