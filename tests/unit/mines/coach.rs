//! The coach against the true layout, over many seeded games.

use parlor::internals::games::mines::board::{Cell, Content};
use parlor::internals::games::mines::coach::hint::{Advice, Hint, hint, why_safe};
use parlor::internals::games::mines::coach::judge::Judge;
use parlor::internals::games::mines::coach::lessons::{example, text_and_rows, worked};
use parlor::internals::games::mines::coach::odds::percent;
use parlor::internals::games::mines::deal::place;
use parlor::internals::games::mines::layout::Layout;
use parlor::internals::games::mines::options::PRESETS;
use parlor::internals::games::mines::patterns::Pattern;
use parlor::internals::games::mines::rules::{Action, Face, Mines, Move, Origin, Win};
use parlor::internals::games::mines::{files, solver};
use parlor::internals::puzzle::{Dice, Puzzle, Scene, Status};

fn toggle(game: &mut Mines, cell: Cell) {
    game.apply(&Move { action: Action::Flag, cell });
}

fn open(game: &mut Mines, cell: Cell) {
    if game.field.is_flagged(cell) {
        toggle(game, cell);
    }
    if game.field.face(cell) == Face::Hidden && !game.status().is_over() {
        game.field.reveal(cell);
    }
}

fn dealt(preset: usize, seed: u64, fair: bool) -> Mines {
    let (options, dice) = (PRESETS[preset].1, &mut Dice::new(seed, 0));
    let start = Cell(dice.below(options.size.area()));
    let contents = place(options.size, options.totals, start, fair, dice).unwrap();
    let origin = Origin::Dealt { fair, start, opened: false };
    Mines::new(Layout::new(options.size, contents), Win::Reveal, origin).unwrap()
}

/// Plays moves such as `r3` (reveal cell 3) and `f0` on a layout.
fn after(layout: &str, moves: &str) -> Mines {
    let layout = files::parse_layout(layout).unwrap();
    let mut game = Mines::new(layout, Win::Reveal, Origin::Given { start: None }).unwrap();
    for (action, cell) in moves.split(' ').map(|step| step.split_at(1)) {
        let named = |it: &Action| it.name().starts_with(action);
        let action = [Action::Reveal, Action::Flag, Action::Unflag, Action::Chord]
            .into_iter()
            .find(named)
            .unwrap();
        let step = Move { action, cell: Cell(cell.parse().unwrap()) };
        game.field.check(step).unwrap();
        game.apply(&step);
    }
    game
}

fn advice(game: &Mines) -> Hint {
    hint(&game.player_view(None))
}

