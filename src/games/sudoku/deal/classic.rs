//! Classic puzzles that look the same after half a turn, and have one solution.

use crate::games::sudoku::model::{CLASSIC, Cell, Digits, Grid, Unit};
use crate::games::sudoku::solvers::{Solutions, classic};
use crate::puzzle::Dice;

/// A puzzle of any rating that looks the same after half a turn.
pub fn any_puzzle(dice: &mut Dice) -> Grid {
    dig(full_grid(dice), 0, dice)
}

/// Blanks opposite cells in random order, and keeps each pair whose loss would allow a second
/// solution.
pub fn dig(mut puzzle: Grid, fewest_givens: usize, dice: &mut Dice) -> Grid {
    let mut cells: [Cell; 41] = std::array::from_fn(Cell::new);
    dice.shuffle(&mut cells);
    for cell in cells {
        let mut dug = puzzle;
        dug.clear(cell);
        dug.clear(cell.opposite(&CLASSIC));
        let givens = Cell::COUNT - dug.count_blanks();
        if givens >= fewest_givens && matches!(classic::solve(&dug), Solutions::One(_)) {
            puzzle = dug;
        }
    }
    puzzle
}

pub fn full_grid(dice: &mut Dice) -> Grid {
    let mut grid = Grid::EMPTY;
    let filled = fill(&mut grid, Cell::new(0), [Digits::NONE; Unit::COUNT], dice);
    debug_assert!(filled, "the search is complete, and the empty grid has solutions");
    grid
}

/// Fills `cell` and those after it with random digits. `used` holds the digits of each unit.
fn fill(grid: &mut Grid, cell: Cell, used: [Digits; Unit::COUNT], dice: &mut Dice) -> bool {
    let units = [cell.row(), cell.column(), cell.block(&CLASSIC)];
    let mut free = units.iter().fold(Digits::ALL, |free, &unit| free & !used[unit]);
    while !free.is_empty() {
        let digit = free.iter().nth(dice.below(free.len())).expect("the index is below the length");
        free.remove(digit);
        grid.put(cell, digit);
        let mut used = used;
        for unit in units {
            used[unit].insert(digit);
        }
        if cell.next().is_none_or(|next| fill(grid, next, used, dice)) {
            return true;
        }
    }
    false
}
