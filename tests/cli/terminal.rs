//! The shell as a person meets it.

use crate::pty::Terminal;
use crate::sandbox::Sandbox;

const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";
const CTRL_U: &str = "\x15";
const UP: &str = "\x1b[A";

fn moves(sandbox: &Sandbox, player: &str) -> serde_json::Value {
    sandbox.play_as(player, "resume 1\n_log").remove(1)["log"].take()
}

#[test]
fn a_newcomer_takes_the_menus_moves_quits_and_resumes() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "guest>");
    assert!(terminal.text().contains("Minesweeper, Sudoku, Spelling Bee and Griddle"));
    terminal.enter("new", "Game [1]");
    terminal.enter("9", "not on the menu");
    terminal.enter("1", "Level [1]");
    terminal.enter("", "beginner");
    terminal.enter("flag c 3", "F");
    assert_eq!(terminal.cursor_line(), "guest:mines>");
    assert_eq!(terminal.leave("quit\r"), Some(0));

    let mut terminal = Terminal::start(&sandbox, "guest>");
    assert!(terminal.text().contains("Press Enter to resume Minesweeper (beginner, 1 move)"));
    terminal.enter("", "Resumed after 1 move");
    terminal.type_until(&UP.repeat(3), "flag c 3");
    assert_eq!(terminal.leave(&format!("{CTRL_U}{CTRL_D}")), Some(0));
}

#[test]
fn the_menu_of_a_variant_says_whose_levels_it_lists() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "guest>");
    terminal.enter("new sudoku", "Level [1]");
    terminal.enter("killer", "Level of the killer [1]");
    terminal.enter("2", "Theme [1]");
    terminal.enter("", "killer medium");
}

#[test]
fn the_theme_menu_shows_symbols_and_takes_a_custom_theme() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "guest>");
    terminal.enter("new sudoku", "Level [1]");
    terminal.enter("medium", "Theme [1]");
    assert!(terminal.text().contains('🚀') && terminal.text().contains("5  Custom"));
    terminal.enter("5", "Theme:");
    terminal.enter("abc", "nine");
    terminal.enter("abcdefghi", "medium");
    assert_eq!(sandbox.play_as("guest", "resume")[0]["game"]["view"]["symbols"][8], "i");
}

#[test]
fn ctrl_c_leaves_a_menu_and_ctrl_d_leaves_the_shell() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "guest>");
    terminal.enter("new", "Game [1]");
    terminal.type_until(CTRL_C, "guest>");
    terminal.enter("new sudoku", "Level [1]");
    assert_eq!(terminal.leave(CTRL_D), Some(0));

    let mut terminal = Terminal::start(&sandbox, "guest>");
    terminal.enter("register ann", "New password");
    assert_eq!(terminal.leave(CTRL_D), Some(0));
    let replies = sandbox.play_as("guest", "saves\nlogin ann");
    assert_eq!(
        (&replies[0]["saves"], &replies[1]["error"]),
        (&serde_json::json!([]), &"not_found".into())
    );
}

#[test]
fn pasted_lines_and_lines_typed_ahead_all_run() {
    let block = "new mines\rflag a 0\rflag b 0\r\rflag c 0\rlog";
    for keys in [block.to_owned(), format!("\x1b[200~{block}\x1b[201~")] {
        let sandbox = Sandbox::new();
        Terminal::start(&sandbox, "guest>").enter(&keys, "3. flag");
        assert_eq!(moves(&sandbox, "guest").as_array().unwrap().len(), 3);
    }
}

#[test]
fn completion_knows_its_place_in_the_line() {
    let sandbox = Sandbox::new();
    sandbox.write("my words.txt", "lane\n");
    sandbox.play_as("Zoë", "");
    let mut terminal = Terminal::start_with(&sandbox, &["--player", "ann"], &[], "ann>");
    terminal.enter("new sudoku theme=space seed=1", "Sudoku");
    for (keys, line) in [
        ("nud\t", "> nudge"),
        ("new mi\tinter\tgu\tm\t", "> new mines intermediate guess=maybe"),
        ("new sudoku th\tva\t", "> new sudoku theme=vacation"),
        ("new bee words=my\t", "> new bee words=\"my words.txt\""),
        ("note a 1 🚀 tele\t", " telescope"),
        ("a1 roc\t", "> a1 rocket"),
        ("login z\t", "> login Zoë"),
        ("delete \t", "> delete 1"),
        ("settings pal\tb\t", "> settings palette blue-orange"),
    ] {
        terminal.type_until(&format!("{CTRL_U}{keys}"), line);
    }
    terminal.enter(&format!("{CTRL_U}new bee letters=EACLNOW"), "Spelling Bee");
    terminal.type_until("allowa\t!", "> allowa!");
    terminal.type_until(&format!("{CTRL_U}shu\t"), "> shuffle");
}

