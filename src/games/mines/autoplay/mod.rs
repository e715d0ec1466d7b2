//! Plays a game to its end, by the real rules and from what the board shows.
//!
//! Whatever is provably safe is opened. A guess is the best there is when few enough layouts are
//! left to search (`endgame`), else a coin toss that can never be avoided (`toss`), else the
//! cell that looks best two moves ahead (`lookahead`).
//!
//! A toss is made at once, since what it shows may spare another guess. The lookahead counts the board
//! again for each thing that a likely cell could show. It takes the best chance of surviving both
//! moves, with a bonus for proving cells safe. A hint's guess is simpler: the lowest risk.

mod endgame;
mod lookahead;
pub mod toss;

use super::board::{Cell, Seen};
use super::rules::Field;
use super::solver::{self, Census, Counted, Fact, Knowledge, Tangled, Work};
use crate::puzzle::Status;

/// Opens `first` on an untouched field, plays on, and says whether the game was won.
pub fn play(field: Field, first: Cell) -> bool {
    let knowledge = Knowledge::blank(field.size(), field.layout().totals);
    let mut player = Player { field, knowledge };
    player.open(first);
    while player.field.status() == Status::Playing {
        player.take_turn();
    }
    player.field.status() == Status::Won
}

/// Moves are chosen from `knowledge` alone, which learns only what `field` has displayed.
struct Player {
    field: Field,
    knowledge: Knowledge,
}

impl Player {
    fn take_turn(&mut self) {
        if let Some(finding) = self.knowledge.next_finding(|_| true) {
            finding.safe().for_each(|cell| self.open(cell));
        } else if !self.follow_items() {
            for cell in choose(&mut self.knowledge) {
                self.open(cell);
            }
        }
    }

    /// Opens a cell, unless a flood has done so, and reads it.
    fn open(&mut self, cell: Cell) {
        if !self.field.is_open(cell) && self.field.status() == Status::Playing {
            self.field.reveal(cell);
        }
        self.knowledge.see(cell, self.field.seen(cell));
    }

    /// Takes in what scanners have shown and reopens what smoke has hidden, if there is any.
    fn follow_items(&mut self) -> bool {
        let mut found = false;
        for cell in self.field.size().cells() {
            match self.field.seen(cell) {
                Seen::Smoked(_) | Seen::Cleared => self.open(cell),
                Seen::Scanned if self.knowledge.fact(cell) != Fact::Mine => {
                    self.knowledge.learn(cell, Fact::Mine);
                }
                _ => continue,
            }
            found = true;
        }
        found
    }
}

/// The cells that counting proves safe, or else one guess.
fn choose(knowledge: &mut Knowledge) -> Vec<Cell> {
    let work = &mut Work::for_a_position();
    let cells = solver::proofs(knowledge, work).and_then(|proofs| {
        if proofs.is_empty() {
            Ok(Vec::from_iter(guess(knowledge, work)?))
        } else {
            Ok(proofs.into_iter().flat_map(|proof| proof.safe).collect())
        }
    });
    cells.unwrap_or_else(|Tangled| Vec::from_iter(blind_guess(knowledge)))
}

fn guess(knowledge: &mut Knowledge, work: &mut Work) -> Result<Option<Cell>, Tangled> {
    let mut parts = Counted::all(knowledge, &knowledge.frontier(), work)?;
    let odds = Census::take(knowledge, parts.iter().collect(), work)?.odds(knowledge);
    // Certain mines split the parts, and wall in the cells that only a guess can tell apart.
    let mines: Vec<Cell> =
        knowledge.cells(Fact::Unknown).filter(|&cell| odds[cell] == 1.0).collect();
    if !mines.is_empty() {
        for mine in mines {
            knowledge.learn(mine, Fact::Mine);
        }
        parts = Counted::all(knowledge, &knowledge.frontier(), work)?;
    }
    let census = Census::take(knowledge, parts.iter().collect(), work)?;
    Ok(endgame::best_cell(knowledge, &census)
        .or_else(|| toss::unavoidable(knowledge))
        .or_else(|| lookahead::best_cell(knowledge, &census, &odds)))
}

/// A guess without odds: the cell whose numbers have the smallest share of mines to place.
fn blind_guess(knowledge: &Knowledge) -> Option<Cell> {
    let percent = |mines: usize, cells: usize| 100 * mines / cells;
    knowledge.cells(Fact::Unknown).min_by_key(|&cell| {
        let clues = knowledge.around(cell).filter_map(|number| knowledge.clue(number));
        let shares = clues.map(|clue| percent(clue.most.into(), clue.cells.count_ones() as usize));
        shares.max().unwrap_or(percent(knowledge.left.mines, knowledge.unknown))
    })
}

/// The interval that holds the true rate of wins with 95% confidence, by Wilson's method.
pub fn confidence_interval(won: u64, played: u64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (won, played) = (won as f64, played as f64);
    let spread = Z * (won * (played - won) / played.max(1.0) + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|side| ((won + Z * Z / 2.0 + side) / (played + Z * Z)).clamp(0.0, 1.0))
}
