use testing::ratio;
use ari_lab::ari::Ratio;
use lesson::chance::all_partitions;
use lesson::lab::{Edit, Picture, Workbench};
use lesson::quiz::Puzzle;

fn solutions(puzzle: Puzzle) -> Vec<Picture> {
    let (start, model) = (puzzle.start(), puzzle.solution());
    let pictures = all_partitions(start.items().len())
        .into_iter()
        .map(|ids| Picture::of(start.reclustered(&ids, &|index| index.to_string())));
    pictures.filter(|picture| puzzle.is_solved(picture, &model)).collect()
}

#[test]
fn every_puzzle_starts_unsolved_and_its_model_solution_passes() {
    for puzzle in Puzzle::ALL {
        let model = puzzle.solution();
        assert!(
            !puzzle.is_solved(&Picture::of(puzzle.start()), &model) && puzzle.is_solved(&model, &model),
            "{puzzle:?}"
        );
    }
}

#[test]
fn a_search_finds_each_goal() {
    let holds = |puzzle, goal: &dyn Fn(&Picture) -> bool| {
        assert!(!solutions(puzzle).is_empty() && solutions(puzzle).iter().all(goal), "{puzzle:?}")
    };
    holds(Puzzle::PureButUseless, &|picture| {
        picture.terms.purity() == Ratio::ONE && picture.terms.ari() <= Ratio::ZERO
    });
    holds(Puzzle::HighRi, &|picture| {
        picture.terms.ri() == Some(ratio(5, 7)) && picture.terms.ari() < Ratio::ZERO
    });
    for (puzzle, ari) in [
        (Puzzle::NewNames, Ratio::ONE),
        (Puzzle::Lowest, ratio(-1, 3)),
        (Puzzle::Floor, ratio(-1, 2)),
        (Puzzle::RunnerUp, ratio(9, 10)),
    ] {
        holds(puzzle, &|picture| picture.terms.ari() == ari);
    }
}

#[test]
fn moves_alone_can_replace_every_name() {
    let mut bench = Workbench::new(Puzzle::NewNames.start());
    for item in 0..8 {
        let is_first_of_class = [0, 3, 6].contains(&item);
        let cluster = if is_first_of_class { 99 } else { bench.picture.cluster(item - 1) };
        assert!(!Puzzle::NewNames.is_solved(&bench.picture, &Puzzle::NewNames.solution()));
        bench.edit(&Edit::Move { item, cluster });
    }
    assert!(Puzzle::NewNames.is_solved(&bench.picture, &Puzzle::NewNames.solution()));
}
