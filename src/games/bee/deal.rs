//! Dealing: the rules by which a hive is made from a list of words, and the dailies.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use super::english::{self, letter_set};
use super::letters::Letters;
use super::pool::{HasPlayed, Pool};
use super::size::{self, Size};
use crate::puzzle::{Result, dailies};
use crate::words::lexicon::{ANSWERS, PANGRAMS};

/// The dailies are data, so that mending a word never moves a day's letters.
static DAILIES: &str = include_str!("../../../assets/bee/dailies.txt");

/// No hive has all the letters of -S, of -ED with -ER, or of -ING, which would pad it with dull
/// answers.
const ENDINGS: [&str; 3] = ["S", "EDR", "ING"];
/// The fewest letters of a hive to which that applies. Smaller ones need the answers.
const NO_ENDINGS_FROM: u32 = 6;
/// No hive has exactly the letters of one of these words, since its picture could show them in an
/// order that spells something offensive.
const EXCLUDED: [&str; 14] = [
    "gain", "ginger", "goner", "heist", "keyed", "licit", "lust", "pear", "pics", "reborn", "sear",
    "stash", "this", "uncut",
];

/// The letters of a hive of the built-in words. A seed that spells a date deals its daily.
pub fn letters(size: &'static Size, seed: u64, has_played: HasPlayed) -> Result<Letters> {
    /// By size. Making a pool takes far longer than dealing from it.
    static POOLS: [OnceLock<Pool>; size::ALL.len()] = [const { OnceLock::new() }; _];
    match dailies::line_for(seed, DAILIES, 1) {
        Some(daily) if size.preset() == size::DEFAULT => english::letters(daily),
        _ => POOLS[size.index()].get_or_init(|| built_in(size)).deal(seed, has_played),
    }
}

/// The letters of every daily, centre first, in their order.
pub fn daily_hives() -> impl Iterator<Item = &'static str> {
    dailies::entries(DAILIES)
}

/// The daily that has these letters, around any centre.
pub fn daily_of(letters: &Letters) -> Option<&'static str> {
    daily_hives().find(|daily| daily.len() == letters.size() && letters.cover(daily))
}

/// The hives of the built-in answers that have a word of [`PANGRAMS`]. The dailies are kept back:
/// a player who had met one by chance would get no streak for it on its day.
pub fn built_in(size: &'static Size) -> Pool {
    let (endings, excluded) = (ENDINGS.map(letter_set), EXCLUDED.map(letter_set));
    let is_fit = |set: &u64| {
        let has_ending = endings.iter().any(|ending| ending & !set == 0);
        !(set.count_ones() >= NO_ENDINGS_FROM && has_ending || excluded.contains(set))
    };
    let pangrams = PANGRAMS.words().map(letter_set).filter(is_fit);
    let pool = Pool::new(size, ('A'..='Z').collect(), ANSWERS.words().map(letter_set), pangrams);
    pool.keeping_back(daily_hives().map(|hive| (letter_set(hive), letter_set(&hive[..1]))))
}

/// The hives of a player's words, using the 64 letters that are commonest in them.
pub fn own_words(size: &'static Size, words: &BTreeSet<String>) -> Pool {
    let mut uses = BTreeMap::<char, usize>::new();
    for letter in words.iter().flat_map(|word| word.chars()) {
        *uses.entry(letter).or_default() += 1;
    }
    let mut alphabet: Vec<char> = uses.keys().copied().collect();
    alphabet.sort_by_cached_key(|letter| Reverse(uses[letter]));
    alphabet.truncate(u64::BITS as usize);
    let bit = |letter| Some(1 << alphabet.iter().position(|&other| other == letter)?);
    let set = |word: &String| word.chars().try_fold(0, |set: u64, letter| Some(set | bit(letter)?));
    let sets: Vec<u64> = words.iter().filter_map(set).collect();
    Pool::new(size, alphabet, sets.iter().copied(), sets.iter().copied())
}
