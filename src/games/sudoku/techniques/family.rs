//! Sets of sets of digits, for trying every way to fill a cage at once.

use std::ops::BitOr;

use crate::games::sudoku::model::{Digit, Digits};

/// Bit `n` stands for the digits whose bits make `n`. So the first six digits say where a set is
/// in its word, and the last three which word that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DigitSets([u64; 8]);

/// For each of the first six digits, the sets in a word that lack it.
const LACKING: [u64; 6] = {
    let (mut masks, mut index) = ([0; 6], 0);
    while index < masks.len() {
        masks[index] = u64::MAX / ((1 << (1 << index)) + 1);
        index += 1;
    }
    masks
};

impl DigitSets {
    pub const NONE: Self = Self([0; 8]);

    #[inline]
    pub fn of(sets: impl IntoIterator<Item = Digits>) -> Self {
        let mut family = Self::NONE;
        for set in sets {
            let bits = usize::from(set.bits());
            family.0[bits / 64] |= 1 << (bits % 64);
        }
        family
    }

    pub fn has(&self, set: Digits) -> bool {
        let bits = usize::from(set.bits());
        self.0[bits / 64] >> (bits % 64) & 1 == 1
    }

    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        let mut common = 0;
        for at in 0..self.0.len() {
            common |= self.0[at] & other.0[at];
        }
        common != 0
    }

    /// The sets that lack a digit, with it put in.
    #[inline]
    pub fn adding(&self, digit: Digit) -> Self {
        let step = 1 << digit.index();
        match LACKING.get(digit.index()) {
            Some(lacking) => Self::by_word(|at| (self.0[at] & lacking) << step),
            None => Self::by_word(|at| {
                if at & (step / 64) == 0 { 0 } else { self.0[(at ^ (step / 64)) % 8] }
            }),
        }
    }

    /// The sets that have a digit, with it taken out.
    #[inline]
    pub fn taking(&self, digit: Digit) -> Self {
        let step = 1 << digit.index();
        match LACKING.get(digit.index()) {
            Some(lacking) => Self::by_word(|at| (self.0[at] >> step) & lacking),
            None => Self::by_word(|at| {
                if at & (step / 64) != 0 { 0 } else { self.0[(at ^ (step / 64)) % 8] }
            }),
        }
    }

    #[inline]
    fn by_word(word: impl Fn(usize) -> u64) -> Self {
        let mut family = Self::NONE;
        for at in 0..family.0.len() {
            family.0[at] = word(at);
        }
        family
    }
}

impl BitOr for DigitSets {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::by_word(|at| self.0[at] | other.0[at])
    }
}
