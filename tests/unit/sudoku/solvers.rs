//! The solver for variants, against the classic one and against plain backtracking.

use parlor::internals::games::sudoku::deal;
use parlor::internals::games::sudoku::deal::classic_givens;
use parlor::internals::games::sudoku::model::geometry::Plan;
use parlor::internals::games::sudoku::model::{
    Cage, Cell, Cells, Digit, Digits, Geometry, Grid, Level, Problem, Variant,
};
use parlor::internals::games::sudoku::solvers::{
    Solutions, classic, playable, refute, solve, variants,
};
use parlor::internals::games::sudoku::techniques::Board;
use parlor::internals::games::sudoku::techniques::supposition::{End, Ground, Supposition};
use parlor::internals::progress;
use parlor::internals::puzzle::Dice;

/// Counts up to two solutions, with no deduction at all.
fn backtrack(geometry: &Geometry, grid: &mut Grid) -> usize {
    let Some(cell) = geometry.area().iter().find(|&cell| grid.is_blank(cell)) else { return 1 };
    let mut found = 0;
    for digit in (geometry.digits() & !grid.digits_in(cell.peers(geometry))).iter() {
        grid.put(cell, digit);
        if found < 2 && !cell.cage(geometry).is_some_and(|cage| cage.is_broken(grid)) {
            found += backtrack(geometry, grid);
        }
    }
    grid.clear(cell);
    found.min(2)
}

fn full_grid(variant: Variant, dice: &mut Dice) -> (Plan, Grid) {
    let puzzle = deal::puzzle(variant, Level::Easy, dice).unwrap();
    (puzzle.geometry.plan().clone(), playable(&puzzle).unwrap())
}

/// Cages of cells from anywhere on a full grid. Some cells get none.
fn scattered_cages(size: usize, grid: &Grid, largest: usize, dice: &mut Dice) -> Vec<Cage> {
    let mut cages = vec![Cells::NONE; size * size / 2];
    for (cell, digit) in grid.filled() {
        let at = (cell.xy().1 * size / 2 + dice.below(size)) % cages.len();
        let fits = cages[at].len() < largest && !grid.digits_in(cages[at]).has(digit);
        if fits && dice.below(12) > 0 {
            cages[at].insert(cell);
        }
    }
    cages.retain(|cells| !cells.is_empty());
    cages.into_iter().map(|cells| Cage { cells, sum: grid.sum(cells) }).collect()
}

#[test]
fn split_cages_and_bare_cells_have_the_solutions_that_backtracking_finds() {
    let (mut dice, mut seen) = (Dice::new(1, 0), [0; 3]);
    for round in 0..150 {
        let variant = if round % 5 == 0 { Variant::Six } else { Variant::Four };
        let (plan, grid) = full_grid(variant, &mut dice);
        let mut cages = scattered_cages(plan.size, &grid, 4, &mut dice);
        cages[0].sum += usize::from(dice.below(3) == 0);
        let Ok(geometry) = Geometry::new(Plan { cages, ..plan }) else { continue };
        let puzzle = Problem { givens: Grid::EMPTY, geometry };
        let found = variants::solutions(&puzzle).unwrap();
        assert_eq!(found.len(), backtrack(&puzzle.geometry, &mut { Grid::EMPTY }), "{round}");
        assert!(found.iter().all(|it| !Board::new(&puzzle.geometry, it).is_broken()), "{round}");
        seen[found.len()] += 1;
    }
    assert!(seen.iter().all(|&count| count >= 10), "{seen:?}");
}

#[test]
fn classic_grids_get_the_answer_of_the_classic_solver() {
    let (mut dice, mut seen) = (Dice::new(2, 0), [0; 3]);
    for _ in 0..60 {
        let mut givens = classic_givens(Level::Medium, &mut dice).unwrap();
        let filled: Vec<Cell> = givens.filled().map(|(cell, _)| cell).collect();
        let cell = filled[dice.below(filled.len())];
        match dice.below(2) {
            0 => givens.clear(cell),
            _ => givens.put(cell, Digit::new(dice.below(9))),
        }
        let found = variants::solutions(&givens.into()).unwrap();
        match classic::solve(&givens) {
            Solutions::None => assert_eq!(found, []),
            Solutions::One(solution) => assert_eq!(found, [solution]),
            Solutions::Many => assert!(found.len() == 2 && found[0] != found[1]),
        }
        seen[found.len()] += 1;
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

/// The first of some scattered killers that has one solution, and needs cases within cases.
fn hard_killer() -> (Problem, Grid) {
    let mut dice = Dice::new(3, 0);
    let (plan, grid) = full_grid(Variant::Classic, &mut dice);
    loop {
        let cages = scattered_cages(9, &grid, 4, &mut dice);
        let geometry = Geometry::new(Plan { cages, ..plan.clone() }).unwrap();
        let puzzle = Problem { givens: Grid::EMPTY, geometry };
        if solve(&puzzle).unwrap() == Solutions::One(grid) {
            return (puzzle, grid);
        }
    }
}

/// Each sum that a case uses is true of the solution.
fn check_sums(case: &Supposition, solution: &Grid) {
    let unmet = if let End::Unmet(ground) = case.end { Some(ground) } else { None };
    for ground in case.chain.iter().map(|link| link.ground).chain(unmet) {
        match ground {
            Ground::Cage { cage, .. } => assert_eq!(solution.sum(cage.cells), cage.sum),
            Ground::Balance { added, taken, total, .. } => {
                assert_eq!(solution.sum(added) as i32 - solution.sum(taken) as i32, total);
            }
            Ground::Places { .. } => {}
        }
    }
    if let End::Cases(cases) = &case.end {
        for case in cases {
            check_sums(case, solution);
        }
    }
}

#[test]
fn refuting_one_candidate_after_another_leaves_singles_alone() {
    let (Problem { geometry, .. }, solution) = hard_killer();
    let (mut marks, mut steps) = ([Digits::ALL; Cell::COUNT], 0);
    while let Some(cases) = refute(&geometry, |cell| marks[cell], &solution) {
        for case in &cases {
            check_sums(case, &solution);
            marks[case.assumed.cell].remove(case.assumed.digit);
        }
        steps += 1;
    }
    assert!(steps > 20, "{steps}");
    assert!(Cell::all().all(|cell| marks[cell].has(solution.digit(cell))));
    let givens = Grid(marks.map(|it| if it.is_single() { it.first().number() } else { 0 }));
    assert_eq!(solve(&Problem { givens, geometry }).unwrap(), Solutions::One(solution));
}

#[test]
fn a_search_tells_its_watcher_when_it_ends() {
    let (told, heard) = std::sync::mpsc::channel();
    let puzzle = Problem::from(Grid::EMPTY);
    progress::watch(move |news| told.send(news).unwrap(), || variants::solutions(&puzzle)).unwrap();
    assert_eq!(heard.iter().collect::<Vec<_>>(), [None]);
}
