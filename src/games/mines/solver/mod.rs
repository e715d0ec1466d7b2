//! What can be proved about a visible board, and the exact odds of the rest.
//!
//! Plain rules come first (`rules`). What they leave is split into independent parts (`plan`,
//! `part`), whose layouts are counted and weighted by the cells beyond them (`census`). Every
//! layout that fits counts as equally likely. All of it is bounded by counted [`Work`], so the
//! same position always gets the same answer.
//!
//! # What it knows
//!
//! The numbers and their marks, the revealed mines and items, the totals, and the numbers that were on
//! display before smoke hid them. A scanner tells which cells in its reach hold mines, apart from those
//! that had a flag already. The player's own flags count for nothing.
//!
//! # Deductions, the simplest first
//!
//! 1. One number. Its other neighbours are safe when it has all its mines, or by its mark lacks only
//!    items. They are mines when it needs every one.
//! 2. Two numbers. If one must put into their shared cells all that the other can take, the other's
//!    remaining cells are safe and its own are mines.
//! 3. The total. Once every mine is known, all else is safe.
//! 4. Counting. A cell is safe if no layout has a mine there. The proof is cut down to the numbers that
//!    it needs, and uses the totals only if no cell is safe without them.
//!
//! # Odds
//!
//! A part is swept from end to end. Layouts that leave the same debts to the numbers in progress are
//! merged, so the cost grows with a frontier's length and not with its number of layouts. Counts are
//! kept apart by the mines and items that they use.
//!
//! Counts are floating-point numbers with an unbounded exponent, and are only added and multiplied. So
//! a count is zero exactly when no layout exists, and a chance of 0 or 1 is a proof at any size.
//!
//! A position that would take more than about a second has no odds. That takes a web of numbers that
//! were opened apart by luck, or hundreds of hidden items. Its hints come from the plain rules and from
//! counting small squares of the board.

mod census;
pub mod counting;
pub mod deduce;
pub mod knowledge;
mod part;
mod plan;
pub mod reason;
mod rules;
mod table;
mod weight;
pub mod work;

pub use census::{Census, Counted};
pub use counting::proofs;
pub use deduce::{Deduction, Deductions, deduce, deduce_for};
pub use knowledge::{Fact, Knowledge, bits};
pub use reason::Reason;
pub use weight::Weight;
pub use work::{Tangled, Work};

use super::board::{Cell, Seen, Visible};

/// The chance that each cell holds a mine, or `None` if the position is too tangled to count.
/// Exactly 0 and 1 appear only for certainties, revealed cells among them.
pub fn odds(visible: &Visible) -> Option<Vec<f64>> {
    odds_within(visible, &mut Work::for_a_position())
}

/// Like [`odds`], on a budget of the caller's.
pub fn odds_within(visible: &Visible, work: &mut Work) -> Option<Vec<f64>> {
    let mut knowledge = Knowledge::of(visible);
    knowledge.settle_plainly();
    let parts = Counted::all(&knowledge, &knowledge.frontier(), work).ok()?;
    Some(Census::take(&knowledge, parts.iter().collect(), work).ok()?.odds(&knowledge))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub cell: Cell,
    pub risk: f64,
}

/// The hidden cell that is least likely to be a mine, given the board's [`odds`]. Among equals it
/// is the one with the fewest doubtful neighbours, whose number is the likeliest to settle them.
/// `None` if only mines are hidden.
pub fn best_guess(visible: &Visible, odds: &[f64]) -> Option<Guess> {
    const ROUNDING: f64 = 1.0 + 1e-12;
    let is_hidden = |cell: Cell| !matches!(visible.cells[cell], Seen::Number(_) | Seen::Found(_));
    let choices = || visible.size.cells().filter(|&cell| is_hidden(cell) && odds[cell] < 1.0);
    let least = choices().map(|cell| odds[cell]).min_by(f64::total_cmp)?;
    let doubtful = |&cell: &Cell| odds[cell] > 0.0 && odds[cell] < 1.0;
    let cell = choices()
        .filter(|&cell| odds[cell] <= least * ROUNDING)
        .min_by_key(|&cell| visible.size.neighbours(cell).filter(doubtful).count())?;
    Some(Guess { cell, risk: odds[cell] })
}
