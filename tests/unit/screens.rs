//! Every reply fits the terminal, and a board keeps its place.

use parlor::internals::games::GAMES;
use parlor::internals::puzzle::{Line, Place, Spot, text};
use parlor::internals::render::{Look, pages};
use parlor::internals::shell::commands::Group;
use parlor::internals::shell::commands::all::COMMANDS;
use parlor::internals::shell::{Config, Session, dispatch};

#[test]
fn every_page_of_every_reply_fits_the_screen() {
    let mut paged = 0;
    for (columns, rows) in [(80, 24), (120, 40)] {
        let look = Look { color: true, live: true, size: Some((columns, rows)), ..Look::default() };
        for game in GAMES.iter() {
            let spec = game.spec();
            let forms = spec.forms.iter().map(|form| form.choice.name);
            for level in spec.presets.iter().map(|preset| preset.name).chain(forms) {
                let mut session = Session::new(GAMES, Config { look, ..Config::default() });
                // Those that are left out change the game or the player, or write files.
                let is_safe = |group| ![Group::Start, Group::Keep, Group::Players].contains(&group);
                let shell =
                    COMMANDS.iter().filter(|it| is_safe(it.group) && it.verb.name != "practice");
                let own = game
                    .verbs()
                    .into_iter()
                    .map(|verb| if verb.example.is_empty() { verb.name } else { verb.example });
                let deal = format!("new {} {level} seed=4", spec.kind);
                let lines = [&*deal].into_iter().chain(own.clone()).chain(own.rev());
                for line in
                    lines.chain(shell.map(|it| it.verb.name)).chain(["review", "log", "export"])
                {
                    let Ok(reply) = dispatch::run(&mut session, &format!("_{line}"), None) else {
                        continue;
                    };
                    let pages = pages(&look, &reply, &session.board(), false);
                    let context = format!("`{line}` after `{deal}` on {columns} x {rows}");
                    for (index, page) in pages.iter().enumerate() {
                        let footer = usize::from(index + 1 < pages.len());
                        assert!(page.board.len() + page.text.len() + footer < rows, "{context}");
                    }
                    assert!(
                        reply.board.is_empty() || pages[0].board.len() == look.height(&reply.board),
                        "{context}"
                    );
                    let shown: usize = pages.iter().map(|page| page.text.len()).sum();
                    let all = [&reply].into_iter().chain(&reply.pages).flat_map(|page| &page.lines);
                    assert_eq!(shown, look.height(all), "{context}");
                    paged += usize::from(pages.len() > 1);
                }
            }
        }
    }
    assert!(paged > 0);
}

/// The place that each row and column of a board is tagged with.
fn places(board: &[Line]) -> Vec<Vec<Place>> {
    let row = |line: &Line| {
        let spans = line.spans.iter();
        spans.flat_map(|span| vec![span.place; text::width(&span.text)]).collect()
    };
    board.iter().map(row).collect()
}

/// Each row and column on which a click is on a cell, with that cell.
fn cells(board: &[Line]) -> Vec<((usize, usize), Spot)> {
    let mut cells = Vec::new();
    for (row, places) in places(board).into_iter().enumerate() {
        for (column, place) in places.into_iter().enumerate() {
            if let Place::Cell(spot) | Place::Margin(spot) = place {
                cells.push(((row, column), spot));
            }
        }
    }
    cells
}

#[test]
fn a_board_leaves_four_rows_and_keeps_its_cells_in_place() {
    let looks = [(80, 24), (100, 30), (120, 40)].into_iter().flat_map(|size| {
        let look = Look { color: true, live: true, size: Some(size), ..Look::default() };
        [look, Look { color: false, ..look }, Look { ascii: true, ..look }]
    });
    for look in looks {
        for (game, moves) in [
            ("mines start=E4", "f a0|auto|giveup"),
            ("mines advanced start=E4", "f a0|auto|giveup"),
            ("mines hard start=E4", "f a0|auto|giveup"),
            ("sudoku", "note c1 123|b4 1|highlight 3|giveup"),
            ("sudoku 4x4 theme=space", "highlight 3|auto"),
            ("sudoku diagonal theme=food", "auto"),
            ("sudoku killer", "note a1 123|b1 1|giveup"),
            ("griddle", "giveup"),
            ("griddle deluxe", "giveup"),
            ("bee letters=EACLNOW", "ocean allowance|shuffle"),
            ("bee 8", "shuffle"),
        ] {
            let mut session = Session::new(GAMES, Config { look, ..Config::default() });
            dispatch::run(&mut session, &format!("new {game} seed=1"), None).unwrap();
            let (scene, first) = (look.scene(), cells(&session.board()));
            assert!(!first.is_empty());
            for line in moves.split('|') {
                dispatch::run(&mut session, line, None).unwrap();
                let (board, context) = (session.board(), format!("{game}: {line} in {look:?}"));
                assert!(look.height(&board) + 4 <= scene.rows, "{context}");
                assert!(board.iter().all(|line| line.width() <= scene.columns), "{context}");
                assert!(cells(&board) == first, "{context}");
            }
        }
    }
}

#[test]
fn a_pencilled_sudoku_keeps_its_legend_from_80_columns_up() {
    let sizes = [(1, 1), (30, 10), (60, 24), (80, 24), (80, 40), (120, 24), (120, 40), (200, 60)];
    for game in ["theme=classic", "theme=vacation", "killer theme=food", "jigsaw", "diagonal"] {
        let mut session = Session::new(GAMES, Config::default());
        for line in [&format!("new sudoku {game} seed=1"), "notes auto"] {
            dispatch::run(&mut session, line, None).unwrap();
        }
        for (columns, rows) in sizes {
            session.look = Look { color: true, size: Some((columns, rows)), ..Look::default() };
            let (board, context) = (session.board(), format!("{game} on {columns} x {rows}"));
            if columns >= 80 {
                let places = places(&board).concat();
                assert!((0..9).all(|index| places.contains(&Place::Symbol(index))), "{context}");
                assert!(board.len() + 4 <= rows, "{context}");
                assert!(board.iter().all(|line| line.width() < columns), "{context}");
            }
        }
    }
}
