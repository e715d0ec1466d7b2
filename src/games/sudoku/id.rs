//! The starting position as an id holds it: the givens, `mistakes=`, the theme, a variant's
//! geometry, and then any entries and marks that the player brought, or else what makes it a drill.

use super::drill::course::{self, COURSE};
use super::drill::task::Task;
use super::model::geometry::{Boxes, Plan, walls};
use super::model::position::{NO_MARKS, Position, Progress};
use super::model::theme::{THEMES, Theme};
use super::model::{CLASSIC, Cage, Cell, Cells, Digit, Digits, Geometry, Grid};
use super::play::rules::{Mistakes, Setup, Sudoku};
use super::setup;
use super::techniques::Board;
use super::techniques::candidates::Candidates;
use crate::puzzle::{Packer, Result, Unpacker};

/// These say what follows the theme.
const PROGRESS: u64 = 1;
const DRILL: u64 = 2;
const VARIANT: u64 = 3;
/// A killer whose cages cannot be told by walls alone.
const LOOSE_CAGES: u64 = 4;

/// The level and the solution follow from the givens, so an id leaves them out.
pub fn pack(game: &Sudoku, packer: &mut Packer) {
    for cell in Cell::all() {
        pack_digit(game.setup.givens.get(cell), packer);
    }
    pack_mistakes(&game.setup, packer);
    let index = game.theme.index();
    packer.flag(index.is_some());
    match index {
        Some(index) => packer.bits(index as u64, 4),
        None => packer.text(&game.theme.spelling()),
    }
    if !game.geometry().is_classic() {
        pack_geometry(game.geometry(), packer);
    }
    if let Some(progress) = &game.setup.progress {
        pack_progress(&game.setup.givens, progress, packer);
    } else if let Some(attempt) = &game.drill {
        pack_task(&attempt.task, &game.setup, packer);
    }
}

/// In place of the number of a [`Mistakes`] that hides wrong entries, which then takes one more bit.
/// Those numbers themselves mean [`Setup::is_first_release`].
const BLIND: u64 = 3;

fn pack_mistakes(setup: &Setup, packer: &mut Packer) {
    if setup.mistakes == Mistakes::Wrong || setup.is_first_release {
        packer.bits(setup.mistakes as u64, 2);
    } else {
        packer.bits(BLIND, 2);
        packer.flag(setup.mistakes == Mistakes::Off);
    }
}

fn pack_digit(digit: Option<Digit>, packer: &mut Packer) {
    packer.flag(digit.is_some());
    if let Some(digit) = digit {
        packer.bits(digit.number().into(), 4);
    }
}

fn unpack_digit(grid: &mut Grid, cell: Cell, unpacker: &mut Unpacker) -> Result<()> {
    if unpacker.flag()? {
        let digit = Digit::from_number(unpacker.bits(4)? as u8);
        grid.put(cell, digit.ok_or_else(Unpacker::invalid)?);
    }
    Ok(())
}

fn pack_geometry(geometry: &Geometry, packer: &mut Packer) {
    let plan = geometry.plan();
    let is_loose = geometry.is_killer()
        && (geometry.caged() != geometry.area() || geometry.split_cages().next().is_some());
    let pack_walls = |pieces: &[Cells], packer: &mut Packer| {
        for is_wall in walls::between(plan.size, pieces) {
            packer.flag(is_wall);
        }
    };
    packer.number(if is_loose { LOOSE_CAGES } else { VARIANT });
    packer.bits(plan.size as u64, 4);
    packer.flag(plan.has_diagonals);
    match &plan.boxes {
        &Boxes::Tall(tall) => packer.bits(tall as u64, 3),
        Boxes::Regions(regions) => {
            packer.bits(0, 3);
            pack_walls(regions, packer);
        }
    }
    if is_loose {
        return pack_loose_cages(geometry, packer);
    }
    packer.flag(!plan.cages.is_empty());
    if !plan.cages.is_empty() {
        pack_walls(&Vec::from_iter(plan.cages.iter().map(|cage| cage.cells)), packer);
        for cage in &plan.cages {
            packer.bits(cage.sum as u64, 6);
        }
    }
}

/// For each cell the number of its cage from 1, or 0. A cage's sum follows its first cell.
fn pack_loose_cages(geometry: &Geometry, packer: &mut Packer) {
    for cell in geometry.area().iter() {
        let index = geometry.cages().iter().position(|cage| cage.cells.has(cell));
        packer.bits(index.map_or(0, |index| index as u64 + 1), 7);
        if let Some(cage) = cell.cage(geometry).filter(|cage| cage.cells.first() == cell) {
            packer.bits(cage.sum as u64, 6);
        }
    }
}

fn unpack_loose_cages(size: usize, unpacker: &mut Unpacker) -> Result<Vec<Cage>> {
    let mut cages: Vec<Cage> = Vec::new();
    for cell in walls::area(size) {
        let Some(index) = (unpacker.bits(7)? as usize).checked_sub(1) else { continue };
        if index == cages.len() {
            cages.push(Cage { cells: Cells::NONE, sum: unpacker.bits(6)? as usize });
        }
        cages.get_mut(index).ok_or_else(Unpacker::invalid)?.cells.insert(cell);
    }
    Ok(cages)
}

