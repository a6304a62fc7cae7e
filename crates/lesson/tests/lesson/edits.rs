use testing::{brute_force, check, kappa, pair_counts};
use ari_lab::ari::{PairKind, Term};
use lesson::lab::{Edit, Lab, Link, MOST_ITEMS, Picture, Preset, Spot, Workbench, why, working};
use proptest::prelude::*;

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let edit = prop_oneof![
        4 => (0..14_usize, 0..8_usize).prop_map(|(item, cluster)| Edit::Move { item, cluster }),
        3 => (0..14_usize, 0..6_usize).prop_map(|(item, class)| Edit::Reclass { item, class }),
        2 => (0..10_usize).prop_map(|like| Edit::Add { like }),
        2 => (0..10_usize).prop_map(|item| Edit::Remove { item }),
        1 => (0..5_usize, "[a-c1-3 ,&=%+é<]{0,3}").prop_map(|(cluster, to)| Edit::Rename { cluster, to }),
        1 => prop::sample::select(vec![Edit::SwapSides, Edit::RenameAll, Edit::Load(Preset::Random { seed: 9 }.lab())]),
    ];
    prop::collection::vec(edit, 0..40)
}

fn assert_views_match_brute_force(picture: &Picture) {
    let (classes, clusters): (Vec<_>, Vec<_>) =
        picture.lab.items().iter().map(|item| (&item.class, &item.cluster)).unzip();
    let counts = brute_force(&classes, &clusters);
    assert_eq!((pair_counts(&picture.terms), picture.terms.ari()), (counts, kappa(counts)));
    let lit = |spot: Spot| spot.pairs(picture).len() as u64;
    assert_eq!(PairKind::ALL.map(|kind| lit(Spot::Kind(kind))), counts);
    for (row, counts) in picture.table.dense().iter().enumerate() {
        for (column, &count) in counts.iter().enumerate() {
            let is_here = |&item: &usize| {
                *classes[item] == picture.class_names[column] && *clusters[item] == picture.cluster_names[row]
            };
            assert_eq!((0..picture.size()).filter(is_here).count(), count as usize);
            assert_eq!(lit(Spot::Cell { row, column }), ari_lab::ari::pairs(count));
        }
    }
    for (term, total) in
        [(Term::S, counts[0]), (Term::A, counts[0] + counts[1]), (Term::B, counts[0] + counts[2])]
    {
        assert_eq!(lit(Spot::Term(term)), total);
        assert_eq!(
            working(term, &picture.table, &picture.terms)
                .split(" + ")
                .map(|addend| addend.parse::<u64>().unwrap())
                .sum::<u64>(),
            total
        );
    }
    assert!(why(&picture.terms).ends_with('.'));
}

#[test]
fn random_edits_keep_every_view_right_and_undo_restores_each_state() {
    check(150, edits(), |edits| {
        let mut bench = Workbench::new(Lab::default());
        let mut states = vec![bench.picture.clone()];
        for edit in &edits {
            bench.edit(edit);
            assert_views_match_brute_force(&bench.picture);
            let (reopened, fault) = Link::parse(&Link::to_lab(bench.picture.lab.clone()).query());
            assert_eq!((&Picture::of(reopened.lab.unwrap()), fault), (&*bench.picture, None));
            states.push(bench.picture.clone());
        }
        states.dedup();
        for state in states.iter().rev().skip(1) {
            bench.undo();
            assert_eq!(&bench.picture, state);
        }
        assert!(!bench.can_undo());
        for state in &states[1..] {
            bench.redo();
            assert_eq!(&bench.picture, state);
        }
    });
}

#[test]
fn an_edit_is_narrated_with_its_pairs_and_scores() {
    let said = |edit: Edit| {
        let mut bench = Workbench::new(Lab::default());
        bench.edit(&edit);
        bench.said
    };
    assert_eq!(
        said(Edit::Move { item: 2, cluster: 0 }),
        "Elm moved to cluster 1. Same-cluster pairs gained: Ash–Elm, Bay–Elm (both in S). Lost: Elm–Fig (not in S). S 3 → 5, E 1 → 1.25, ARI 0.444 → 0.789."
    );
    assert!(said(Edit::Remove { item: 0 }).contains("gained: none. Lost: Ash–Bay (in S)"));
    assert!(said(Edit::RenameAll).ends_with("S stays 3, E stays 1, ARI stays 0.444."));
    assert!(said(Edit::SwapSides).ends_with("ARI stays 0.444."));
    assert_eq!(said(Edit::Rename { cluster: 0, to: "2".into() }), "Another cluster is already called 2.");
}

#[test]
fn the_lab_holds_from_one_to_forty_eight_items() {
    let mut bench = Workbench::new(Lab::default());
    (0..60).for_each(|_| bench.edit(&Edit::Add { like: 0 }));
    assert_eq!((bench.picture.size(), &*bench.said), (MOST_ITEMS, "The lab holds at most 48 items."));
    assert_views_match_brute_force(&bench.picture);
    (0..60).for_each(|_| bench.edit(&Edit::Remove { item: 0 }));
    assert_eq!((bench.picture.size(), &*bench.said), (1, "The lab needs at least one item."));
    bench.reset();
    assert_eq!(bench.picture.lab, Lab::default());
}

#[test]
fn pointing_at_s_names_its_pairs_and_lights_their_cells() {
    let (picture, s) = (Picture::of(Lab::default()), Spot::Term(Term::S));
    assert_eq!(s.describe(&picture), "S counts 3 pairs: Ash–Bay, Ivy–Oak, Rye–Yew.");
    assert_eq!(
        s.linked(&picture),
        [
            s,
            Spot::Cell { row: 0, column: 0 },
            Spot::Cell { row: 2, column: 1 },
            Spot::Cell { row: 3, column: 2 }
        ]
    );
    assert_eq!(Spot::from_code(&s.code()), Some(s));
}
