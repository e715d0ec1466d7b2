//! Finding the solutions from what the player sees: the letters and their colours.

use std::ops::ControlFlow;

use super::colors::{Color, colors, mark_word};
use super::crossing::{Halt, each_grid};
use super::grid::{Cell, Grid, rank};
use super::vocabulary::{Word, accepted};
use crate::puzzle::{Code, Result};

/// How many words a listing may test, which takes some seconds.
/// Only a deluxe grid with almost no greens comes near it.
const LISTING_EFFORT: usize = 300_000_000;

/// Every grid of accepted words that gives `grid` these colours, in alphabetical order.
pub fn deduce(grid: &Grid, seen: &[Color]) -> Result<Vec<Grid>> {
    let mut solutions = Vec::new();
    let ended = search(grid, seen, LISTING_EFFORT, |solution| {
        solutions.push(*solution);
        ControlFlow::Continue(())
    });
    if ended.is_break() {
        return Err(Code::Limit.because(format!(
            "These colours leave too much open: the search stops after testing {LISTING_EFFORT} \
             words. Try a position with more greens."
        )));
    }
    solutions.sort_by(|a, b| a.letters().cmp(b.letters()));
    Ok(solutions)
}

/// As [`deduce`], unless more than `most` grids fit or it takes more than `effort` words to tell.
pub fn few_solutions(grid: &Grid, seen: &[Color], most: usize, effort: usize) -> Option<Vec<Grid>> {
    let mut solutions = Vec::new();
    let ended = search(grid, seen, effort, |solution| {
        solutions.push(*solution);
        if solutions.len() > most {
            ControlFlow::Break(Halt::Asked)
        } else {
            ControlFlow::Continue(())
        }
    });
    ended.is_continue().then_some(solutions)
}

/// Whether the letters and colours of `grid` are proved to fit no grid of accepted words but
/// `solution`, by a search that tests at most `effort` words.
pub fn is_only_solution(grid: &Grid, solution: &Grid, effort: usize) -> bool {
    let stop_at_another = |found: &Grid| {
        if found == solution { ControlFlow::Continue(()) } else { ControlFlow::Break(Halt::Asked) }
    };
    search(grid, &colors(grid, solution), effort, stop_at_another).is_continue()
}

fn search(
    grid: &Grid,
    seen: &[Color],
    effort: usize,
    mut visit: impl FnMut(&Grid) -> ControlFlow<Halt>,
) -> ControlFlow<Halt> {
    let words = accepted(grid.size);
    let candidates = grid.size.words().iter().map(|cells| candidates(words, grid, seen, cells));
    // A yellow crossing may be owed to either word, so only a whole grid can be checked for it.
    each_grid(grid.size, candidates.collect(), Some(grid.tally()), effort, |found| {
        if colors(grid, found) == seen { visit(found) } else { ControlFlow::Continue(()) }
    })
}

/// The words that one row or column allows, taken alone.
fn candidates(words: &[Word], grid: &Grid, seen: &[Color], cells: &[Cell]) -> Vec<Word> {
    let bit = |letter: u8| 1u32 << rank(letter);
    let loose = grid.size.cells().filter(|&cell| seen[cell] != Color::Green);
    let loose = loose.fold(0, |set, cell| set | bit(grid[cell]));
    let letters_for = |&cell: &Cell| match seen[cell] {
        Color::Green => bit(grid[cell]),
        _ => loose & !bit(grid[cell]),
    };
    let allowed: Vec<u32> = cells.iter().map(letters_for).collect();
    let can_be_spelt = |word: &Word| (0..allowed.len()).all(|at| allowed[at] & bit(word[at]) != 0);
    let gives_the_colors = |word: &Word| {
        mark_word(grid, cells, word).enumerate().all(|(at, mark)| {
            let (shown, is_crossing) = (seen[cells[at]], at % 2 == 0);
            mark == shown || (is_crossing && shown == Color::Yellow)
        })
    };
    let mut candidates = Vec::new();
    for word in words {
        if can_be_spelt(word) && gives_the_colors(word) {
            candidates.push(*word);
        }
    }
    candidates
}
