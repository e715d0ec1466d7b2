//! Drills need their technique.

use parlor::internals::games::sudoku::coach::CoachPosition;
use parlor::internals::games::sudoku::drill::course::{COURSE, needs, stand_in};
use parlor::internals::games::sudoku::drill::deal::{check_needed, dice, puzzle, stock, task};
use parlor::internals::games::sudoku::drill::disguise::disguise;
use parlor::internals::games::sudoku::model::theme::Theme;
use parlor::internals::games::sudoku::model::{CLASSIC, Cell, Digits, Grid, Problem};
use parlor::internals::games::sudoku::play::rules::{Mistakes, Move, Sudoku};
use parlor::internals::games::sudoku::setup;
use parlor::internals::games::sudoku::solvers::playable;
use parlor::internals::games::sudoku::techniques::candidates::{Candidate, Candidates};
use parlor::internals::games::sudoku::techniques::{Technique, grade};
use parlor::internals::puzzle::{Dice, Puzzle, Unpacker};
use parlor::internals::teach::Verdict;

use crate::packed;

fn drill(technique: Technique, seed: u64) -> Sudoku {
    let (givens, task) = task(technique, &mut dice(seed, technique)).unwrap();
    let setup = setup::from_givens(givens.into(), Mistakes::Wrong).unwrap();
    Sudoku::new(setup, Theme::of_size("classic", 9).unwrap()).drilling(task)
}

fn strike(Candidate { cell, digit }: Candidate) -> Move {
    Move::Strike { cell, marks: Digits::of(digit) }
}

fn verdict(game: &Sudoku, step: &Move) -> Verdict {
    let mut game = game.clone();
    game.make(step);
    let verdict = game.drill.as_ref().unwrap().last.unwrap().1;
    assert_eq!(game.is_won(), verdict == Verdict::Right);
    verdict
}

#[test]
fn every_drill_is_won_by_its_step_and_not_by_a_false_move_and_its_id_holds_it() {
    for technique in COURSE {
        let game = drill(technique, 1);
        let task = &game.drill.as_ref().unwrap().task;
        let step = task.step();
        assert_eq!(step.technique, technique);
        assert!(step.agrees_with(&game.setup.solution), "{technique:?}");
        let place = step.place.map(|Candidate { cell, digit }| Move::Place { cell, digit });
        for right in step.eliminate.iter().map(strike).chain(place) {
            assert_eq!(verdict(&game, &right), Verdict::Right, "{technique:?}");
        }
        let truths = task.board().candidates() & Candidates::filled(&game.setup.solution);
        assert_eq!(verdict(&game, &strike(truths.iter().next().unwrap())), Verdict::Wrong);
        let same = Sudoku::unpack(&mut Unpacker::new(&packed(&game))).unwrap();
        assert_eq!((same.cells, same.notes), (game.cells, game.notes), "{technique:?}");
        assert_eq!(same.drill.unwrap().task.step(), step);
    }
}

#[test]
fn a_true_move_that_the_technique_does_not_show_is_a_miss() {
    let game = drill(Technique::XWing, 1);
    let task = &game.drill.as_ref().unwrap().task;
    let wrong = task.board().candidates() - Candidates::filled(&game.setup.solution);
    let beside = wrong.iter().map(strike).find(|it| verdict(&game, it) == Verdict::Beside);
    let mut after = game.clone();
    after.make(&beside.unwrap());
    after.make(&strike(task.step().eliminate.iter().next().unwrap()));
    assert!(after.is_won() && !after.outcome().record);
}

#[test]
fn a_drills_id_with_any_bit_changed_is_refused_or_holds_a_sound_step() {
    let bytes = packed(&drill(Technique::Skyscraper, 2));
    for bit in 0..8 * bytes.len() {
        let mut changed = bytes.clone();
        changed[bit / 8] ^= 1 << (bit % 8);
        if let Ok(Sudoku { drill: Some(attempt), setup, .. }) =
            Sudoku::unpack(&mut Unpacker::new(&changed))
        {
            assert!(attempt.task.step().agrees_with(&setup.solution));
        }
    }
}

#[test]
fn following_the_coach_through_a_technique_deal_meets_it_and_nothing_later() {
    for technique in COURSE.into_iter().filter(|&it| check_needed(it).is_ok()) {
        let givens = Problem::from(puzzle(technique, &mut dice(1, technique)).unwrap());
        let position =
            CoachPosition::start(givens.clone(), playable(&givens).unwrap(), grade::level(&givens));
        let last = position.walk().map(|step| step.technique).max();
        assert_eq!(last, Some(stand_in(technique)), "{givens}");
    }
}

#[test]
fn the_stock_needs_its_technique_and_a_disguise_keeps_its_symmetry() {
    let is_symmetric = |grid: &Grid| {
        Cell::all().all(|it| grid.is_blank(it) == grid.is_blank(it.opposite(&CLASSIC)))
    };
    let mut dice = Dice::new(0, 0);
    for technique in COURSE {
        for puzzle in stock(technique) {
            let other = disguise(&puzzle, &mut dice);
            assert!(
                other != puzzle && playable(&other.into()).is_ok() && needs(&puzzle, technique),
                "{puzzle}"
            );
            assert_eq!(is_symmetric(&other), is_symmetric(&puzzle));
        }
    }
}
