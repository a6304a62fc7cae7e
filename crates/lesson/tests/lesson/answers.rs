use ari_lab::ari::Ratio;
use lesson::quiz::Typed;
use testing::{check, ratio};

fn is_right(text: &str, target: Ratio) -> bool {
    Typed::read(text).unwrap_or_else(|| panic!("{text:?} is unreadable")).matches(target)
}

#[test]
fn answers_count_as_people_type_them() {
    for text in [
        "4/9",
        "8/18",
        "2/4.5",
        "2/4,5",
        "0.444",
        ".44",
        "0,44",
        " 4 / 9 ",
        "0. 44",
        "+0.4444",
        "=4/9",
        "-4/-9",
        "０．４４",
        "0。44",
        "0，44",
        "0.4444444444444444",
        "0.44444444444444442",
    ] {
        assert!(is_right(text, ratio(4, 9)), "{text}");
    }
    for text in ["−1/2", "-0.5", "– 0,50", "1/-2", "-.5"] {
        assert!(is_right(text, ratio(-1, 2)), "{text}");
    }
    assert!(is_right("5 1/2", ratio(11, 2)) && is_right("3.", ratio(3, 1)) && is_right("0.67", ratio(2, 3)));
}

#[test]
fn a_decimal_must_be_the_true_value_rounded_to_two_or_more_places() {
    for text in ["0.4", "0.45", "0.440", "0.445", "0", "-0.44", "44/100", "44"] {
        assert!(!is_right(text, ratio(4, 9)), "{text}");
    }
    assert!(!is_right("0.66", ratio(2, 3)));
    assert!(Typed::read("0.4").unwrap().is_coarse(ratio(4, 9)));
}

#[test]
fn other_text_is_unreadable() {
    for text in
        ["", "-", ".", "four", "4/0", "4/9/2", "0.4.4", "4 4", "NaN", "inf", "1e999", "--1", &"9".repeat(60)]
    {
        assert_eq!(Typed::read(text), None, "{text}");
    }
}

#[test]
fn no_text_matches_two_distant_values() {
    check(3000, "[-−+ =]?[0-9., ]{0,22}(/[-0-9., ]{0,22})?", |text| {
        assert!(
            !Typed::read(&text).is_some_and(|typed| typed.matches(ratio(4, 9)) && typed.matches(ratio(1, 2)))
        );
    });
}

#[test]
fn a_percentage_counts_and_a_cut_off_decimal_is_told_apart() {
    let typed = |text| Typed::read(text).unwrap();
    assert!(["42%", "41.6 %"].map(typed).iter().all(|own| own.matches(ratio(32, 77))));
    for own in ["0.41", "0.415", "41%"].map(typed) {
        assert!(!own.matches(ratio(32, 77)) && own.is_misrounded(ratio(32, 77)));
    }
    assert!(!typed("0.40").is_misrounded(ratio(32, 77)));
}
