//! Cages, and the sets of digits that make a sum.

use super::cell::Digit;
use super::grid::Grid;
use super::sets::{Cells, Digits};

/// Cells that add up to a sum, with no digit twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cage {
    pub cells: Cells,
    pub sum: usize,
}

/// The most sets that have one size and one sum: four digits make 20 in twelve ways.
const MOST_WAYS: usize = 12;

/// The sets of digits by their size and their sum. Empty sets fill the rest of each list.
static WAYS: [[[Digits; MOST_WAYS]; 46]; 10] = {
    let mut ways = [[[Digits::NONE; MOST_WAYS]; 46]; 10];
    // With its bits turned round, a falling count has the sets in the order that people list them.
    let mut count = Digits::ALL.bits();
    while count > 0 {
        let digits = Digits::from_bits(count.reverse_bits() >> (16 - Digit::COUNT));
        let (list, mut free) = (&mut ways[digits.len()][digits.sum()], 0);
        while !list[free].is_empty() {
            free += 1;
        }
        list[free] = digits;
        count -= 1;
    }
    ways
};

impl Cage {
    /// The sets of the `usable` digits that could fill it, going by its size and its sum alone.
    #[inline]
    pub fn combinations(self, usable: Digits) -> impl Iterator<Item = Digits> + Clone {
        let ways = WAYS.get(self.cells.len()).and_then(|by_sum| by_sum.get(self.sum));
        let mut ways = ways.map_or(&[][..], |ways| ways).iter();
        std::iter::from_fn(move || {
            loop {
                let way = *ways.next().filter(|way| !way.is_empty())?;
                if way.is_within(usable) {
                    return Some(way);
                }
            }
        })
    }

    /// The digits that are in any of its [`Self::combinations`].
    pub fn possible(self, usable: Digits) -> Digits {
        self.combinations(usable).fold(Digits::NONE, |all, way| all | way)
    }

    /// Its blank cells, with what they must still make. That is 0 if the others make too much.
    pub fn rest(self, grid: &Grid) -> Self {
        let cells = self.cells.iter().filter(|&cell| grid.is_blank(cell)).collect();
        Self { cells, sum: self.sum.saturating_sub(grid.sum(self.cells)) }
    }

    /// Whether its filled cells make the sum too soon, or miss it.
    pub fn is_broken(self, grid: &Grid) -> bool {
        match self.rest(grid) {
            Self { cells: Cells::NONE, .. } => grid.sum(self.cells) != self.sum,
            rest => rest.sum == 0,
        }
    }
}

/// As in `1+2+4`. Sums are in numbers, whatever the theme.
pub fn written(digits: impl Iterator<Item = Digit>) -> String {
    digits.map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
}
