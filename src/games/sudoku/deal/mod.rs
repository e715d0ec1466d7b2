//! Dealing: puzzles with one solution and a rating inside the level.
//!
//! A classic deal fills a grid at random, and blanks pairs of opposite cells in random order for as
//! long as one solution remains. An easy one stops at about 35 givens. If the rating then misses
//! the level, it starts again.
//!
//! A variant is blanked for as long as the steps of its level still finish it. None of those assumes
//! that there is one solution, so finishing proves it.
//!
//! Seeded deals are pinned by tests. They depend on the dice, on whether a puzzle has one solution
//! and on its rating, and never on the order in which an exact solver works.

pub mod classic;
mod digging;
pub mod killer;
mod regions;

pub use self::classic::any_puzzle;
use crate::games::sudoku::model::{CLASSIC, Level, Problem, Variant};
use crate::games::sudoku::techniques::grade::{self, LADDER};
use crate::games::sudoku::techniques::{Board, sweep};
use crate::puzzle::{Dice, Result};
use crate::stop;

/// No puzzle is dealt above this rating, whatever its level allows. Harder ones need forcing
/// chains, which few people enjoy.
const HARDEST_RATING: u8 = 75;
/// For each of [`Variant::ALL`], the number of givens that an easy puzzle keeps at least. A sparse
/// board is slow to scan even when every step is a hidden single.
const EASY_GIVENS: [usize; 6] = [35, 6, 15, 31, 33, 0];
/// For an easy, a medium and a hard killer.
const KILLERS: [killer::Recipe; 3] = [
    killer::Recipe { sizes: &[2, 2, 2, 2, 3], most_givens: 6 },
    killer::Recipe { sizes: &[2, 2, 2, 3, 3, 4], most_givens: 2 },
    killer::Recipe { sizes: &[2, 2, 3, 3, 3, 4, 4, 5], most_givens: 0 },
];

/// The dice for a seed. In a variant, the easy puzzle of a seed does not give away the hard one.
pub fn dice(seed: u64, variant: Variant, level: Level) -> Dice {
    // The streams between are those of the drills.
    let stream = if variant == Variant::Classic { 0 } else { variant as u64 * 1000 + level as u64 };
    Dice::new(seed, stream)
}

/// Deals a classic puzzle. Only Ctrl-C makes it fail.
#[cfg(feature = "internals")]
pub fn classic_givens(level: Level, dice: &mut Dice) -> Result<crate::games::sudoku::model::Grid> {
    Ok(puzzle(Variant::Classic, level, dice)?.givens)
}

/// Refuses a level that the variant lacks.
pub fn puzzle(variant: Variant, level: Level, dice: &mut Dice) -> Result<Problem> {
    variant.check_dealt_at(level)?;
    loop {
        stop::check()?;
        let Some(puzzle) = attempt(variant, level, dice) else { continue };
        let levels = grade::level_bounds(&puzzle.geometry);
        let ceiling = levels.highest(level).min(HARDEST_RATING);
        let rating = LADDER.rate(Board::of(&puzzle), ceiling);
        if rating.is_some_and(|rating| levels.level_of(rating) == level) {
            return Ok(puzzle);
        }
    }
}

/// A puzzle that may be of another level. A variant is made so that the steps of the level
/// finish it. None of those assumes one solution, so they prove that there is no other.
fn attempt(variant: Variant, level: Level, dice: &mut Dice) -> Option<Problem> {
    let fewest_givens = if level == Level::Easy { EASY_GIVENS[variant as usize] } else { 0 };
    let finish = |board: &mut Board| {
        let ceiling = grade::level_bounds(board).highest(level);
        LADDER.finish(board, ceiling)
    };
    match variant {
        Variant::Classic => {
            let givens = classic::dig(classic::full_grid(dice), fewest_givens, dice);
            Some(Problem { givens, geometry: CLASSIC.clone() })
        }
        Variant::Killer => KILLERS[level as usize].puzzle(&classic::full_grid(dice), finish, dice),
        _ => {
            let geometry = variant.fixed_geometry().or_else(|| regions::jigsaw(dice))?;
            let solution = digging::full_grid(&geometry, dice)?;
            let finish_without = |board: &mut Board, pair| {
                // A second solution is quicker to find than the top of a tall ladder.
                let is_hopeless = level >= Level::Hard && {
                    sweep(board, u8::MAX, None);
                    digging::has_rival(board, &solution, pair)
                };
                !is_hopeless && finish(board)
            };
            let givens = digging::dig(&geometry, solution, fewest_givens, finish_without, dice);
            Some(Problem { givens, geometry })
        }
    }
}
