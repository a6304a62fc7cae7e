use testing::check;
use lesson::lab::{Lab, Link, Picture, Preset, View};

/// Each cluster's name, and its items with their marks.
fn drawn(query: &str) -> String {
    let (link, fault) = Link::parse(query);
    assert_eq!(fault, None);
    let picture = Picture::of(link.lab.unwrap());
    let members = |cluster| {
        (0..picture.size())
            .filter(|&item| picture.cluster(item) == cluster)
            .map(|item| format!(" {}{}", picture.name(item), picture.mark(item)))
            .collect::<String>()
    };
    picture
        .cluster_names
        .iter()
        .enumerate()
        .map(|(cluster, name)| format!("[{name}:{}]", members(cluster)))
        .collect()
}

/// Teachers have shared these. If this fails, mend the code and not the test.
#[test]
fn links_keep_their_pictures() {
    let pinned = [
        ("?preset=fixture", "[1: Ash0 Bay0][2: Elm0 Fig1][3: Ivy1 Oak1][4: Rye2 Yew2]"),
        ("?preset=singletons", "[1: Ash0][2: Bay0][3: Elm0][4: Fig1][5: Ivy1][6: Oak1][7: Rye2][8: Yew2]"),
        ("?preset=perfect", "[1: Fig1 Ivy1 Oak1][2: Rye2 Yew2][3: Ash0 Bay0 Elm0]"),
        ("?preset=random", "[1: Ash0 Ivy1][2: Elm0 Fig1][3: Rye2 Yew2][4: Bay0 Oak1]"),
        ("?preset=random&seed=7", "[1: Elm0 Fig1][2: Bay0 Yew2][3: Ash0 Ivy1][4: Oak1 Rye2]"),
        (
            "?preset=random&seed=18446744073709551615",
            "[1: Bay0 Fig1][2: Ivy1 Oak1][3: Ash0 Rye2][4: Elm0 Yew2]",
        ),
        ("?reference=x,x,y&clusters=1,1,2", "[1: Ash0 Bay0][2: Elm1]"),
        (
            "?reference=z%2Ccircle%2Ca+b&clusters=10,b,9&items=Yam,Ash,Oak&utm_source=mail",
            "[9: Oak1][10: Yam2][b: Ash0]",
        ),
    ];
    assert_eq!(pinned.map(|(query, _)| drawn(query)), pinned.map(|(_, picture)| picture));
}

#[test]
fn a_link_round_trips() {
    for query in [
        "",
        "?preset=random&seed=7&view=embed",
        "?preset=perfect&view=present&slide=6",
        "?problem=ari&seed=7&data=iris&method=gmm",
        "?seed=3&view=worksheet",
    ] {
        assert_eq!(Link::parse(query).0.query(), query);
    }
}

#[test]
fn a_shuffle_and_a_problem_keep_their_own_seeds() {
    let lab = Preset::Random { seed: 3 }.lab();
    let (link, _) =
        Link::parse(&Link { problem: "ari".into(), seed: Some(7), ..Link::to_lab(lab.clone()) }.query());
    assert_eq!((link.lab.unwrap().items(), link.seed), (lab.items(), Some(7)));
}

#[test]
fn a_fault_is_named_and_gives_no_lab() {
    let many = ["a"; 49].join(",");
    let faults = [
        ("?preset=best", "“preset” is “best”"),
        ("?preset=random&seed=-1", "“seed” is “-1”"),
        ("?preset=perfect&view=cinema", "“view” is “cinema”"),
        ("?reference=a,b", "without “clusters”"),
        ("?reference=a,b,c&clusters=1,2", "3 reference labels but 2 cluster labels"),
        ("?reference=a,,c&clusters=1,2,3", "label 2 of “reference” is empty"),
        ("?reference=%FF,%FE&clusters=1,2", "not readable text"),
        ("?reference=a&clusters=1&clusters=2", "“clusters” twice"),
        ("?reference=a&clusters=1&preset=perfect", "both a preset and labels"),
        ("?reference=a,b&clusters=1,2&items=Ash,Ash", "each item once"),
        (&format!("?reference={many}&clusters={many}"), "49 items, and the lab holds at most 48"),
        (&format!("?reference={}&clusters=1", "a".repeat(41)), "longer than 40"),
        (&"x".repeat(60_000), "too long"),
    ];
    for (query, cause) in faults {
        let (link, fault) = Link::parse(query);
        assert!(
            link.lab.is_none() && fault.as_ref().is_some_and(|fault| fault.contains(cause)),
            "{cause}: {fault:?}"
        );
    }
    assert_eq!(Link::parse("?view=embed&preset=best").0.view, View::Embed);
}

#[test]
fn the_longest_lab_fits_in_a_link() {
    let labels = vec!["𝐴".repeat(40); 48].join(",");
    let lab: Lab = Link::parse(&format!("reference={labels}&clusters={labels}")).0.lab.unwrap();
    assert_eq!(Link::parse(&Link::to_lab(lab.clone()).query()).0.lab, Some(lab));
}

#[test]
fn any_query_gives_a_link_that_round_trips() {
    check(
        2000,
        "((reference|clusters|preset|seed|view|items|slide|problem)=(random|embed|Ash|[a1,%F+é ]{0,6})&){0,4}",
        |query| {
            let written = Link::parse(&query).0.query();
            assert_eq!(Link::parse(&written).0.query(), written);
        },
    );
}
