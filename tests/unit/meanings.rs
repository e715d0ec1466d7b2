//! The dictionary and its clues.

use std::collections::HashSet;

use parlor::internals::puzzle::Code;
use parlor::internals::words::entries::{Item, Part, all, block, entry, index};
use parlor::internals::words::lexicon::{ANSWERS, GRIDDLE};
use parlor::internals::words::meanings::{Clue, Sense, clue, define};

fn tokens(text: &str) -> Vec<String> {
    let words = text.split(|mark: char| !mark.is_ascii_alphabetic());
    words.filter(|word| !word.is_empty()).map(str::to_ascii_lowercase).collect()
}

#[test]
fn the_ordinary_sense_comes_first() {
    for (word, part, telling) in [
        ("taco", Part::Noun, "tortilla"),
        ("pedal", Part::Noun, "foot"),
        ("raceme", Part::Noun, "flowers"),
        ("chess", Part::Noun, "game"),
        ("tiger", Part::Noun, "cat"),
        ("table", Part::Noun, "furniture"),
        ("kale", Part::Noun, "cabbage"),
        ("offer", Part::Verb, "accept"),
        ("without", Part::Preposition, "lacking"),
    ] {
        let first = &define(word).unwrap().senses[0];
        assert!(first.part == part && first.text.contains(telling), "{word}: {first:?}");
    }
}

#[test]
fn every_word_of_a_classic_or_deluxe_grid_has_a_meaning() {
    let gaps: Vec<&str> = GRIDDLE.words().filter(|word| define(word).is_err()).collect();
    assert!(gaps.is_empty(), "{gaps:?}");
}

#[test]
fn a_form_has_the_senses_of_its_lemma_in_its_own_part_of_speech() {
    for (word, lemma, part) in [
        ("geese", "GOOSE", Part::Noun),
        ("ran", "RUN", Part::Verb),
        ("hoped", "HOPE", Part::Verb),
        ("hopped", "HOP", Part::Verb),
        ("happiest", "HAPPY", Part::Adjective),
        ("tacos", "TACO", Part::Noun),
        ("stamina", "STAMINA", Part::Noun),
        ("ceiling", "CEILING", Part::Noun),
    ] {
        let found = define(word).unwrap();
        assert_eq!(found.lemma, lemma);
        assert!(found.senses.iter().all(|sense| sense.part == part), "{found:?}");
    }
    let left = define("left").unwrap();
    assert_eq!(left.lemma, "LEFT");
    assert!(left.senses.last().unwrap().text.starts_with("a form of LEAVE: "));
}

#[test]
fn case_and_accents_make_no_difference_and_anything_else_is_not_found() {
    assert_eq!(define(" CAFÉ").unwrap().word, "CAFE");
    for word in ["", "\t", "taco\tn", "zzzzzz", "0", "пчела", &"a".repeat(999)] {
        let code = define(word).err().map(|refusal| refusal.code);
        assert_eq!(code, Some(Code::NotFound), "{word}");
    }
}

#[test]
fn no_slur_is_a_word_or_in_a_meaning_and_no_meaning_is_a_slur() {
    let listed = include_str!("../../assets/words/offensive.txt").lines();
    let listed = listed.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    let blocked: HashSet<&str> = listed.map(|entry| entry.trim_matches('*')).collect();
    let marks =
        ["slur)", "offensive term", "offensive name", "derogatory term", "disparaging term"];
    for (word, items) in all() {
        assert!(!blocked.contains(&*word), "{word}");
        for Item { text, .. } in items {
            // As names, of a people and of our genus, these give no offence.
            let text = text.replace("Jew", "").replace("Homo", "");
            assert!(!marks.iter().any(|mark| text.contains(mark)), "{word}: {text}");
            assert!(!tokens(&text).iter().any(|it| blocked.contains(&**it)), "{word}: {text}");
        }
    }
    for word in ["taco", "spade", "fairy", "frog", "cracker", "boy", "dike", "pansy"] {
        for Sense { text, .. } in define(word).unwrap().senses {
            let people = ["Mexican descent", "Black", "White", "French", "homosexual", "lesbian"];
            assert!(!people.iter().any(|name| text.contains(name)), "{word}: {text}");
        }
    }
}

#[test]
fn no_clue_holds_its_word_its_lemma_or_its_stem() {
    let endings = ["ing", "ed", "er", "est", "ly", "ness", "ful", "less", "ment", "es", "s"];
    let (mut words, mut clued) = (0, 0);
    for word in ANSWERS.words().step_by(7) {
        words += 1;
        let Some(Clue { text, .. }) = clue(word) else { continue };
        clued += 1;
        let lemma = define(word).unwrap().lemma.to_ascii_lowercase();
        let stems = endings.iter().filter_map(|ending| word.strip_suffix(ending));
        let stems: Vec<_> = stems.filter(|stem| stem.len() > 3).chain([&*lemma]).collect();
        assert!(!text.to_ascii_lowercase().contains(word), "{word}: {text}");
        for token in tokens(&text) {
            assert!(!stems.contains(&&*token), "{word}: {text}");
        }
    }
    assert!(clued * 100 >= words * 80, "{clued} of {words}");
}

#[test]
fn a_clue_is_of_the_ordinary_sense_and_a_form_has_its_own() {
    for (word, telling) in [
        ("natal", "born"),
        ("icicle", "frozen"),
        ("punitive", "penalty"),
        ("flavorful", "tasty"),
        ("born", "life"),
        ("lied", "not true"),
        ("canned", "tin"),
        ("peewee", "tiny"),
        ("tarot", "78"),
        ("racial", "ethnic"),
    ] {
        let text = clue(word).unwrap().text;
        assert!(text.contains(telling) && text == define(word).unwrap().senses[0].text, "{word}");
    }
}

#[test]
fn a_clue_hides_irregular_and_derived_relatives_and_names_its_inflection() {
    for (word, grammar, hidden) in [
        ("geese", "plural noun", "goose"),
        ("taught", "verb, past", "teach"),
        ("width", "noun", "wide"),
        ("doorknob", "noun", "door"),
        ("riveter", "noun", "rivet"),
        ("happier", "comparative adjective", "happ"),
        ("unfair", "adjective", "fair"),
    ] {
        let found = clue(word).unwrap();
        assert!(found.grammar == grammar && !found.text.contains(hidden), "{word}: {found:?}");
    }
}

#[test]
fn the_blocks_are_small_and_sorted_and_the_index_reaches_both_ends_of_each() {
    assert!(all().map(|(word, _)| word).is_sorted_by(|a, b| a < b));
    for (first, offset) in index() {
        let block = block(offset);
        let (last, _) = block.lines().next_back().unwrap().split_once('\t').unwrap();
        assert!(block.len() < 40_000 && block.starts_with(&format!("{first}\t")));
        assert!(!entry(first).is_empty() && !entry(last).is_empty(), "{first} to {last}");
    }
}

#[test]
fn a_part_has_its_own_name() {
    assert!(Part::ALL.iter().all(|(part, _, name)| part.name() == *name));
}
