//! Seeded puzzles have one solution, and their level.

use std::collections::{BTreeSet, HashSet};

use parlor::internals::games::sudoku::coach::{CoachPosition, explain};
use parlor::internals::games::sudoku::deal::classic::full_grid;
use parlor::internals::games::sudoku::deal::{self, classic_givens, dice};
use parlor::internals::games::sudoku::formats::solo_id;
use parlor::internals::games::sudoku::model::{
    CLASSIC, Cell, Digit, Geometry, Grid, Level, Problem, Variant,
};
use parlor::internals::games::sudoku::solvers::{Solutions, classic, playable};
use parlor::internals::games::sudoku::techniques::{Rung, Technique, grade};
use parlor::internals::puzzle::Dice;

/// Puzzles of every variant but the classic one, at every level that it has.
fn dealt(seeds: u64) -> impl Iterator<Item = (Variant, Level, Problem)> {
    let kinds = Variant::ALL[1..].iter().flat_map(|&variant| {
        let levels = Level::ALL.into_iter().filter(move |&level| level <= variant.hardest());
        levels.map(move |level| (variant, level))
    });
    kinds.flat_map(move |(variant, level)| {
        let deal = move |seed| deal::puzzle(variant, level, &mut dice(seed, variant, level));
        (0..seeds).map(move |seed| (variant, level, deal(seed).unwrap()))
    })
}

/// Counts solutions from the rules alone, with none of the ladder.
fn count_solutions(geometry: &Geometry, grid: &mut Grid) -> usize {
    let fits = |grid: &Grid, cell: Cell| -> Vec<Digit> {
        let free = geometry.digits() & !grid.digits_in(cell.peers(geometry));
        let usable = cell.cage(geometry).map_or(free, |cage| {
            cage.rest(grid).possible(geometry.digits() & !grid.digits_in(cage.cells))
        });
        (free & usable).iter().collect()
    };
    let blanks = geometry.area().iter().filter(|&cell| grid.is_blank(cell));
    let narrowest = blanks.map(|cell| (cell, fits(grid, cell))).min_by_key(|(_, it)| it.len());
    let Some((cell, digits)) = narrowest else { return 1 };
    let mut count = 0;
    for digit in digits {
        grid.put(cell, digit);
        count += count_solutions(geometry, grid);
        grid.clear(cell);
    }
    count
}

#[test]
fn a_deal_is_of_its_variant_and_level_and_comes_back_from_its_solo_id() {
    let mut seen = HashSet::new();
    for (variant, level, puzzle) in dealt(8) {
        assert_eq!(Variant::of(&puzzle.geometry), Some(variant), "{puzzle}");
        let grade = grade::grade(&puzzle, &playable(&puzzle).unwrap());
        assert!(grade.level == level && grade.rating.is_some(), "{puzzle}");
        assert_eq!(solo_id::read(&puzzle.to_string()), Some(Ok(puzzle.clone())));
        assert!(seen.insert(puzzle.to_string()), "{puzzle} was dealt twice");
    }
}

#[test]
fn a_deal_has_one_solution_by_plain_backtracking() {
    // Without the rule of 45, a hard killer takes seconds.
    let is_quick = |it: &(Variant, Level, Problem)| (it.0, it.1) != (Variant::Killer, Level::Hard);
    for (_, _, puzzle) in dealt(2).filter(is_quick) {
        assert_eq!(count_solutions(&puzzle.geometry, &mut { puzzle.givens }), 1, "{puzzle}");
    }
}

#[test]
fn regions_and_cages_are_each_of_a_piece_and_a_killer_has_few_givens() {
    for (variant, level, puzzle) in dealt(8) {
        let geometry = &puzzle.geometry;
        let blocks = geometry.area().iter().map(|cell| cell.block(geometry).cells(geometry));
        let mut pieces = blocks.chain(geometry.cages().iter().map(|cage| cage.cells));
        assert!(pieces.all(|piece| piece.is_connected()), "{puzzle}");
        let most = [6, 2, 0][level as usize];
        assert!(variant != Variant::Killer || puzzle.givens.filled().count() <= most, "{puzzle}");
    }
}

