//! The line chart's SVG, read back with an XML parser.

use plot::{Axis, LineChart, Series};
use roxmltree::{Document, Node};

fn chart(series: Vec<Series>) -> LineChart {
    let (x, y) = (Axis::linear("x", 0.0..10.0), Axis::linear("y", -0.2..1.0));
    LineChart { description: String::new(), x, y, series, marked_x: None }
}

fn with_class<'a>(document: &'a Document, class: &str) -> Vec<Node<'a, 'a>> {
    let class = format!("chart-{class}");
    document.descendants().filter(|node| node.attribute("class") == Some(&class)).collect()
}

fn texts(svg: &str, class: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    with_class(&document, class).iter().filter_map(Node::text).map(String::from).collect()
}

fn percentages(svg: &str, class: &str, attribute: &str) -> Vec<f64> {
    let document = Document::parse(svg).unwrap();
    let values = with_class(&document, class).into_iter().filter_map(|node| node.attribute(attribute));
    values.map(|value| value.trim_end_matches('%').parse().unwrap()).collect()
}

#[test]
fn ticks_are_round_numbers_with_a_real_minus() {
    let expected = ["−0.2", "0", "0.2", "0.4", "0.6", "0.8", "1", "0", "2", "4", "6", "8", "10"];
    assert_eq!(texts(&chart(Vec::new()).to_svg(), "tick"), expected);
}

#[test]
fn a_logarithmic_axis_spaces_the_powers_of_ten_evenly() {
    let svg = LineChart {
        x: Axis::logarithmic("x", 1.0..1e4),
        y: Axis::logarithmic("y", 1.0..1e12).with_ticks([]),
        marked_x: Some(100.0),
        ..chart(vec![Series::new("a", "--text", [(100.0, 1e3)])])
    }
    .to_svg();
    assert_eq!(texts(&svg, "tick"), ["1", "10", "10²", "10³", "10⁴"]);
    let places = [percentages(&svg, "tick", "x"), percentages(&svg, "label", "cy")].concat();
    let expected = [0.0, 25.0, 50.0, 75.0, 100.0, 75.0];
    assert_eq!(places.iter().map(|place| place.round()).collect::<Vec<_>>(), expected);
}

#[test]
fn labels_of_curves_that_end_together_keep_apart_and_inside() {
    for end in [-0.2, 0.0, 1.0] {
        let series = ["a", "b", "c"].map(|label| Series::new(label, "--text", [(0.0, 0.5), (10.0, end)]));
        let heights = percentages(&chart(series.into()).to_svg(), "label", "y");
        assert_eq!(heights.len(), 3);
        assert!(heights.windows(2).all(|pair| pair[0] - pair[1] > 7.5), "{heights:?}");
    }
}

#[test]
fn a_missing_value_leaves_a_gap() {
    let points = [(0.0, 0.0), (1.0, 1.0), (2.0, f64::NAN), (3.0, 1.0), (4.0, 0.0)];
    let svg = chart(vec![Series::new("a", "--text", points)]).to_svg();
    assert_eq!(with_class(&Document::parse(&svg).unwrap(), "line").len(), 2);
}

#[test]
fn words_stay_text() {
    let words = r#"<b title="x">&amp;"#;
    let svg =
        LineChart { description: words.into(), ..chart(vec![Series::new(words, "--text", [(1.0, 1.0)])]) }
            .to_svg();
    assert_eq!(texts(&svg, "label"), [words]);
    assert_eq!(Document::parse(&svg).unwrap().root_element().attribute("aria-label"), Some(words));
}

#[test]
fn an_unusable_range_falls_back_to_a_plain_one() {
    for range in [1.0..1.0, 2.0..1.0, f64::NAN..1.0, 0.0..f64::INFINITY] {
        assert_eq!(Axis::linear("x", range.clone()), Axis::linear("x", 0.0..1.0));
        assert_eq!(Axis::logarithmic("x", range), Axis::logarithmic("x", 1.0..10.0));
    }
}
