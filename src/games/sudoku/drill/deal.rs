//! Deals a drill's position, or a whole puzzle that needs one technique.
//!
//! Both try fresh puzzles. After some tries for a rare technique, they disguise one of the stock.
//! Seeded deals are permanent, so the tries and the stock never change.

use super::course::{self, first_use, needs, stand_in};
use super::disguise::disguise;
use super::task::Task;
use crate::games::sudoku::deal::any_puzzle;
use crate::games::sudoku::model::Grid;
use crate::games::sudoku::techniques::Technique;
use crate::puzzle::{Code, Dice, Result};
use crate::stop;

/// Puzzles that need a rare technique, in paragraphs that each start with its name.
const STOCK: &str = include_str!("../../../../assets/sudoku/stock.txt");

pub fn stock(technique: Technique) -> Vec<Grid> {
    let lines = STOCK.lines().skip_while(|&line| line != technique.name()).skip(1);
    lines.map_while(Grid::parse).collect()
}

/// How many fresh puzzles are tried before the stock. The later the technique, the slower a try.
fn tries(technique: Technique) -> usize {
    match course::place(technique) {
        place if place < course::place(Technique::NakedQuad) => 100,
        place if place < course::place(Technique::XChain) => 50,
        place if place < course::place(Technique::GroupedChain) => 20,
        _ => 0,
    }
}

/// The first puzzle, fresh or from the stock, of which `take` makes something. A disguise can change
/// which of two steps is found first, so `take` judges the stock too.
fn search<T>(technique: Technique, dice: &mut Dice, take: impl Fn(Grid) -> Option<T>) -> Result<T> {
    let (stock, mut tries) = (stock(technique), tries(technique));
    loop {
        stop::check()?;
        let stocked = (tries == 0).then(|| dice.pick(&stock)).flatten();
        let puzzle = match stocked {
            Some(puzzle) => disguise(puzzle, dice),
            None => any_puzzle(dice),
        };
        if let Some(taken) = take(puzzle) {
            return Ok(taken);
        }
        tries = tries.saturating_sub(1);
    }
}

/// Refuses a technique that we have no puzzle for, since another always gets there first.
pub fn check_needed(technique: Technique) -> Result<()> {
    let (name, other) = (technique.name(), stand_in(technique).name());
    match technique {
        Technique::DirectClaiming | Technique::AlignedTriple => Err(Code::BadArgument.because(format!(
            "No puzzle that can be dealt needs {name}: an earlier technique such as {other} gets \
             there first. `practice {name}` has single steps."
        ))),
        _ => Ok(()),
    }
}

/// A puzzle that needs a technique of the course, and nothing harder.
pub fn puzzle(technique: Technique, dice: &mut Dice) -> Result<Grid> {
    check_needed(technique)?;
    let top = stand_in(technique);
    let has_step = |puzzle: &Grid| top == technique || first_use(puzzle, technique).is_some();
    search(top, dice, |puzzle| (needs(&puzzle, top) && has_step(&puzzle)).then_some(puzzle))
}

/// A puzzle, and a position of it whose next step is a technique of the course.
pub fn task(technique: Technique, dice: &mut Dice) -> Result<(Grid, Task)> {
    search(stand_in(technique), dice, |puzzle| {
        Some((puzzle, Task::new(technique, puzzle, &first_use(&puzzle, technique)?)?))
    })
}

/// The dice for a seed and a technique, so that one seed gives unrelated puzzles for two.
pub fn dice(seed: u64, technique: Technique) -> Dice {
    // Stream 0 deals by level.
    Dice::new(seed, course::place(technique).map_or(0, |place| place as u64 + 1))
}