#[test]
fn hints_finish_a_deal_within_its_level_and_every_step_on_offer_is_sound() {
    let mut seen = BTreeSet::new();
    for (_, level, puzzle) in dealt(4) {
        let solution = playable(&puzzle).unwrap();
        let highest = grade::level_bounds(&puzzle.geometry).highest(level);
        let mut position = CoachPosition::start(puzzle.clone(), solution, level);
        let mut looks = 0;
        while !position.board.open().is_empty() {
            let steps = position.next_placement();
            assert!(explain(&position.board, &steps).text().count() >= steps.len());
            for step in steps {
                assert!(step.agrees_with(&solution) && step.rating <= highest, "{puzzle}");
                if step.rating > 28 && looks < 2 {
                    looks += 1;
                    let all = Technique::ALL.iter().filter(|&&it| it < Technique::XChain);
                    for other in all.flat_map(|&it| Rung::of(it).steps(&position.board)) {
                        assert!(other.agrees_with(&solution), "{puzzle}: {other:?}");
                        seen.insert(other.technique);
                    }
                }
                seen.insert(step.technique);
                position.board.apply(&step);
            }
        }
    }
    use Technique::*;
    let own = [LastInCage, CageCombination, RuleOf45, LockedInCage, Innies, Outies, Leftovers];
    assert!(own.iter().chain([&CommonPeer]).all(|it| seen.contains(it)), "{seen:?}");
}

#[test]
fn a_level_that_a_variant_lacks_is_refused_by_name() {
    for (variant, level) in [(Variant::Four, Level::Medium), (Variant::Killer, Level::Expert)] {
        let refusal = deal::puzzle(variant, level, &mut dice(1, variant, level));
        let message = refusal.unwrap_err().to_string();
        assert!(message.contains(variant.name()) && message.contains(level.name()), "{message}");
    }
}

#[test]
fn deals_are_symmetric_unique_and_inside_their_level() {
    let bounds = [10..=15, 16..=28, 29..=44, 45..=64, 65..=75];
    let mut seen = HashSet::new();
    for (level, bounds) in Level::ALL.into_iter().zip(bounds) {
        for seed in 0..12 {
            let puzzle = classic_givens(level, &mut Dice::new(seed, 0)).unwrap();
            assert!(
                Cell::all()
                    .all(|cell| puzzle.is_blank(cell) == puzzle.is_blank(cell.opposite(&CLASSIC)))
            );
            let Solutions::One(solution) = classic::solve(&puzzle) else { panic!("{puzzle}") };
            let rating = grade::grade(&puzzle.into(), &solution).rating.unwrap();
            assert!(bounds.contains(&rating), "{puzzle} is rated {rating}, not {level:?}");
            assert!(seen.insert(puzzle), "{puzzle} was dealt twice");
        }
    }
}

#[test]
fn easy_deals_keep_35_givens_or_a_few_more() {
    for seed in 0..50 {
        let puzzle = classic_givens(Level::Easy, &mut Dice::new(seed, 0)).unwrap();
        let givens = puzzle.filled().count();
        assert!((35..=38).contains(&givens), "{puzzle}");
    }
}

#[test]
fn every_digit_comes_to_every_cell_about_as_often() {
    let mut dice = Dice::new(0, 0);
    let mut counts = [[0; 9]; 81];
    for _ in 0..1800 {
        let grid = full_grid(&mut dice);
        assert_eq!(classic::solve(&grid), Solutions::One(grid));
        for (cell, digit) in grid.filled() {
            counts[cell][digit] += 1;
        }
    }
    assert!(counts.as_flattened().iter().all(|count| (140..260).contains(count)));
}
