use crate::{labels, report, words};
use report::{Axis, HeatMap, HeatMapText, Shading};

/// Every text of the drawing, in order. Parsing it shows that it is well-formed.
fn texts(map: &HeatMap, shading: Shading) -> Vec<String> {
    let words = HeatMapText {
        description: "<a> & \u{1}".into(),
        class_axis: "type & <kind>".into(),
        cluster_axis: "leiden".into(),
        colour_bar: "scale".into(),
        number: |number| number.to_string(),
    };
    let svg = map.draw(shading, &words).svg;
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert_eq!(document.root_element().tag_name().namespace(), Some("http://www.w3.org/2000/svg"));
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap_or_default().trim().into()).collect()
}

#[test]
fn it_shows_shares_of_each_class_or_counts() {
    let mut labels = words(["rare T T", "p p q"]);
    labels.counts = Some(vec![3, 997, 3]);
    let map = report(&labels).heat_map;
    let titles = "type & <kind>|leiden|scale";
    assert_eq!(texts(&map, Shading::Shares).join("|"), format!("100|<1|100|T|rare|p|q|0|50|100|{titles}"));
    assert_eq!(texts(&map, Shading::Counts).join("|"), format!("997|3|3|T|rare|p|q|0|498|997|{titles}"));
    assert_eq!(map.table(), Some(vec![vec![997, 3], vec![3, 0]]));
}

#[test]
fn names_stay_whole_and_stay_text() {
    let long = "CD8-positive, alpha-beta effector memory T cell, terminally differentiated";
    let names = ["</text><script>", "a&b", "]]>", "bell\u{7}\u{FFFF}", "细胞", long];
    let texts = texts(&report(&labels([names, names])).heat_map, Shading::Counts);
    let shown = ["</text><script>", "a&b", "]]>", r"bell\u{7}\u{ffff}", "细胞", long];
    assert_eq!(texts[6..18], [shown, shown].concat());
}

#[test]
fn thousands_of_groups_are_merged_into_bands() {
    let map = report(&labels([1, 7919].map(|step| (0..20_000).map(move |item| item % 5000 * step % 5000))))
        .heat_map;
    assert_eq!((&map.classes, map.table()), (&Axis::Banded { groups: 5000, bands: 64 }, None));
    assert_eq!((0..64).map(|band| map.counts[band][band]).sum::<u32>(), 20_000);
    assert_eq!(texts(&map, Shading::Shares).len(), 6);
}
