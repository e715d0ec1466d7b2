//! Forcing chains: an assumption that contradicts itself, or cases that all agree.

use super::board::Board;
use super::candidates::{Candidate, Candidates, Slot};
use super::chains::length_bonus;
use super::finds::{Finds, Flow, GO_ON};
use super::net::{Fact, Net, Reach};
use super::step::{Pattern, Step};
use super::technique::Technique;
use crate::games::sudoku::model::Digit;

/// Contradictions that one digit reaches by itself.
pub fn nishio(board: &Board, finds: &mut Finds) -> Flow {
    let method = Method { technique: Technique::Nishio, base: 75 };
    board.candidates().iter().try_for_each(|candidate| {
        method.contradiction(&Net::grow(board, Reach::OneDigit, candidate, true), finds)
    })
}

/// Plain chains from every candidate of a cell, or from every place of a digit in a unit.
pub fn plain(board: &Board, finds: &mut Finds) -> Flow {
    let nets = Nets::grow(board, Reach::Plain);
    slots(board).try_for_each(|slot| {
        let technique = match slot {
            Slot::Cell(_) => Technique::CellForcing,
            Slot::Unit { .. } => Technique::RegionForcing,
        };
        Method { technique, base: 80 }.cases(board, Some(slot), &nets.of(board, slot), finds)
    })
}

/// Chains that remember what they have ruled out on the way.
pub fn dynamic(board: &Board, finds: &mut Finds) -> Flow {
    let method = Method { technique: Technique::DynamicForcing, base: 85 };
    let nets = Nets::grow(board, Reach::Dynamic);
    for (&candidate, if_true) in nets.candidates.iter().zip(&nets.nets) {
        let if_false = Net::grow(board, Reach::Dynamic, candidate, false);
        method.contradiction(if_true, finds)?;
        method.contradiction(&if_false, finds)?;
        method.cases(board, None, &[if_true, &if_false], finds)?;
    }
    slots(board).try_for_each(|slot| method.cases(board, Some(slot), &nets.of(board, slot), finds))
}

pub fn slots(board: &Board) -> impl Iterator<Item = Slot> {
    let in_units = board
        .boxes_first()
        .flat_map(|unit| Digit::all().map(move |digit| Slot::Unit { unit, digit }));
    board.open().iter().map(Slot::Cell).chain(in_units)
}

/// What follows from each candidate being true.
pub struct Nets<'a> {
    candidates: Vec<Candidate>,
    nets: Vec<Net<'a>>,
}

impl<'a> Nets<'a> {
    pub fn grow(board: &'a Board, reach: Reach) -> Self {
        let mut candidates: Vec<Candidate> = board.candidates().iter().collect();
        candidates.sort_unstable();
        let mut nets = Vec::with_capacity(candidates.len());
        for &candidate in &candidates {
            nets.push(Net::grow(board, reach, candidate, true));
        }
        Self { candidates, nets }
    }

    pub fn of(&self, board: &Board, slot: Slot) -> Vec<&Net<'a>> {
        let options = (slot.candidates(board) & board.candidates()).iter();
        options
            .filter_map(|it| Some(&self.nets[self.candidates.binary_search(&it).ok()?]))
            .collect()
    }
}

/// A kind of forcing chain, with its rating before length is counted.
struct Method {
    technique: Technique,
    base: u8,
}

impl Method {
    fn contradiction(&self, net: &Net, finds: &mut Finds) -> Flow {
        let Some(empty) = net.empty else {
            return GO_ON;
        };
        let (branch, length) = net.trace(Fact::Empty(empty));
        let fact = if branch.holds { Fact::False } else { Fact::True }(branch.assumed);
        // Sudoku Explainer counts the assumption once for each of the two chains that clash.
        self.offer(fact, length + 2, Pattern::Contradiction { branch, empty }, finds)
    }

    fn cases(&self, board: &Board, split: Option<Slot>, nets: &[&Net], finds: &mut Finds) -> Flow {
        if nets.len() < 2 {
            return GO_ON;
        }
        let all = board.candidates();
        let truths = nets.iter().fold(all, |truths, net| truths & net.truths);
        let falsehoods: Candidates = nets.iter().fold(all, |out, net| out - net.left);
        for fact in truths.iter().map(Fact::True).chain(falsehoods.iter().map(Fact::False)) {
            let (mut branches, mut length) = (Vec::new(), 0);
            let is_short = nets.iter().all(|net| {
                let (branch, more) = net.trace(fact);
                branches.push(branch);
                length += more;
                finds.wants(self.rating(length), length)
            });
            if is_short {
                self.offer(fact, length, Pattern::Cases { split, branches }, finds)?;
            }
        }
        GO_ON
    }

    fn rating(&self, length: usize) -> u8 {
        self.base + length_bonus(length.saturating_sub(2))
    }

    fn offer(&self, fact: Fact, length: usize, pattern: Pattern, finds: &mut Finds) -> Flow {
        let (technique, rating) = (self.technique, self.rating(length));
        let step = match fact {
            Fact::True(it) => Step::placing(technique, rating, it, pattern),
            Fact::False(it) => Step::removing(technique, rating, it.into(), pattern),
            Fact::Empty(_) => return GO_ON,
        };
        finds.offer_of_length(length, step)
    }
}
