//! Cells, digits and units: small values that index arrays and print as the player reads them.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};

/// Declares a type with `$count` values, which indexes arrays of that length.
macro_rules! index_type {
    ($(#[$doc:meta])* $name:ident, $count:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name(u8);

        impl $name {
            pub const COUNT: usize = $count;

            /// The value at this index, counted from 0.
            #[inline]
            pub const fn new(index: usize) -> Self {
                debug_assert!(index < Self::COUNT);
                Self(index as u8)
            }

            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }

            #[inline]
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                (0..$count).map(Self)
            }

            /// An array with an entry for each value. It is a loop because a build without
            /// link-time optimisation makes a call for each entry of `array::from_fn` or `map`.
            #[inline]
            pub fn table<T: Copy>(mut entry: impl FnMut(Self) -> T) -> [T; $count] {
                let mut table = [entry(Self(0)); $count];
                for index in 1..$count {
                    table[index] = entry(Self::new(index));
                }
                table
            }

            /// The values in order, to be mapped to entries that are not `Copy`.
            #[allow(dead_code)]
            pub fn each() -> [Self; $count] {
                Self::table(|value| value)
            }
        }

        impl<T> Index<$name> for [T; $count] {
            type Output = T;

            #[inline]
            fn index(&self, at: $name) -> &T {
                &self[at.index()]
            }
        }

        impl<T> IndexMut<$name> for [T; $count] {
            #[inline]
            fn index_mut(&mut self, at: $name) -> &mut T {
                &mut self[at.index()]
            }
        }
    };
}

index_type! {
    /// A cell of a 9 × 9 grid, in reading order. A smaller grid has those of the top left corner.
    /// It prints as its column and row, as in `C4`.
    Cell, 81
}

index_type! {
    /// One of the nine symbols, whatever the theme. It prints as its number, from 1 to 9.
    Digit, 9
}

index_type! {
    /// Cells that hold each symbol once: nine rows, then the columns, the boxes and two diagonals.
    /// A grid's geometry says which of them it has.
    Unit, 29
}

index_type! {
    /// A position within a unit, in reading order.
    Place, 9
}

impl Cell {
    /// The cell that a word such as `c4` names.
    pub fn named(word: &str) -> Option<Self> {
        Self::all().find(|cell| cell.to_string().eq_ignore_ascii_case(word))
    }

    pub const LAST: Self = Self(80);

    /// Where a column and a row cross.
    pub const fn at(column: Unit, row: Unit) -> Self {
        Self(row.0 % 9 * 9 + column.0 % 9)
    }

    /// The cell at a column and a row, each counted from 0.
    pub const fn from_xy(column: usize, row: usize) -> Self {
        Self::new(9 * row + column)
    }

    /// The column and the row, each counted from 0.
    pub const fn xy(self) -> (usize, usize) {
        (self.index() % 9, self.index() / 9)
    }

    #[inline]
    pub const fn row(self) -> Unit {
        Unit(self.0 / 9)
    }

    #[inline]
    pub const fn column(self) -> Unit {
        Unit(9 + self.0 % 9)
    }

    /// The cell after this one in reading order.
    pub fn next(self) -> Option<Self> {
        (self != Self::LAST).then_some(Self(self.0 + 1))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column().label(), self.row().label())
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Digit {
    /// The digit with this number, if that is from 1 to 9.
    #[inline]
    pub const fn from_number(number: u8) -> Option<Self> {
        if matches!(number, 1..=9) { Some(Self(number - 1)) } else { None }
    }

    /// From 1 to 9.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 + 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitKind {
    Row,
    Column,
    /// A box, or a jigsaw's region.
    Box,
    Diagonal,
}

impl UnitKind {
    #[inline]
    pub fn units(self) -> impl Iterator<Item = Unit> + Clone {
        let first = self as u8 * 9;
        (first..(first + 9).min(Unit::COUNT as u8)).map(Unit)
    }

    /// The unit that has this place among the nine of its kind.
    #[inline]
    pub const fn unit(self, place: Place) -> Unit {
        Unit(self as u8 * 9 + place.0)
    }

    /// The unit of this kind with this number, if that is from 1 to 9.
    pub fn numbered(self, number: u8) -> Option<Unit> {
        self.units().find(|unit| unit.number() == number)
    }
}

impl Unit {
    /// From the top left corner, and from the top right one.
    pub const DIAGONALS: [Self; 2] = [Self(27), Self(28)];

    #[inline]
    pub const fn kind(self) -> UnitKind {
        [UnitKind::Row, UnitKind::Column, UnitKind::Box, UnitKind::Diagonal][self.index() / 9]
    }

    /// The unit's place among the nine of its kind.
    pub const fn place(self) -> Place {
        Place(self.0 % 9)
    }

    /// From 1 to 9 within its kind.
    pub const fn number(self) -> u8 {
        self.0 % 9 + 1
    }

    /// A column's letter, or the number of a row or a box.
    pub fn label(self) -> char {
        let first = if self.kind() == UnitKind::Column { b'A' } else { b'1' };
        char::from(first + self.place().0)
    }
}
