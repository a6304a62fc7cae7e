//! The scatter plot's SVG, read back with an XML parser.

use plot::{Item, Scatter};
use roxmltree::Document;
use std::f64::consts::TAU;

type Point = (f64, f64);

/// The subpaths of each path of a class, as the coordinates that follow each `M`.
fn paths(svg: &str, class: &str) -> Vec<Vec<Vec<Point>>> {
    let corners = |subpath: &str| {
        let absolute = subpath.split(['m', 'z']).next().unwrap();
        let numbers: Vec<f64> = absolute.split(' ').map(|number| number.parse().unwrap()).collect();
        numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect()
    };
    let document = Document::parse(svg).unwrap();
    let nodes = document.descendants().filter(|node| node.attribute("class") == Some(class));
    nodes.map(|node| node.attribute("d").unwrap().split('M').skip(1).map(corners).collect()).collect()
}

/// The even-odd rule, by which the page fills the outlines.
fn is_inside((x, y): Point, rings: &[Vec<Point>]) -> bool {
    let crosses = |side: &&[Point]| {
        let (a, b) = (side[0], side[1]);
        (a.1 > y) != (b.1 > y) && x < a.0 + (y - a.1) / (b.1 - a.1) * (b.0 - a.0)
    };
    rings.iter().flat_map(|ring| ring.windows(2)).filter(crosses).count() % 2 == 1
}

#[test]
fn each_outline_holds_its_own_items_and_no_others() {
    let item = |place, cluster| Item { place, class: cluster, cluster };
    let ring = |radius: f64, cluster| {
        let angles = (0..40).map(|step| TAU * f64::from(step) / 40.0);
        angles.map(move |angle| item((radius * angle.cos(), radius * angle.sin()), Some(cluster)))
    };
    // These are a lone item, a pair, and noise in the middle of a cluster.
    let odd = [
        item((2.0, 0.0), Some(2)),
        item((1.5, 1.0), Some(3)),
        item((2.0, 1.0), Some(3)),
        item((0.0, 0.0), None),
    ];
    let svg =
        Scatter { items: ring(1.0, 0).chain(ring(0.5, 1)).chain(odd).collect(), edges: Vec::new() }.to_svg();

    let (outlines, marks) = (paths(&svg, "scatter-cluster"), paths(&svg, "scatter-mark"));
    assert_eq!(marks.iter().map(Vec::len).collect::<Vec<_>>(), [40, 40, 1, 2]);
    let holders =
        |place: Point| -> Vec<usize> { (0..4).filter(|&index| is_inside(place, &outlines[index])).collect() };
    for (cluster, marks) in marks.iter().enumerate() {
        assert!(marks.iter().all(|mark| holders(mark[0]) == [cluster]), "cluster {cluster}");
    }
    assert!(holders(paths(&svg, "scatter-noise")[0][0][0]).is_empty());
}

#[test]
fn no_items_and_items_in_one_place_are_drawn_with_finite_numbers() {
    let item = Item { place: (3.0, 3.0), class: Some(0), cluster: Some(0) };
    for count in [0, 1, 3] {
        let svg = Scatter { items: vec![item; count], edges: Vec::new() }.to_svg();
        assert_eq!(paths(&svg, "scatter-cluster").len(), count.min(1));
        assert!(!svg.contains("NaN") && !svg.contains("inf"), "{svg}");
    }
}
