//! Deals hold what was asked for, and fair ones are won by the coach's proofs in any order.

use parlor::internals::games::mines::board::{Cell, Size, Totals};
use parlor::internals::games::mines::deal::place;
use parlor::internals::games::mines::layout::Layout;
use parlor::internals::games::mines::options::PRESETS;
use parlor::internals::games::mines::rules::{Action, Field, Move, Win};
use parlor::internals::games::mines::solver::deduce;
use parlor::internals::puzzle::{Code, Dice, Result, Status};

fn board(width: usize, height: usize, mines: usize) -> (Size, Totals) {
    (Size { width, height }, Totals { mines, ..Totals::default() })
}

fn deal((size, totals): (Size, Totals), first: Cell, fair: bool, seed: u64) -> Result<Layout> {
    place(size, totals, first, fair, &mut Dice::new(seed, 0))
        .map(|contents| Layout::new(size, contents))
}

/// Opens proven cells in a random order. An erratic player also flags cells that are safe, which
/// blinds scanners and stops floods, and chords, which lets smoke hide numbers unseen.
fn is_won_by_proofs(layout: Layout, first: Cell, erratic: bool, dice: &mut Dice) -> bool {
    let mut field = Field::new(layout, Win::Reveal);
    field.reveal(first);
    while field.status() == Status::Playing {
        let steps = deduce(&field.visible()).steps;
        let safe: Vec<Cell> = steps.iter().flat_map(|step| step.safe.clone()).collect();
        let Some(&cell) = dice.pick(&safe) else { return false };
        if field.is_flagged(cell) {
            field.apply(Move { action: Action::Unflag, cell });
        }
        field.reveal(cell);
        if erratic {
            play_erratically(&mut field, dice);
        }
    }
    field.status() == Status::Won
}

/// A few moves that lose nothing, chosen with sight of the layout.
fn play_erratically(field: &mut Field, dice: &mut Dice) {
    let cell = Cell(dice.below(field.size().area()));
    let misflagged = |&other: &Cell| field.is_flagged(other) != field.layout().is_mine(other);
    let flags: Vec<Cell> = field.size().neighbours(cell).filter(misflagged).collect();
    let flags = flags.into_iter().map(|cell| Move { action: Action::Flag, cell });
    let stray = Move { action: Action::Flag, cell: Cell(dice.below(field.size().area())) };
    for step in flags.chain([Move { action: Action::Chord, cell }, stray]) {
        if field.status() == Status::Playing && field.check(step).is_ok() {
            field.apply(step);
        }
    }
}

fn assert_fair(board: (Size, Totals), seeds: u64) {
    for seed in 0..seeds {
        let dice = &mut Dice::new(seed, 1);
        let first = Cell(dice.below(board.0.area()));
        let layout = deal(board, first, true, seed).unwrap();
        assert!(layout.is_empty(first) && layout.totals == board.1);
        assert!(is_won_by_proofs(layout, first, seed % 2 == 1, dice), "{board:?} with seed {seed}");
    }
}

#[test]
fn every_preset_is_fair_from_any_cell_in_any_order() {
    for (_, options) in PRESETS {
        assert_fair((options.size, options.totals), 12);
    }
}

#[test]
fn crowded_large_and_thin_boards_are_fair() {
    for board in
        [board(9, 9, 35), board(30, 16, 170), board(40, 30, 250), board(30, 1, 5), board(3, 40, 15)]
    {
        assert_fair(board, 4);
    }
}

#[test]
fn boards_full_of_items_are_fair() {
    let totals = Totals { mines: 25, shields: 5, smoke: 15, scanners: 5 };
    assert_fair((Size { width: 12, height: 12 }, totals), 20);
}

#[test]
fn a_board_too_full_for_an_opening_starts_on_a_plain_cell() {
    let layout = deal(board(5, 5, 24), Cell(12), true, 1).unwrap();
    assert_eq!(layout.text(), "*****/*****/**.**/*****/*****");
    assert!(deal(board(5, 5, 25), Cell(12), false, 1).is_err());
}

#[test]
fn a_board_that_cannot_be_fair_is_refused_with_a_way_out() {
    let refusal = deal(board(2, 2, 1), Cell(0), true, 1).unwrap_err();
    assert_eq!(refusal.code, Code::BadArgument);
    assert!(refusal.message.contains("`guess=maybe`"));
}

#[test]
fn random_deals_favour_no_layout() {
    let mut counts = std::collections::BTreeMap::new();
    for seed in 0..6000 {
        *counts.entry(deal(board(6, 1, 2), Cell(0), false, seed).unwrap().text()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 6);
    assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
}
