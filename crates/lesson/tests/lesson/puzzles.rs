use ari_lab::ari::Ratio;
use lesson::chance::all_partitions;
use lesson::lab::{Edit, LabHistory, ScoredLab};
use lesson::quiz::Puzzle;
use testing::ratio;

fn solutions(puzzle: Puzzle) -> Vec<ScoredLab> {
    let (start, model) = (puzzle.start(), puzzle.solution());
    let clusterings = all_partitions(start.items().len())
        .into_iter()
        .map(|ids| ScoredLab::new(start.reclustered(&ids, |index| index.to_string())));
    clusterings.filter(|scored| puzzle.is_solved(scored, &model)).collect()
}

#[test]
fn every_puzzle_starts_unsolved_and_its_model_solution_passes() {
    for puzzle in Puzzle::ALL {
        let model = puzzle.solution();
        assert!(
            !puzzle.is_solved(&ScoredLab::new(puzzle.start()), &model) && puzzle.is_solved(&model, &model),
            "{puzzle:?}"
        );
    }
}

#[test]
fn a_search_finds_each_goal() {
    let holds = |puzzle, goal: &dyn Fn(&ScoredLab) -> bool| {
        assert!(!solutions(puzzle).is_empty() && solutions(puzzle).iter().all(goal), "{puzzle:?}")
    };
    holds(Puzzle::PureButUseless, &|scored| {
        scored.terms.purity() == Ratio::ONE && scored.terms.ari() <= Ratio::ZERO
    });
    holds(Puzzle::HighRi, &|scored| {
        scored.terms.ri() == Some(ratio(5, 7)) && scored.terms.ari() < Ratio::ZERO
    });
    for (puzzle, ari) in [
        (Puzzle::NewNames, Ratio::ONE),
        (Puzzle::Lowest, ratio(-1, 3)),
        (Puzzle::Floor, ratio(-1, 2)),
        (Puzzle::RunnerUp, ratio(9, 10)),
    ] {
        holds(puzzle, &|scored| scored.terms.ari() == ari);
    }
}

#[test]
fn moves_alone_can_replace_every_name() {
    let mut history = LabHistory::new(Puzzle::NewNames.start());
    for item in 0..8 {
        let is_first_of_class = [0, 3, 6].contains(&item);
        let cluster = if is_first_of_class { 99 } else { history.current().cluster(item - 1) };
        assert!(!Puzzle::NewNames.is_solved(history.current(), &Puzzle::NewNames.solution()));
        history.edit(Edit::Move { item, cluster });
    }
    assert!(Puzzle::NewNames.is_solved(history.current(), &Puzzle::NewNames.solution()));
}