fn unpack_geometry(tag: u64, unpacker: &mut Unpacker) -> Result<Geometry> {
    let size = Some(unpacker.bits(4)? as usize).filter(|size| Plan::SIZES.contains(size));
    let size = size.ok_or_else(Unpacker::invalid)?;
    let pieces = |unpacker: &mut Unpacker| -> Result<Vec<Cells>> {
        let walls: Result<Vec<bool>> = walls::edges(size).map(|_| unpacker.flag()).collect();
        Ok(walls::pieces(size, &walls?))
    };
    let has_diagonals = unpacker.flag()?;
    let boxes = match unpacker.bits(3)? {
        0 => Boxes::Regions(pieces(unpacker)?),
        tall => Boxes::Tall(tall as usize),
    };
    let mut cages = Vec::new();
    if tag == LOOSE_CAGES {
        cages = unpack_loose_cages(size, unpacker)?;
    } else if unpacker.flag()? {
        for cells in pieces(unpacker)? {
            cages.push(Cage { cells, sum: unpacker.bits(6)? as usize });
        }
    }
    let geometry = Geometry::new(Plan { size, boxes, has_diagonals, cages });
    geometry.ok().filter(|geometry| !geometry.is_classic()).ok_or_else(Unpacker::invalid)
}

fn pack_progress(givens: &Grid, progress: &Progress, packer: &mut Packer) {
    packer.number(PROGRESS);
    packer.flag(progress.marks_are_full);
    for cell in Cell::all().filter(|&cell| givens.is_blank(cell)) {
        pack_digit(progress.cells.get(cell), packer);
        if progress.cells.is_blank(cell) {
            let marks = progress.marks[cell];
            packer.flag(!marks.is_empty());
            packer.bits(marks.bits().into(), if marks.is_empty() { 0 } else { 9 });
        }
    }
}

fn unpack_progress(givens: Grid, unpacker: &mut Unpacker) -> Result<Progress> {
    let (marks_are_full, mut cells, mut marks) = (unpacker.flag()?, givens, NO_MARKS);
    for cell in Cell::all().filter(|&cell| givens.is_blank(cell)) {
        unpack_digit(&mut cells, cell, unpacker)?;
        if cells.is_blank(cell) && unpacker.flag()? {
            marks[cell] = Digits::from_bits(unpacker.bits(9)? as u16);
        }
    }
    Ok(Progress { cells, marks, marks_are_full })
}

/// The technique, the cells that are filled and the candidates that are gone.
fn pack_task(task: &Task, setup: &Setup, packer: &mut Packer) {
    packer.number(DRILL);
    packer.number(course::place(task.technique).expect("a drill is of the course") as u64);
    for it in Board::classic(&setup.givens).open().iter() {
        packer.flag(!task.cells.is_blank(it));
    }
    for it in Board::classic(&task.cells).candidates().iter() {
        packer.flag(task.struck.has(it));
    }
}

fn unpack_task(setup: &Setup, unpacker: &mut Unpacker) -> Result<Task> {
    let place = usize::try_from(unpacker.number()?).ok();
    let technique = *place.and_then(|place| COURSE.get(place)).ok_or_else(Unpacker::invalid)?;
    let mut cells = setup.givens;
    for cell in Board::classic(&setup.givens).open().iter() {
        if unpacker.flag()? {
            cells.put(cell, setup.solution.digit(cell));
        }
    }
    let mut board = Board::under_way(&setup.puzzle(), &cells);
    for candidate in board.candidates().iter() {
        if unpacker.flag()? {
            board.eliminate(candidate.into());
        }
    }
    let lost =
        Candidates::filled(&setup.solution) - Candidates::filled(&cells) - board.candidates();
    let task = lost.is_empty().then(|| Task::new(technique, setup.givens, &board));
    task.flatten().ok_or_else(Unpacker::invalid)
}

pub fn unpack(unpacker: &mut Unpacker) -> Result<Sudoku> {
    let mut givens = Grid::EMPTY;
    Cell::all().try_for_each(|cell| unpack_digit(&mut givens, cell, unpacker))?;
    let (mistakes, is_first_release) = match unpacker.bits(2)? {
        BLIND => (if unpacker.flag()? { Mistakes::Off } else { Mistakes::Clashes }, false),
        number => (Mistakes::ALL[number as usize], number > 0),
    };
    let theme = if unpacker.flag()? {
        THEMES.get(unpacker.bits(4)? as usize).ok_or_else(Unpacker::invalid)?.name.into()
    } else {
        unpacker.text()?
    };
    let tag = |unpacker: &mut Unpacker| unpacker.has_more().then(|| unpacker.number()).transpose();
    let (geometry, tag) = match tag(unpacker)? {
        Some(kind @ (VARIANT | LOOSE_CAGES)) => (unpack_geometry(kind, unpacker)?, tag(unpacker)?),
        tag => (CLASSIC.clone(), tag),
    };
    let is_drill = tag == Some(DRILL) && mistakes == Mistakes::Wrong && geometry.is_classic();
    let progress = match tag {
        Some(PROGRESS) => Some(unpack_progress(givens, unpacker)?.into()),
        Some(_) if !is_drill => return Err(Unpacker::invalid()),
        _ => None,
    };
    let theme = Theme::of_size(&theme, geometry.size())?;
    let position = Some(Position { givens, geometry, progress }).filter(Position::is_on_grid);
    let setup = setup::from_position(position.ok_or_else(Unpacker::invalid)?, mistakes)?;
    let setup = Setup { is_first_release, ..setup };
    let task = is_drill.then(|| unpack_task(&setup, unpacker)).transpose()?;
    Ok(task.into_iter().fold(Sudoku::new(setup, theme), Sudoku::drilling))
}
