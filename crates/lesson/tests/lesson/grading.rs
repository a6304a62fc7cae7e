//! Grading that follows a student's own working. The working here is done in floats, as on a calculator.

use ari_lab::ari::Term;
use lesson::lab::{Lab, ScoredLab};
use lesson::quiz::{Diagnosis, Grade, Kind, Mistake, Problem, STEP_TERMS};

const ITEMS_FOR_B: Grade =
    Grade::Mistaken(Diagnosis { mistake: Mistake::ItemsForPairs, earlier: &[Term::B] });

/// S 7, A 14, B 13, T 45, E 182/45, M 27/2, ARI 266/851.
fn problem(terms: &[Term]) -> Problem {
    let lab = Lab::from_table(&[vec![1, 1, 0], vec![1, 2, 0], vec![0, 1, 4]]).unwrap();
    Problem::in_steps(ScoredLab::new(lab), terms)
}

/// The seven entries of a student who has these four counts and rounds E to `places` decimals.
fn entries([s, a, b, t]: [f64; 4], places: usize, shown: usize) -> Vec<String> {
    let rounded = |value: f64, places: usize| {
        let unit = 10_f64.powi(places as i32);
        (value * unit).round() / unit
    };
    let (e, m) = (rounded(a * b / t, places), (a + b) / 2.0);
    let mut entries: Vec<String> = [s, a, b, t].map(|count| count.to_string()).into();
    entries.extend([
        format!("{e:.places$}"),
        m.to_string(),
        format!("{:.shown$}", rounded((s - e) / (m - e), shown)),
    ]);
    entries
}

fn counts(problem: &Problem) -> [f64; 4] {
    let terms = problem.example.terms;
    [terms.s(), terms.a(), terms.b(), terms.t()].map(|count| count as f64)
}

#[test]
fn an_ari_worked_from_a_rounded_e_is_right() {
    for seed in 0..300 {
        let (steps, ari) = (Problem::new(Kind::Steps, seed), Problem::new(Kind::Ari, seed));
        for (places, shown) in [(2, 2), (2, 3), (2, 4), (3, 3), (4, 5)] {
            assert_eq!(steps.grade(&entries(counts(&steps), places, shown)), [Grade::Right; 7], "{seed}");
            assert_eq!(ari.grade(&entries(counts(&ari), places, shown)[6..]), [Grade::Right], "{seed}");
        }
    }
    let steps = Problem::new(Kind::Steps, 1);
    assert_eq!(steps.grade(&["", "", "", "", "2.14", "", "-0.23"])[6], Grade::Right);
    for text in ["3.556/8.556", "3.56/8.556"] {
        assert_eq!(Problem::new(Kind::Ari, 1).grade(&[text]), [Grade::Right]);
    }
}

#[test]
fn rounding_that_is_too_rough_is_named() {
    let problem = problem(&[Term::Ari]);
    let grades = ["0.3", "0.3124", "0.32", "0.3158", "0.35"].map(|text| problem.grade(&[text])[0]);
    assert_eq!(
        grades,
        [Grade::TooCoarse, Grade::Right, Grade::Misrounded, Grade::RoundedTooSoon, Grade::Wrong]
    );
}

#[test]
fn later_steps_follow_through_from_a_mistake() {
    let items = Grade::Mistaken(Diagnosis { mistake: Mistake::ItemsForPairs, earlier: &[] });
    let (right, follows) = (Grade::Right, Grade::FollowsThrough);
    let problem = problem(&STEP_TERMS);
    let mut entries = entries([7.0, 14.0, 10.0, 45.0], 2, 3);
    assert_eq!(problem.grade(&entries), [right, right, items, right, follows, follows, follows]);
    // With B mended, what was worked from the old B is wrong.
    entries[2] = "13".into();
    assert_eq!(problem.grade(&entries)[2..], [right, right, Grade::Wrong, Grade::Wrong, follows]);
}

#[test]
fn a_second_mistake_is_named_after_a_first() {
    let grades = problem(&STEP_TERMS).grade(&["7", "15", "13", "45", "13/3", "14", "4/21"]);
    let unadjusted = Grade::Mistaken(Diagnosis { mistake: Mistake::DenominatorUnadjusted, earlier: &[] });
    assert_eq!([grades[1], grades[4], grades[6]], [Grade::Wrong, Grade::FollowsThrough, unadjusted]);
}

#[test]
fn a_mistake_in_a_step_that_was_not_entered_is_named() {
    for problem in [Problem::new(Kind::Ari, 1), Problem::new(Kind::Ari, 7)] {
        let [s, a, _, t] = counts(&problem);
        for places in [2, 12] {
            let entries = entries([s, a, problem.example.size() as f64, t], places, 3);
            assert_eq!(problem.grade(&entries[6..]), [ITEMS_FOR_B]);
        }
    }
    assert_eq!(problem(&STEP_TERMS).grade(&["7", "14", "", "45", "3.11", "12"])[4..6], [ITEMS_FOR_B; 2]);
}

#[test]
fn a_term_that_was_given_is_not_blamed() {
    assert_eq!(problem(&[Term::E]).given_terms(), [Term::A, Term::B, Term::T]);
    assert_eq!(problem(&[Term::M]).grade(&["12"]), [Grade::Wrong]);
}

#[test]
fn empty_cells_are_zero_once_every_item_is_placed() {
    let problem = Problem::new(Kind::Table, 7);
    assert_eq!(problem.grade(&["1", "", "1", "1", "3", "1"]), [Grade::Right; 6]);
    assert_eq!(problem.grade(&["1", "1", "", "1", "3", "1"])[1..3], [Grade::Wrong; 2]);
    let half = ["1", "", "1", "", "", ""];
    assert_eq!((problem.grade(&half)[1], problem.items_left(&half)), (Grade::Blank, 5));
}
