//! A position, and the two moves.

use std::sync::Arc;

use super::hive::Hive;
use super::letters::Letters;
use super::rank::Rank;
use crate::puzzle::text::cite;
use crate::puzzle::{Code, Dice, Result};

/// Dealing draws from stream 0 of a seed's dice. Each shuffle and each hint draws from a stream
/// of its own, counted from these, so that neither affects the other. Clues share one.
pub const CLUE_STREAM: u64 = 1 << 61;
const SHUFFLE_STREAMS: u64 = 1 << 62;
pub const HINT_STREAMS: u64 = 1 << 63;

#[derive(Clone, Debug)]
pub struct Bee {
    pub(super) hive: Arc<Hive>,
    /// The hive's letters in the order that they are displayed.
    pub(super) letters: Letters,
    pub(super) score: usize,
    /// Places among the hive's answers, in the order found.
    found: Arc<Vec<usize>>,
    bonus: Arc<Vec<Arc<str>>>,
    shuffles: u64,
}

#[derive(Clone, Debug)]
pub enum Move {
    /// A place among the hive's answers.
    Answer(usize),
    Bonus(Arc<str>),
    Shuffle(Letters),
}

impl Bee {
    pub fn new(hive: Hive) -> Self {
        let (letters, found, bonus) = (hive.letters, Arc::default(), Arc::default());
        Self { hive: Arc::new(hive), letters, score: 0, found, bonus, shuffles: 0 }
    }

    /// Judges a guess. `is_word` is asked about one in lower case that is not an answer.
    pub(super) fn guess(&self, text: &str, is_word: fn(&str) -> bool) -> Result<Move> {
        let word = self.hive.casing().upper(text.trim());
        self.letters.check(&word)?;
        let refuse = |code, why| Err(Code::Rule(code).because(format!("{} {why}.", cite(&word))));
        match self.hive.answers.binary_search(&word) {
            Ok(place) if !self.found.contains(&place) => Ok(Move::Answer(place)),
            Ok(_) => refuse("already_found", "is already found"),
            Err(_) if self.bonus().any(|found| found == word) => {
                refuse("already_found", "is already found, as a bonus word")
            }
            Err(_) if self.hive.has_bonus_words() && is_word(&word.to_ascii_lowercase()) => {
                Ok(Move::Bonus(word.into()))
            }
            Err(_) => refuse("not_a_word", "is not in the word list"),
        }
    }

    pub(super) fn shuffle(&self) -> Move {
        let mut dice = Dice::new(self.hive.seed, SHUFFLE_STREAMS + self.shuffles);
        let mut letters = self.letters;
        while letters == self.letters {
            dice.shuffle(letters.outer_mut());
        }
        Move::Shuffle(letters)
    }

    pub(super) fn make(&mut self, step: &Move) {
        match step {
            Move::Answer(place) => {
                Arc::make_mut(&mut self.found).push(*place);
                self.score += self.letters.points(&self.hive.answers[*place]);
            }
            Move::Bonus(word) => Arc::make_mut(&mut self.bonus).push(word.clone()),
            Move::Shuffle(letters) => {
                self.letters = *letters;
                self.shuffles += 1;
            }
        }
    }

    /// The answers that have been found, in that order.
    pub(super) fn found(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator {
        self.found.iter().map(|&place| self.hive.answers[place].as_str())
    }

    /// The bonus words that have been found, in that order.
    pub(super) fn bonus(&self) -> impl ExactSizeIterator<Item = &str> {
        self.bonus.iter().map(|word| &**word)
    }

    /// The answers still to find, sorted.
    pub(super) fn left(&self) -> Vec<&str> {
        let mut left: Vec<_> = self.hive.answers.iter().map(|word| Some(word.as_str())).collect();
        for &place in self.found.iter() {
            left[place] = None;
        }
        left.into_iter().flatten().collect()
    }

    pub(super) fn is_won(&self) -> bool {
        self.found.len() == self.hive.answers.len()
    }

    pub(super) fn rank(&self) -> Rank {
        Rank::at(self.score, self.hive.total)
    }
}
