use ari_lab::ari::{PairKind, Ratio, Term};
use lesson::lab::{
    Edit, EditError, Event, Highlight, Lab, LabHistory, Link, MAX_ITEMS, Mark, NameError, Named, Preset,
    ScoredLab, working,
};
use proptest::prelude::*;
use testing::{brute_force, check, kappa, pair_counts};

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let named = (0..5_usize).prop_flat_map(|index| {
        prop::sample::select(vec![Named::Item(index), Named::Class(index), Named::Cluster(index)])
    });
    let edit = prop_oneof![
        4 => (0..14_usize, 0..8_usize).prop_map(|(item, cluster)| Edit::Move { item, cluster }),
        3 => (0..14_usize, 0..6_usize).prop_map(|(item, class)| Edit::Reclass { item, class }),
        2 => (0..10_usize).prop_map(|like| Edit::Add { like }),
        2 => (0..10_usize).prop_map(|item| Edit::Remove { item }),
        3 => (named, "[a-c1-3 ,&=%+é<]{0,3}|fish|star|Aloe").prop_map(|(target, to)| Edit::Rename { target, to }),
        1 => prop::sample::select(vec![Edit::SwapSides, Edit::Load(Preset::Random { seed: 9 }.lab())]),
    ];
    prop::collection::vec(edit, 0..40)
}

fn assert_views_match_brute_force(scored: &ScoredLab) {
    let (classes, clusters): (Vec<_>, Vec<_>) =
        scored.lab.items().iter().map(|item| (item.class, item.cluster)).unzip();
    let counts = brute_force(&classes, &clusters);
    assert_eq!((pair_counts(&scored.terms), scored.terms.ari()), (counts, kappa(counts)));
    let lit = |highlight: Highlight| highlight.pairs(scored).len() as u64;
    assert_eq!(PairKind::ALL.map(|kind| lit(Highlight::Kind(kind))), counts);
    for (row, counts) in scored.table.dense().iter().enumerate() {
        for (column, &count) in counts.iter().enumerate() {
            assert_eq!(scored.members(row).filter(|&item| classes[item] == column).count(), count as usize);
            assert_eq!(lit(Highlight::Cell { row, column }), ari_lab::ari::pairs(count));
        }
    }
    for (term, total, sizes) in [
        (Term::S, counts[0], scored.table.dense().concat()),
        (Term::A, counts[0] + counts[1], scored.table.row_sums().to_vec()),
        (Term::B, counts[0] + counts[2], scored.table.column_sums().to_vec()),
    ] {
        assert_eq!(lit(Highlight::Term(term)), total);
        let worked_out = match working(term, &scored.table, Ratio::short) {
            Some(sum) => sum.split(" + ").map(|addend| addend.parse::<u64>().unwrap()).sum(),
            // The sum is left out only where one group holds all the pairs.
            None => sizes.into_iter().map(ari_lab::ari::pairs).max().unwrap(),
        };
        assert_eq!(worked_out, total);
    }
}

#[test]
fn random_edits_keep_every_view_right_and_undo_restores_each_state() {
    check(150, edits(), |edits| {
        let mut history = LabHistory::new(Lab::default());
        let mut states = vec![history.current().clone()];
        for edit in edits {
            history.edit(edit);
            let current = history.current();
            assert_views_match_brute_force(current);
            let (reopened, fault) = Link::parse(&Link::to_lab(current.lab.clone()).query());
            assert_eq!((reopened.lab.as_ref(), fault), (Some(&current.lab), None));
            states.push(current.clone());
        }
        states.dedup();
        for state in states.iter().rev().skip(1) {
            history.undo();
            assert_eq!(history.current(), state);
        }
        assert!(!history.can_undo());
        for state in &states[1..] {
            history.redo();
            assert_eq!(history.current(), state);
        }
    });
}

fn after(edits: &[Edit]) -> ScoredLab {
    ScoredLab::new(edits.iter().fold(Lab::default(), |lab, edit| edit.apply(&lab).unwrap()))
}

#[test]
fn a_new_class_changes_no_other_mark() {
    let marks = |scored: ScoredLab| (0..8).map(|item| scored.mark(item)).collect::<Vec<_>>();
    let before = marks(after(&[Edit::SwapSides]));
    let after = marks(after(&[Edit::SwapSides, Edit::Reclass { item: 7, class: 4 }]));
    assert_eq!((&after[..7], after[7]), (&before[..7], Mark::Shape(4)));
}

#[test]
fn a_renamed_cluster_keeps_its_place() {
    let renamed = after(&[Edit::Rename { target: Named::Cluster(0), to: " zoo ".into() }]);
    assert_eq!(renamed.lab.clusters(), ["zoo", "2", "3", "4"]);
    assert_eq!(renamed.lab.items(), Lab::default().items());
}

#[test]
fn a_refusal_names_its_cause() {
    let rename = |to: &str| Edit::Rename { target: Named::Cluster(0), to: to.into() }.apply(&Lab::default());
    assert_eq!(rename("2"), Err(EditError::NameTaken { name: "2".into() }));
    assert_eq!(rename("cats, dogs"), Err(EditError::BadName(NameError::Comma)));
    assert_eq!(
        Edit::Move { item: 0, cluster: 8 }.apply(&Preset::Singletons.lab()),
        Err(EditError::AloneInCluster { item: "Ash".into() })
    );
}

#[test]
fn the_lab_holds_from_one_to_forty_eight_items() {
    let mut history = LabHistory::new(Lab::default());
    (0..60).for_each(|_| history.edit(Edit::Add { like: 0 }));
    assert_eq!(
        (history.current().size(), history.event()),
        (MAX_ITEMS, Some(&Event::Refused(EditError::Full)))
    );
    assert_views_match_brute_force(history.current());
    (0..60).for_each(|_| history.edit(Edit::Remove { item: 0 }));
    assert_eq!((history.current().size(), history.event()), (1, Some(&Event::Refused(EditError::LastItem))));
}

#[test]
fn pointing_at_s_lights_its_pairs_and_their_cells() {
    let (scored, s) = (ScoredLab::new(Lab::default()), Highlight::Term(Term::S));
    assert_eq!(s.pairs(&scored), [(0, 1), (4, 5), (6, 7)]);
    let cell = |row, column| Highlight::Cell { row, column };
    assert_eq!(s.linked(&scored), [s, cell(0, 0), cell(2, 1), cell(3, 2)]);
}
