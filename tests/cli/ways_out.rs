//! Starting, pausing and leaving: what the terminal shows, and the state that it is left in.

use crate::pty::Terminal;
use crate::sandbox::{BINARY, Sandbox, signal};

const MINES: &str = "new mines seed=1";

#[test]
fn every_way_out_gives_the_terminal_back() {
    for way in ["quit\r", "q\r", "\x04", "\x1c", "QUIT", "TERM", "HUP", "USR1"] {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::start(&sandbox, "guest>");
        terminal.enter(MINES, "");
        assert!(terminal.reports_mouse() && !terminal.is_cooked());
        if way.starts_with(char::is_uppercase) {
            signal(way, terminal.child.id());
        } else {
            terminal.press(way);
        }
        terminal.wait(way, |it| !it.reports_mouse() && !it.screen().bracketed_paste());
        terminal.leave("");
        assert!(terminal.is_cooked(), "{way:?}");
    }
}

/// The shell as a job of `sh`, which can stop it and bring it back.
fn started_from_sh(sandbox: &Sandbox) -> Terminal {
    let mut terminal =
        Terminal::start_program(sandbox, "/bin/sh", &["-i"], &[("PS1", "sh>")], "sh>");
    terminal.type_until(&format!("{BINARY}\r"), "guest>");
    terminal
}

#[test]
fn ctrl_z_hides_the_board_and_gives_the_terminal_back_until_fg() {
    let sandbox = Sandbox::new();
    let mut terminal = started_from_sh(&sandbox);
    terminal.type_until(&format!("{MINES}\r"), "guest:mines>");
    terminal.wait_for("Mines left");
    terminal.type_until("\x1a", "sh>");
    assert!(
        !terminal.reports_mouse() && !terminal.history().contains("Mines left"),
        "{}",
        terminal.text()
    );
    terminal.type_until("fg\r", "guest:mines>");
    terminal.enter("f a0", "Mines left: 9");
    assert!(terminal.reports_mouse() && !terminal.is_cooked());
}

#[test]
fn a_resize_during_ctrl_z_is_followed_after_fg() {
    let sandbox = Sandbox::new();
    let mut terminal = started_from_sh(&sandbox);
    terminal.type_until("new sudoku seed=1\r", "guest:sudoku>");
    terminal.type_until("\x1a", "sh>");
    terminal.resize(120, 40);
    terminal.type_until("fg\r", "guest:sudoku>");
    terminal.enter("show", "to go");
    assert!(terminal.locate("a9").0 - terminal.locate("a1").0 > 24, "{}", terminal.text());
}

#[test]
fn pause_hides_the_board_until_the_next_line() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "guest>");
    terminal.enter(MINES, "Mines left");
    terminal.enter("pause", "Paused");
    assert!(!terminal.history().contains("Mines left"), "{}", terminal.history());
    terminal.enter("", "Mines left");
}

#[test]
fn with_several_players_the_shell_asks_who_is_playing() {
    let sandbox = Sandbox::new();
    sandbox.play_as("ann", &format!("{MINES}\ne4"));
    drop(Terminal::start(&sandbox, "ann>"));
    sandbox.play_as("bob", "");
    for (answer, prompt) in
        [("", "ann>"), ("bob", "bob>"), ("", "bob>"), ("2", "ann>"), ("guest", "guest>")]
    {
        let mut terminal = Terminal::start(&sandbox, "]:");
        assert!(
            terminal.cursor_line().starts_with("Who is playing?")
                && !terminal.text().contains("resume")
        );
        terminal.enter("resume", "There is no player");
        terminal.enter(answer, "");
        assert_eq!(terminal.cursor_line(), prompt);
    }
}

#[test]
fn deleting_an_unfinished_daily_asks_first() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "guest>");
    terminal.enter("daily sudoku\rnotes auto", "");
    for (answer, reply) in [("", "Kept save 1"), ("yes", "Deleted save 1")] {
        terminal.enter("delete 1", "streak");
        terminal.enter(answer, reply);
    }
}

#[test]
fn ctrl_c_stops_long_work_and_drops_what_was_typed_ahead() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "guest>");
    terminal.enter(MINES, "");
    // The move waits for this lock for much longer than the test needs.
    let database = rusqlite::Connection::open(sandbox.path("parlor.db")).unwrap();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    terminal.type_until("f a0", "> f a0");
    terminal.press("\rf b0\r\x03");
    terminal.wait_for("is locked");
    drop(database);
    terminal.press("f c0\rlog\r");
    terminal.wait_for("1. flag C0");
}
