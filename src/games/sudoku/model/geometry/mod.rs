//! The shape of a puzzle as data: its size, its boxes or regions, its diagonals and its cages.
//! Every rule, technique and view asks this which cells belong together.

mod plan;
mod tables;
pub mod walls;

use std::sync::Arc;

pub use self::plan::{Boxes, Plan};
use self::tables::Tables;
use super::cage::Cage;
use super::cell::{Cell, Place, Unit, UnitKind};
use super::grid::Grid;
use super::sets::{Cells, Digits, Places, Units};

static CLASSIC_TABLES: Tables = Tables::new(Plan::CLASSIC);

/// Nine rows, columns and boxes, and nothing else.
pub static CLASSIC: Geometry = Geometry(None);

/// A checked [`Plan`] with its tables. It is cheap to clone, and free for the classic grid.
#[derive(Clone, Debug, Default)]
pub struct Geometry(Option<Arc<Tables>>);

impl PartialEq for Geometry {
    fn eq(&self, other: &Self) -> bool {
        self.plan() == other.plan()
    }
}

impl Eq for Geometry {}

impl Geometry {
    /// The error says why no grid has such a plan.
    pub fn new(mut plan: Plan) -> Result<Self, String> {
        plan.check()?;
        plan.cages.sort_by_cached_key(|cage| cage.cells.first().index());
        Ok(Self((plan != Plan::CLASSIC).then(|| Tables::new(plan).with_cage_mates().into())))
    }

    #[inline]
    fn tables(&self) -> &Tables {
        self.0.as_deref().unwrap_or(&CLASSIC_TABLES)
    }

    #[inline]
    pub fn is_classic(&self) -> bool {
        self.0.is_none()
    }

    #[inline]
    pub fn plan(&self) -> &Plan {
        &self.tables().plan
    }

    /// The cells along a side, and the number of symbols.
    pub fn size(&self) -> usize {
        self.plan().size
    }

    /// Every cell.
    #[inline]
    pub fn area(&self) -> Cells {
        self.tables().area
    }

    #[inline]
    pub fn digits(&self) -> Digits {
        Digits::from_bits((1 << self.size()) - 1)
    }

    #[inline]
    pub fn units(&self) -> Units {
        self.tables().units
    }

    pub fn units_of(&self, kind: UnitKind) -> impl Iterator<Item = Unit> + Clone + use<> {
        let units = self.units();
        kind.units().filter(move |&unit| units.has(unit))
    }

    /// The rows, the columns and any diagonals.
    #[inline]
    pub fn lines(&self) -> impl Iterator<Item = Unit> + Clone + use<> {
        (self.units() & !UnitKind::Box.units_at(Places::ALL)).iter()
    }

    /// Every unit. Boxes come first because a pattern is easiest to see in one.
    #[inline]
    pub fn boxes_first(&self) -> impl Iterator<Item = Unit> + use<> {
        (self.units() & UnitKind::Box.units_at(Places::ALL)).iter().chain(self.lines())
    }

    #[inline]
    pub fn has_diagonals(&self) -> bool {
        self.plan().has_diagonals
    }

    pub fn is_jigsaw(&self) -> bool {
        matches!(self.plan().boxes, Boxes::Regions(_))
    }

