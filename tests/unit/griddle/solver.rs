//! The shortest way, and what the colours prove.

use parlor::internals::games::griddle::colors::parse_colors;
use parlor::internals::games::griddle::deduce::deduce;
use parlor::internals::games::griddle::grid::{Grid, Size};
use parlor::internals::games::griddle::shortest::shortest_way;
use parlor::internals::puzzle::Dice;

/// Tries every way to settle the first misplaced cell, with no short cuts.
fn brute_force(grid: Grid, solution: &Grid) -> usize {
    let mut misplaced = grid.size.cells().filter(|&cell| grid[cell] != solution[cell]);
    let Some(first) = misplaced.next() else { return 0 };
    let after = |cell| {
        let mut next = grid;
        next.swap([first, cell]);
        1 + brute_force(next, solution)
    };
    misplaced.filter(|&cell| grid[cell] == solution[first]).map(after).min().unwrap()
}

fn scrambled(size: Size, kinds: usize, dice: &mut Dice) -> (Grid, Grid) {
    let solution = Grid::from_fn(size, |_| b'A' + dice.below(kinds) as u8);
    let mut letters = solution.letters().to_vec();
    dice.shuffle(&mut letters);
    (Grid::from_fn(size, |cell| letters[cell]), solution)
}

#[test]
fn it_agrees_with_brute_force() {
    let mut dice = Dice::new(1, 0);
    for round in 0..300 {
        let (grid, solution) = scrambled(Size::Classic, 6 + round % 10, &mut dice);
        assert_eq!(shortest_way(&grid, &solution).len(), brute_force(grid, &solution), "{grid}");
    }
}

#[test]
fn every_swap_is_legal_and_the_way_ends_at_the_solution() {
    let mut dice = Dice::new(2, 0);
    for round in 0..520 {
        let (mut grid, solution) = scrambled(Size::Deluxe, 1 + round % 26, &mut dice);
        for [a, b] in shortest_way(&grid, &solution) {
            assert!(grid[a] != grid[b] && grid[a] != solution[a] && grid[b] != solution[b]);
            grid.swap([a, b]);
        }
        assert_eq!(grid, solution);
    }
}

fn solutions(letters: &str, colors: &str) -> Vec<String> {
    let grid = Grid::parse(letters).unwrap();
    let found = deduce(&grid, &parse_colors(colors, grid.size).unwrap()).unwrap();
    found.iter().map(Grid::to_string).collect()
}

#[test]
fn the_colours_lead_to_the_solution() {
    let found = solutions("MEVAERRSEPUTUSAALAESL", "GRYYGRYYYRGYRRRYGGYRG");
    assert_eq!(found, ["MAUVEESATRUSSARELAPEL"]);
    assert!(solutions("MEVAERRSEPUTUSAALAESL", "GRYYGRYYYRGYRRRYGGRRG").is_empty());
}
