use crate::problems::answers;
use ari_lab::ari::Term;
use lesson::quiz::{Attempt, Grade, Kind, Outcome, Problem, Skill};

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
        attempt.check();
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
    attempt.check();
    attempt.enter(1, "5.0".into());
    assert_eq!((attempt.outcome(), attempt.grade(1), attempt.grade(2)), (None, None, Some(Grade::Right)));
}

#[test]
fn a_grade_that_rested_on_a_changed_entry_goes_too() {
    let mut attempt = entered(Kind::Steps, &["5", "5", "7", "21", "", "6"]);
    attempt.check();
    assert_eq!(attempt.grade(5), Some(Grade::FollowsThrough));
    attempt.enter(2, "9".into());
    assert_eq!(attempt.grade(5), None);
}

#[test]
fn an_entry_is_a_try_only_once() {
    let mut attempt = entered(Kind::Steps, &["5", "99", "?"]);
    let (s, a) = (Skill::Step(Term::S), Skill::Step(Term::A));
    assert_eq!(attempt.check(), [(0, s, Grade::Right), (1, a, Grade::Wrong)]);
    attempt.enter(1, "98".into());
    assert_eq!(attempt.check(), [(1, a, Grade::Wrong)]);
    attempt.enter(1, " 99".into());
    assert_eq!(attempt.check(), []);
}
