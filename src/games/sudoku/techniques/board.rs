//! A position as the techniques see it: the candidates that are left.

use std::cell::OnceCell;
use std::ops::Deref;

use super::candidates::{Candidate, Candidates};
use super::step::Step;
use crate::games::sudoku::model::{
    CLASSIC, Cell, Cells, Digit, Digits, Geometry, Grid, Place, Places, Problem, Unit, UnitKind,
};

/// It stands for its [`Geometry`] wherever one is asked for.
#[derive(Clone, Debug)]
pub struct Board {
    geometry: Geometry,
    candidates: Candidates,
    open: Cells,
    grid: Grid,
    givens: Cells,
    /// Worked out on demand, since singles, which are most steps, do without.
    tables: OnceCell<Tables>,
}

/// The candidates again, by cell and by unit.
#[derive(Clone, Debug)]
struct Tables {
    marks: [Digits; 81],
    places: [[Places; 9]; Unit::COUNT],
}

impl Deref for Board {
    type Target = Geometry;

    #[inline]
    fn deref(&self) -> &Geometry {
        &self.geometry
    }
}

impl Board {
    /// The candidates that the filled cells of a grid leave. No sum has been looked at.
    pub fn new(geometry: &Geometry, grid: &Grid) -> Self {
        let (mut open, mut seen) = (geometry.area(), Candidates::NONE);
        for (cell, digit) in grid.filled() {
            open.remove(cell);
            seen.0[digit] |= cell.peers(geometry);
        }
        let candidates = Candidates::of(geometry.digits(), open) - seen;
        let (givens, tables) = (geometry.area() & !open, OnceCell::new());
        Self { geometry: geometry.clone(), candidates, open, grid: *grid, givens, tables }
    }

    pub fn of(puzzle: &Problem) -> Self {
        Self::new(&puzzle.geometry, &puzzle.givens)
    }

    pub fn classic(grid: &Grid) -> Self {
        Self::new(&CLASSIC, grid)
    }

    /// A puzzle that is under way: `grid` holds the givens and the entries.
    pub fn under_way(puzzle: &Problem, grid: &Grid) -> Self {
        let givens = puzzle.givens.filled().map(|(cell, _)| cell).collect();
        Self { givens, ..Self::new(&puzzle.geometry, grid) }
    }

    /// The same cells, as if no step had ruled anything out.
    pub fn unmarked(&self) -> Self {
        Self::new(self, &self.grid)
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn givens(&self) -> Cells {
        self.givens
    }

    pub fn candidates(&self) -> Candidates {
        self.candidates
    }

    /// The empty cells.
    pub fn open(&self) -> Cells {
        self.open
    }

    /// The cells where a digit can go.
    pub fn cells(&self, digit: Digit) -> Cells {
        self.candidates.0[digit]
    }

    /// The candidates among these digits and cells.
    pub fn among(&self, digits: Digits, cells: Cells) -> Candidates {
        self.candidates & Candidates::of(digits, cells)
    }

    /// The digits that a cell can hold.
    #[inline]
    pub fn marks(&self, cell: Cell) -> Digits {
        self.tables().marks[cell]
    }

    /// The marks of each place of a unit.
    pub fn marks_in(&self, unit: Unit) -> [Digits; 9] {
        let marks = &self.tables().marks;
        let members = unit.members(self);
        Place::table(|place| marks[members[place]])
    }

    /// The places of each digit in a unit.
    pub fn places_in(&self, unit: Unit) -> &[Places; 9] {
        &self.tables().places[unit]
    }

    /// The cells with exactly `N` candidates.
    pub fn cells_with<const N: usize>(&self) -> Cells {
        let (mut at_least, mut more) = ([Cells::NONE; N], Cells::NONE);
        for cells in self.candidates.0 {
            more |= at_least[N - 1] & cells;
            for count in (1..N).rev() {
                at_least[count] |= at_least[count - 1] & cells;
            }
            at_least[0] |= cells;
        }
        at_least[N - 1] & !more
    }

    /// Whether a cell has no candidate, a unit no place for a digit, or a cage the wrong sum.
    pub fn is_broken(&self) -> bool {
        let somewhere = self.candidates | Candidates::filled(&self.grid);
        let has_room = |digit: Digit| {
            self.units().iter().all(|unit| somewhere.0[digit].overlaps(unit.cells(self)))
        };
        self.candidates.cells() != self.open
            || !self.digits().iter().all(has_room)
            || self.cages().iter().any(|cage| cage.is_broken(&self.grid))
    }

    pub fn apply(&mut self, step: &Step) {
        self.eliminate(step.eliminate);
        if let Some(Candidate { cell, digit }) = step.place {
            self.place(digit, Cells::of(cell));
        }
    }

    pub fn eliminate(&mut self, candidates: Candidates) {
        self.candidates = self.candidates - candidates;
        self.tables.take();
    }

    /// Writes a digit into each of `cells` that can still take it.
    pub fn place(&mut self, digit: Digit, cells: Cells) {
        for cell in cells.iter() {
            if self.cells(digit).has(cell) {
                self.candidates.0[digit] &= !cell.peers(&self.geometry);
                self.open.remove(cell);
                self.grid.put(cell, digit);
            }
        }
        for cells in &mut self.candidates.0 {
            *cells &= self.open;
        }
        self.tables = OnceCell::new();
    }

    #[inline]
    fn tables(&self) -> &Tables {
        // `get` is inlined in every build, and `get_or_init` is not.
        self.tables.get().unwrap_or_else(|| self.tables.get_or_init(|| self.work_out_tables()))
    }

    fn work_out_tables(&self) -> Tables {
        let places = [[Places::NONE; 9]; Unit::COUNT];
        let mut tables = Tables { marks: [Digits::NONE; 81], places };
        for digit in Digit::all() {
            for cell in self.cells(digit).iter() {
                let (row, column) = (cell.row(), cell.column());
                tables.marks[cell].insert(digit);
                tables.places[row][digit].insert(column.place());
                tables.places[column][digit].insert(row.place());
                tables.places[cell.block(self)][digit].insert(cell.place_in_block(self));
            }
        }
        for unit in self.units_of(UnitKind::Diagonal) {
            let places = |digit| {
                (self.cells(digit) & unit.cells(self)).iter().map(|it| it.row().place()).collect()
            };
            tables.places[unit] = Digit::table(places);
        }
        tables
    }
}
