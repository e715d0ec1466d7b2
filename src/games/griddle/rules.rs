//! A position, and the swap that changes it.

use super::colors::{self, Color};
use super::grid::{Cell, Grid, Swap};
use super::names::Names;
use super::shortest;
use crate::puzzle::{Code, Result, Scene};

/// The stars of a perfect game. The player has this many swaps beyond par, and each one that is
/// left over earns a star.
pub const MOST_STARS: usize = 5;

#[derive(Clone, Copy, Debug)]
pub struct Griddle {
    pub grid: Grid,
    pub solution: Grid,
    pub(super) swaps_left: usize,
    /// The fewest swaps that solve the start.
    pub(super) needed: usize,
}

impl Griddle {
    /// The grids hold the same letters.
    pub fn new(grid: Grid, solution: Grid) -> Result<Self> {
        if grid == solution {
            return Err(Code::BadArgument.because(
                "That puzzle is solved already. Give a start that differs from its solution.",
            ));
        }
        let needed = shortest::shortest_way(&grid, &solution).len();
        Ok(Self { grid, solution, swaps_left: grid.size.par() + MOST_STARS, needed })
    }

    pub fn colors(&self) -> Vec<Color> {
        colors::colors(&self.grid, &self.solution)
    }

    pub fn is_green(&self, cell: Cell) -> bool {
        self.grid[cell] == self.solution[cell]
    }

    pub(super) fn is_won(&self) -> bool {
        self.grid == self.solution
    }

    pub(super) fn is_lost(&self) -> bool {
        self.swaps_left == 0 && !self.is_won()
    }

    pub(super) fn is_over(&self, scene: &Scene) -> bool {
        scene.resigned || self.is_won() || self.is_lost()
    }

    pub(super) fn stars(&self) -> Option<usize> {
        self.is_won().then_some(self.swaps_left.min(MOST_STARS))
    }

    /// The stars on record, which count the swaps that were taken back, or else the position's own.
    pub(super) fn stars_shown(&self, scene: &Scene) -> Option<usize> {
        self.stars().map(|own| scene.grade.unwrap_or(own))
    }

    pub fn shortest_way(&self) -> Vec<Swap> {
        shortest::shortest_way(&self.grid, &self.solution)
    }

    /// Makes a swap that [`Self::check_swap`] allows.
    pub(super) fn make(&mut self, swap: Swap) {
        self.grid.swap(swap);
        self.swaps_left -= 1;
    }

    pub fn after(mut self, swap: Swap) -> Self {
        self.make(swap);
        self
    }

    /// The words that swapping these cells finished, if that led to this position.
    pub(super) fn completed_by(&self, moved: impl AsRef<[Cell]>) -> Vec<String> {
        let words = self.grid.size.words().iter();
        let touched = words.filter(|cells| moved.as_ref().iter().any(|cell| cells.contains(cell)));
        let finished = touched.filter(|cells| cells.iter().all(|&cell| self.is_green(cell)));
        finished.map(|cells| self.grid.spell(cells)).collect()
    }

    pub fn check_swap(&self, [a, b]: Swap) -> Result<()> {
        let name = |cell| Names::by_column_and_row(self.grid.size).cell(cell);
        let fault = if a == b {
            format!("That names {} twice. Name two different cells.", name(a))
        } else if let Some(green) = [a, b].into_iter().find(|&cell| self.is_green(cell)) {
            let letter = self.grid.letter(green);
            format!("The {letter} at {} is green: it is in its place, and stays.", name(green))
        } else if self.grid[a] == self.grid[b] {
            let letter = self.grid.letter(a);
            format!("Both {} and {} hold {letter}, so nothing would change.", name(a), name(b))
        } else {
            return Ok(());
        };
        Err(Code::IllegalMove.because(fault))
    }
}