    /// The rows and the columns of a box, unless this is a jigsaw.
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        let Boxes::Tall(tall) = self.plan().boxes else { return None };
        Some((tall, self.size() / tall))
    }

    /// Whether the boxes are nine of 3 × 3.
    #[inline]
    pub fn has_classic_boxes(&self) -> bool {
        self.tables().has_classic_boxes
    }

    /// What a player calls a unit of [`UnitKind::Box`] here.
    pub fn box_word(&self) -> &'static str {
        if self.is_jigsaw() { "region" } else { "box" }
    }

    /// In the order of their first cells. A cage may be in pieces, and a cell may have none.
    #[inline]
    pub fn cages(&self) -> &[Cage] {
        &self.plan().cages
    }

    #[inline]
    pub fn is_killer(&self) -> bool {
        !self.cages().is_empty()
    }

    /// The cells that are in a cage.
    pub fn caged(&self) -> Cells {
        self.cages().iter().fold(Cells::NONE, |all, cage| all | cage.cells)
    }

    /// The cages whose cells are not all joined by their sides.
    pub fn split_cages(&self) -> impl Iterator<Item = &Cage> {
        self.cages().iter().filter(|cage| !cage.cells.is_connected())
    }

    /// What is written at the first cell of each piece of a cage: its sum, and a letter that the
    /// pieces of a split cage share.
    pub fn cage_label(&self, cell: Cell) -> Option<String> {
        let cage = cell.cage(self).filter(|cage| cage.cells.piece_with(cell).first() == cell)?;
        let mut lettered = self.split_cages().zip(('a'..='z').chain('A'..='Z'));
        let letter = lettered.find(|(split, _)| **split == cage).map(|(_, letter)| letter);
        Some(format!("{}{}", cage.sum, String::from_iter(letter)))
    }

    pub fn blanks(&self, grid: &Grid) -> usize {
        grid.count_blanks() - (Cell::COUNT - self.area().len())
    }

    /// A character for each cell in reading order, with `.` for a blank.
    pub fn text(&self, grid: &Grid) -> String {
        if self.size() == 9 {
            return grid.to_string();
        }
        let ascii = grid.ascii();
        self.area().iter().map(|cell| char::from(ascii[cell])).collect()
    }
}

impl Cell {
    /// The cell's box or region. (`box` is a keyword.)
    #[inline]
    pub fn block(self, geometry: &Geometry) -> Unit {
        geometry.tables().homes[self].units[2]
    }

    /// The cell's place in its box or region.
    #[inline]
    pub fn place_in_block(self, geometry: &Geometry) -> Place {
        geometry.tables().homes[self].in_block
    }

    /// The cell's row, column and box, and any diagonal that it is on.
    #[inline]
    pub fn units(self, geometry: &Geometry) -> impl Iterator<Item = Unit> + Clone + use<> {
        let home = geometry.tables().homes[self];
        home.units.into_iter().take(home.count.into())
    }

    /// The cells that this one *sees*: the others of its units and of its cage.
    #[inline]
    pub fn peers(self, geometry: &Geometry) -> Cells {
        geometry.tables().peers[self]
    }

    pub fn cage(self, geometry: &Geometry) -> Option<Cage> {
        let cage = geometry.cages().get(usize::from(geometry.tables().homes[self].cage));
        cage.copied().filter(|cage| cage.cells.has(self))
    }

    /// Where half a turn of the grid takes the cell.
    pub fn opposite(self, geometry: &Geometry) -> Self {
        let ((column, row), last) = (self.xy(), geometry.size() - 1);
        Self::from_xy(last - column, last - row)
    }
}

impl Unit {
    /// None, if the grid lacks this unit.
    #[inline]
    pub fn cells(self, geometry: &Geometry) -> Cells {
        geometry.tables().unit_cells[self]
    }

    /// The cell at each place. The places that a small grid lacks have a cell that is off it.
    #[inline]
    pub fn members(self, geometry: &Geometry) -> &[Cell; 9] {
        &geometry.tables().members[self]
    }

    #[inline]
    pub fn cells_at(self, geometry: &Geometry, places: Places) -> Cells {
        let members = self.members(geometry);
        places.iter().map(|place| members[place]).collect()
    }

    /// The units that could share several cells with this one: lines for a box, boxes for a line.
    #[inline]
    pub fn crossing(self, geometry: &Geometry) -> impl Iterator<Item = Self> + use<> {
        let boxes = UnitKind::Box.units_at(Places::ALL);
        (geometry.units() & if boxes.has(self) { !boxes } else { boxes }).iter()
    }
}

impl Cells {
    /// The cells that see every one of these.
    #[inline]
    pub fn common_peers(self, geometry: &Geometry) -> Self {
        let peers = &geometry.tables().peers;
        self.iter().fold(Self::ALL, |common, cell| common & peers[cell])
    }

    /// The units that hold all of these cells, of which there must be at least one.
    #[inline]
    pub fn common_units(self, geometry: &Geometry) -> impl Iterator<Item = Unit> {
        self.first().units(geometry).filter(move |unit| self.is_within(unit.cells(geometry)))
    }
}

impl Units {
    /// The cells that are in any of these units.
    #[inline]
    pub fn cells(self, geometry: &Geometry) -> Cells {
        let cells = &geometry.tables().unit_cells;
        self.iter().fold(Cells::NONE, |all, unit| all | cells[unit])
    }
}
