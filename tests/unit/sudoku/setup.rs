//! Ids and the options of a deal.

use parlor::internals::games::sudoku::deal::classic_givens;
use parlor::internals::games::sudoku::id::{pack, unpack};
use parlor::internals::games::sudoku::model::geometry::Plan;
use parlor::internals::games::sudoku::model::theme::Theme;
use parlor::internals::games::sudoku::model::{Cage, Cell, Cells, Geometry, Level, Problem};
use parlor::internals::games::sudoku::play::rules::{Mistakes, Sudoku};
use parlor::internals::games::sudoku::setup;
use parlor::internals::games::sudoku::setup::new;
use parlor::internals::puzzle::{Dice, Host, Packer, Puzzle, Request, Result, Unpacker};

#[test]
fn an_id_holds_split_cages_and_cells_without_one() {
    let givens = classic_givens(Level::Easy, &mut Dice::new(5, 0)).unwrap();
    let solution = setup::from_givens(givens.into(), Mistakes::Wrong).unwrap().solution;
    let cage = |cells: [usize; 2]| {
        let cells = Cells::from_iter(cells.map(Cell::new));
        Cage { cells, sum: solution.sum(cells) }
    };
    let cages = vec![cage([40, 44]), cage([0, 10]), cage([1, 2])];
    let geometry = Geometry::new(Plan { cages, ..Plan::CLASSIC }).unwrap();
    let setup = setup::from_givens(Problem { givens, geometry }, Mistakes::Wrong).unwrap();
    let game = Sudoku::new(setup, Theme::of_size("classic", 9).unwrap());
    let mut packer = Packer::default();
    pack(&game, &mut packer);
    let same = unpack(&mut Unpacker::new(&packer.finish())).unwrap();
    assert_eq!(same.setup.puzzle(), game.setup.puzzle());
    let label = |index| same.geometry().cage_label(Cell::new(index));
    assert!(label(0).unwrap().ends_with('a') && label(44).unwrap().ends_with('b'));
    assert_eq!((label(10), label(2), label(3)), (label(0), None, None));
}

#[test]
fn an_id_with_any_bit_changed_is_refused_or_holds_another_game() {
    let packed = |game: &Sudoku| {
        let mut packer = Packer::default();
        pack(game, &mut packer);
        packer.finish()
    };
    let givens = classic_givens(Level::Easy, &mut Dice::new(5, 0)).unwrap();
    for theme in ["food", "a🚀cdé九ghi"] {
        let setup = setup::from_givens(givens.into(), Mistakes::Off).unwrap();
        let game = Sudoku::new(setup, Theme::of_size(theme, 9).unwrap());
        let bytes = packed(&game);
        let same = unpack(&mut Unpacker::new(&bytes)).unwrap();
        assert_eq!((same.cells, same.setup.mistakes), (game.cells, Mistakes::Off));
        assert_eq!(same.theme, game.theme);
        // The last byte may end in padding.
        for bit in 0..8 * (bytes.len() - 1) {
            let mut changed = bytes.clone();
            changed[bit / 8] ^= 1 << (bit % 8);
            let other = unpack(&mut Unpacker::new(&changed));
            assert!(other.is_err() || packed(&other.unwrap()) != bytes);
        }
    }
}

/// A player who has had one puzzle.
struct HasPlayed(String);

impl Host for HasPlayed {
    fn read(&self, _path: &str) -> Result<Vec<u8>> {
        Ok(Vec::new())
    }

    fn has_played(&self, entry: &str) -> Result<bool> {
        Ok(entry == self.0)
    }

    fn next_imported(&self, _level: Option<&str>) -> Result<Option<String>> {
        Ok(None)
    }
}

fn dealt(words: &[&str], had: &str) -> Sudoku {
    new(&Request::parse(Sudoku::SPEC, words, 5).unwrap(), &HasPlayed(had.into())).unwrap().puzzle
}

#[test]
fn only_a_seed_deals_a_puzzle_that_the_player_has_had() {
    let had = dealt(&[], "").cells.to_string();
    assert_ne!(dealt(&[], &had).cells.to_string(), had);
    assert_eq!(dealt(&["seed=5"], &had).cells.to_string(), had);
}
