use lesson::lab::{Lab, Link, LinkError, NameError, Preset, ScoredLab, View};
use testing::check;

/// Each cluster's name, and its items with their marks.
fn drawn(query: &str) -> String {
    let (link, fault) = Link::parse(query);
    assert_eq!(fault, None);
    let scored = ScoredLab::new(link.lab.unwrap());
    let members = |cluster| -> String {
        scored.members(cluster).map(|item| format!(" {}={}", scored.name(item), scored.mark(item))).collect()
    };
    scored
        .lab
        .clusters()
        .iter()
        .enumerate()
        .map(|(cluster, name)| format!("[{name}:{}]", members(cluster)))
        .collect()
}

/// Teachers have shared these. If this fails, mend the code and not the test.
#[test]
fn links_keep_their_pictures() {
    let pinned = [
        (
            "?preset=fixture",
            "[1: Ash=cat Bay=cat][2: Elm=cat Fig=dog][3: Ivy=dog Oak=dog][4: Rye=bird Yew=bird]",
        ),
        (
            "?preset=singletons",
            "[1: Ash=cat][2: Bay=cat][3: Elm=cat][4: Fig=dog][5: Ivy=dog][6: Oak=dog][7: Rye=bird][8: Yew=bird]",
        ),
        ("?preset=perfect", "[1: Fig=dog Ivy=dog Oak=dog][2: Rye=bird Yew=bird][3: Ash=cat Bay=cat Elm=cat]"),
        (
            "?preset=random",
            "[1: Ash=cat Ivy=dog][2: Elm=cat Fig=dog][3: Rye=bird Yew=bird][4: Bay=cat Oak=dog]",
        ),
        (
            "?preset=random&seed=7",
            "[1: Elm=cat Fig=dog][2: Bay=cat Yew=bird][3: Ash=cat Ivy=dog][4: Oak=dog Rye=bird]",
        ),
        (
            "?preset=random&seed=18446744073709551615",
            "[1: Bay=cat Fig=dog][2: Ivy=dog Oak=dog][3: Ash=cat Rye=bird][4: Elm=cat Yew=bird]",
        ),
        ("?reference=x,x,y&clusters=1,1,2", "[1: Ash=circle Bay=circle][2: Elm=square]"),
        (
            "?reference=z%2Ccircle%2Ca+b&clusters=10,b,9&items=Yam,Ash,Oak&utm_source=mail",
            "[9: Oak=square][10: Yam=triangle][b: Ash=circle]",
        ),
    ];
    assert_eq!(pinned.map(|(query, _)| drawn(query)), pinned.map(|(_, picture)| picture));
}

#[test]
fn a_link_can_name_the_items_and_choose_the_order_and_the_pictures() {
    assert_eq!(
        drawn("?reference=a,b,b&clusters=1,2,2&items=Tom,Rex,Bo&classes=b,a&order=2,1&pictures=dog,cat"),
        "[2: Rex=dog Bo=dog][1: Tom=cat]"
    );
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
    for seed in [None, Some(7)] {
        let lab = Preset::Random { seed: 3 }.lab();
        let mut link = Link::to_lab(lab.clone());
        link.set("problem", Some("ari"));
        link.seed = seed;
        let (link, _) = Link::parse(&link.query());
        assert_eq!((link.lab.unwrap().items(), link.seed), (lab.items(), seed));
    }
}

#[test]
fn a_fault_is_named_and_gives_no_lab() {
    use LinkError::*;
    let many = ["a"; 49].join(",");
    let faults = [
        ("?preset=best", UnknownPreset { value: "best".into() }),
        ("?preset=random&seed=-1", BadSeed { value: "-1".into() }),
        ("?preset=perfect&view=cinema", UnknownView { value: "cinema".into() }),
        ("?reference=a,b", Missing { key: "clusters", given: "reference" }),
        ("?reference=a,b,c&clusters=1,2", UnequalLengths { reference: 3, clusters: 2 }),
        (
            "?reference=a,,c&clusters=1,2,3",
            BadName { key: "reference", position: 2, error: NameError::Empty },
        ),
        (
            "?reference=%FF,%FE&clusters=1,2",
            BadName { key: "reference", position: 1, error: NameError::Unreadable },
        ),
        ("?reference=a&clusters=1&clusters=2", Repeated { key: "clusters".into() }),
        ("?reference=a&clusters=1&preset=perfect", PresetAndLabels),
        ("?reference=a,b&clusters=1,2&items=Ash,Ash", BadList { key: "items" }),
        ("?reference=a,b&clusters=1,2&classes=a,c", BadList { key: "classes" }),
        ("?reference=a,b&clusters=1,2&pictures=cat,cow", BadList { key: "pictures" }),
        (&format!("?reference={many}&clusters={many}"), TooManyItems { key: "reference", count: 49 }),
        (
            &format!("?reference={}&clusters=1", "a".repeat(41)),
            BadName { key: "reference", position: 1, error: NameError::TooLong },
        ),
        (&"x".repeat(200_000), TooLong),
    ];
    for (query, cause) in faults {
        let (link, fault) = Link::parse(query);
        assert_eq!((link.lab, fault), (None, Some(cause)));
    }
    assert_eq!(Link::parse("?view=embed&preset=best").0.view, Some(View::Embed));
}

#[test]
fn the_longest_lab_fits_in_a_link() {
    let names: Vec<String> = ('𝐀'..).take(48).map(|letter| letter.to_string().repeat(40)).collect();
    let labels = names.join(",");
    let backwards = names.into_iter().rev().collect::<Vec<_>>().join(",");
    let query =
        format!("reference={labels}&clusters={labels}&items={labels}&classes={backwards}&order={backwards}");
    let lab: Lab = Link::parse(&query).0.lab.unwrap();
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
