use lesson::quiz::{Grade, Progress, Slip, Stored};

/// Readers have this stored. Later releases must keep opening it.
const VERSION_1: &str = "ari-lab-progress 1\nright.S=2\nwrong.S=1\nslip.ordered=1\nsolved.puzzle-floor=1\n";

fn open(text: &str) -> Progress {
    match Progress::parse(text) {
        Stored::Readable(progress) => progress,
        Stored::Newer => panic!("{text:?} was taken for a later version"),
    }
}

#[test]
fn version_1_is_written_and_opens_whole() {
    let mut progress = Progress::default();
    for grade in
        [Grade::Right, Grade::Slipped(Slip::OrderedPairs), Grade::Unreadable, Grade::Blank, Grade::Right]
    {
        progress.record("S", &grade);
    }
    progress.record_solved("puzzle-floor");
    assert_eq!((progress.serialize(), open(VERSION_1)), (VERSION_1.into(), progress.clone()));
    for line in ["Step S: 2 of 3 right", "Step A: not tried", "Puzzles: 1 of 6 solved", "Ordered pairs (1×)"]
    {
        assert!(progress.summary().contains(line), "{line}");
    }
}

#[test]
fn damage_costs_only_the_damaged_lines() {
    assert_eq!(open(&format!("\u{0}{{{VERSION_1}right.A=x\n")), open(VERSION_1));
    assert_eq!(open("[object Object]"), Progress::default());
    assert!(open("right.S=18446744073709551615\nright.S=9\nwrong.S=9").summary().contains("Step S"));
}

#[test]
fn a_later_version_is_recognised() {
    assert_eq!(Progress::parse("ari-lab-progress 2\nanything"), Stored::Newer);
}

#[test]
fn merging_adds_up() {
    let mut progress = open(VERSION_1);
    progress.merge(&open("right.S=1\nwrong.ari=1"));
    assert!(
        progress.summary().contains("Step S: 3 of 4 right")
            && progress.summary().contains("Table to ARI: 0 of 1 right")
    );
}
