//! Prints `assets/sudoku/stock.txt`: puzzles that need a technique which fresh ones seldom do.
//! Another stock changes what seeds deal.
//!
//! It sorts many fresh puzzles by the technique that they need. For the rarest techniques it starts
//! from a puzzle in which one has a step, and changes a given at a time until nothing easier gets
//! in the way. An argument, `fresh` or the name of one of the rarest, prints that part alone.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use parlor::internals::games::sudoku::deal::any_puzzle;
use parlor::internals::games::sudoku::drill::course::{COURSE, needs, place, stand_in};
use parlor::internals::games::sudoku::drill::disguise::disguise;
use parlor::internals::games::sudoku::model::{CLASSIC, Cell, Digit, Grid};
use parlor::internals::games::sudoku::solvers::{Solutions, classic};
use parlor::internals::games::sudoku::techniques::Technique::*;
use parlor::internals::games::sudoku::techniques::{Board, Rung, Step, Technique, sweep};
use parlor::internals::puzzle::Dice;

/// The most puzzles in stock for a technique.
const EACH: usize = 6;
/// How many fresh puzzles are sorted.
const FRESH: usize = 200_000;
/// How many changes are tried from one starting puzzle.
const CHANGES: usize = 3000;

/// About one fresh puzzle in a hundred needs each of these, or more, so they have no stock.
#[rustfmt::skip]
const COMMON: [Technique; 14] = [
    HiddenSingle, DirectPointing, DirectHiddenPair, NakedSingle, DirectHiddenTriple, Pointing,
    Claiming, NakedPair, RemotePair, Skyscraper, XyWing, WWing, WxyzWing, XyChain,
];

/// The techniques that are searched for, each with how many puzzles to find.
const RAREST: [(Technique, usize); 8] = [
    (LastCell, EACH),
    (IncompleteRectangle, 3),
    (Jellyfish, 3),
    (HiddenQuad, 3),
    (FinnedJellyfish, 3),
    (SashimiJellyfish, 2),
    (FourLinks, 3),
    (AlignedPair, 2),
];

fn main() {
    let part = std::env::args().nth(1);
    let is_wanted = |name: &str| part.as_deref().is_none_or(|part| part == name);
    if is_wanted("fresh") {
        println!("# Written by benches/src/bin/sudoku_stock.rs.");
        fresh().into_iter().for_each(|(technique, puzzles)| print(technique, puzzles));
    }
    for (technique, count) in RAREST.into_iter().filter(|(it, _)| is_wanted(it.name())) {
        let mut dice = Dice::new(1, place(technique).unwrap() as u64);
        let found = std::iter::repeat_with(|| search(technique, &mut dice)).flatten();
        print(technique, found.take(count));
    }
}

fn print(technique: Technique, puzzles: impl IntoIterator<Item = Grid>) {
    println!("\n{}", technique.name());
    puzzles.into_iter().for_each(|puzzle| println!("{puzzle}"));
}

/// Which of two equal chains is found can change a rating, so a few disguises are tried too.
fn always_needs(puzzle: &Grid, technique: Technique) -> bool {
    let mut dice = Dice::new(0, 0);
    needs(puzzle, technique) && (0..6).all(|_| needs(&disguise(puzzle, &mut dice), technique))
}

/// The next step by these techniques, after the singles.
fn next(board: &mut Board, known: &[Technique]) -> Option<Step> {
    if known.contains(&NakedSingle) {
        sweep(board, u8::MAX, None);
    }
    (!board.open().is_empty()).then(|| known.iter().find_map(|&it| Rung::of(it).step(board)))?
}

fn fresh() -> BTreeMap<Technique, Vec<Grid>> {
    let (mut dice, mut stock) = (Dice::new(0, 0), BTreeMap::<_, Vec<_>>::new());
    let is_rarest = |technique| RAREST.iter().any(|&(it, _)| it == technique);
    let mut wanted: Vec<_> = COURSE.into_iter().filter(|&it| stand_in(it) == it).collect();
    wanted.retain(|&it| !COMMON.contains(&it) && !is_rarest(it));
    for _ in 0..FRESH {
        let Some(&last) = wanted.last() else { break };
        let puzzle = any_puzzle(&mut dice);
        let (mut board, mut top) = (Board::classic(&puzzle), LastCell);
        while let Some(step) = next(&mut board, &COURSE[..=place(last).unwrap()]) {
            top = top.max(step.technique);
            board.apply(&step);
        }
        if wanted.contains(&top) && always_needs(&puzzle, top) {
            let puzzles = stock.entry(top).or_default();
            puzzles.push(puzzle);
            wanted.retain(|&it| it != top || puzzles.len() < EACH);
        }
    }
    stock
}

/// How near a puzzle is to needing a technique: how many of the earlier ones can be used up while it
/// still has a step, and then how few candidates are in the way.
fn nearness(puzzle: &Grid, technique: Technique) -> (usize, Reverse<usize>) {
    let own = place(technique).unwrap();
    let (mut board, mut reached, mut then) = (Board::classic(puzzle), 0, 0);
    while let Some(step) = next(&mut board, &COURSE[..=own]) {
        let at = place(step.technique).unwrap();
        if at > reached && Rung::of(technique).step(&board).is_some() {
            (reached, then) = (at, board.candidates().len());
        }
        board.apply(&step);
    }
    let left = board.candidates().len();
    (reached, Reverse(if reached == own { left } else { then.saturating_sub(left) }))
}

fn search(technique: Technique, dice: &mut Dice) -> Option<Grid> {
    if technique == LastCell {
        return of_last_cells(dice);
    }
    let (mut puzzle, mut best) = (any_puzzle(dice), (0, Reverse(usize::MAX)));
    for _ in 0..CHANGES {
        let changed = if best.0 == 0 { any_puzzle(dice) } else { change(&puzzle, dice) };
        let (reached, Reverse(gap)) = nearness(&changed, technique);
        // A few steps back are allowed, to get out of dead ends.
        if (reached, Reverse(gap.saturating_sub(dice.below(8)))) >= best {
            (puzzle, best) = (changed, (reached, Reverse(gap)));
        }
        if (Some(reached), gap) == (place(technique), 0) && always_needs(&changed, technique) {
            return Some(changed);
        }
    }
    None
}

/// Blanks cells of a full grid for as long as last cells can fill them again.
fn of_last_cells(dice: &mut Dice) -> Option<Grid> {
    let Solutions::One(full) = classic::solve(&any_puzzle(dice)) else { return None };
    let mut cells = Cell::table(|cell| cell);
    dice.shuffle(&mut cells);
    Some(cells.into_iter().fold(full, |puzzle, cell| {
        let mut dug = puzzle;
        [cell, cell.opposite(&CLASSIC)].into_iter().for_each(|it| dug.clear(it));
        if needs(&dug, LastCell) { dug } else { puzzle }
    }))
}

/// Another puzzle with one solution: a given may go, and one may come.
fn change(puzzle: &Grid, dice: &mut Dice) -> Grid {
    let givens: Vec<Cell> = puzzle.filled().map(|(cell, _)| cell).collect();
    loop {
        let (mut changed, kind) = (*puzzle, dice.below(8));
        if kind != 0 {
            changed.clear(*dice.pick(&givens).unwrap());
        }
        let (cell, digit) = (Cell::new(dice.below(81)), Digit::new(dice.below(9)));
        if kind != 1 {
            if !Board::classic(&changed).cells(digit).has(cell) {
                continue;
            }
            changed.put(cell, digit);
        }
        if changed != *puzzle && matches!(classic::solve(&changed), Solutions::One(_)) {
            return changed;
        }
    }
}
