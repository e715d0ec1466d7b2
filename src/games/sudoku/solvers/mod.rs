//! The exact solvers, which find a solution and prove that there is no other.

pub mod classic;
pub mod variants;

pub use self::classic::Solutions;
pub use self::variants::refute;
use crate::games::sudoku::model::position::clash;
use crate::games::sudoku::model::{Cell, Grid, Problem};
use crate::puzzle::text::list;
use crate::puzzle::{Code, Result};

/// Fails at Ctrl-C, or if a variant takes too many guesses.
#[inline]
pub fn solve(puzzle: &Problem) -> Result<Solutions> {
    if puzzle.geometry.is_classic() {
        return Ok(classic::solve(&puzzle.givens));
    }
    Ok(match variants::solutions(puzzle)?[..] {
        [] => Solutions::None,
        [only] => Solutions::One(only),
        _ => Solutions::Many,
    })
}

/// The solution of a puzzle that can be played, or the reason why it cannot.
pub fn playable(puzzle: &Problem) -> Result<Grid> {
    Err(Code::BadArgument.because(match solve(puzzle)? {
        Solutions::One(solution) if solution != puzzle.givens => return Ok(solution),
        Solutions::One(_) => "This grid has no blank, so there is nothing to play.".into(),
        Solutions::Many => why_ambiguous(puzzle)?,
        Solutions::None => why_unsolvable(puzzle),
    }))
}

/// Names the cells in which two solutions differ, since the slip is likely to be near them.
fn why_ambiguous(puzzle: &Problem) -> Result<String> {
    const MOST_NAMED: usize = 16;
    let solutions = variants::solutions(puzzle)?;
    let differs = |&cell: &Cell| solutions.iter().any(|it| it.get(cell) != solutions[0].get(cell));
    let mut cells: Vec<String> = Cell::all().filter(differs).map(|it| it.to_string()).collect();
    if cells.len() > MOST_NAMED {
        let more = cells.len() - MOST_NAMED;
        cells.splice(MOST_NAMED.., [format!("{more} more")]);
    }
    let slip =
        if puzzle.geometry.is_killer() { "A cage may be wrong" } else { "A given may be missing" };
    Ok(format!(
        "This puzzle has several solutions, and two differ in {}. {slip}.",
        list(cells, "and")
    ))
}

fn why_unsolvable(Problem { givens, geometry }: &Problem) -> String {
    let clash = |(cell, digit)| Some((cell, clash(geometry, givens, cell)?, digit));
    if let Some((cell, other, digit)) = givens.filled().find_map(clash) {
        return format!("The givens clash: {cell} and {other} both hold {digit}.");
    }
    match geometry.cages().iter().find(|cage| cage.is_broken(givens)) {
        Some(cage) => {
            format!("The givens do not fit the cage of {} at {}.", cage.sum, cage.cells.first())
        }
        None if geometry.is_killer() => "This puzzle has no solution. A sum may be wrong.".into(),
        None => "This puzzle has no solution. A given may be wrong.".into(),
    }
}
