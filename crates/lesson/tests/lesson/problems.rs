use testing::{brute_force, kappa, ratio};
use ari_lab::ari::{Contingency, Term};
use lesson::quiz::{Expects, Grade, Kind, Problem, Slip};
use std::collections::BTreeSet;

#[test]
fn over_a_thousand_seeds_each_answer_passes_and_each_slip_is_itself() {
    for kind in Kind::ALL {
        let (mut slips_seen, mut tables) = (BTreeSet::new(), BTreeSet::new());
        for problem in (0..1100).map(|seed| Problem::new(kind, seed)) {
            assert!(problem.picture.size() <= 10 && problem.hints.len() > 1);
            tables.insert(problem.picture.table.dense());
            for step in &problem.steps {
                assert_eq!(step.grade(&step.model_answer()), Grade::Right);
                assert_eq!((step.grade(" "), step.grade("what?")), (Grade::Blank, Grade::Unreadable));
                match &step.expects {
                    Expects::Choice { options, right } => {
                        options.iter().enumerate().for_each(|(index, (option, _))| {
                            assert_eq!(step.grade(option).is_right(), Some(index == *right))
                        });
                    }
                    Expects::Number { answer, slips, .. } => {
                        assert_eq!(
                            (step.grade(&answer.decimal(2)), step.grade("999").is_right()),
                            (Grade::Right, Some(false))
                        );
                        for &(slip, result) in slips {
                            for text in [result.to_string(), result.decimal(2), result.decimal(3)] {
                                assert_eq!(
                                    step.grade(&text),
                                    Grade::Slipped(slip),
                                    "{kind:?} {} {}",
                                    problem.seed,
                                    step.label
                                );
                            }
                            slips_seen.insert(slip.id());
                        }
                    }
                }
            }
        }
        assert_eq!(slips_seen.len(), [0, 0, Slip::ALL.len(), 6, 0][kind as usize], "{kind:?}");
        assert!(tables.len() > 200, "{kind:?} deals only {} tables", tables.len());
    }
}

#[test]
fn the_expected_ari_is_the_true_one_and_is_in_the_solution() {
    for problem in (0..200).map(|seed| Problem::new(Kind::Ari, seed)) {
        let truth = kappa(brute_force(problem.picture.classes.ids(), problem.picture.clusters.ids()));
        assert_eq!(problem.steps[0].grade(&truth.to_string()), Grade::Right);
        assert!(problem.hints.last().unwrap().contains(&truth.fraction()));
    }
}

#[test]
fn slips_give_what_a_student_would_get() {
    // S 7, A 14, B 13, T 45, E 182/45, M 27/2, RI 32/45.
    let table = Contingency::from_rows([[1, 1, 0], [1, 2, 0], [0, 1, 4]]).unwrap();
    let expected = [
        (Slip::RiForAri, Term::Ari, Some(ratio(32, 45))),
        (Slip::OrderedPairs, Term::S, Some(ratio(14, 1))),
        (Slip::OrderedPairs, Term::Ari, None),
        (Slip::ItemsForPairs, Term::S, Some(ratio(10, 1))),
        (Slip::SidesSwapped, Term::A, Some(ratio(13, 1))),
        (Slip::SidesSwapped, Term::Ari, None),
        (Slip::LuckLeftInRoom, Term::Ari, Some(ratio(266, 1215))),
        (Slip::CountFromProportion, Term::Ari, Some(ratio(150, 137))),
        (Slip::SignDropped, Term::Ari, None),
    ];
    expected
        .into_iter()
        .for_each(|(slip, term, result)| assert_eq!(slip.result(term, &table), result, "{slip:?}"));
    assert_eq!(
        Slip::DiagonalOnly.result(Term::S, &Contingency::from_rows([[2, 3], [4, 1]]).unwrap()),
        Some(ratio(1, 1))
    );
}

/// Links and printed worksheets name problems by seed. If this fails, mend the code and not the test.
#[test]
fn a_seed_keeps_its_problem() {
    let drawn = |kind| {
        let problem = Problem::new(kind, 7);
        format!(
            "{:?} {}",
            problem.picture.table.dense(),
            problem.steps.iter().map(|step| step.model_answer()).collect::<Vec<_>>().join(" ")
        )
    };
    assert_eq!(
        Kind::ALL.map(drawn),
        [
            "[[1, 2], [4, 0]] TP TN FP FN",
            "[[1, 0, 1], [1, 3, 1]] 1 0 1 1 3 1",
            "[[0, 2], [0, 2], [3, 0]] 5 5 9 21 15/7 7 10/17",
            "[[1, 2], [1, 3], [1, 2]] −7/58",
            "[[0, 3], [3, 1]] It falls"
        ]
    );
}
