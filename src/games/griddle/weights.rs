//! Weights that keep any word from being dealt too often.
//!
//! Plain filling favours the words whose letters cross well: the last row and column need
//! letters that end other words, and few words are made of those. So each try at a grid gets only
//! a part of the list, and a word that would turn up too often is in that part less often.
//! The weights are measured, by `benches/src/bin/griddle_weights.rs`.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::grid::Size;
use super::vocabulary::{Word, everyday, word};
use crate::puzzle::Dice;

pub const FULL_WEIGHT: usize = 1000;

/// Each everyday word of a size, with its weight.
pub type Weighted = [(Word, usize)];

/// Lines of a word and its weight, for the words that have less than [`FULL_WEIGHT`].
pub static WEIGHTS: &str = include_str!("../../../assets/griddle/weights.txt");

pub fn weighted_words(size: Size) -> &'static Weighted {
    static BY_SIZE: [OnceLock<Box<Weighted>>; 2] = [const { OnceLock::new() }; 2];
    BY_SIZE[size as usize].get_or_init(|| {
        let entry = |line: &str| {
            let (text, weight) = line.split_once(' ')?;
            let weight = weight.parse().ok()?;
            Some((word(text), weight))
        };
        let weights: HashMap<Word, usize> = WEIGHTS.lines().filter_map(entry).collect();
        let weigh = |word| (word, weights.get(&word).copied().unwrap_or(FULL_WEIGHT));
        everyday(size).map(weigh).collect()
    })
}

/// The words that one try at a grid may use, shuffled. Each has a chance of its weight in `out_of`.
pub fn sample(words: &Weighted, out_of: usize, dice: &mut Dice) -> Vec<Word> {
    let mut kept = Vec::with_capacity(words.len());
    for &(word, weight) in words {
        if dice.below(out_of) < weight {
            kept.push(word);
        }
    }
    dice.shuffle(&mut kept);
    kept
}
