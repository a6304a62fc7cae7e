use ari_lab::ari::{Contingency, Term};
use lesson::quiz::{Answer, Grade, Kind, Mistake, Problem, Step};
use std::collections::HashSet;
use testing::{brute_force, kappa, ratio};

pub fn answers(problem: &Problem) -> Vec<String> {
    problem.steps.iter().map(|&step| problem.answer(step).entry()).collect()
}

/// The grade of one step when the others are left empty.
fn grade_alone(problem: &Problem, index: usize, text: &str) -> Grade {
    let mut entries = vec![""; problem.steps.len()];
    entries[index] = text;
    problem.grade(&entries)[index]
}

#[test]
fn over_a_thousand_seeds_each_answer_passes_and_each_other_option_fails() {
    for kind in Kind::ALL {
        let mut tables = HashSet::new();
        for problem in (0..1100).map(|seed| Problem::new(kind, seed)) {
            assert!(problem.example.size() <= 10);
            tables.insert(problem.example.table.dense());
            assert_eq!(problem.grade(&answers(&problem)), vec![Grade::Right; problem.steps.len()]);
            for (index, &step) in problem.steps.iter().enumerate() {
                let grade = |text: &str| grade_alone(&problem, index, text);
                assert_eq!((grade(" "), grade("what?")), (Grade::Blank, Grade::Unreadable));
                if let Answer::Number(answer) = problem.answer(step) {
                    assert_eq!((grade(&answer.decimal(2)), grade("999")), (Grade::Right, Grade::Wrong));
                }
                for option in step.options().into_iter().filter(|&option| option != problem.answer(step)) {
                    assert_eq!(grade(&option.entry()), Grade::WrongOption(option));
                }
            }
        }
        assert!(tables.len() > 200, "{kind:?} deals only {} tables", tables.len());
    }
}

#[test]
fn each_mistake_is_recognised_from_its_number() {
    for (kind, mistakes) in [(Kind::Steps, Mistake::ALL.len()), (Kind::Ari, 6)] {
        let mut seen = HashSet::new();
        for problem in (0..300).map(|seed| Problem::new(kind, seed)) {
            for (index, &step) in problem.steps.iter().enumerate() {
                let Step::Term(term) = step else { panic!("{step:?} is not a term") };
                let fair: Vec<String> =
                    problem.fair_values(term).iter().map(|value| value.decimal(2)).collect();
                for mistake in Mistake::ALL {
                    let Some(result) = mistake.result(term, &problem.example.table) else { continue };
                    seen.insert(mistake);
                    // Where right working gives the same two decimals, the student is believed.
                    let rough = Some(result.decimal(2)).filter(|text| !fair.contains(text));
                    for text in [result.to_string(), result.decimal(3)].into_iter().chain(rough) {
                        let grade = grade_alone(&problem, index, &text);
                        let is_named = matches!(grade, Grade::Mistaken(found) if found.mistake == mistake);
                        assert!(is_named, "{text} for {term:?} is {grade:?}, not {mistake:?}");
                    }
                }
                for (diagnosis, result) in problem.wrong_answers(step) {
                    assert_eq!(grade_alone(&problem, index, &result.to_string()), Grade::Mistaken(diagnosis));
                }
            }
        }
        assert_eq!(seen.len(), mistakes, "{kind:?}");
    }
}

#[test]
fn the_expected_ari_is_the_true_one() {
    for problem in (0..200).map(|seed| Problem::new(Kind::Ari, seed)) {
        let truth = kappa(brute_force(problem.example.classes.ids(), problem.example.clusters.ids()));
        assert_eq!(problem.answer(problem.steps[0]), Answer::Number(truth));
    }
}

#[test]
fn mistakes_give_what_a_student_would_get() {
    // S 7, A 14, B 13, T 45, E 182/45, M 27/2, RI 32/45.
    let table = Contingency::from_rows([[1, 1, 0], [1, 2, 0], [0, 1, 4]]).unwrap();
    let expected = [
        (Mistake::RiForAri, Term::Ari, Some(ratio(32, 45))),
        (Mistake::OrderedPairs, Term::S, Some(ratio(14, 1))),
        (Mistake::OrderedPairs, Term::Ari, None),
        (Mistake::ItemsForPairs, Term::S, Some(ratio(10, 1))),
        (Mistake::SidesSwapped, Term::A, Some(ratio(13, 1))),
        (Mistake::SidesSwapped, Term::Ari, None),
        (Mistake::DenominatorUnadjusted, Term::Ari, Some(ratio(266, 1215))),
        (Mistake::CountFromProportion, Term::Ari, Some(ratio(150, 137))),
        (Mistake::SignDropped, Term::Ari, None),
    ];
    for (mistake, term, result) in expected {
        assert_eq!(mistake.result(term, &table), result, "{mistake:?}");
    }
    let table = Contingency::from_rows([[2, 3], [4, 1]]).unwrap();
    assert_eq!(Mistake::DiagonalOnly.result(Term::S, &table), Some(ratio(1, 1)));
}

/// Everything about a problem that a student sees or is graded on.
fn describe(problem: &Problem) -> String {
    let example = &problem.example;
    let subject = |step: &Step| match *step {
        Step::Pair(first, second) => format!("{}–{} ", example.name(first), example.name(second)),
        Step::Move { item, cluster } => {
            format!("{} to {} ", example.name(item), example.lab.clusters()[cluster])
        }
        Step::Cell { .. } | Step::Term(_) => String::new(),
    };
    let labels = |item: usize| {
        let (class, cluster) = (example.class(item), example.cluster(item));
        format!(
            "{}:{}:{} ",
            example.name(item),
            example.lab.classes()[class].name,
            example.lab.clusters()[cluster]
        )
    };
    let items: String = (0..example.size()).map(labels).collect();
    let subjects: String = problem.steps.iter().map(subject).collect();
    format!("{items}{:?} {subjects}{}", example.table.dense(), answers(problem).join(" "))
}

/// Links and printed worksheets name problems by seed. If this fails, mend the code and not the test.
#[test]
fn a_seed_keeps_its_problem() {
    let drawn = |kind| {
        let problem = Problem::new(kind, 7);
        format!("{:?} {}", problem.example.table.dense(), answers(&problem).join(" "))
    };
    assert_eq!(
        Kind::ALL.map(drawn),
        [
            "[[1, 2], [4, 0]] TP TN FP FN",
            "[[1, 0, 1], [1, 3, 1]] 1 0 1 1 3 1",
            "[[0, 2], [0, 2], [3, 0]] 5 5 9 21 15/7 7 10/17",
            "[[1, 2], [1, 3], [1, 2]] -7/58",
            "[[0, 3], [3, 1]] falls"
        ]
    );
}

/// The FNV-1a checksums were recorded from the first release, over the same descriptions.
#[test]
fn two_thousand_seeds_of_each_kind_keep_the_problems_of_the_first_release() {
    let checksum = |kind| {
        let seeds = (0..1900).chain(u64::MAX - 99..=u64::MAX);
        let bytes = seeds.flat_map(|seed| describe(&Problem::new(kind, seed)).into_bytes());
        bytes.fold(0xcbf2_9ce4_8422_2325_u64, |sum, byte| {
            (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    };
    assert_eq!(
        Kind::ALL.map(checksum),
        [0xa522a8229eb369ed, 0x4b0ee86cbba93e38, 0x42a2d58430cd5351, 0x4b70f951ffb55302, 0xd3ad64815f3cc3dd]
    );
}
