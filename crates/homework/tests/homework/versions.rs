use ari_lab::ari::{Ratio, Term};
use homework::{Assignment, Difficulty, MAX_VERSIONS, TOLERANCE};
use lesson::quiz::{Answer, Direction, Kind, Problem, Step};
use std::collections::HashSet;

fn full_class(kind: Kind, difficulty: Difficulty) -> Vec<Problem> {
    Assignment { difficulty, versions: MAX_VERSIONS, ..Assignment::default() }.problems(kind)
}

fn tables(problems: &[Problem]) -> Vec<Vec<Vec<u32>>> {
    problems.iter().map(|problem| problem.example.table.dense()).collect()
}

fn labels(problem: &Problem) -> [&[u32]; 2] {
    [problem.example.classes.ids(), problem.example.clusters.ids()]
}

#[test]
fn a_full_class_gets_different_problems_of_one_size_mostly_with_a_positive_score() {
    for kind in Kind::ALL {
        let largest_in_practice = (0..200).map(|seed| Problem::new(kind, seed).example.size()).max().unwrap();
        for difficulty in Difficulty::ALL {
            let (problems, size) = (full_class(kind, difficulty), difficulty.size(kind));
            let tables = tables(&problems);
            let distinct = match kind {
                Kind::Steps | Kind::Ari => tables.iter().collect::<HashSet<_>>().len(),
                _ => problems.iter().map(labels).collect::<HashSet<_>>().len(),
            };
            assert_eq!(distinct, MAX_VERSIONS, "{kind:?} {difficulty:?}");
            assert!(size.items > largest_in_practice);
            for table in tables {
                assert_eq!((table.len(), table[0].len()), (size.clusters, size.classes));
                assert_eq!(table.concat().iter().sum::<u32>() as usize, size.items);
            }
            let positive =
                problems.iter().filter(|problem| problem.example.terms.ari() > Ratio::ZERO).count();
            assert!(positive >= MAX_VERSIONS * 9 / 10);
        }
    }
}

#[test]
fn a_version_depends_on_its_set_and_not_on_the_size_of_the_class() {
    let deal =
        |versions, set| tables(&Assignment { versions, set, ..Assignment::default() }.problems(Kind::Ari));
    assert_eq!(deal(40, 1)[..20], deal(20, 1));
    assert_ne!(deal(1, 1), deal(1, 2));
    assert_eq!(deal(usize::MAX, 1).len(), MAX_VERSIONS);
}

#[test]
fn fair_rounding_is_marked_right_and_each_known_mistake_wrong() {
    for problem in Difficulty::ALL.into_iter().flat_map(|difficulty| full_class(Kind::Ari, difficulty)) {
        let ari = problem.example.terms.ari().to_f64();
        let is_accepted = |value: Ratio| ((value.to_f64() * 100.0).round() / 100.0 - ari).abs() <= TOLERANCE;
        assert!(problem.fair_values(Term::Ari).into_iter().all(is_accepted));
        let mistakes = problem.wrong_answers(Step::Term(Term::Ari));
        assert!(mistakes.len() >= 5);
        assert!(!mistakes.into_iter().map(|(_, value)| value).chain([Ratio::ZERO]).any(is_accepted));
    }
}

#[test]
fn a_large_class_gets_mostly_different_answers() {
    let problems = Assignment { versions: 120, ..Assignment::default() }.problems(Kind::Ari);
    let answers: HashSet<Ratio> = problems.iter().map(|problem| problem.example.terms.ari()).collect();
    assert!(answers.len() >= 100, "{}", answers.len());
}

#[test]
fn guessing_the_direction_of_a_move_earns_about_half() {
    let problems = full_class(Kind::Move, Difficulty::Medium);
    let rises = |problem: &&Problem| problem.answer(problem.steps[0]) == Answer::Direction(Direction::Rises);
    assert!((200..=300).contains(&problems.iter().filter(rises).count()));
}

/// A teacher may download the key long after the questions, and from a later release.
#[test]
fn what_an_assignment_deals_never_changes() {
    let assignment = Assignment { versions: 29, ..Assignment::default() };
    let last = |kind| tables(&assignment.problems(kind)).pop().unwrap().concat();
    assert_eq!(
        Kind::ALL.map(last),
        [
            [0, 1, 3, 1, 3, 1, 3, 0, 0],
            [2, 0, 2, 4, 0, 0, 1, 3, 0],
            [2, 1, 4, 0, 2, 0, 5, 2, 0],
            [3, 1, 1, 0, 2, 6, 3, 0, 0],
            [0, 1, 4, 4, 1, 0, 0, 2, 0]
        ]
    );
}
