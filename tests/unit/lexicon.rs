//! The word lists.

use parlor::internals::words::lexicon::{ACCEPTED, ANSWERS, GRIDDLE, PANGRAMS};

fn assert_bonus_words(words: &str) {
    for word in words.split_whitespace() {
        assert!(ACCEPTED.has(word) && !ANSWERS.has(word), "{word}");
    }
}

fn assert_answers(words: &str) {
    for word in words.split_whitespace() {
        assert!(ANSWERS.has(word), "{word}");
    }
}

#[test]
fn the_files_are_sorted_plain_letters_and_every_word_is_reached() {
    for (list, name) in [
        (&ACCEPTED, "accepted"),
        (&ANSWERS, "answers"),
        (&PANGRAMS, "pangrams"),
        (&GRIDDLE, "griddle"),
    ] {
        let path = format!("{}/assets/words/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(path).unwrap();
        assert!(text.lines().is_sorted_by(|a, b| (a.len(), a) < (b.len(), b)));
        assert!(text.bytes().all(|byte| byte == b'\n' || byte.is_ascii_lowercase()));
        assert!(list.words().eq(text.lines()));
    }
}

#[test]
fn each_list_lies_within_the_next() {
    assert!(ANSWERS.words().all(|word| ACCEPTED.has(word)));
    assert!(PANGRAMS.words().chain(GRIDDLE.words()).all(|word| ANSWERS.has(word)));
    for text in ["", "a", "aaaa", "zzzzzzz", "é", &"z".repeat(99)] {
        assert!(!ACCEPTED.has(text), "{text}");
    }
}

/// Exports need every word that a release has accepted.
#[test]
fn the_accepted_words_only_grow() {
    assert!(ACCEPTED.words().count() >= 184_498);
}

#[test]
fn offensive_words_are_refused_and_innocent_ones_score() {
    for word in ["fuck", "shitting", "whores", "sluttier", "bitches", "wanked"] {
        assert!(!ACCEPTED.has(word), "{word}");
    }
    assert_answers("flange vomit tang assess cunning spiced scrap");
}

#[test]
fn no_hive_requires_a_word_that_is_forced_obscure_a_name_or_wounding() {
    assert_bonus_words("properer carefuller opaquing enured sames");
    assert_bonus_words("aalii curacy curacies ultimo manque tunny raceme preterit amir");
    assert_bonus_words("boodle loofa ragwort aggro abbe nonce");
    assert_bonus_words("xerox charlie nelson medicaid");
    assert_bonus_words("oriental paleface harelip pygmy sissy hillbilly");
}

#[test]
fn modern_words_and_foods_score() {
    assert_answers("emoji donut donuts meta durian nori intro outro tech paneer dropdown");
}

#[test]
fn a_pangram_is_neither_dull_nor_grim() {
    for word in ["whichever", "brighter", "inability", "partially", "homicide", "getting"] {
        assert!(ANSWERS.has(word) && !PANGRAMS.has(word), "{word}");
    }
    assert!(["flapjack", "chutzpah", "kitchen"].iter().all(|word| PANGRAMS.has(word)));
}

#[test]
fn a_griddle_has_no_plurals_or_past_tenses() {
    for word in ["cakes", "menus", "baked", "freed", "wrote", "women", "brought", "animals"] {
        assert!(ANSWERS.has(word) && !GRIDDLE.has(word), "{word}");
    }
    assert!(["glass", "bonus", "speed", "kitchen"].iter().all(|word| GRIDDLE.has(word)));
}
