//! A geometry as constraints, and for each cell the constraints that watch it.

use arrayvec::ArrayVec;
use wide::u16x8;

use super::leftovers::{Leftover, leftovers};
use crate::games::sudoku::model::{Cage, Cell, Cells, Digits, Geometry, Unit, Units};

/// A set of cages or of sums is one word. Real cages of two cells or more are at most 40.
pub const MOST: usize = 64;

pub struct Network {
    pub geometry: Geometry,
    pub units: [Cells; Unit::COUNT],
    /// The real ones, and then the leftovers whose cells all differ. None has only one cell.
    pub cages: Vec<Combinations>,
    pub sums: Vec<Sum>,
    pub watchers: [Watchers; Cell::COUNT],
}

/// A cage, with each set of digits that makes its sum in a lane of its own.
pub struct Combinations {
    pub cage: Cage,
    /// The units that leave it over, unless it is real.
    pub units: Units,
    pub cells: ArrayVec<Cell, 9>,
    /// Spare lanes are empty.
    pub ways: ArrayVec<u16x8, 2>,
}

pub struct Sum {
    pub leftover: Leftover,
    /// Each cell, and whether it is taken away.
    pub terms: ArrayVec<(Cell, bool), 9>,
}

#[derive(Clone, Copy, Default)]
pub struct Watchers {
    pub peers: Cells,
    pub cages: u64,
    pub sums: u64,
    pub units: Units,
}

impl Network {
    pub fn of(geometry: &Geometry) -> Self {
        let watchers = |cell: Cell| Watchers {
            peers: cell.peers(geometry),
            units: cell.units(geometry).collect(),
            ..Watchers::default()
        };
        let mut network = Self {
            geometry: geometry.clone(),
            units: Unit::table(|unit| unit.cells(geometry)),
            cages: Vec::new(),
            sums: Vec::new(),
            watchers: Cell::table(watchers),
        };
        for &cage in geometry.cages().iter().filter(|cage| !cage.cells.is_single()) {
            network.add_cage(cage, Units::NONE);
        }
        for leftover in leftovers(geometry) {
            match leftover.as_cage(geometry) {
                Some(cage) if !cage.cells.is_single() => network.add_cage(cage, leftover.units),
                _ => network.add_sum(leftover),
            }
        }
        network
    }

    fn add_cage(&mut self, cage: Cage, units: Units) {
        if self.cages.len() == MOST || self.cages.iter().any(|known| known.cage == cage) {
            return;
        }
        for cell in cage.cells.iter() {
            self.watchers[cell].cages |= 1 << self.cages.len();
        }
        let ways: Vec<u16> = cage.combinations(self.geometry.digits()).map(Digits::bits).collect();
        let lanes =
            |ways: &[u16]| u16x8::new(std::array::from_fn(|at| *ways.get(at).unwrap_or(&0)));
        let (cells, ways) = (cage.cells.iter().collect(), ways.chunks(8).map(lanes).collect());
        self.cages.push(Combinations { cage, units, cells, ways });
    }

    fn add_sum(&mut self, leftover: Leftover) {
        if self.sums.len() == MOST {
            return;
        }
        for cell in leftover.cells().iter() {
            self.watchers[cell].sums |= 1 << self.sums.len();
        }
        let terms = leftover.cells().iter().map(|cell| (cell, leftover.taken.has(cell))).collect();
        self.sums.push(Sum { leftover, terms });
    }
}

/// The numbers of the cages or sums in a set.
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}