#[test]
fn hints_win_every_preset_and_stay_true_among_random_flags() {
    for (preset, seed) in (0..PRESETS.len()).flat_map(|at| (0..3).map(move |seed| (at, seed))) {
        let (mut game, mut dice) = (dealt(preset, seed, true), Dice::new(seed, 1));
        while !game.status().is_over() {
            let cell = Cell(dice.below(game.field.size().area()));
            if !game.field.is_open(cell) && game.field.layout().totals.scanners == 0 {
                toggle(&mut game, cell);
            }
            let (hint, layout) = (advice(&game), game.field.layout());
            assert!(matches!(hint.advice, Advice::Safe(_)), "{}: {hint:?}", layout.text());
            assert!(hint.mines.iter().all(|&cell| layout.is_mine(cell)));
            assert!(
                hint.targets().iter().all(|&at| !layout.is_mine(at) && !game.field.is_open(at))
            );
            for &cell in hint.targets() {
                open(&mut game, cell);
            }
        }
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn the_judge_calls_a_move_a_guess_exactly_when_its_odds_are_above_zero() {
    let mut guesses = 0;
    for (preset, seed) in [0, 3, 4].into_iter().flat_map(|at| (0..4).map(move |seed| (at, seed))) {
        let (mut game, mut judge) = (dealt(preset, seed, false), Judge::default());
        let mut cells: Vec<Cell> = game.field.size().cells().collect();
        Dice::new(seed, 1).shuffle(&mut cells);
        cells.retain(|&cell| game.field.layout().contents()[cell] != Content::Mine);
        let start = game.origin.start().unwrap();
        // A few scattered guesses, then reading order, which keeps the position easy to count.
        cells[3..].sort_unstable();
        for cell in [start].into_iter().chain(cells) {
            if game.field.is_open(cell) {
                continue;
            }
            let odds = solver::odds(&game.player_view(None).visible).unwrap();
            let risky = judge.judge(&[cell], || game.player_view(None));
            assert_eq!(risky.as_ref().map_or(Some(0.0), |it| it.risk), Some(odds[cell]));
            if let Some(risky) = risky {
                let was_forced = game.player_view(None).hidden().all(|other| odds[other] > 0.0);
                assert_eq!(risky.safe.is_none(), was_forced);
                assert!(risky.safe.is_none_or(|safe| odds[safe] == 0.0));
                guesses += 1;
            }
            open(&mut game, cell);
        }
    }
    assert!(guesses > 20, "{guesses}");
}

#[test]
fn a_flagged_mine_is_listed_but_not_explained_again() {
    let (plain, flagged) = (advice(&after(".*..", "r0")), advice(&after(".*..", "r0 f1")));
    assert_eq!((plain.sentences.len(), flagged.sentences.len()), (2, 1));
    assert_eq!((plain.mines, flagged.mines), (vec![Cell(1)], vec![Cell(1)]));
}

#[test]
fn smoke_leaves_only_the_numbers_that_were_displayed() {
    let hint = advice(&after(".B.*..*", "r0 r1"));
    assert_eq!(hint.advice, Advice::Safe(vec![Cell(0)]));
    assert!(hint.sentences[0].contains("smoke"));
    // The chord opens C0 and hides it in one move, so only B0 was ever seen.
    assert_eq!(advice(&after("B...*.*", "r1 c1")).advice, Advice::Safe(vec![Cell(1)]));
}

#[test]
fn a_scanner_says_nothing_of_a_cell_that_was_flagged_before() {
    let board = |layout| after(layout, "f2 r0").player_view(None).visible;
    assert_eq!(board("R.*...."), board("R.....*"));
    assert_ne!(
        after("R.*....", "r0").player_view(None).visible,
        after("R.....*", "r0").player_view(None).visible
    );
}

#[test]
fn every_provably_safe_cell_has_a_true_proof() {
    let mut patterns = std::collections::BTreeSet::new();
    for (preset, seed) in [0, 1, 3].into_iter().flat_map(|at| (0..2).map(move |seed| (at, seed))) {
        let mut game = dealt(preset, seed, true);
        let start = game.origin.start().unwrap();
        open(&mut game, start);
        for _ in 0..6 {
            let (board, layout) = (game.player_view(None), game.field.layout().clone());
            let odds = solver::odds(&board.visible).unwrap();
            for cell in board.hidden().filter(|&cell| odds[cell] == 0.0) {
                let proof = why_safe(&board, cell).unwrap();
                assert!(proof.targets().contains(&cell));
                assert!(proof.targets().iter().all(|&safe| odds[safe] == 0.0));
                assert!(proof.mines.iter().all(|&mine| odds[mine] == 1.0), "{}", layout.text());
                patterns.extend(proof.pattern());
            }
            for &cell in advice(&game).targets() {
                open(&mut game, cell);
            }
        }
    }
    assert!(patterns.len() >= 6, "{patterns:?}");
}

#[test]
fn every_lesson_has_an_example_of_its_pattern_that_is_true() {
    for pattern in Pattern::ALL {
        let field = example(text_and_rows(pattern).1);
        let hint =
            worked(pattern, &field, &Scene::default()).unwrap_or_else(|| panic!("{pattern:?}"));
        assert_eq!(hint.pattern(), Some(pattern));
        assert!(hint.mines.iter().all(|&cell| field.layout().is_mine(cell)));
        assert!(hint.targets().iter().all(|&cell| !field.layout().is_mine(cell)));
    }
}

#[test]
fn only_a_certainty_reads_as_one() {
    let said = [0.0, 1e-9, 1.0 / 3.0, 0.999, 1.0].map(percent);
    assert_eq!(said, ["0%", "under 1%", "33%", "over 99%", "100%"]);
}
