use ari_lab::ari::Term;
use lesson::quiz::{Diagnosis, Grade, Kind, Mistake, Progress, Puzzle, Skill, Stored, Tally};

/// Readers have this stored. Later releases must keep opening it.
const VERSION_1: &str = "ari-lab-progress 1\nright.S=2\nwrong.S=1\nslip.ordered=1\nsolved.puzzle-floor=1\n";

const S: Skill = Skill::Step(Term::S);

fn open(text: &str) -> Progress {
    match Progress::parse(text) {
        Stored::Readable(progress) => progress,
        Stored::Newer => panic!("{text:?} was taken for a later version"),
    }
}

fn tally(right: u64, tries: u64) -> Tally {
    Tally { right, tries }
}

#[test]
fn version_1_opens_whole() {
    let progress = open(VERSION_1);
    assert_eq!(progress.serialize(), VERSION_1);
    assert_eq!(progress.tallies(), [(S, tally(2, 3))]);
    assert_eq!(progress.mistakes(), [(Mistake::OrderedPairs, 1)]);
    assert!(progress.is_solved(Puzzle::Floor.id()));
}

#[test]
fn every_key_of_the_first_release_is_still_read() {
    let lines = |group: &str, keys: &str| keys.split(' ').map(|key| format!("{group}.{key}=1\n")).collect();
    let text: [String; 3] = [
        lines("right", "concepts pairs table S A B T E M ARI ari move"),
        lines("slip", "ri ordered items diagonal swapped denominator units sign"),
        lines(
            "solved",
            "puzzle-pure puzzle-names puzzle-high-ri puzzle-lowest puzzle-floor puzzle-runner-up",
        ),
    ];
    let progress = open(&text.concat());
    assert_eq!((progress.tallies().len(), progress.mistakes().len()), (12, 8));
    assert!(Puzzle::ALL.iter().all(|puzzle| progress.is_solved(puzzle.id())));
}

#[test]
fn tries_count_until_the_answer_is_found() {
    let mut progress = Progress::default();
    let ordered = Grade::Mistaken(Diagnosis { mistake: Mistake::OrderedPairs, earlier: &[] });
    for grade in [ordered, Grade::Unreadable, Grade::Blank, Grade::Right, Grade::Right, Grade::Wrong] {
        progress.record("one", S, grade);
    }
    progress.record_answer_seen("one");
    assert_eq!(
        progress.serialize(),
        "ari-lab-progress 1\nwrong.S=1\nslip.ordered=1\nright.S=1\nsolved.one=1\n"
    );
}

#[test]
fn nothing_counts_after_the_answer_is_seen() {
    let mut progress = Progress::default();
    progress.record_answer_seen("one");
    progress.record("one", S, Grade::Right);
    progress.record_solved("one");
    assert_eq!(progress.serialize(), "ari-lab-progress 1\nseen.one=1\n");
}

#[test]
fn the_weakest_step_is_the_one_that_went_wrong_until_it_is_made_up_for() {
    let mut progress = Progress::default();
    let items_for_b = Grade::Mistaken(Diagnosis { mistake: Mistake::ItemsForPairs, earlier: &[Term::B] });
    progress.record("one", Skill::Problems(Kind::Ari), items_for_b);
    assert_eq!(progress.weakest(), Some((Skill::Step(Term::B), tally(0, 1))));
    assert_eq!(open("wrong.S=1\nright.S=1\nwrong.E=2").weakest(), Some((Skill::Step(Term::E), tally(0, 2))));
    assert_eq!(open("wrong.S=1\nright.S=2\nwrong.concepts=5").weakest(), None);
}

#[test]
fn damage_costs_only_the_damaged_lines() {
    assert_eq!(open(&format!("\u{0}{{{VERSION_1}right.A=x\n")), open(VERSION_1));
    assert_eq!(open("[object Object]"), Progress::default());
    let overflowing = open("right.S=18446744073709551615\nright.S=9\nwrong.S=9");
    assert_eq!((overflowing.tallies(), overflowing.weakest()), (vec![(S, tally(u64::MAX, u64::MAX))], None));
}

#[test]
fn a_later_version_is_recognised() {
    assert_eq!(Progress::parse("ari-lab-progress 2\nanything"), Stored::Newer);
}
