//! The grammar, as a table.

use parlor::internals::games::GAMES;
use parlor::internals::shell::commands::all::COMMANDS;
use parlor::internals::shell::parser::grammar::{Parsed, Parser};
use parlor::internals::shell::session::COSTLY;
use parlor::internals::shell::{Config, Session, dispatch};

const MINES: &str = "new mines advanced seed=1";
const SUDOKU: &str = "new sudoku seed=1";
const BEE: &str = "new bee letters=EACLNOW";
const BEE_OF_SHARE: &str = "new bee letters=EHARSTG";
const BEE_OF_GUESS: &str = "new bee letters=EGUSTRA";

/// What a line is taken for after `setup`.
fn meaning(setup: &str, line: &str) -> String {
    let mut session = Session::new(GAMES, Config::default());
    dispatch::run(&mut session, setup, None).unwrap();
    let call = |name: &str, words: &[String]| format!("{name}({})", words.join(" "));
    match (Parser { session: &session, commands: COMMANDS }).parse(line) {
        Ok(Parsed::Nothing) => "nothing".into(),
        Ok(Parsed::Paste) => "paste".into(),
        Ok(Parsed::Command(command, args)) => format!("shell {}", call(command.verb.name, &args)),
        Ok(Parsed::Question(it)) => format!("ask {}", call(it.verb.name, &it.words)),
        Ok(Parsed::Moves(parts)) => {
            let calls = parts.iter().map(|part| call(part.call.verb.name, &part.call.words));
            calls.collect::<Vec<_>>().join(" ")
        }
        Err(refusal) => refusal.code.name().into(),
    }
}

#[test]
fn a_line_has_one_meaning() {
    for (setup, line, expected) in [
        ("", ";", "nothing"),
        ("", "_NEW mines", "shell new(mines)"),
        ("", "play sudoku hard", "shell new(sudoku hard)"),
        ("", "sudoku hard", "shell new(sudoku hard)"),
        ("", "?", "shell help()"),
        ("", "q", "shell quit()"),
        ("", "login ann;", "shell login(ann)"),
        ("", "login 'a;b'", "shell login(a;b)"),
        ("", "new;mines", "bad_argument"),
        ("", "flag a1", "no_game"),
        ("", "saves 3", "bad_argument"),
        ("", "53..7....", "paste"),
        ("", r#"#@G?@"b[AMn0V5]i4$I<Q:EX7Nc^D"/p)"#, "paste"),
        (MINES, "q", "shell quit()"),
        (MINES, "q 7", "reveal(q 7)"),
        (MINES, "f g2 c2; h2", "flag(g2 c2) reveal(h2)"),
        (MINES, "f;g2", "bad_argument"),
        (MINES, "a2; a2; zz", "unknown_command"),
        (MINES, "a2; a99", "bad_argument"),
        (MINES, "a2; undo", "bad_argument"),
        (MINES, "a2; hint", "bad_argument"),
        (MINES, "odds e4", "ask odds(e4)"),
        (MINES, "x10 x11 x12", "reveal(x10 x11 x12)"),
        (SUDOKU, "5 7 3", "place(5 7 3)"),
        (SUDOKU, "notes", "ask notes()"),
        (SUDOKU, "notes auto", "notes auto()"),
        (SUDOKU, "theme space; e7 rocket", "theme(space) place(e7 rocket)"),
        (SUDOKU, "e7 rocket; theme space", "bad_argument"),
        (SUDOKU, "5 3 . | . 7 . | . . .", "paste"),
        (BEE, "ocean, lane", "guess(ocean, lane)"),
        (BEE, "shuffle", "shuffle()"),
        (BEE, "stats", "shell stats()"),
        (BEE, "rules", "shell rules()"),
        (BEE, "undo", "guess(undo)"),
        (BEE, "hint", "guess(hint)"),
        (BEE, "bee", "guess(bee)"),
        (BEE, "_hint", "ask hint()"),
        (BEE, "clue ca", "ask clue(ca)"),
        (BEE, "define ocean", "shell define(ocean)"),
        (BEE, "53..7....", "paste"),
        (BEE_OF_SHARE, "share", "guess(share)"),
        (BEE_OF_SHARE, "share hare", "guess(share hare)"),
        (BEE_OF_SHARE, "_share", "shell share()"),
        (BEE_OF_GUESS, "guess", "guess(guess)"),
        (BEE_OF_GUESS, "guess GUEST", "guess(GUEST)"),
    ] {
        assert_eq!(meaning(setup, line), expected, "{line:?} after {setup:?}");
    }
}

#[test]
fn the_costly_commands_exist() {
    assert!(COSTLY.iter().all(|name| COMMANDS.iter().any(|command| command.verb.name == *name)));
}
