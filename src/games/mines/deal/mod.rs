//! Places the mines and items around a first cell: at random, or so that logic finishes the board.
//!
//! Up to 512 cells, of which at most a quarter are mines or items, random boards are drawn until the
//! solver finishes one. That covers every preset, and makes every fair board equally likely. A larger
//! or fuller board, or one that has failed 1,000 times, is repaired: where the plain rules get stuck,
//! the cells beside the stuck numbers are dealt again, until a whole run needs no change. Repair works
//! up to about 40% mines on the advanced board, and its mines cluster more than random ones. Some
//! boards are never fair, such as 2x2 with one mine.
//!
//! A deal stays fair in any order of play, because knowing more never undoes a proof. The dealer takes
//! no help from shields or scanners, so wasting them cannot force a guess. Smoke costs nothing, since a
//! cell that is proved safe can be opened again.
//!
//! What a seed deals is pinned by tests, and an id that is taken before the first reveal holds only
//! a seed. So these must stay as they are: the limits here, the order in which this module draws
//! from the dice, the order in which the plain rules find things, and the work that the solver
//! charges for counting.

mod repair;
mod trial;

use super::board::{Cell, Content, Size, Totals};
use crate::puzzle::text::count;
use crate::puzzle::{Code, Dice, Refusal, Result};
use repair::Limits;
use trial::Trial;

/// Random boards are drawn until one is fair, if the board has at most `MOST_DRAWN_CELLS` and at
/// least `CELLS_PER_THING` for each mine or item. Other boards are too seldom fair.
const MOST_DRAWN_CELLS: usize = 512;
const CELLS_PER_THING: usize = 4;
/// How many are drawn before one is repaired instead.
const DRAWS: usize = 1000;
/// The solver's work for counting one position of a drawn board. It is far less than a hint may
/// take, so the coach finds a safe cell whatever the order of the player's moves.
const COUNTING_WORK: usize = 200_000;
const REPAIR: Limits = Limits {
    most_work: 20_000_000,
    most_trials: 40_000,
    exchange_work: 4,
    unknown_per_exchange: 4,
    patience: 32,
    patience_per_cell: 4,
    edge_per_exchange: 32,
    partner_draws: 8,
};

/// A layout on which `first` is empty, or plain if the board is too full for that. If `fair`, it
/// can be finished from there by logic alone.
pub fn place(
    size: Size,
    totals: Totals,
    first: Cell,
    fair: bool,
    dice: &mut Dice,
) -> Result<Vec<Content>> {
    let mut free = all_but(size, first);
    let things = totals.mines + totals.items();
    let opening: Vec<Cell> = size.neighbours(first).collect();
    if things + opening.len() <= free.len() {
        free.retain(|cell| !opening.contains(cell));
    }
    if !fair {
        return scatter(size, totals, &mut free, dice);
    }
    if size.area() <= MOST_DRAWN_CELLS && CELLS_PER_THING * things <= size.area() {
        // Drawing until one is fair makes every fair board equally likely.
        for _ in 0..DRAWS {
            let mut trial =
                Trial::new(size, totals, scatter(size, totals, &mut free, dice)?, first);
            if trial.finish_by_counting(COUNTING_WORK) {
                return Ok(trial.layout);
            }
        }
    }
    let layout = scatter(size, totals, &mut free, dice)?;
    repair::repair(Trial::new(size, totals, layout, first), &free, &REPAIR, dice)?
        .ok_or_else(|| too_full(size, totals))
}

/// A uniformly random layout on which `first` is plain, but may have any number.
pub fn place_safe(
    size: Size,
    totals: Totals,
    first: Cell,
    dice: &mut Dice,
) -> Result<Vec<Content>> {
    scatter(size, totals, &mut all_but(size, first), dice)
}

fn all_but(size: Size, first: Cell) -> Vec<Cell> {
    size.cells().filter(|&cell| cell != first).collect()
}

/// Puts everything on cells drawn from `free`, whose order it changes.
fn scatter(size: Size, totals: Totals, free: &mut [Cell], dice: &mut Dice) -> Result<Vec<Content>> {
    if totals.mines + totals.items() > free.len() {
        return Err(Code::BadArgument.because("The mines and items leave no cell to start from."));
    }
    let kinds = [
        (Content::Mine, totals.mines),
        (Content::Shield, totals.shields),
        (Content::Smoke, totals.smoke),
        (Content::Scanner, totals.scanners),
    ];
    let things = kinds.into_iter().flat_map(|(content, count)| std::iter::repeat_n(content, count));
    let mut layout = vec![Content::Plain; size.area()];
    for (placed, content) in things.enumerate() {
        free.swap(placed, placed + dice.below(free.len() - placed));
        layout[free[placed]] = content;
    }
    Ok(layout)
}

fn too_full(size: Size, totals: Totals) -> Refusal {
    let items = match totals.items() {
        0 => String::new(),
        items => format!(" and {}", count(items, "item")),
    };
    Code::BadArgument.because(format!(
        "No {}x{} board with {}{items} was found that logic can finish from that cell. \
         Start a game with fewer mines, or with `guess=maybe` for a board that may need guesses.",
        size.width,
        size.height,
        count(totals.mines, "mine"),
    ))
}
