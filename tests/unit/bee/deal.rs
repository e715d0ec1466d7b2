//! Seeded hives keep the rules of their size.

use std::collections::HashSet;

use parlor::internals::games::bee::deal::{built_in, daily_hives, letters, own_words};
use parlor::internals::games::bee::english::letter_set;
use parlor::internals::games::bee::letters::Letters;
use parlor::internals::games::bee::pool::NONE_PLAYED;
use parlor::internals::games::bee::size::Size;
use parlor::internals::games::bee::{english, size};
use parlor::internals::words::lexicon::{ANSWERS, PANGRAMS};

/// The centre and the set of letters.
fn key(letters: &Letters) -> (char, u64) {
    (letters.centre(), letter_set(&letters.text()))
}

fn assert_fair(letters: &Letters, answers: &[String]) {
    let text = letters.text();
    assert!(Size::of(text.len()).answers.contains(&answers.len()), "{text}");
    let leads = |word: &String| letters.is_pangram(word) && PANGRAMS.has(&word.to_lowercase());
    assert!(answers.iter().any(leads), "{text}");
    let padded = ["S", "EDR", "ING"].iter().any(|ending| letters.cover(ending));
    assert!(text.len() < 6 || !padded, "{text}");
}

#[test]
fn dealt_hives_keep_every_promise() {
    for size in &size::ALL {
        let pool = built_in(size);
        assert!(pool.hives().len() >= 500, "{}", size.theme);
        for seed in 0..30 {
            let letters = pool.deal(seed, NONE_PLAYED).unwrap();
            assert_eq!(letters.size(), size.letters);
            assert_fair(&letters, &english::answers(&letters));
        }
    }
}

#[test]
fn every_daily_is_fair_and_has_letters_of_its_own() {
    let words: Vec<_> = ANSWERS.words().map(|word| (letter_set(word), word)).collect();
    let mut sets = HashSet::new();
    for text in daily_hives() {
        let (set, centre) = (letter_set(text), letter_set(&text[..1]));
        let spelled = words.iter().filter(|(word, _)| word & !set == 0 && word & centre != 0);
        let answers: Vec<_> = spelled.map(|(_, word)| word.to_uppercase()).collect();
        assert_fair(&english::letters(text).unwrap(), &answers);
        assert!(text.len() == 7 && sets.insert(set), "{text}");
    }
    assert!(sets.len() > 600);
}

#[test]
fn a_seed_that_spells_a_date_deals_its_daily_and_no_other_seed_deals_one() {
    let deal = |seed| letters(Size::of(7), seed, NONE_PLAYED).unwrap();
    assert_eq!(Some(&*deal(20251231).text()), daily_hives().nth(2));
    let dailies: HashSet<_> =
        daily_hives().map(|text| key(&english::letters(text).unwrap())).collect();
    assert!(dailies.contains(&key(&deal(99991231))));
    let pool = built_in(Size::of(7));
    assert!((0..200).all(|seed| !dailies.contains(&key(&pool.deal(seed, NONE_PLAYED).unwrap()))));
}

#[test]
fn a_player_gets_other_letters_then_other_centres_and_only_then_a_repeat() {
    let words = ["ABCD", "EFGH", "IJKL"].map(String::from).into();
    let pool = own_words(Size::of(4), &words);
    let mut had = Vec::new();
    for _ in 0..13 {
        had.push(key(&pool.deal(7, &|letters| had.contains(&key(letters))).unwrap()));
    }
    assert_eq!(HashSet::<u64>::from_iter(had[..3].iter().map(|hive| hive.1)).len(), 3);
    assert_eq!(HashSet::<&(char, u64)>::from_iter(&had[..12]).len(), 12);
    assert!(had[..12].contains(&had[12]));
}

#[test]
fn a_short_list_gives_its_fullest_hive() {
    let words = ["КОРА", "КАРА", "КРОК", "ЛИСТ"].map(String::from).into();
    for seed in 0..10 {
        let letters = own_words(Size::of(4), &words).deal(seed, NONE_PLAYED).unwrap();
        assert!(letters.is_pangram("КОРА") && "КР".contains(letters.centre()));
    }
    assert!(own_words(Size::of(5), &words).deal(0, NONE_PLAYED).is_err());
}
