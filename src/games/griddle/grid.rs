//! The two sizes of grid, and a grid of letters. Cells are numbered in reading order, without
//! the holes.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::puzzle::text::{cite, count};
use crate::puzzle::{Code, Result};

/// The cells of the larger size.
pub const MOST_CELLS: usize = 40;
pub const ALPHABET: usize = 26;

/// A place for a letter, by its number. It indexes a [`Grid`], and any slice with an item a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub u8);

impl Cell {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl<T> Index<Cell> for [T] {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self[cell.index()]
    }
}

impl<T> IndexMut<Cell> for [T] {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self[cell.index()]
    }
}

impl<T> Index<Cell> for Vec<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self[cell.index()]
    }
}

impl<T> IndexMut<Cell> for Vec<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self[cell.index()]
    }
}

/// A slice of the cells with these numbers.
macro_rules! cells {
    ($($number:literal),*) => { &[$(Cell($number)),*] };
}

/// Two cells whose letters change places.
pub type Swap = [Cell; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Size {
    Classic,
    Deluxe,
}

impl Size {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Deluxe];

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Deluxe => "deluxe",
        }
    }

    /// The letters in a word.
    pub fn side(self) -> usize {
        self.words()[0].len()
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let count = match self {
            Self::Classic => 21,
            Self::Deluxe => MOST_CELLS as u8,
        };
        (0..count).map(Cell)
    }

    /// The swaps that a dealt puzzle needs. This is a rule of the game:
    /// the swaps that a player has, and so the stars, follow from it.
    pub fn par(self) -> usize {
        match self {
            Self::Classic => 10,
            Self::Deluxe => 20,
        }
    }

    /// The cells of each word: those across from the top, then those down from the left.
    pub fn words(self) -> &'static [&'static [Cell]] {
        match self {
            Self::Classic => &[
                cells![0, 1, 2, 3, 4],
                cells![8, 9, 10, 11, 12],
                cells![16, 17, 18, 19, 20],
                cells![0, 5, 8, 13, 16],
                cells![2, 6, 10, 14, 18],
                cells![4, 7, 12, 15, 20],
            ],
            Self::Deluxe => &[
                cells![0, 1, 2, 3, 4, 5, 6],
                cells![11, 12, 13, 14, 15, 16, 17],
                cells![22, 23, 24, 25, 26, 27, 28],
                cells![33, 34, 35, 36, 37, 38, 39],
                cells![0, 7, 11, 18, 22, 29, 33],
                cells![2, 8, 13, 19, 24, 30, 35],
                cells![4, 9, 15, 20, 26, 31, 37],
                cells![6, 10, 17, 21, 28, 32, 39],
            ],
        }
    }

    /// The cell in a row and column, both from 0, unless that is a hole.
    pub fn cell_at(self, row: usize, column: usize) -> Option<Cell> {
        let words = self.words();
        match (row % 2, column % 2) {
            (0, _) => Some(words[row / 2][column]),
            (_, 0) => Some(words[words.len() / 2 + column / 2][row]),
            _ => None,
        }
    }

    /// The row and column of a cell.
    pub fn place(self, cell: Cell) -> (usize, usize) {
        let side = self.side();
        let in_two_rows = side + side.div_ceil(2);
        match (cell.index() / in_two_rows, cell.index() % in_two_rows) {
            (pair, column) if column < side => (2 * pair, column),
            (pair, rest) => (2 * pair + 1, 2 * (rest - side)),
        }
    }
}

/// An upper-case ASCII letter in every cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub size: Size,
    letters: [u8; MOST_CELLS],
}

impl Grid {
    pub fn from_fn(size: Size, mut letter: impl FnMut(Cell) -> u8) -> Self {
        let mut letters = [0; MOST_CELLS];
        for cell in size.cells() {
            letters[cell] = letter(cell);
        }
        Self { size, letters }
    }

    /// Reads letters in reading order. Spaces and `/` may set the rows apart.
    pub fn parse(text: &str) -> Result<Self> {
        let letters: String = text.split([' ', '/']).collect();
        if let Some(other) = letters.chars().find(|letter| !letter.is_ascii_alphabetic()) {
            let other = cite(&other.to_string());
            return Err(Code::BadArgument.because(format!("{other} is not a letter from A to Z.")));
        }
        let size = Size::ALL.into_iter().find(|size| size.cells().len() == letters.len());
        let size = size.ok_or_else(|| {
            Code::BadArgument.because(format!(
                "{} has {}. Give 21, or 40 for deluxe, in reading order without the holes.",
                cite(text),
                count(letters.len(), "letter")
            ))
        })?;
        Ok(Self::from_fn(size, |cell| letters.as_bytes()[cell].to_ascii_uppercase()))
    }

    pub fn letters(&self) -> &[u8] {
        &self.letters[..self.size.cells().len()]
    }

    pub fn letter(&self, cell: Cell) -> char {
        self[cell].into()
    }

    pub fn swap(&mut self, [a, b]: Swap) {
        self.letters.swap(a.index(), b.index());
    }

    pub fn spell(&self, cells: &[Cell]) -> String {
        let mut word = String::with_capacity(cells.len());
        for &cell in cells {
            word.push(self.letter(cell));
        }
        word
    }

    /// The words, in the order of [`Size::words`].
    pub fn words(&self) -> Vec<String> {
        self.size.words().iter().map(|cells| self.spell(cells)).collect()
    }

    /// How many of each letter there are.
    pub fn tally(&self) -> [u8; ALPHABET] {
        let mut tally = [0; ALPHABET];
        for &letter in self.letters().iter() {
            tally[rank(letter)] += 1;
        }
        tally
    }
}

/// A letter's place in the alphabet, from 0.
pub fn rank(letter: u8) -> usize {
    usize::from(letter - b'A')
}

impl Index<Cell> for Grid {
    type Output = u8;

    fn index(&self, cell: Cell) -> &u8 {
        &self.letters[cell]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut u8 {
        &mut self.letters[cell]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(self.letters()))
    }
}
