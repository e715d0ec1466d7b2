//! The live board, on the screen of a terminal emulator.

use crate::pty::Terminal;
use crate::sandbox::{Sandbox, signal};

const MINES: &str = "new mines intermediate seed=1 start=H8";
const SUDOKU: &str = "new sudoku hard seed=5";
/// Stands for reverse video.
const AIMED: vt100::Color = vt100::Color::Rgb(255, 255, 255);
const GUIDE: vt100::Color = vt100::Color::Idx(147);
const WRONG: vt100::Color = vt100::Color::Idx(131);

fn playing(sandbox: &Sandbox, game: &str) -> Terminal {
    let mut terminal = Terminal::start(sandbox, "guest>");
    terminal.enter(game, "(save ");
    terminal
}

fn paper(terminal: &Terminal, row: u16, column: u16) -> vt100::Color {
    let cell = terminal.screen().cell(row, column).unwrap();
    // A tile is drawn in blocks, and lit by giving those the colour of plain text.
    match (cell.contents().starts_with(['▇', '█']), cell.fgcolor()) {
        (true, vt100::Color::Default) => AIMED,
        (true, color) => color,
        _ if cell.inverse() => AIMED,
        _ => cell.bgcolor(),
    }
}

fn with_background(terminal: &Terminal, color: vt100::Color) -> Vec<(u16, u16)> {
    let (rows, columns) = terminal.screen().size();
    let all = (0..rows.get()).flat_map(|row| (0..columns.get()).map(move |column| (row, column)));
    all.filter(|&(row, column)| paper(terminal, row, column) == color).collect()
}

fn lights(terminal: &Terminal, (row, column): (u16, u16)) -> bool {
    paper(terminal, row, column) == AIMED
}

/// Plays one more move, and checks that its aim shows and that it takes the last board's place.
fn assert_still_live(terminal: &mut Terminal) {
    terminal.type_until("\x15!", "> !");
    terminal.type_until("\x15", ">");
    let place = terminal.locate("p1");
    let look = |terminal: &Terminal| terminal.screen().cell(place.0, place.1).cloned();
    let (boards, hidden) = (terminal.history().matches("Mines left").count(), look(terminal));
    terminal.type_until("f p1", "> f p1");
    assert!(lights(terminal, place), "{}", terminal.text());
    terminal.enter("", "Mines left");
    assert_eq!(terminal.history().matches("Mines left").count(), boards, "{}", terminal.history());
    assert!(look(terminal) != hidden && !lights(terminal, place));
}

#[test]
fn each_board_replaces_the_last_and_what_came_before_stays() {
    let sandbox = Sandbox::new();
    let mut terminal = playing(&sandbox, MINES);
    for line in ["f a0", "oops", "", "hint", "read a0", "undo", "show", "# note"] {
        terminal.enter(line, "");
    }
    terminal.type_until("a1\x03", "guest:mines>");
    assert_still_live(&mut terminal);
    let history = terminal.history();
    assert_eq!(history.matches("Mines left").count(), 1, "{history}");
    assert!(
        history.starts_with("parlor: ") && history.contains(&format!("> {MINES}\nMinesweeper")),
        "{history}"
    );
    assert!(!terminal.screen().alternate_screen());
}

#[test]
fn what_the_shell_prints_is_never_erased() {
    let sandbox = Sandbox::new();
    let mut terminal = playing(&sandbox, "new mines seed=1");
    terminal.enter("id", "mines-");
    terminal.enter("e4\rundo", "Took back");
    let history = terminal.history();
    assert!(
        history.contains("> id\nmines-") && history.matches("Mines left").count() == 1,
        "{history}"
    );
}

#[test]
fn typed_cells_light_up_with_guides_along_the_last() {
    let sandbox = Sandbox::new();
    let mut terminal = playing(&sandbox, MINES);
    let [a0, b0, p1, a2] = ["a0", "b0", "p1", "a2"].map(|name| terminal.locate(name));
    let before = terminal.screen().rows_formatted(0, 80).nth(a0.0.into());
    terminal.type_until("f a0-b0; p1", "p1");
    assert_eq!([a0, b0, p1, a2].map(|place| lights(&terminal, place)), [true, true, true, false]);
    assert!(with_background(&terminal, GUIDE).iter().any(|place| place.1 == p1.1));
    terminal.type_until("\x15", "guest:mines>");
    assert!([AIMED, GUIDE].iter().all(|&color| with_background(&terminal, color).is_empty()));
    assert_eq!(terminal.screen().rows_formatted(0, 80).nth(a0.0.into()), before);
}

#[test]
fn an_aim_shows_without_colour_and_is_the_same_on_a_mine() {
    let lit = |layout: &str| {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::start_with(&sandbox, &[], &[("NO_COLOR", "1")], "guest>");
        terminal.enter(&format!("new mines layout={layout}"), "Mines left");
        let place = terminal.locate("a0");
        terminal.type_until("a0", "a0");
        assert!(lights(&terminal, place) && !terminal.since(0).contains("8;5;"));
        terminal.screen().rows_formatted(0, 80).nth(place.0.into())
    };
    assert_eq!(lit(".../*.."), lit("*../..."));
}

