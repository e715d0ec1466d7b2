//! Letters, scores and ranks.

use parlor::internals::games::bee::letters::{Casing, Letters, alphabetical, is_letter};
use parlor::internals::games::bee::rank::Rank;

#[test]
fn case_and_composition_make_no_difference() {
    for text in ["bär", "BÄR", "ba\u{308}r", "BA\u{308}R"] {
        assert_eq!(Casing::Usual.upper(text), "BÄR");
    }
    assert_eq!(Casing::Usual.upper("Straße"), "STRAẞE");
    assert_eq!(Casing::Usual.upper("σοφός"), "ΣΟΦΌΣ");
    assert_eq!(Casing::Usual.upper("ilık"), "ILIK");
    for text in ["ilık", "İLIK", "I\u{307}LIK", "i\u{307}lık"] {
        assert_eq!(Casing::Turkish.upper(text), "İLIK");
    }
}

#[test]
fn upper_case_is_settled_after_one_pass() {
    for casing in [Casing::Usual, Casing::Turkish, Casing::Hebrew] {
        for letter in ('\0'..='\u{ffff}').filter(|&character| is_letter(character)) {
            let once = casing.upper(&format!("a{letter}"));
            assert_eq!(casing.upper(&once), once, "{letter:?}");
        }
    }
}

#[test]
fn a_refusal_names_each_outsider_once() {
    let letters = Letters::parse("e, a, c, l", Casing::Usual).unwrap();
    assert_eq!(letters.check("ZEZE'S").unwrap_err().message, "The hive has no Z, \"'\" or S.");
}

#[test]
fn accented_words_file_under_their_base_letters() {
    assert_eq!(alphabetical(["BAR", "ÄRA", "AST", "ABT"]), ["ABT", "ÄRA", "AST", "BAR"]);
}

#[test]
fn ranks_start_at_rounded_percentages() {
    let starts: Vec<usize> = Rank::earned().map(|rank| rank.start(35)).collect();
    assert_eq!(starts, [1, 2, 3, 5, 9, 14, 18, 25, 35]);
    assert_eq!(Rank::at(24, 35).name(), "Amazing");
    assert_eq!(Rank::at(25, 35), Rank::GENIUS);
}

#[test]
fn a_small_hive_skips_ranks() {
    assert_eq!(Rank::at(0, 6).name(), "Beginner");
    assert_eq!(Rank::next(0, 6).map(|(rank, gap)| (rank.name(), gap)), Some(("Solid", 1)));
    assert_eq!(Rank::next(6, 6), None);
}
