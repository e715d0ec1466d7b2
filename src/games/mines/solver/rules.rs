//! The plain rules: one number, and two overlapping numbers.
//!
//! Whatever they prove, they also prove once more is known. So a board that they finish in one
//! order of play, they finish in every order.

use super::knowledge::{Clue, Fact, Knowledge, Queue, bits};
use super::reason::Reason;
use crate::games::mines::board::Cell;

/// A set of cells near a number is a `u64` with a byte for each row. This is the number's bit.
const CENTRE: usize = 27;

/// Turns one number's byte of neighbours into a set of cells near another number. The first lies
/// `across` columns to the right of the other and `down` rows below it.
fn spread(neighbours: u8, across: isize, down: isize) -> u64 {
    let set = u64::from(neighbours);
    let rows = (set & 7) | (set & 8) << 5 | (set & 16) << 6 | (set >> 5) << 16;
    rows << (CENTRE as isize - 9 + across + 8 * down)
}

/// What a rule has proved.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub reason: Reason,
    /// The numbers that it rests on, in the order that the reason gives. One number stands twice.
    pub numbers: [Cell; 2],
    /// Whether the safe cells are also known to hold no item.
    plain: bool,
    centre: Cell,
    width: usize,
    safe: u64,
    mines: u64,
}

impl Finding {
    pub fn safe(self) -> impl Iterator<Item = Cell> {
        self.cells(self.safe)
    }

    pub fn mines(self) -> impl Iterator<Item = Cell> {
        self.cells(self.mines)
    }

    fn cells(self, set: u64) -> impl Iterator<Item = Cell> {
        let corner = CENTRE / 8 * self.width + CENTRE % 8;
        bits(set).map(move |bit| Cell(self.centre.0 + bit / 8 * self.width + bit % 8 - corner))
    }
}

/// A number with its clue and its unsettled neighbours, as one of a pair.
#[derive(Clone, Copy)]
struct Side {
    number: Cell,
    clue: Clue,
    cells: u64,
}

impl Knowledge {
    /// The next thing that one number proves, or else that two do. Its mines are recorded. Its
    /// safe cells are left to the caller, who must settle them or else turn them down as no news.
    #[inline]
    pub fn next_finding(&mut self, mut is_news: impl FnMut(Finding) -> bool) -> Option<Finding> {
        let finding = self.next_alone(&mut is_news).or_else(|| self.next_paired(&mut is_news))?;
        finding.mines().for_each(|cell| self.learn(cell, Fact::Mine));
        Some(finding)
    }

    /// Records all that one or two numbers prove, without opening anything.
    pub fn settle_plainly(&mut self) {
        let settles = |finding: Finding| finding.plain || finding.mines != 0;
        while let Some(finding) = self.next_finding(settles) {
            let fact = if finding.plain { Fact::Plain } else { Fact::NoMine };
            finding.safe().for_each(|cell| self.learn(cell, fact));
        }
    }

    #[inline]
    fn next_alone(&mut self, is_news: &mut impl FnMut(Finding) -> bool) -> Option<Finding> {
        while let Some(number) = self.dequeue(Queue::Alone) {
            let Some(clue) = self.clue(number) else { continue };
            match self.alone(number, clue).filter(|finding| is_news(*finding)) {
                Some(finding) => return Some(finding),
                None => self.enqueue(Queue::Paired, number),
            }
        }
        None
    }

    #[inline]
    fn alone(&self, number: Cell, clue: Clue) -> Option<Finding> {
        let cells = spread(clue.cells, 0, 0);
        let (reason, safe, mines) = match clue {
            Clue { things: 0, .. } => (Reason::Satisfied, cells, 0),
            Clue { most: 0, .. } => (Reason::OnlyItems, cells, 0),
            _ if u32::from(clue.least) == clue.cells.count_ones() => (Reason::Crowded, 0, cells),
            _ => return None,
        };
        let (plain, width) = (clue.things == 0, self.size.width);
        Some(Finding { reason, numbers: [number; 2], plain, centre: number, width, safe, mines })
    }

    fn next_paired(&mut self, is_news: &mut impl FnMut(Finding) -> bool) -> Option<Finding> {
        while let Some(number) = self.dequeue(Queue::Paired) {
            if let Some(finding) = self.paired(number, is_news) {
                // It may prove more with another partner.
                self.enqueue(Queue::Paired, number);
                return Some(finding);
            }
        }
        None
    }

    fn paired(&self, number: Cell, is_news: &mut impl FnMut(Finding) -> bool) -> Option<Finding> {
        let clue = self.clue(number)?;
        let this = Side { number, clue, cells: spread(clue.cells, 0, 0) };
        for down in -2..=2 {
            for across in -2..=2 {
                // A partner reached by wrapping round the side of the board shares no cell.
                let number =
                    Cell(number.0.wrapping_add_signed(down * self.size.width as isize + across));
                let Some(clue) = self.clue(number) else { continue };
                let that = Side { number, clue, cells: spread(clue.cells, across, down) };
                if this.cells & that.cells == 0 || this.cells == that.cells {
                    continue;
                }
                for (first, second) in [(this, that), (that, this)] {
                    let finding = self.overlap(first, second, this.number);
                    if finding.is_some_and(&mut *is_news) {
                        return finding;
                    }
                }
            }
        }
        None
    }

    /// What follows if `first` must put into the shared cells all that `second` can take.
    fn overlap(&self, first: Side, second: Side, centre: Cell) -> Option<Finding> {
        let (own, safe) = (first.cells & !second.cells, second.cells & !first.cells);
        let spare = own.count_ones() as u8;
        let plain = first.clue.things >= second.clue.things + spare;
        let (reason, mines) = if first.clue.least >= second.clue.most + spare {
            (Reason::Overlap { shared: second.clue.most, with_items: false }, own)
        } else if plain && safe != 0 {
            (Reason::Overlap { shared: second.clue.things, with_items: true }, 0)
        } else {
            return None;
        };
        let (numbers, width) = ([first.number, second.number], self.size.width);
        Some(Finding { reason, numbers, plain, centre, width, safe, mines })
    }
}
