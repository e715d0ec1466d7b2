//! How fast drills and `technique=` puzzles are dealt, and whether they are what was asked for.

use std::collections::HashSet;

use parlor::internals::games::sudoku::coach::CoachPosition;
use parlor::internals::games::sudoku::drill::course::{COURSE, stand_in};
use parlor::internals::games::sudoku::drill::deal::{check_needed, dice, puzzle, task};
use parlor::internals::games::sudoku::model::Grid;
use parlor::internals::games::sudoku::techniques::Technique;
use parlor::internals::games::sudoku::techniques::grade::level;

use super::solution;
use crate::harness::{Bench, Table, time};

pub fn run(bench: &Bench, table: &mut Table) {
    let seeds = bench.sample(100) as u64;
    let drill = |technique, seed| task(technique, &mut dice(seed, technique)).unwrap().1.cells;
    deal_all(table, "drill", COURSE.to_vec(), seeds, drill);

    let needed = COURSE.into_iter().filter(|&it| check_needed(it).is_ok()).collect();
    let whole = |technique, seed| puzzle(technique, &mut dice(seed, technique)).unwrap();
    let dealt = deal_all(table, "`technique=` deal", needed, seeds, whole);
    let met = dealt
        .iter()
        .filter(|(technique, puzzle)| last_taught(puzzle) == Some(stand_in(*technique)));
    let measured = format!("{} of {}", met.count(), dealt.len());
    table.note("Those deals whose hints come to the technique, and to no later one", measured);
}

fn deal_all(
    table: &mut Table,
    what: &str,
    techniques: Vec<Technique>,
    seeds: u64,
    deal: impl Fn(Technique, u64) -> Grid,
) -> Vec<(Technique, Grid)> {
    let (mut dealt, mut cases) = (Vec::new(), Vec::new());
    for technique in techniques {
        let times = (0..seeds).map(|seed| time(|| dealt.push((technique, deal(technique, seed)))));
        cases.push((technique.name().to_owned(), times.collect()));
    }
    table.latency(&format!("The slowest {what}"), cases, 0.2);
    let distinct: HashSet<_> = dealt.iter().map(|(it, grid)| (it.name(), grid)).collect();
    let repeats = dealt.len() - distinct.len();
    let measured = format!("{repeats} in {seeds} of each technique");
    table.check(&format!("A {what} that comes again"), measured, "none", repeats == 0);
    dealt
}

/// The latest technique that a player meets who makes the steps of one hint after another.
fn last_taught(puzzle: &Grid) -> Option<Technique> {
    let (mut position, mut last) =
        (CoachPosition::start((*puzzle).into(), solution(puzzle), level(&(*puzzle).into())), None);
    for _ in 0..puzzle.count_blanks() {
        for step in position.next_placement() {
            last = last.max(Some(step.technique));
            position.board.apply(&step);
        }
    }
    last
}
