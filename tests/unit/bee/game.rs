//! The game as a whole: its saves, results and clues.

use std::collections::HashMap;
use std::iter::successors;

use parlor::internals::games::GAMES;
use parlor::internals::games::bee::coach::spelling::consonants;
use parlor::internals::games::bee::hive::{Hive, Origin};
use parlor::internals::games::bee::{Bee, Move, deal, english, size};
use parlor::internals::puzzle::{
    Action, Coach, Outcome, Packer, Part, Play, Puzzle, Result, Scene, Story, id,
};
use parlor::internals::words::lexicon::ANSWERS;
use parlor::internals::words::meanings;

fn start() -> Bee {
    let letters = english::letters("EACLNOW").unwrap();
    let answers = ["ALLOWANCE", "CANCEL", "CLEAN", "LANE", "OCEAN"].map(String::from).into();
    Bee::new(Hive::new(letters, Origin::Letters, answers, 0).unwrap())
}

fn game() -> Box<dyn Play> {
    let mut packer = Packer::default();
    start().pack(&mut packer);
    GAMES.find("bee").unwrap().open(&id::seal("bee", &packer.finish())).unwrap()
}

fn guess(game: &mut dyn Play, word: &str) -> Result<()> {
    let call = game.implied(&[word.to_owned()]).unwrap();
    game.act(Action::Moves(&[Part { text: word.into(), call }]), &mut |_| Ok(()))
}

#[test]
fn a_save_keeps_a_bonus_word_that_the_list_has_lost() {
    let mut game = game();
    assert_eq!(guess(&mut *game, "wolec").unwrap_err().code.name(), "not_a_word");
    game.restore("guess wolec").unwrap();
    assert_eq!(game.json().0["bonus"][0], "WOLEC");
    assert!(game.restore("guess zebra").is_err());
}

#[test]
fn a_word_that_became_an_answer_later_stays_a_bonus_word() {
    let mut game = game();
    guess(&mut *game, "once").unwrap();
    assert_eq!(game.json().0["bonus"][0], "ONCE");
}

#[test]
fn the_streak_counts_from_genius_and_the_record_from_the_win() {
    let mut bee = start();
    assert_eq!(bee.score(0).grade, None);
    let outcomes = (0..5).map(|place| {
        bee.apply(&Move::Answer(place));
        let Outcome { streak, record, .. } = bee.outcome();
        (bee.score(0).grade.unwrap(), streak, record)
    });
    let expected = [
        ("Great", false, false),
        ("Amazing", false, false),
        ("Genius", true, false),
        ("Genius", true, false),
        ("Queen Bee", true, true),
    ];
    assert_eq!(outcomes.collect::<Vec<_>>(), expected);
}

#[test]
fn a_shared_result_names_no_answer() {
    let (start, mut end) = (start(), start());
    end.apply(&Move::Answer(0));
    let story = Story {
        start: &start,
        moves: Vec::new(),
        assisted: Vec::new(),
        end: &end,
        recap: Default::default(),
        earlier: Vec::new(),
    };
    assert_eq!(
        Bee::share(&story, &Scene { ascii: true, ..Scene::default() }),
        ["######--- Great", "1 of 5 words, 16 of 33 points", "1 of 1 pangram"]
    );
}

#[test]
fn nearly_every_answer_that_a_dealt_hive_can_require_has_a_meaning() {
    // The centres that each set of letters is dealt with, and then those that require it.
    let (mut dealt, mut required) = (HashMap::<u64, u64>::new(), HashMap::<u64, u64>::new());
    for hive in size::ALL.iter().flat_map(|size| deal::built_in(size).hives()) {
        *dealt.entry(hive.set).or_default() |= hive.centre;
    }
    for (set, centres) in dealt {
        let subsets = successors(Some(set), |subset| Some(subset.checked_sub(1)? & set));
        subsets.for_each(|subset| *required.entry(subset).or_default() |= centres & subset);
    }
    let is_required =
        |word: &&str| required.get(&english::letter_set(word)).is_some_and(|&it| it != 0);
    let answers: Vec<&str> = ANSWERS.words().filter(is_required).collect();
    let gaps: Vec<_> = answers.iter().filter(|word| meanings::define(word).is_err()).collect();
    assert!(answers.len() > 15_000 && gaps.len() * 100 <= answers.len(), "{gaps:?}");
}

#[test]
fn every_daily_answer_has_a_whole_clue_that_is_fit_for_a_child_and_keeps_its_secret() {
    let hives: Vec<_> = deal::daily_hives()
        .map(|hive| (english::letter_set(hive), english::letter_set(&hive[..1])))
        .collect();
    let is_daily = |word: &&str| {
        let letters = english::letter_set(word);
        hives.iter().any(|(set, centre)| letters & !set == 0 && letters & centre != 0)
    };
    let answers: Vec<&str> = ANSWERS.words().filter(is_daily).collect();
    assert!(answers.len() > 5000);
    for word in answers {
        let text = meanings::clue(word).unwrap_or_else(|| panic!("{word} has no clue")).text;
        let unfit = [meanings::GAP, "sex", "erotic", "genital", "intercourse", word];
        assert!(!unfit.iter().any(|part| text.to_lowercase().contains(part)), "{word}: {text}");
    }
}

#[test]
fn homophones_have_the_same_consonants() {
    for pair in ["PEAK PIQUE", "KNIGHT NITE", "CELL SELL", "WRAP RAP", "LIMB LIMN", "LAX LACKS"] {
        let (one, other) = pair.split_once(' ').unwrap();
        assert_eq!(consonants(one), consonants(other), "{pair}");
    }
    assert_ne!(consonants("PEAK"), consonants("PEAT"));
}