#[test]
fn shift_and_an_arrow_move_the_cell_from_the_last_move() {
    let [up, down, right, left] = ['A', 'B', 'C', 'D'].map(|key| format!("\x1b[1;2{key}"));
    let sandbox = Sandbox::new();
    let mut terminal = playing(&sandbox, MINES);
    terminal.enter("f a0", "Mines left");
    let b2 = terminal.locate("b2");
    terminal.type_until(&format!("{right}{up}{up}"), "> B2");
    assert!(lights(&terminal, b2));
    terminal.type_until(&format!("-{right}{down}"), "> B2-C1");
    terminal.type_until(&format!("\x15f{right}{left}{left}{up}"), "> f A1");
    terminal.enter(&format!("\x15{SUDOKU}"), "Sudoku");
    terminal.type_until(&format!("c5 3{right}"), "> D5 3");
    terminal.enter("\x15new griddle seed=1", "Griddle");
    terminal.type_until(&format!("b{down} {right}"), "> l m");
}

#[test]
fn a_letter_outside_the_hive_shows_as_wrong_at_once() {
    let sandbox = Sandbox::new();
    let mut terminal = playing(&sandbox, "new bee letters=EACLNOW");
    terminal.type_until("oxen", "oxen");
    let (row, column) =
        (terminal.screen().cursor_position().0, terminal.cursor_line().len() as u16);
    assert_eq!(with_background(&terminal, WRONG), [(row, column - 3)]);
    terminal.type_until("\x15_hint", "> _hint");
    assert!(with_background(&terminal, WRONG).is_empty());
}

#[test]
fn it_survives_completions_a_wrapped_line_a_paste_and_a_cleared_screen() {
    let sandbox = Sandbox::new();
    let mut terminal = playing(&sandbox, MINES);
    terminal.type_until("re\t", "> re");
    assert!(terminal.text().contains("restart  resume"));
    // The second line just fills its row.
    for cells in [" a0".repeat(40), " a1".repeat(22)] {
        terminal.enter(&format!("\x15f{cells}"), "Mines left");
    }
    terminal.enter("\x1b[200~f a2\noops\nf a3\x1b[201~", "Mines left: 36");
    assert!(terminal.text().contains("\"oops\" is not a command"), "{}", terminal.text());
    let history = terminal.history();
    assert!(
        history.matches("Mines left").count() == 1 && history.contains("(save 1)"),
        "{history}"
    );
    terminal.type_until("\x0cx", "> x");
    assert_still_live(&mut terminal);
}

#[test]
fn it_survives_a_resize_and_a_suspension() {
    let sandbox = Sandbox::new();
    let mut terminal = playing(&sandbox, MINES);
    let drawn = terminal.printed.len();
    terminal.resize(100, 40);
    terminal
        .wait("the board, at once", |it| it.since(drawn).contains("Mines left") && it.is_at_rest());
    terminal.enter("f a0", "Mines left");
    assert_eq!(terminal.history().matches("Mines left").count(), 1);

    let drawn = terminal.printed.len();
    signal("CONT", terminal.child.id());
    terminal
        .wait("the board again", |it| it.since(drawn).contains("Mines left") && it.is_at_rest());
    terminal.enter("f a1", "Mines left");
    assert_eq!(terminal.history().matches("Mines left").count(), 2);
    assert_still_live(&mut terminal);
}

#[test]
fn a_hint_names_a_number_as_the_board_draws_it() {
    let sandbox = Sandbox::new();
    let mut terminal = playing(&sandbox, "new mines hard seed=4 start=H8");
    terminal.enter("hint", "The 1 at ");
    let piped = sandbox.run(&[], "new mines hard seed=4 start=H8\nhint").out;
    assert!(piped.contains("The 1m at "), "{piped}");
}

#[test]
fn the_window_on_a_large_board_follows_the_aim() {
    let sandbox = Sandbox::new();
    let mut terminal = playing(&sandbox, "new mines size=60x60 mines=99 seed=1");
    let place = terminal.locate("b1");
    terminal.type_until("b1", "b1");
    assert!(lights(&terminal, place), "{}", terminal.text());
}

#[test]
fn every_preset_fits_with_its_names_and_a_hint() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "guest>");
    let mines = ["beginner", "intermediate", "advanced", "easy", "medium", "hard", "bonanza"];
    let others = ["sudoku", "sudoku theme=food", "griddle", "griddle deluxe", "bee 8"];
    let mines = mines.map(|preset| format!("mines {preset} start=E4"));
    for game in mines.iter().map(String::as_str).chain(others) {
        terminal.enter(&format!("_new {game} seed=2"), "(save ");
        terminal.enter("_hint", "");
        terminal.enter("_show", "");
        let history = terminal.history();
        let (_, board) = history.rsplit_once("(save ").unwrap();
        let board = board.split_once('\n').unwrap().1;
        assert!(terminal.text().ends_with(board) && !board.contains("_hint"), "{history}");
        assert!(board.lines().count() <= 24 && !board.contains("window"), "{board}");
    }
}

