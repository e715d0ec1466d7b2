//! A layout being played by logic, to see whether it is fair.
//!
//! The trial takes no help from shields or scanners, and loses nothing to smoke: a cell that is
//! proved safe can be opened again to read its number, since a bomb goes off only once.

use crate::games::mines::board::{Cell, Content, Number, Size, Totals};
use crate::games::mines::solver::{self, Fact, Knowledge, Work};

/// In [`Trial::around`], a mine adds 1 and an item adds this, so that one byte holds both counts.
const ITEM: u8 = 16;

pub struct Trial {
    pub layout: Vec<Content>,
    pub knowledge: Knowledge,
    /// The numbers that have been opened. Callers may drop those that have no more to say.
    pub opened: Vec<Cell>,
    totals: Totals,
    first: Cell,
    /// For each cell, the mines and items around it.
    around: Vec<u8>,
}

fn worth(content: Content) -> u8 {
    match content {
        Content::Plain => 0,
        Content::Mine => 1,
        Content::Shield | Content::Smoke | Content::Scanner => ITEM,
    }
}

impl Trial {
    pub fn new(size: Size, totals: Totals, layout: Vec<Content>, first: Cell) -> Self {
        let knowledge = Knowledge::blank(size, totals);
        let mut around = vec![0; layout.len()];
        for (cell, &content) in size.cells().zip(&layout) {
            if content != Content::Plain {
                knowledge.around(cell).for_each(|neighbour| around[neighbour] += worth(content));
            }
        }
        let opened = Vec::with_capacity(layout.len());
        let mut trial = Self { layout, knowledge, opened, totals, first, around };
        trial.open(first);
        trial
    }

    pub fn restart(&mut self) {
        self.knowledge = Knowledge::blank(self.knowledge.size, self.totals);
        self.opened.clear();
        self.open(self.first);
    }

    /// Plays on by the plain rules, and says whether they finish the board.
    pub fn finish_plainly(&mut self) -> bool {
        while let Some(finding) = self.knowledge.next_finding(|_| true) {
            finding.safe().for_each(|cell| self.open(cell));
        }
        self.knowledge.left.mines == 0 || self.knowledge.left.mines == self.knowledge.unknown
    }

    /// Plays on, counting where the plain rules stop, and says whether that finishes the board.
    /// Each count may take `work`.
    pub fn finish_by_counting(&mut self, work: usize) -> bool {
        while !self.finish_plainly() {
            let proofs = solver::proofs(&self.knowledge, &mut Work::new(work)).unwrap_or_default();
            if proofs.is_empty() {
                return false;
            }
            proofs.into_iter().flat_map(|proof| proof.safe).for_each(|cell| self.open(cell));
        }
        true
    }

    /// Exchanges what two cells hold, and corrects the opened numbers around them. Unless both
    /// cells are unknown, the trial must be restarted.
    pub fn swap(&mut self, one: Cell, other: Cell) {
        self.layout.swap(one.0, other.0);
        let gain = worth(self.layout[one]).wrapping_sub(worth(self.layout[other]));
        for (cell, gain) in [(one, gain), (other, gain.wrapping_neg())] {
            for neighbour in self.knowledge.around(cell) {
                self.around[neighbour] = self.around[neighbour].wrapping_add(gain);
                if self.knowledge.fact(neighbour) == Fact::Plain {
                    self.knowledge.show(neighbour, self.number(neighbour));
                }
            }
        }
    }

    #[inline]
    fn open(&mut self, cell: Cell) {
        debug_assert!(self.layout[cell] != Content::Mine, "only safe cells are opened");
        if self.layout[cell] == Content::Plain {
            self.knowledge.show(cell, self.number(cell));
            self.opened.push(cell);
        } else {
            self.knowledge.learn(cell, Fact::Item);
        }
    }

    fn number(&self, cell: Cell) -> Number {
        let (mines, items) = (self.around[cell] % ITEM, self.around[cell] / ITEM);
        Number { count: mines + items, mines: mines > 0, items: items > 0 }
    }
}
