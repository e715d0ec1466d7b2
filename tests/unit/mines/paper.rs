//! Puzzles for paper have one layout, which their level finds.

use parlor::internals::games::mines::paper::deal::Paper;
use parlor::internals::games::mines::paper::level::Level;
use parlor::internals::games::mines::paper::solver::Solver;
use parlor::internals::games::mines::patterns::Pattern;
use parlor::internals::games::mines::rules::{Action, Mines, Move};
use parlor::internals::games::mines::solver;
use parlor::internals::puzzle::{Packer, Puzzle, Status, Unpacker};

fn dealt() -> impl Iterator<Item = Paper> {
    Level::ALL
        .into_iter()
        .flat_map(|level| (0..5).map(move |seed| Paper::deal(level, seed).unwrap()))
}

#[test]
fn counting_every_layout_finds_only_the_dealt_one() {
    for paper in dealt() {
        let odds = solver::odds(&paper.visible()).unwrap();
        for cell in paper.layout.size.cells() {
            assert_eq!(
                odds[cell],
                f64::from(u8::from(paper.layout.is_mine(cell))),
                "{}",
                paper.text()
            );
        }
    }
}

#[test]
fn a_puzzle_needs_the_patterns_of_its_level_and_no_harder() {
    for paper in dealt() {
        let easiest = Level::ALL.into_iter().find(|&level| Solver::solves(&paper.visible(), level));
        assert_eq!(easiest, Some(paper.level), "{}", paper.text());
    }
}

#[test]
fn hints_alone_win_and_find_a_wrong_flag() {
    for paper in dealt() {
        let (level, layout) = (paper.level, paper.layout.clone());
        let wrong = layout.size.cells().rfind(|&cell| !paper.given[cell] && !layout.is_mine(cell));
        let mut game = Mines::from(paper);
        game.apply(&Move { action: Action::Flag, cell: wrong.unwrap() });
        let hint = game.next_step(&game.player_view(None));
        assert_eq!(hint.wrong_flags, [wrong.unwrap()]);
        game.apply(&Move { action: Action::Unflag, cell: wrong.unwrap() });
        let mut hardest = None;
        while game.status() == Status::Playing {
            let hint = game.next_step(&game.player_view(None));
            assert!(!hint.mines.is_empty() && hint.mines.iter().all(|&cell| layout.is_mine(cell)));
            assert!(hint.targets().iter().all(|&cell| !layout.is_mine(cell)));
            hardest = hardest.max(hint.pattern());
            for &cell in &hint.mines {
                game.apply(&Move { action: Action::Flag, cell });
            }
        }
        assert_eq!(game.status(), Status::Won);
        assert!(level > Level::Easy || hardest == Some(Pattern::Full));
        assert!(level > Level::Medium || hardest < Some(Pattern::WhatIf));
    }
}

#[test]
fn an_id_holds_the_puzzle_and_one_with_too_few_numbers_is_refused() {
    let reopened = |paper: Paper| {
        let mut packer = Packer::default();
        Mines::from(paper).pack(&mut packer);
        Mines::unpack(&mut Unpacker::new(&packer.finish()))
    };
    for mut paper in dealt() {
        let game = reopened(paper.clone()).unwrap();
        assert_eq!(
            (game.field.visible(), game.paper_level()),
            (paper.visible(), Some(paper.level))
        );
        paper.given[..24].fill(false);
        assert!(reopened(paper).is_err());
    }
}