#[test]
fn a_password_reaches_neither_the_screen_nor_any_file() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "guest>");
    terminal.enter("register ann\ropen-sesame\ropen-sesame", "Welcome, ann");
    assert!(!String::from_utf8_lossy(&terminal.printed).contains("sesame"));
    terminal.enter("login ann open-sesame", "never typed on this line");
    assert_eq!(terminal.leave(CTRL_D), Some(0));

    for term in ["xterm", "dumb"] {
        let mut terminal = Terminal::start_with(&sandbox, &[], &[("TERM", term)], "for ann:");
        assert!(terminal.text().contains("Not ann? Press Enter to play as guest"));
        terminal.enter("open-sesame", "Minesweeper");
        assert_eq!(terminal.cursor_line(), "ann>");
        assert!(!String::from_utf8_lossy(&terminal.printed).contains("sesame"));
    }
    let mut terminal = Terminal::start(&sandbox, "for ann:");
    terminal.enter("open-barley", "Try again");
    terminal.enter(&format!("open-sesame{CTRL_U}"), "playing as guest");
    terminal.type_until("\x19!", "guest> !");
    terminal.enter(&format!("{CTRL_U}open-sesame"), "not a command");
    terminal.enter("\x1b[200~login ann\ropen-sesame\rsaves\x1b[201~", "no saves");
    assert_eq!(terminal.cursor_line(), "ann>");

    for entry in std::fs::read_dir(sandbox.path("")).unwrap() {
        let path = entry.unwrap().path();
        assert!(
            !String::from_utf8_lossy(&std::fs::read(&path).unwrap()).contains("sesame"),
            "{path:?}"
        );
        let mode = std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap());
        assert_eq!(mode & 0o077, 0, "{path:?}");
    }
}

#[test]
fn no_key_shows_a_password_or_brings_the_history_into_it() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "guest>");
    terminal.enter("register ann\ropen-sesame\ropen-sesame", "Welcome, ann");
    terminal.enter("logout", "guest");
    for key in ["\x12", "\x13", UP, "\x10", "\t", "\x1by", "\x1b<"] {
        terminal.enter("login ann", "Password");
        terminal.enter(&format!("{key}open-sesame"), "Hello, ann");
        terminal.enter("logout", "guest");
    }
    assert!(!terminal.since(0).contains("sesame"));
}

#[test]
fn ctrl_c_leaves_a_menu_and_a_password_prompt_on_a_dumb_terminal() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start_with(&sandbox, &[], &[("TERM", "dumb")], "guest>");
    for (line, question) in [("new", "Game [1]"), ("register ann", "New password")] {
        terminal.enter(line, question);
        terminal.type_until(CTRL_C, "guest>");
    }
    terminal.enter("saves", "no saves");
    assert!(terminal.text().contains("guest> saves") && !terminal.since(0).contains('\x1b'));
    assert_eq!(terminal.leave(CTRL_D), Some(0));
}

#[test]
fn the_line_has_the_usual_editing_keys() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "guest>");
    terminal.enter("help undo\rhelp redo\rsaves", "no saves");
    for (keys, line) in [
        ("né🚀\x7f\x7fo", "> no"),
        ("two three\x01one \x05!", "> one two three!"),
        ("one two\x17\x01\x19 \x05!", "> two one !"),
        ("one two\x1bb\x0b2", "> one 2"),
        ("abc\x1b[D\x1b[D\x1b[3~", "> ac"),
        ("own\x1b[A\x1b[A\x1b[B\x1b[B!", "> own!"),
        ("\x12help\x12\x05!", "> help undo!"),
    ] {
        terminal.type_until(&format!("\x05{CTRL_U}{keys}"), line);
    }
}

#[test]
fn each_player_has_a_history_of_their_own() {
    let sandbox = Sandbox::new();
    let start = |name: &str| Terminal::start_with(&sandbox, &["--player", name], &[], ">");
    start("bob").enter("help undo", "Takes back");
    start("ann").enter("help redo", "Plays again");
    start("bob").type_until(UP, "help undo");
}

