use crate::problems::answers;
use ari_lab::ari::Term;
use lesson::quiz::{Attempt, Grade, Kind, Outcome, Problem, Progress, Skill, Tally};

fn entered(kind: Kind, entries: &[impl AsRef<str>]) -> Attempt {
    let mut attempt = Attempt::new(Problem::new(kind, 7));
    entries.iter().enumerate().for_each(|(index, text)| attempt.enter(index, text.as_ref().into()));
    attempt
}

#[test]
fn a_check_says_how_the_problem_stands() {
    let outcome = |entries: &[&str]| {
        let mut attempt = entered(Kind::Steps, entries);
        assert_eq!(attempt.outcome(), None);
        attempt.check("one", &mut Progress::default());
        attempt.outcome().unwrap()
    };
    assert_eq!(
        [&[][..], &["five"], &["5"], &["5", "9"], &["5", "5", "9", "21", "2.14", "7", "0.59"]].map(outcome),
        [Outcome::Empty, Outcome::Unreadable, Outcome::Unfinished, Outcome::Wrong, Outcome::Right]
    );
}

#[test]
fn a_changed_entry_loses_its_grade_and_the_others_keep_theirs() {
    let mut attempt = entered(Kind::Steps, &answers(&Problem::new(Kind::Steps, 7)));
    attempt.check("one", &mut Progress::default());
    attempt.enter(1, "5.0".into());
    assert_eq!((attempt.outcome(), attempt.grade(1), attempt.grade(2)), (None, None, Some(Grade::Right)));
}

#[test]
fn a_grade_that_rested_on_a_changed_entry_goes_too() {
    let mut attempt = entered(Kind::Steps, &["5", "5", "7", "21", "", "6"]);
    attempt.check("one", &mut Progress::default());
    assert_eq!(attempt.grade(5), Some(Grade::FollowsThrough));
    attempt.enter(2, "9".into());
    assert_eq!(attempt.grade(5), None);
}

#[test]
fn an_entry_is_a_try_only_once() {
    let (mut attempt, mut progress) = (entered(Kind::Steps, &["5", "", "?"]), Progress::default());
    for text in ["99", "98", " 99"] {
        attempt.enter(1, text.into());
        attempt.check("one", &mut progress);
    }
    // After a reload, the step that was right does not count again.
    entered(Kind::Steps, &["5"]).check("one", &mut progress);
    assert_eq!(
        progress.tallies(),
        [
            (Skill::Step(Term::S), Tally { right: 1, tries: 1 }),
            (Skill::Step(Term::A), Tally { right: 0, tries: 2 })
        ]
    );
}

#[test]
fn a_problem_is_solved_only_before_its_solution_is_seen() {
    let mut progress = Progress::default();
    progress.record_answer_seen("seen");
    for id in ["seen", "fresh"] {
        entered(Kind::Pairs, &answers(&Problem::new(Kind::Pairs, 7))).check(id, &mut progress);
    }
    assert_eq!((progress.is_solved("seen"), progress.is_solved("fresh")), (false, true));
    assert_eq!(progress.tallies(), [(Skill::Problems(Kind::Pairs), Tally { right: 4, tries: 4 })]);
}
