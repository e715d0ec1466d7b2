//! Bytes into lines, and lines into words.

use std::io::{self, BufReader, Read};

use parlor::internals::input::lines::{LINE_LIMIT, Lines, too_long};
use parlor::internals::input::sheet::{cells, filled_cells};
use parlor::internals::input::tatham::{Played, Save};
use parlor::internals::input::tokens::{ascii_digits, nearest, parts, quote, split};

fn read(bytes: &[u8]) -> Vec<String> {
    let lines = Lines::new(BufReader::with_capacity(5, bytes));
    lines.map(|(_, line)| line.unwrap_or_else(|refusal| refusal.code.name().into())).collect()
}

#[test]
fn every_encoding_and_line_ending_gives_the_same_lines() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = format!("one{ending}{ending}zwölf 🚀{ending}last");
        let marked = format!("\u{feff}{text}");
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
            assert_eq!(read(bytes), ["one", "", "zwölf 🚀", "last"]);
        }
    }
}

#[test]
fn a_line_is_given_without_a_look_at_what_follows() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("a bot would wait for ever");
        }
    }
    let sent: [(&[u8], _); 4] =
        [(b"\n", ""), (b"?\n", "?"), (b"?\r", "?"), (b"\xff\xfe?\0\n\0", "?")];
    for (bytes, line) in sent {
        let first = Lines::new(BufReader::new(bytes.chain(Silent))).next();
        assert_eq!(first, Some((1, Ok(line.into()))));
    }
}

#[test]
fn a_bad_line_spoils_only_itself() {
    assert_eq!(read(b"a\n\xff\nb\n"), ["a", "bad_argument", "b"]);
    assert_eq!(read(b"a\0\nb"), ["bad_argument", "b"]);
    let longest = "x".repeat(LINE_LIMIT);
    let text = format!("{longest}\r\n{longest}x\r\n{longest}{longest}\r\nb");
    assert_eq!(read(text.as_bytes()), [&longest, "limit", "limit", "b"]);
}

#[test]
fn the_pieces_of_a_long_line_add_up_to_it() {
    let long = "0123456789".repeat(LINE_LIMIT / 2);
    let text = format!("\u{feff}{long}\r\nb");
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &wide] {
        let (mut lines, mut found) = (Lines::new(bytes), [const { String::new() }; 2]);
        while let Some((number, piece)) = lines.next_piece() {
            assert!(piece.as_ref().unwrap().len() <= 2 * LINE_LIMIT);
            found[number - 1] += &piece.unwrap();
        }
        assert_eq!(found, [&long, "b"]);
    }
}

#[test]
fn an_endless_line_is_refused_once_and_ends_the_input() {
    let lines: Vec<_> = Lines::new(BufReader::new(b"a\n".chain(io::repeat(b'x')))).collect();
    assert_eq!(lines, [(1, Ok("a".into())), (2, Err(too_long()))]);
}

#[test]
fn quotes_open_only_at_the_start_of_a_word_or_a_value() {
    let words = split(r#" new file="a b.txt" O'Neil 'x y' 'z a"b C:\d "#).unwrap();
    assert_eq!(words, ["new", "file=a b.txt", "O'Neil", "x y", "'z", "a\"b", r"C:\d"]);
    assert!(split("say \"open").is_err());
}

#[test]
fn a_quoted_word_splits_back() {
    for word in ["", "a b", "\"", "''", "a=\"b", "x;", "\"\"x\"", "plain"] {
        assert_eq!(split(&quote(word)).unwrap(), [word]);
    }
}

#[test]
fn a_semicolon_parts_a_line_unless_it_is_in_quotes() {
    assert_eq!(parts("f a1;b2 ; ;"), ["f a1", "b2 "]);
    assert_eq!(parts(r#"a ";"; b 'x;y';c=";";d"#), [r#"a ";""#, " b 'x;y'", r#"c=";""#, "d"]);
    assert_eq!(parts("O'Neil; it's"), ["O'Neil", " it's"]);
}

#[test]
fn digits_of_any_script_are_digits() {
    assert_eq!(ascii_digits("e٧ ３ ०९ 𝟘𝟡 ½ é"), "e7 3 09 09 ½ é");
}

#[test]
fn only_near_names_are_suggested() {
    assert_eq!(nearest("revael", ["redo", "reveal"]), Some("reveal"));
    assert_eq!(nearest("inter", ["intermediate"]), Some("intermediate"));
    assert_eq!(nearest("chess", ["mines", "bee"]), None);
}

#[test]
fn every_dialect_gives_the_same_cells() {
    for row in ["a,b c", "a;b c;;", "a\tb c\t", "\"a\",\"b c\",\"\"", ",a , \"b c\" "] {
        assert_eq!(filled_cells(row), ["a", "b c"], "{row}");
    }
    assert_eq!(cells("\"a;b\",,c"), ["a;b", "", "c"]);
    assert!(filled_cells(" ;; ").is_empty());
}

#[test]
fn a_save_gives_its_current_id_and_the_steps_that_were_not_undone() {
    let text = "GAME    :4:Solo\nPARAMS  :3:2x2\nCPARAMS :3:3x3\nDESC    :3:a:b\n\
                STATEPOS:1:3\nRESTART :3:a:b\nMOVE    :1:M\nMOVE    :6:R0,0,1";
    let mut save = Save::of("Solo");
    let steps: Vec<_> = text.lines().filter_map(|line| save.read(line).unwrap()).collect();
    assert_eq!(steps, [Played::Restart, Played::Move("M")]);
    assert_eq!(save.id().unwrap(), "3x3:a:b");
}

#[test]
fn another_game_and_a_cut_record_are_refused() {
    let refusal = |line| Save::of("Solo").read(line).unwrap_err().message;
    assert_eq!(refusal("GAME    :5:Mines"), "This is a save of Mines, not of Solo.");
    assert_eq!(refusal("DESC    :9:abc"), "DESC should have 9 characters, and has 3.");
}