#[test]
fn help_and_new_games_fit_the_screen() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "guest>");
    let games =
        ["mines beginner", "mines advanced", "sudoku theme=food", "bee 8", "griddle deluxe"];
    for line in games.iter().flat_map(|game| {
        [
            format!("_new {game}"),
            "_help".into(),
            format!("_help {}", game.split(' ').next().unwrap()),
        ]
    }) {
        terminal.type_until("\x0c", ">");
        terminal.enter(&line, "\n");
        assert!((0..24).all(|row| !terminal.screen().row_wrapped(row)), "{}", terminal.text());
        assert!(
            !line.starts_with("_help") || terminal.text().contains("> _help"),
            "{}",
            terminal.text()
        );
    }
}

#[test]
fn a_wide_board_is_shown_through_a_window_that_follows_the_moves() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "guest>");
    terminal.enter("new mines size=200x100 mines=900", "Minesweeper");
    for (line, shows_flag) in [("flag FA 70", true), ("show a 0", false), ("show fa70", true)] {
        terminal.type_until("\x0c", ">");
        terminal.enter(line, "Mines left");
        let text = terminal.text();
        assert_eq!(text.contains('⚑'), shows_flag, "{text}");
        assert!((0..24).all(|row| !terminal.screen().row_wrapped(row)), "{text}");
    }
}

#[test]
fn the_cell_that_changed_is_highlighted() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "guest>");
    terminal.enter("new sudoku seed=1\rc1 9", "to go");
    terminal.type_until("\x0c", ">");
    terminal.enter("b4 3", "to go");
    let cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    let cells = cells.filter_map(|(row, column)| terminal.screen().cell(row, column));
    let marked: String =
        cells.filter(|cell| cell.underline()).map(|cell| cell.contents()).collect();
    assert_eq!(marked.trim(), "3");
}

#[test]
fn replay_steps_forward_and_back() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "guest>");
    terminal.enter("new mines layout=.*..*.\rflag b0\rflag e0\ra0", "Won");
    for (keys, heading) in
        [("replay", "The start"), ("", "Move 1 of 3"), ("2", "Move 2 of 3"), ("b", "Move 1 of 3")]
    {
        terminal.enter(keys, heading);
    }
    terminal.enter("q", "The replay is over");
}

#[test]
fn a_closed_terminal_loses_no_move() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "guest>");
    terminal.enter("new mines beginner\rflag a 0\rlog", "1. flag");
    // Closing a window sends this.
    crate::sandbox::signal("HUP", terminal.child.id());
    terminal.child.wait().unwrap();
    assert!(!sandbox.path("parlor.db.lock").exists());
    assert_eq!(moves(&sandbox, "guest").as_array().unwrap().len(), 1);
}

#[test]
fn a_long_hint_comes_in_pages_that_each_show_the_board() {
    let sandbox = Sandbox::new();
    let mut shell =
        crate::sandbox::Conversation::start(&mut sandbox.command(&["--json", "--player", "guest"]));
    shell.say("new sudoku master seed=1");
    while let reply = shell.say("hint")
        && reply["message"].as_str().unwrap().len() < 900
    {
        let last = reply["hint"]["steps"].as_array().unwrap().last().unwrap();
        shell.say(&format!("place {} {}", last["place"][0]["cell"], last["place"][0]["digit"]));
    }
    let mut terminal = Terminal::start(&sandbox, "guest>");
    terminal.enter("settings clock off\rresume", "Resumed");
    terminal.enter("hint", "Press Enter for the rest");
    while !terminal.text().contains("To play it") {
        let before = terminal.text();
        assert!(before.lines().any(|row| row.trim_start().starts_with('9')), "{before}");
        terminal.press("\r");
        terminal.wait("the next page", |it| it.text() != before && it.is_at_rest());
    }
}

#[test]
fn a_daily_of_a_later_day_opens_only_after_a_yes() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "guest>");
    let status = || sandbox.play_as("guest", "resume 1").remove(0)["game"]["status"].take();
    terminal.enter("daily griddle 2999-01-01", "Open it now?");
    terminal.enter("no", "kept for its day");
    assert!(status().is_null());
    terminal.enter("daily griddle 2999-01-01", "Open it now?");
    terminal.press("yes\r");
    terminal.wait_for("(save 1)");
    assert_eq!(status(), "playing");
}
