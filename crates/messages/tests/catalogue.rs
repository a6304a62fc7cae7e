use ari_lab::ari::Ratio;
use messages::{install, percent, short, t};

const SPANISH: &str = r#"
number-decimal-separator = ,
number-group-separator = { " " }
number-percent = { $number } %
pairs = { $count ->
    [one] { $count } par
   *[other] { $count } pares
}
"#;

#[test]
fn counts_select_plurals_and_numbers_follow_the_language() {
    install("es", SPANISH.into()).unwrap();
    assert_eq!([t!("pairs", count = 1), t!("pairs", count = 12_520)], ["1 par", "12 520 pares"]);
    assert_eq!(t!("pairs", count = u64::MAX), "18 446 744 073 709 551 615 pares");
    assert_eq!(short(Ratio::new(-4, 9).unwrap()), "−0,444");
    assert_eq!(percent(Ratio::new(999, 1000).unwrap()), "99,9 %");
}
