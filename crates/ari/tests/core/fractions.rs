use crate::both;
use ari_lab::ari::{Ratio, rounded};
use testing::{check, ratio};

#[both]
fn fractions_are_in_lowest_terms_with_the_sign_on_top() {
    assert_eq!(
        [ratio(8, 18), ratio(2, -4), ratio(0, -5), ratio(6, 3)].map(|value| value.to_string()),
        ["4/9", "-1/2", "0", "2"]
    );
    assert_eq!(Ratio::new(1, 0), None);
}

#[both]
fn decimals_round_half_away_from_zero_and_have_no_negative_zero() {
    assert_eq!(
        [ratio(1, 8), ratio(-1, 8), ratio(-1, 1000), ratio(999, 1000)].map(|value| value.decimal(2)),
        ["0.13", "−0.13", "0.00", "1.00"]
    );
    assert_eq!(ratio(i128::MAX / 3, i128::MAX).decimal(3), "0.333");
    assert_eq!(
        [rounded(-0.0001, 2), rounded(f64::NAN, 2), rounded(1234.56, 1)],
        ["0.00", "undefined", "1,234.6"]
    );
}

#[both]
fn a_short_form_never_passes_for_zero_or_one() {
    let values = [ratio(4, 9), ratio(11, 2), ratio(2520, 1), ratio(99_999, 100_000), ratio(-1, 30_000)];
    assert_eq!(values.map(Ratio::short), ["0.444", "5.5", "2,520", "0.99999", "−0.00003"]);
    assert_eq!(
        [ratio(23, 28), ratio(1, 5000), ratio(999, 1000), Ratio::ONE].map(Ratio::percent),
        ["82%", "0.02%", "99.9%", "100%"]
    );
}

#[both]
fn order_agrees_with_cross_multiplication() {
    check(500, (-50..50_i128, 1..50_i128, -50..50_i128, 1..50_i128), |(a, b, c, d)| {
        assert_eq!(ratio(a, b).cmp(&ratio(c, d)), (a * d).cmp(&(c * b)))
    });
    assert!(ratio(i128::MAX - 2, i128::MAX - 1) < ratio(i128::MAX - 1, i128::MAX));
}
