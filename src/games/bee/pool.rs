//! Choosing a hive's letters from a list of words.
//!
//! Words are reduced to their sets of letters, one bit each. A hive's answers are then counted
//! by looking up each subset of its letters, of which there are at most 256.

use std::collections::HashMap;

use super::letters::Letters;
use super::size::Size;
use crate::puzzle::{Code, Dice, Result};
use crate::stop;

/// How many sets of letters are tried before the one nearest to the usual count of answers is taken.
const MOST_TRIES: usize = 20_000;

/// The words of one list, ready to have hives of one size dealt from them.
pub struct Pool {
    size: &'static Size,
    /// The letter that each bit stands for.
    alphabet: Vec<char>,
    /// The set of each word that is small enough, sorted.
    words: Vec<u64>,
    /// The sets that a hive may have, sorted and each once.
    pangrams: Vec<u64>,
    /// For some sets, a centre that is never dealt.
    kept_back: HashMap<u64, u64>,
}

/// A set of letters with one of them as the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub set: u64,
    pub centre: u64,
    answers: usize,
}

/// Whether the player has had the hive of these letters, in any order around this centre.
pub type HasPlayed<'a> = &'a dyn Fn(&Letters) -> bool;

/// For a deal that must be the same for every player.
pub const NONE_PLAYED: HasPlayed = &|_| false;

/// How much of a hive a player has met before. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Seen {
    Nothing,
    LettersWithAnotherCentre,
    All,
}

impl Pool {
    pub fn new(
        size: &'static Size,
        alphabet: Vec<char>,
        words: impl Iterator<Item = u64>,
        pangrams: impl Iterator<Item = u64>,
    ) -> Self {
        let letters = size.letters as u32;
        let mut words: Vec<u64> = words.filter(|set| set.count_ones() <= letters).collect();
        words.sort_unstable();
        let mut pangrams: Vec<u64> = pangrams.filter(|set| set.count_ones() == letters).collect();
        pangrams.sort_unstable();
        pangrams.dedup();
        Self { size, alphabet, words, pangrams, kept_back: HashMap::new() }
    }

    /// The pool without these hives, each a set and its centre.
    pub fn keeping_back(self, hives: impl Iterator<Item = (u64, u64)>) -> Self {
        Self { kept_back: hives.collect(), ..self }
    }

    /// A hive with the usual number of answers or, failing that, the nearest to it. Among those it
    /// is one that the player has met least of.
    pub fn deal(&self, seed: u64, has_played: HasPlayed) -> Result<Letters> {
        let mut dice = Dice::new(seed, 0);
        let mut sets = self.pangrams.clone();
        dice.shuffle(&mut sets);
        let mut best: Option<((usize, Seen), Candidate)> = None;
        for set in sets.into_iter().take(MOST_TRIES) {
            stop::check()?;
            let mut rated = self.with_seen(self.candidates(set), has_played)?;
            rated.retain(|(_, hive)| self.kept_back.get(&set) != Some(&hive.centre));
            dice.shuffle(&mut rated);
            let rated = rated
                .into_iter()
                .map(|(seen, hive)| ((self.distance_from_usual(&hive), seen), hive));
            best = best.into_iter().chain(rated).min_by_key(|(faults, _)| *faults);
            if matches!(best, Some(((0, Seen::Nothing), _))) {
                break;
            }
        }
        let (_, hive) = best.ok_or_else(|| {
            Code::BadArgument.because(format!(
                "No word in the list has exactly {} different letters, so there is no pangram. \
                 Name another size, or add `letters=`.",
                self.size.letters
            ))
        })?;
        let mut letters = self.letters(hive)?;
        dice.shuffle(letters.outer_mut());
        Ok(letters)
    }

    /// Every hive that has the usual number of answers.
    #[cfg(feature = "internals")]
    pub fn hives(&self) -> Vec<Candidate> {
        let all = self.pangrams.iter().flat_map(|&set| self.candidates(set));
        all.filter(|hive| self.distance_from_usual(hive) == 0).collect()
    }

    fn letters(&self, Candidate { set, centre, .. }: Candidate) -> Result<Letters> {
        let bits = [centre].into_iter().chain(members(set ^ centre));
        Letters::new(&Vec::from_iter(bits.map(|bit| self.alphabet[bit.ilog2() as usize])))
    }

    /// The hive that each choice of centre makes of these letters.
    fn candidates(&self, set: u64) -> Vec<Candidate> {
        let mut hives: Vec<_> =
            members(set).map(|centre| Candidate { set, centre, answers: 0 }).collect();
        let mut subset = set;
        while subset != 0 {
            let from = &self.words[self.words.partition_point(|&word| word < subset)..];
            let words = match from.first() {
                Some(&word) if word == subset => from.partition_point(|&word| word == subset),
                _ => 0,
            };
            let served = hives.iter_mut().filter(|hive| subset & hive.centre != 0);
            served.for_each(|hive| hive.answers += words);
            subset = (subset - 1) & set;
        }
        hives
    }

    /// The hives of one set of letters, each with how much of it the player has met.
    fn with_seen(
        &self,
        hives: Vec<Candidate>,
        has_played: HasPlayed,
    ) -> Result<Vec<(Seen, Candidate)>> {
        let is_had = |&hive| Ok(has_played(&self.letters(hive)?));
        let were_had = hives.iter().map(is_had).collect::<Result<Vec<bool>>>()?;
        let others =
            if were_had.contains(&true) { Seen::LettersWithAnotherCentre } else { Seen::Nothing };
        Ok(were_had
            .into_iter()
            .map(|had| if had { Seen::All } else { others })
            .zip(hives)
            .collect())
    }

    /// By how many answers a hive falls short of the usual range, or passes it.
    fn distance_from_usual(&self, hive: &Candidate) -> usize {
        let usual = &self.size.answers;
        hive.answers.abs_diff(hive.answers.clamp(*usual.start(), *usual.end()))
    }
}

fn members(set: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).map(|place| 1 << place).filter(move |bit| set & bit != 0)
}