#[test]
fn a_long_reply_leaves_the_board_and_its_own_start_on_the_screen() {
    let sandbox = Sandbox::new();
    let words = sandbox.run(&["bee", "solve", "EACLNOW", "--all"], "").out.replace('\n', " ");
    for (setup, line, is_shown) in [
        ("new mines hard seed=4\rh8", "auto", "Mines left"),
        ("new sudoku killer seed=1\rnotes auto", "cage e5", "E5 make"),
        ("new mines advanced seed=4 start=P8\rf a0\rgiveup", "review", "Mines left"),
        ("new bee letters=EACLNOW", &words, "points"),
        ("new mines advanced seed=4", "help", "> help"),
    ] {
        let mut terminal = Terminal::start(&sandbox, "guest>");
        terminal.enter(setup, "");
        terminal.redraw("\x0c");
        let scrolled = |terminal: &mut Terminal| terminal.history().len() - terminal.text().len();
        let before = scrolled(&mut terminal);
        terminal.enter(line, "");
        assert!(
            terminal.text().contains(is_shown) && scrolled(&mut terminal) == before,
            "{}",
            terminal.text()
        );
    }
}

#[test]
fn marks_have_fixed_places_on_a_tall_terminal() {
    let sandbox = Sandbox::new();
    let mut terminal = playing(&sandbox, SUDOKU);
    terminal.resize(120, 40);
    terminal.wait_for("┏━╸");
    terminal.enter("note b1 3 5 7", "to go");
    let (row, column) = terminal.locate("b1");
    let rows = terminal.screen().rows(column - 2, 5).skip(usize::from(row) - 1).take(3);
    assert_eq!(rows.collect::<Vec<_>>(), ["    3", "  5  ", "7    "], "{}", terminal.text());
}

#[test]
fn lines_are_only_added_when_live_is_off_spoken_or_dumb() {
    let none: &[(&str, &str)] = &[];
    for (args, variables, first) in [
        (&[][..], none, "settings live off"),
        (&["--spoken"], none, "settings live on"),
        (&[], &[("TERM", "dumb")], "settings live on"),
    ] {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::start_with(&sandbox, args, variables, "guest>");
        terminal.enter(first, "live is");
        for line in ["new mines seed=1", "f a0", "f a1"] {
            terminal.enter(line, "Mines left");
        }
        assert_eq!(terminal.history().matches("Mines left").count(), 3);
    }
}

#[test]
fn a_step_strikes_candidates_out_and_letters_its_chain() {
    let sandbox = Sandbox::new();
    let mut terminal = playing(&sandbox, "practice xy-chain seed=1");
    terminal.enter("step", "To play it");
    let text = terminal.text();
    for cell in [" 79a", " 37b", " 34c", " 49d", " 23×9"] {
        assert!(text.contains(cell), "{cell}: {text}");
    }
}

#[test]
fn a_bee_shows_every_find_beside_its_hive() {
    for game in ["new bee 7 seed=3", "new bee 8 seed=3"] {
        let sandbox = Sandbox::new();
        let ended = Sandbox::new().play(&format!("{game}\n_giveup")).remove(1);
        let answers = ended["game"]["solution"].as_array().unwrap();
        let words: Vec<&str> =
            answers[1..].iter().map(|it| it.as_str().unwrap()).take(70).collect();
        let mut terminal = playing(&sandbox, game);
        terminal.enter(&format!("guess {}\r_show", words.join(" ")), "more to");
        let text = terminal.text();
        let shown: Vec<&str> = text.split(|it: char| !it.is_alphabetic()).collect();
        assert!(words.iter().all(|word| shown.contains(word)), "{text}");
    }
}

#[test]
fn a_players_first_game_of_a_kind_starts_with_its_rules() {
    let sandbox = Sandbox::new();
    let mut terminal = playing(&sandbox, "new mines beginner");
    assert!(terminal.text().contains("hides no mine"));
    terminal.enter("e4\rnew mines beginner", "Type cells to open");
    terminal.enter("new griddle classic", "Swap two letters at a time");
}

#[test]
fn a_step_keeps_the_marks_and_the_columns_of_a_plain_pencilled_board() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start_with(&sandbox, &[], &[("TERM", "dumb")], "guest>");
    terminal.enter("new sudoku easy seed=1", "(save ");
    let row_of = |terminal: &Terminal| {
        let rows = terminal.screen().rows(0, 80);
        let row = rows.filter(|row| row.starts_with("5 |")).last().unwrap();
        row.replace(['*', '?'], " ")
    };
    terminal.enter("notes auto", "to go");
    let before = row_of(&terminal);
    terminal.enter("step", "To play it");
    assert_eq!(row_of(&terminal), before);
}
