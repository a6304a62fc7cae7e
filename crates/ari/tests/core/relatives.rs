use crate::both;
use ari_lab::ari::{Cell, Contingency, Score, Value};
use proptest::prelude::*;
use testing::{check, ratio};

fn value(table: &Contingency, score: Score) -> f64 {
    table.score(score).unwrap().to_f64()
}

/// tests/oracle/relatives.py prints the cases.
#[both]
fn scores_and_standard_errors_match_scikit_learn() {
    let cases: serde_json::Map<_, _> = serde_json::from_str(include_str!("relatives.json")).unwrap();
    assert_eq!(cases.len(), 40);
    for (name, case) in cases {
        let cells: Vec<[u32; 3]> = serde_json::from_value(case["cells"].clone()).unwrap();
        let cells = cells.into_iter().map(|[row, column, count]| Cell { row, column, count });
        let table = Contingency::from_cells(cells).unwrap();
        for (symbol, expected) in case["scores"].as_object().unwrap() {
            let score = Score::ALL.into_iter().find(|score| score.symbol() == symbol).unwrap();
            match (table.score(score), expected.as_f64()) {
                (Some(own), Some(expected)) => {
                    assert!(
                        (own.to_f64() - expected).abs() < 1e-9,
                        "{name}: {symbol} is {own}, not {expected}"
                    );
                }
                (own, expected) => assert_eq!((own, expected), (None, None), "{name}: {symbol}"),
            }
        }
        if let Some(expected) = case["standard error"].as_f64() {
            let own = table.ari_jackknife().standard_error();
            assert!((own - expected).abs() < 1e-8, "{name}: the standard error is {own}, not {expected}");
        }
    }
}

#[both]
fn ami_averages_zero_over_every_shuffle() {
    let classes = [0, 0, 0, 1, 1, 2, 2];
    let arrangements =
        (0..3_u32.pow(7)).map(|code| [0, 1, 2, 3, 4, 5, 6].map(|item| code / 3_u32.pow(item) % 3));
    let scores: Vec<f64> = arrangements
        .filter(|clusters| [0, 1, 2].map(|id| clusters.iter().filter(|&&own| own == id).count()) == [4, 2, 1])
        .map(|clusters| {
            let cells = clusters.into_iter().zip(classes).map(|(row, column)| Cell { row, column, count: 1 });
            value(&Contingency::from_cells(cells).unwrap(), Score::Ami)
        })
        .collect();
    assert_eq!(scores.len(), 105);
    assert!(scores.iter().sum::<f64>().abs() < 1e-12);
}

#[both]
fn scores_are_finite_and_at_most_one_and_swap_with_the_sides() {
    let count = prop::sample::select(vec![0, 0, 0, 1, 1, 2, 7, 5000, 300_000]);
    check(200, prop::collection::vec((0..4_u32, 0..4_u32, count), 1..9), |cells| {
        let table = |swap: bool| {
            Contingency::from_cells(cells.iter().map(|&(x, y, count)| {
                let (row, column) = if swap { (y, x) } else { (x, y) };
                Cell { row, column, count }
            }))
        };
        let (Ok(table), Ok(swapped)) = (table(false), table(true)) else { return };
        for value in Score::ALL.into_iter().filter_map(|score| table.score(score)) {
            assert!((-1.0..=1.0).contains(&value.to_f64()), "{value}");
        }
        for (own, other) in
            [(Score::Nmi, Score::Nmi), (Score::Ami, Score::Ami), (Score::Homogeneity, Score::Completeness)]
        {
            assert!((value(&table, own) - value(&swapped, other)).abs() < 1e-10, "{own:?}");
        }
    });
}

#[both]
fn the_largest_tables_lose_no_accuracy() {
    // The two stray items meet in 1 shuffle of n, which then scores 1, so every other one scores −1/(n − 1).
    let strays = Contingency::from_rows([[u32::MAX - 2, 1], [1, 0]]).unwrap();
    assert!((value(&strays, Score::Ami) + 1.0 / f64::from(u32::MAX - 1)).abs() < 1e-14);
    // Chance adds almost nothing to four cells this full.
    let full = Contingency::from_rows([[1_500_000_000, 500_000_000], [500_000_000, 1_500_000_000]]).unwrap();
    let nmi = 1.0 + 0.75 * 0.75_f64.log2() + 0.25 * 0.25_f64.log2();
    assert!((value(&full, Score::Nmi) - nmi).abs() < 1e-14 && (value(&full, Score::Ami) - nmi).abs() < 1e-9);
}

#[both]
fn a_value_prints_as_a_fraction_or_to_fifteen_decimals() {
    let values = [ratio(-4, 9).into(), Value::Approximate(0.25), Value::Approximate(-1e-17)];
    assert_eq!(values.map(|value| value.to_string()), ["-4/9", "0.250000000000000", "0.000000000000000"]);
}
