//! Dealing: words that cross, then a start that needs exactly par and has one solution.

use std::ops::{ControlFlow, RangeInclusive};

use super::crossing::{Halt, each_grid};
use super::deduce::is_only_solution;
use super::grid::{Cell, Grid, Size};
use super::shortest::shortest_way;
use super::weights::{FULL_WEIGHT, Weighted, sample, weighted_words};
use crate::puzzle::{Dice, Result, dailies};
use crate::stop;

/// How many words one try at a grid may test before it is dropped for a fresh one.
const FILLING_EFFORT: usize = 2_000_000;
/// How many words may be tested to prove that a start has only one solution.
const PROVING_EFFORT: usize = 1_000_000;
/// How many shuffles of a grid are made, and how many of the fit ones are tested for a second
/// solution, before the grid is dropped. Some grids have one from nearly every start.
const SHUFFLES: usize = 2000;
const STARTS: usize = 4;

/// What differs for each size.
struct Recipe {
    /// A word's chance of being offered to one try at a grid is its weight in this many. Even a
    /// word of full weight is often left out, or one that fits only a few grids would lead to
    /// those grids again and again.
    weight_out_of: usize,
    /// The cells that always start green, and how many do in all.
    always_green: &'static [Cell],
    greens: RangeInclusive<usize>,
}

/// By size.
const RECIPES: [Recipe; 2] = [
    Recipe {
        weight_out_of: 6 * FULL_WEIGHT,
        always_green: &[Cell(0), Cell(4), Cell(10), Cell(16), Cell(20)],
        greens: 5..=8,
    },
    Recipe { weight_out_of: 2 * FULL_WEIGHT, always_green: &[], greens: 12..=16 },
];

/// Deals that know nothing of each other cannot keep a word from coming again within the month. So
/// the dailies and the weeklies are data, which `benches/src/bin/griddle_dailies.rs` writes.
pub static DAILIES: &str = include_str!("../../../assets/griddle/dailies.txt");
pub static WEEKLIES: &str = include_str!("../../../assets/griddle/weeklies.txt");

/// The start and the solution for a seed. One that spells a date deals its daily, or in deluxe the
/// weekly that begins on it.
pub fn deal(size: Size, seed: u64) -> Result<(Grid, Grid)> {
    let listed = match size {
        Size::Classic => dailies::line_for(seed, DAILIES, 1),
        Size::Deluxe => dailies::line_for(seed, WEEKLIES, 7),
    };
    listed.map_or_else(|| search(size, seed), parse_listed)
}

pub fn parse_listed(line: &str) -> Result<(Grid, Grid)> {
    let (start, solution) = line.split_once(' ').expect("a test reads every line");
    Ok((Grid::parse(start)?, Grid::parse(solution)?))
}

pub fn search(size: Size, seed: u64) -> Result<(Grid, Grid)> {
    let (recipe, mut dice) = (&RECIPES[size as usize], Dice::new(seed, size as u64));
    let movable: Vec<Cell> =
        size.cells().filter(|cell| !recipe.always_green.contains(cell)).collect();
    loop {
        stop::check()?;
        let Some(solution) = fill(size, weighted_words(size), &mut dice) else { continue };
        let starts = (0..SHUFFLES).filter_map(|_| scramble(&solution, &movable, recipe, &mut dice));
        if let Some(start) = starts.take(STARTS).find(|start| is_fair(start, &solution)) {
            return Ok((start, solution));
        }
    }
}

/// One try at a grid of different words.
pub fn fill(size: Size, words: &Weighted, dice: &mut Dice) -> Option<Grid> {
    let words = sample(words, RECIPES[size as usize].weight_out_of, dice);
    let candidates = vec![words; size.words().len()];
    let mut filled = None;
    let _ = each_grid(size, candidates, None, FILLING_EFFORT, |grid| {
        filled = has_different_words(grid).then_some(*grid);
        filled.map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(Halt::Asked))
    });
    filled
}

/// Whether the colours of `start` are proved to allow no other solution.
pub fn is_fair(start: &Grid, solution: &Grid) -> bool {
    is_only_solution(start, solution, PROVING_EFFORT)
}

fn has_different_words(grid: &Grid) -> bool {
    let mut words = grid.words();
    words.sort_unstable();
    words.windows(2).all(|pair| pair[0] != pair[1])
}

/// One try at a start that has the right greens, gives away no whole word and needs exactly par.
fn scramble(solution: &Grid, movable: &[Cell], recipe: &Recipe, dice: &mut Dice) -> Option<Grid> {
    let (size, allowed) = (solution.size, &recipe.greens);
    let green = allowed.start() + dice.below(allowed.end() - allowed.start() + 1);
    let mut moved = movable.to_vec();
    dice.shuffle(&mut moved);
    moved.truncate(size.cells().len() - green);

    let mut start = *solution;
    for last in (1..moved.len()).rev() {
        start.swap([moved[last], moved[dice.below(last + 1)]]);
    }
    let is_misplaced = |&cell: &Cell| start[cell] != solution[cell];
    let is_fit = moved.iter().all(is_misplaced)
        && size.words().iter().all(|cells| cells.iter().any(is_misplaced))
        && shortest_way(&start, solution).len() == size.par();
    is_fit.then_some(start)
}
