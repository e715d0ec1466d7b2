//! Depth-first search that stops at the second solution.

use arrayvec::ArrayVec;

use super::board::{Board, Outcome};
use super::kernel::Solutions;
use super::lanes::Lanes;
use super::{guess, layout, matching};
use crate::games::sudoku::model::Grid;

/// After a branch of this many guesses, its other half gets the slow test before it is searched.
/// A sparse puzzle with one impossible unit would otherwise be refuted again for every way of
/// filling the others.
const COSTLY: u64 = 64;

#[inline(always)]
pub fn solve<V: Lanes, const N: usize>(puzzle: &Grid) -> Solutions {
    Search::<V, N>::default().run(puzzle)
}

pub struct Search<V, const N: usize> {
    /// The other half of each guess in force, with the count of guesses when it was made. Each
    /// guess fills a cell, so there are at most 81.
    untried: ArrayVec<(Board<V, N>, u64), 81>,
    pub guesses: u64,
}

impl<V, const N: usize> Default for Search<V, N> {
    #[inline(always)]
    fn default() -> Self {
        Self { untried: ArrayVec::new(), guesses: 0 }
    }
}

impl<V: Lanes, const N: usize> Search<V, N> {
    #[inline(always)]
    pub fn run(&mut self, puzzle: &Grid) -> Solutions {
        let mut board = Board::load(&layout::candidates(puzzle));
        let mut found = Solutions::None;
        loop {
            match board.deduce() {
                Outcome::Stuck => {
                    self.guess(&mut board);
                    continue;
                }
                Outcome::Solved if found != Solutions::None => return Solutions::Many,
                Outcome::Solved => found = Solutions::One(layout::grid(&board.candidates())),
                Outcome::Broken => {}
            }
            let Some(next) = self.backtrack() else { return found };
            board = next;
        }
    }

    #[inline(always)]
    fn guess(&mut self, board: &mut Board<V, N>) {
        self.guesses += 1;
        let other = board.split(guess::best_cell(board));
        self.untried.push((other, self.guesses));
    }

    #[inline(always)]
    fn backtrack(&mut self) -> Option<Board<V, N>> {
        loop {
            let (board, guesses_then) = self.untried.pop()?;
            let cheap = self.guesses - guesses_then < COSTLY;
            if cheap || matching::every_unit_can_be_filled(&board.candidates()) {
                return Some(board);
            }
        }
    }
}
