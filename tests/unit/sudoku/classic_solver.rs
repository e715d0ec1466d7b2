//! Every kernel against a plain backtracker, and puzzles that other solvers stall on.

use parlor::internals::games::sudoku::deal::classic_givens;
use parlor::internals::games::sudoku::model::{CLASSIC, Cell, Grid, Level};
use parlor::internals::games::sudoku::solvers::classic::search::Search;
use parlor::internals::games::sudoku::solvers::classic::{
    Kernel, Solutions, layout, matching, portable,
};
use parlor::internals::puzzle::Dice;
use wide::u32x4;

fn grid(text: &str) -> Grid {
    Grid::parse(text).unwrap()
}

fn assert_answer(puzzle: &Grid, expected: Solutions) {
    for kernel in Kernel::available() {
        assert_eq!((kernel.solve)(puzzle), expected, "{kernel} on {puzzle}");
    }
}

fn guesses(puzzle: &Grid) -> u64 {
    let mut search = Search::<u32x4, 9>::default();
    search.run(puzzle);
    search.guesses
}

/// A bit for each digit that no other cell of this one's units holds.
fn free_digits(puzzle: &Grid, cell: usize) -> u16 {
    let seen = Cell::new(cell)
        .units(&CLASSIC)
        .flat_map(|unit| unit.members(&CLASSIC))
        .map(|cell| cell.index());
    seen.filter(|&other| other != cell).fold(0x3fe, |free, other| free & !(1 << puzzle.0[other]))
}

fn backtrack(mut puzzle: Grid, found: &mut Vec<Grid>) {
    let blanks = (0..81).filter(|&cell| puzzle.0[cell] == 0);
    let Some(cell) = blanks.min_by_key(|&cell| free_digits(&puzzle, cell).count_ones()) else {
        return found.push(puzzle);
    };
    let free = free_digits(&puzzle, cell);
    for digit in 1..=9 {
        if free >> digit & 1 == 1 && found.len() < 2 {
            puzzle.0[cell] = digit;
            backtrack(puzzle, found);
        }
    }
}

/// The answer by a method that shares nothing with the solver.
fn plain_answer(puzzle: &Grid) -> Solutions {
    let mut found = Vec::new();
    let fits = |cell| puzzle.0[cell] == 0 || free_digits(puzzle, cell) >> puzzle.0[cell] & 1 == 1;
    if (0..81).all(fits) {
        backtrack(*puzzle, &mut found);
    }
    match found[..] {
        [] => Solutions::None,
        [solution] => Solutions::One(solution),
        _ => Solutions::Many,
    }
}

fn solved_grid() -> Grid {
    Grid(std::array::from_fn(|cell| ((cell / 9 * 3 + cell / 27 + cell) % 9 + 1) as u8))
}

#[test]
fn kernels_agree_with_plain_backtracking() {
    let mut dice = Dice::new(1, 0);
    let (mut none, mut one, mut many) = (0, 0, 0);
    for _ in 0..60 {
        let dealt = classic_givens(Level::Hard, &mut dice).unwrap();
        for changes in 0..12 {
            let mut puzzle = dealt;
            for _ in 0..changes {
                let cell = dice.below(81);
                let digit = dice.below(10) as u8;
                let fits = free_digits(&puzzle, cell) >> digit & 1 == 1;
                puzzle.0[cell] = if fits { digit } else { 0 };
            }
            let expected = plain_answer(&puzzle);
            assert_answer(&puzzle, expected);
            match expected {
                Solutions::None => none += 1,
                Solutions::One(_) => one += 1,
                Solutions::Many => many += 1,
            }
        }
    }
    assert!(none > 100 && one > 100 && many > 100, "{none}, {one}, {many}");
}

#[test]
fn kernels_agree_on_sparse_grids_and_never_stall() {
    let mut dice = Dice::new(2, 0);
    for _ in 0..3000 {
        let mut puzzle = Grid([0; 81]);
        for _ in 0..dice.below(32) {
            let (cell, digit) = (dice.below(81), dice.below(9) as u8 + 1);
            if free_digits(&puzzle, cell) >> digit & 1 == 1 {
                puzzle.0[cell] = digit;
            }
        }
        assert_answer(&puzzle, (portable::KERNEL.solve)(&puzzle));
        assert!(guesses(&puzzle) < 1000, "{puzzle}");
    }
}

#[test]
fn two_givens_that_clash_have_no_solution() {
    for unit in
        CLASSIC.units().iter().map(|unit| unit.members(&CLASSIC).map(|cell| cell.index() as u8))
    {
        for (index, &first) in unit.iter().enumerate() {
            for &second in &unit[..index] {
                let mut puzzle = Grid([0; 81]);
                for cell in [first, second] {
                    puzzle.0[usize::from(cell)] = (first + second) % 9 + 1;
                }
                assert_answer(&puzzle, Solutions::None);
            }
        }
    }
}

#[test]
fn a_full_grid_is_its_own_solution_only_if_it_is_valid() {
    let solved = solved_grid();
    assert_answer(&solved, Solutions::One(solved));
    for first in 0..81 {
        for second in (0..first).filter(|&second| solved.0[second] != solved.0[first]) {
            let mut swapped = solved;
            swapped.0.swap(first, second);
            assert_answer(&swapped, Solutions::None);
        }
    }
    let only_boxes_wrong = Grid(std::array::from_fn(|cell| ((cell / 9 + cell) % 9 + 1) as u8));
    assert_answer(&only_boxes_wrong, Solutions::None);
}

#[test]
fn open_puzzles_have_many_solutions_at_once() {
    let reported =
        "001000000200000000003000000400000005005000600600000040007103000800000000009020000";
    for puzzle in [grid(reported), Grid([0; 81])] {
        assert_answer(&puzzle, Solutions::Many);
        assert!(guesses(&puzzle) < 100);
    }
}

#[test]
fn sparse_impossible_puzzles_are_refuted_at_once() {
    for text in [
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
        // Without the test of each unit, these two take thousands of guesses.
        "..5.......3..7........41...5.2...46....4.....46.....25.86........................",
        "5...87................9.3..1.6...2.......5.....2...1.6.1...2.8................9..",
    ] {
        assert_answer(&grid(text), Solutions::None);
        assert!(guesses(&grid(text)) < 500, "{text}");
    }
}

#[test]
fn a_unit_needs_as_many_cells_as_digits() {
    let mut candidates = layout::candidates(&Grid([0; 81]));
    for digit in 0..4 {
        assert!(matching::every_unit_can_be_filled(&candidates));
        // Only three cells of the top row are left to this digit.
        candidates[digit][0] &= !0o666;
    }
    assert!(!matching::every_unit_can_be_filled(&candidates));
}
