//! Seeded drills against their layouts and the exact odds.

use parlor::internals::games::mines::board::Cell;
use parlor::internals::games::mines::coach::hint::hint;
use parlor::internals::games::mines::drill::deal::deal;
use parlor::internals::games::mines::drill::position::{Drill, Start};
use parlor::internals::games::mines::patterns::Pattern;
use parlor::internals::games::mines::rules::{Action, Mines, Move};
use parlor::internals::games::mines::solver;
use parlor::internals::puzzle::{Packer, Puzzle, Status, Unpacker};

use crate::packed;

fn drills() -> impl Iterator<Item = (Pattern, Mines)> {
    let drill = |pattern, seed| {
        let (layout, drill) = deal(pattern, seed).unwrap();
        (pattern, Mines::drilling(layout, drill))
    };
    Pattern::ALL.into_iter().flat_map(move |pattern| (0..4).map(move |seed| drill(pattern, seed)))
}

fn status_after(game: &Mines, action: Action, cell: Cell) -> Status {
    let mut game = game.clone();
    game.apply(&Move { action, cell });
    game.status()
}

#[test]
fn a_drill_is_won_by_exactly_the_moves_that_its_board_proves() {
    for (_, game) in drills() {
        let odds = solver::odds(&game.field.visible()).unwrap();
        for cell in game.field.size().cells().filter(|&cell| !game.field.is_open(cell)) {
            let verdict = |is_right| if is_right { Status::Won } else { Status::Lost };
            if game.field.is_flagged(cell) {
                assert_eq!(odds[cell], 1.0);
                assert_eq!(status_after(&game, Action::Unflag, cell), Status::Playing);
            } else {
                assert_eq!(status_after(&game, Action::Flag, cell), verdict(odds[cell] == 1.0));
                assert_eq!(status_after(&game, Action::Reveal, cell), verdict(odds[cell] == 0.0));
            }
        }
    }
}

#[test]
fn the_coach_of_a_whole_game_names_a_drills_pattern_too() {
    let (mut agreed, mut all) = (0, 0);
    for (pattern, game) in drills() {
        let named = hint(&game.player_view(None)).pattern();
        // It runs on to a safe cell, which may take a harder step after a mine.
        assert!(named >= Some(pattern) || pattern > Pattern::OneOne, "{pattern:?}: {named:?}");
        agreed += usize::from(named == Some(pattern));
        all += 1;
    }
    assert!(10 * agreed >= 8 * all, "{agreed} of {all}");
}

#[test]
fn an_id_holds_the_whole_drill() {
    for (_, game) in drills() {
        let copy = Mines::unpack(&mut Unpacker::new(&packed(&game))).unwrap();
        assert_eq!((copy.drill(), copy.field.visible()), (game.drill(), game.field.visible()));
        assert_eq!(copy.field.layout(), game.field.layout());
    }
}

#[test]
fn an_id_of_a_position_that_play_cannot_reach_is_refused() {
    let (layout, drill) = deal(Pattern::Met, 0).unwrap();
    let find = |test: &dyn Fn(Cell) -> bool| layout.size.cells().find(|&cell| test(cell)).unwrap();
    let mine = find(&|cell| layout.is_mine(cell));
    let plain = find(&|cell| !layout.is_mine(cell) && drill.cells[cell] != Start::Open);
    for (cell, start) in [(mine, Start::Open), (plain, Start::Flagged)] {
        let (mut drill, mut packer) = (drill.clone(), Packer::default());
        drill.cells[cell] = start;
        drill.pack(&mut packer);
        assert!(Drill::unpack(&layout, &mut Unpacker::new(&packer.finish())).is_err());
    }
}
