//! Aligned exclusion: two or three cells cannot take all the digits of a cell that sees them.

use super::board::Board;
use super::candidates::Candidates;
use super::finds::{Finds, Flow, GO_ON};
use super::step::{Pattern, Step};
use super::technique::Technique;
use crate::games::sudoku::model::{Cell, Cells, Digit, Digits};

/// The digit that is being tried in each cell of a group. The first stands in for any to come.
type Chosen = [(Cell, Digit); 3];

pub fn pair(board: &Board, finds: &mut Finds) -> Flow {
    gather(board, finds, 2, Cells::NONE, board.cells_with::<2>())
}

pub fn triple(board: &Board, finds: &mut Finds) -> Flow {
    gather(board, finds, 3, Cells::NONE, board.cells_with::<2>() | board.cells_with::<3>())
}

/// Adds `more` later cells to a group, so long as two of `around` see the whole of it. With only
/// one, the pattern is a wing.
fn gather(board: &Board, finds: &mut Finds, more: usize, group: Cells, around: Cells) -> Flow {
    if around.len() < 2 {
        return GO_ON;
    }
    if more == 0 {
        return group.iter().try_for_each(|cell| exclude(board, finds, cell, group, around));
    }
    board
        .open()
        .iter()
        .filter(|&cell| group.is_within(Cells::before(cell)))
        .try_for_each(|it| gather(board, finds, more - 1, group.with(it), around & it.peers(board)))
}

fn exclude(board: &Board, finds: &mut Finds, cell: Cell, group: Cells, around: Cells) -> Flow {
    let partners = group.without(cell);
    let (mut digits, mut witnesses) = (Digits::NONE, Cells::NONE);
    for digit in board.marks(cell).iter() {
        if let Some(found) = refute(board, [(cell, digit); 3], partners, around) {
            digits.insert(digit);
            witnesses |= found;
        }
    }
    let (technique, rating) = match group.len() {
        2 => (Technique::AlignedPair, 62),
        _ => (Technique::AlignedTriple, 75),
    };
    let pattern = Pattern::Aligned { cell, partners, witnesses };
    finds.offer(Step::removing(technique, rating, Candidates::of(digits, Cells::of(cell)), pattern))
}

/// If every way to fill `partners` after the `chosen` digits empties a cell of `around`, the
/// cells that they empty.
fn refute(board: &Board, chosen: Chosen, partners: Cells, around: Cells) -> Option<Cells> {
    let digits_in = |cells: Cells| {
        let mut digits = Digits::NONE;
        for (cell, digit) in chosen {
            if cells.has(cell) {
                digits.insert(digit);
            }
        }
        digits
    };
    if partners.is_empty() {
        let taken = digits_in(Cells::ALL);
        return around.iter().find(|&cell| board.marks(cell).is_within(taken)).map(Cells::of);
    }
    let cell = partners.first();
    let mut witnesses = Cells::NONE;
    for digit in (board.marks(cell) & !digits_in(cell.peers(board))).iter() {
        witnesses |=
            refute(board, [chosen[0], (cell, digit), chosen[1]], partners.without(cell), around)?;
    }
    Some(witnesses)
}
