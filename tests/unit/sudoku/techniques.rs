//! Every step is sound, and grades agree.

use parlor::internals::games::sudoku::deal::classic_givens;
use parlor::internals::games::sudoku::model::{Cell, Digit, Digits, Grid, Level};
use parlor::internals::games::sudoku::solvers::{Solutions, classic};
use parlor::internals::games::sudoku::techniques::candidates::Candidate;
use parlor::internals::games::sudoku::techniques::family::DigitSets;
use parlor::internals::games::sudoku::techniques::grade::{LADDER, grade, level};
use parlor::internals::games::sudoku::techniques::{Board, Rung, Technique, chains};
use parlor::internals::puzzle::Dice;

fn solution(puzzle: &Grid) -> Grid {
    let Solutions::One(solution) = classic::solve(puzzle) else { panic!("{puzzle}") };
    solution
}

/// Dealt puzzles of every level, thinned until no given can go, which makes some much harder.
fn puzzles(each_level: u64) -> impl Iterator<Item = Grid> {
    let seeds =
        Level::ALL.into_iter().flat_map(move |it| (0..each_level).map(move |seed| (it, seed)));
    seeds.flat_map(|(level, seed)| {
        let dealt = classic_givens(level, &mut Dice::new(seed, 0)).unwrap();
        let thinned = Cell::all().fold(dealt, |puzzle, cell| {
            let mut thinner = puzzle;
            thinner.clear(cell);
            if matches!(classic::solve(&thinner), Solutions::One(_)) { thinner } else { puzzle }
        });
        [dealt, thinned]
    })
}

#[test]
fn grades_are_sound_and_complete_and_agree_with_the_quick_rating() {
    for puzzle in puzzles(12) {
        let solution = solution(&puzzle);
        let grade = grade(&puzzle.into(), &solution);
        let mut filled = puzzle;
        for step in &grade.steps {
            assert!(step.agrees_with(&solution), "{puzzle}: {step:?}");
            if let Some(place) = step.place {
                filled.put(place.cell, place.digit);
            }
        }
        assert_eq!(filled, solution);
        let rating = grade.rating.unwrap();
        assert_eq!(LADDER.rate(Board::classic(&puzzle), rating), Some(rating), "{puzzle}");
        assert_eq!(LADDER.rate(Board::classic(&puzzle), rating - 1), None, "{puzzle}");
        assert_eq!(level(&puzzle.into()), grade.level, "{puzzle}");
    }
}

/// The ladder rarely takes a hard step, so this looks at those that it passes over too.
#[test]
fn every_step_on_offer_is_sound() {
    let mut seen = std::collections::BTreeSet::new();
    for puzzle in puzzles(4) {
        let (mut board, solution) = (Board::classic(&puzzle), solution(&puzzle));
        let mut looks = 0;
        for taken in LADDER.walk(board.clone(), &solution) {
            if taken.rating > 40 && looks < 3 {
                looks += 1;
                let techniques = Technique::ALL.iter().filter(|&&it| it < Technique::CellForcing);
                for step in techniques.flat_map(|&it| Rung::of(it).steps(&board)) {
                    assert!(step.agrees_with(&solution), "{puzzle}: {step:?}");
                    seen.insert(step.technique);
                }
            }
            board.apply(&taken);
        }
    }
    assert!(seen.len() >= 30, "{seen:?}");
}

#[test]
fn a_grid_without_one_solution_gets_no_rating() {
    let mut dice = Dice::new(1, 0);
    for mut puzzle in puzzles(2) {
        let (board, solution) = (Board::classic(&puzzle), solution(&puzzle));
        let is_false = |it: &Candidate| solution.digit(it.cell) != it.digit;
        let wrong: Vec<_> = board.candidates().iter().filter(is_false).collect();
        let wrong = dice.pick(&wrong).unwrap();
        puzzle.put(wrong.cell, wrong.digit);
        assert_eq!(LADDER.rate(Board::classic(&puzzle), 99), None, "{puzzle}");
    }
    assert_eq!(LADDER.rate(Board::classic(&Grid::EMPTY), 64), None);
}

#[test]
fn chains_are_rated_by_length() {
    let bonuses = [4, 6, 8, 10, 12, 14, 16, 24, 26].map(chains::length_bonus);
    assert_eq!(bonuses, [0, 1, 2, 3, 3, 4, 4, 5, 6]);
}

#[test]
fn a_digit_goes_into_and_out_of_every_set() {
    for set in (0..512).map(Digits::from_bits) {
        let family = DigitSets::of([set]);
        assert!(family.has(set) && family.overlaps(&family));
        for digit in Digit::all() {
            let (added, taken) = if set.has(digit) {
                (None, Some(set.without(digit)))
            } else {
                (Some(set.with(digit)), None)
            };
            assert_eq!(family.adding(digit), DigitSets::of(added));
            assert_eq!(family.taking(digit), DigitSets::of(taken));
        }
    }
}
