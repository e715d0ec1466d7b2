//! The shape of a board, what its cells can hold, and what a player knows of them.

use std::ops::{Index, IndexMut};

/// A place on a board, by its number in reading order from the top left. It indexes any slice
/// that has an item for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(pub usize);

impl<T> Index<Cell> for [T] {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self[cell.0]
    }
}

impl<T> IndexMut<Cell> for [T] {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self[cell.0]
    }
}

impl<T> Index<Cell> for Vec<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self[cell.0]
    }
}

impl<T> IndexMut<Cell> for Vec<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self[cell.0]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    /// How many cells there are.
    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        (0..self.area()).map(Cell)
    }

    /// The cell in a row from the top and a column from the left, both counted from 0.
    pub fn cell_at(self, row: usize, column: usize) -> Cell {
        Cell(row * self.width + column)
    }

    /// A cell's row, from 0 at the top.
    pub fn row(self, cell: Cell) -> usize {
        cell.0 / self.width
    }

    pub fn column(self, cell: Cell) -> usize {
        cell.0 % self.width
    }

    /// The Manhattan distance between two cells.
    pub fn distance(self, a: Cell, b: Cell) -> usize {
        self.column(a).abs_diff(self.column(b)) + self.row(a).abs_diff(self.row(b))
    }

    /// The up to eight cells around `cell`, in reading order.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let around = |at: usize, length: usize| (at.saturating_sub(1), (at + 2).min(length));
        let (left, right) = around(self.column(cell), self.width);
        let (top, bottom) = around(self.row(cell), self.height);
        let (mut row, mut column) = (top, left);
        std::iter::from_fn(move || {
            while row < bottom {
                let other = self.cell_at(row, column);
                (row, column) =
                    if column + 1 < right { (row, column + 1) } else { (row + 1, left) };
                if other != cell {
                    return Some(other);
                }
            }
            None
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Plain,
    Mine,
    Shield,
    Smoke,
    Scanner,
}

/// How many of each thing a board holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub mines: usize,
    pub shields: usize,
    pub smoke: usize,
    pub scanners: usize,
}

impl Totals {
    pub fn items(self) -> usize {
        self.shields + self.smoke + self.scanners
    }
}

/// What a plain cell displays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    /// The mines and items around it.
    pub count: u8,
    /// Its mark: whether any of those is a mine, and whether any is an item.
    pub mines: bool,
    pub items: bool,
}

impl Number {
    /// The mark as a letter: `m` for mines only, `i` for items only and `b` for both.
    pub fn mark(self) -> Option<char> {
        match (self.mines, self.items) {
            (true, false) => Some('m'),
            (false, true) => Some('i'),
            (true, true) => Some('b'),
            (false, false) => None,
        }
    }
}

/// What a player who forgets nothing knows of one cell. Their own flags are not knowledge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Hidden,
    Number(Number),
    /// Hidden again by smoke, after its number had been displayed.
    Smoked(Number),
    /// A revealed mine or item.
    Found(Content),
    /// Hidden, but a scanner has shown that it holds a mine.
    Scanned,
    /// Hidden, but a scanner has shown that it holds no mine: it was in range and got no flag.
    Cleared,
}

/// The visible board: all that a solver or a coach is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visible {
    pub size: Size,
    pub totals: Totals,
    pub cells: Vec<Seen>,
}
