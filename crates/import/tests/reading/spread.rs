//! Inputs in which a row is not one item, or a labeling is not one column.

use crate::{FIXTURE, assert_all, choosing, column, files, files_with, fixture, paste, summary, table};
use import::Doubt;

fn rows(header: &str, count: usize, row: impl Fn(usize) -> String) -> String {
    format!("{header}\n") + &(0..count).map(|place| row(place) + "\n").collect::<String>()
}

#[test]
fn long_format_is_doubted_in_any_order_and_at_any_length() {
    let expected = [Doubt::LongFormat { items: column(0, 0), raters: column(0, 1) }];
    for items in [12, 3000] {
        let by_rater = |place: usize| (place % items, place / items);
        let by_item = |place: usize| (place / 2, place % 2);
        let shuffled = |place: usize| by_rater(place * 1237 % (2 * items));
        for order in [&by_rater as &dyn Fn(usize) -> (usize, usize), &by_item, &shuffled] {
            let text = rows("a,b,c", 2 * items, |place| {
                let (item, rater) = order(place);
                format!("s{item},{},{}", ["Ann", "Bo"][rater], ["oak", "elm", "fir"][item % 3])
            });
            assert_eq!(files(&[text]).doubts, expected);
        }
    }
}

#[test]
fn coordinates_and_sorted_classes_are_not_long_format() {
    let pixels = rows("x,y,truth,cluster", 400, |i| format!("{},{},{},{}", i / 20, i % 20, i % 3, i % 7));
    let sorted = rows("id,truth,cluster", 3000, |i| format!("s{i},{},{}", i / 1000, i / 1000 + 1));
    assert_eq!(files(&[pixels]).doubts, []);
    assert_eq!(summary(&files(&[sorted])), "1 of 3000");
}

#[test]
fn summaries_are_doubted_and_their_counts_can_be_chosen() {
    let text = "truth,cluster,cells,mean\nx,0,2,0.5\nx,1,1,0.7\ny,1,1,0.2\ny,2,2,0.9\nz,3,2,0.1\n";
    assert_eq!(files(&[text]).doubts, [Doubt::Summary]);
    let counted = choosing(|choices| choices.count = Some(Some(column(0, 2))));
    assert_eq!(summary(&files_with(&counted, &[text])), FIXTURE);
    assert_eq!(summary(&table("0 0 2\n0 1 1\n1 1 1\n1 2 2\n2 3 2")), "Shape? Header? Count? 4/9 of 8");
    assert_eq!(
        summary(&paste("oak elm fir \n  5   9  11 ", "oak elm fir \n  7   7  11 ")),
        "AllDistinct? 0 of 3"
    );
    let margins = "type,0,1,2,3,All\n0,2,1,0,0,3\n1,0,1,2,0,3\n2,0,0,0,2,2\nAll,2,2,2,2,8\n";
    assert_eq!(summary(&files(&[margins])), "Shape? 4/9 of 8");
}

#[test]
fn one_hot_columns_are_doubted_unless_there_are_only_two() {
    let one_hot = |groups: usize| {
        let names: String = (0..groups).map(|group| format!(",k{group}")).collect();
        let bits = |i: usize| {
            (0..groups).map(|group| [",0", ",1"][usize::from(i % groups == group)]).collect::<String>()
        };
        files(&[rows(&format!("truth{names}"), 24, |i| format!("c{}{}", i % 4, bits(i)))]).doubts
    };
    assert_eq!(one_hot(3), [Doubt::Indicator { column: column(0, 1) }]);
    assert_eq!(one_hot(2), []);
}

#[test]
fn ids_in_another_order_than_the_rows_are_doubted() {
    let truth = rows("truth", 12, |i| (i / 4).to_string());
    let found = |prefix: &str, first: usize| {
        rows("id,pred", 12, |i| format!("{prefix}{},{}", first + i * 5 % 12, i / 4))
    };
    // Numbers beyond the last row cannot point into the other file.
    let cases = [(("", 0), "Reordered? 1 of 12"), (("S", 1), "Reordered? 1 of 12"), (("", 50), "1 of 12")];
    assert_all(cases, |&(prefix, first)| files(&[truth.clone(), found(prefix, first)]));
    let side_by_side =
        rows("a,truth,b,pred", 5000, |i| format!("s{i},{},s{},{}", i % 3, i * 7 % 5000, i % 4));
    assert_eq!(files(&[side_by_side]).doubts, [Doubt::SideBySide { columns: [column(0, 0), column(0, 2)] }]);
}

#[test]
fn words_that_may_not_be_whole_labels_get_no_silent_score() {
    let cases = [
        (["T cell B cell T cell", "k 1 k 2 k 1"], "SeveralColumns { line: 1 }"),
        (["df.truth, df.type", "km.labels_, db.labels_"], "AllDistinct? AllDistinct? 1 of 2"),
        (["oak elm oak elm oak elm", "0 1 0 1 0 1"], "1 of 6"),
    ];
    assert_all(cases, |[reference, clusters]| paste(reference, clusters));
}

#[test]
fn numbered_measurements_beside_named_labels_have_a_plain_header() {
    assert_eq!(summary(&files(&[fixture("0,1,truth,cluster\n", "{i}.5,0.{i},{t},{c}\n")])), FIXTURE);
}
