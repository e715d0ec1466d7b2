//! Positions and boards from other programs, and `copy`. The files are the fuzzer's seeds.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const GIVENS: &str =
    ".7..5326.13...4...5..78.3......368.54..............1..36..754.8..8....7...4......";
const PLAYED: &str =
    "87..5326.13...45..5..78.3.9....368.54.5......6.....1.236..754.8..8....7...4......";
/// With the cells that have only one candidate.
const LONE: &str =
    "879.5326.13...45875..78.3.9....368.54.5......6.....1.236..754.8..8....7...4......";
const SOLUTION: &str =
    "879153264132694587546782319917236845425819736683547192361975428258461973794328651";

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/fuzz/seeds/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The replies to `new GAME file=…` and to the lines after it.
fn opened(sandbox: &Sandbox, name: &str, lines: &str) -> Vec<Value> {
    sandbox.write("file", sample(name));
    sandbox.play_as("ann", &format!("new {} file=file\n{lines}", name.split('/').next().unwrap()))
}

fn view(reply: &Value) -> &Value {
    assert_eq!(reply["ok"], true, "{reply}");
    &reply["game"]["view"]
}

fn rows(grid: &str) -> Vec<&str> {
    (0..81).step_by(9).map(|at| &grid[at..at + 9]).collect()
}

#[test]
fn each_format_gives_its_givens_entries_and_marks() {
    let sandbox = Sandbox::new();
    let with_h2 = |grid: &str| format!("{}8{}", &grid[..16], &grid[17..]);
    let with_a1 = GIVENS.replacen('.', "8", 1);
    for (name, givens, cells, d1) in [
        ("export.opensudoku", GIVENS, PLAYED, json!("19")),
        ("three-grids.txt", GIVENS, PLAYED, json!("19")),
        ("sections.sdk", GIVENS, PLAYED, json!("19")),
        ("packed-link.txt", GIVENS, PLAYED, json!("19")),
        ("library-line.txt", GIVENS, PLAYED, Value::Null),
        ("pencil-marks.txt", LONE, LONE, json!("19")),
        ("candidates-729.txt", LONE, LONE, json!("19")),
        ("progress.sdx", &with_h2(GIVENS), &with_h2(PLAYED), json!("19")),
        ("solo.sav", GIVENS, &with_a1, json!("19")),
        ("moves.ss", GIVENS, &with_a1, json!("19")),
        ("dashes.txt", GIVENS, GIVENS, Value::Null),
        ("link.txt", GIVENS, GIVENS, Value::Null),
        ("solo-id.txt", GIVENS, GIVENS, Value::Null),
    ] {
        let text = sample(&format!("sudoku/{name}"));
        let replies = opened(&sandbox, &format!("sudoku/{name}"), "");
        let found = view(&replies[0]);
        assert_eq!([&found["givens"], &found["cells"]], [givens, cells], "{name}");
        assert_eq!(found["notes"]["D1"], d1, "{name}");
        let solved = sandbox.run(&["sudoku", "solve", "file"], "");
        assert_eq!((solved.out.trim(), &*solved.err), (SOLUTION, ""), "{name}");
        if text.lines().count() == 1 && !text.contains('"') {
            assert_eq!(view(&sandbox.play(&format!("new sudoku puzzle={text}"))[0]), found);
        }
        if !name.ends_with(".sav") {
            let pasted = sandbox.play(&text);
            assert!(pasted.iter().all(|reply| reply["ok"] == true), "{name}: {pasted:?}");
            assert_eq!(view(pasted.last().unwrap()), found, "{name}");
        }
    }
}

#[test]
fn a_brought_position_lasts_until_restart() {
    let sandbox = Sandbox::new();
    let replies = opened(&sandbox, "sudoku/three-grids.txt", "c1 9\nexport saved");
    let (start, id) = (view(&replies[0]), replies[0]["game"]["id"].as_str().unwrap());
    assert_eq!(view(&sandbox.play(&format!("new {id}"))[0]), start);
    assert_eq!(
        view(sandbox.run(&["--json", "saved"], "").replies().last().unwrap()),
        view(&replies[1])
    );
    let later = sandbox.play_as("ann", "resume 1\nundo\nrestart\nundo");
    assert_eq!(
        [view(&later[0]), view(&later[1]), view(&later[3])],
        [view(&replies[1]), start, start]
    );
    assert_eq!(
        (&view(&later[2])["cells"], &view(&later[2])["notes"]),
        (&json!(GIVENS), &json!({}))
    );
}

#[test]
fn only_full_marks_rule_candidates_out() {
    let sandbox = Sandbox::new();
    let first_row = |name, from: &str, to: &str| {
        sandbox.write("file", sample(name).replacen(from, to, 1));
        let marks = sandbox.play("new sudoku file=file\ncopy marks").remove(1)["copy"].take();
        marks.as_str().unwrap().lines().nth(1).unwrap().replace([' ', '|'], "")
    };
    assert_eq!(first_row("sudoku/sections.sdk", "9,19,", "9,1,"), "8791532614");
    assert_eq!(first_row("sudoku/export.opensudoku", "1,9,", "1,"), "87919532614");
}

#[test]
fn a_brought_position_sets_no_record() {
    let has_no_record = |name| {
        let cell = |at: usize| format!("{}{}", char::from(b'a' + at as u8 % 9), at / 9 + 1);
        let blanks = (0..81).filter(|&at| &GIVENS[at..=at] == ".");
        let moves: String =
            blanks.map(|at| format!("{} {}\n", cell(at), &SOLUTION[at..=at])).collect();
        let replies = opened(&Sandbox::new(), name, &format!("{moves}stats sudoku"));
        let stats = replies.last().unwrap();
        assert_eq!(stats["game"]["status"], "won");
        stats["stats"].to_string().contains("\"best_ms\":null")
    };
    assert_eq!(["sudoku/dashes.txt", "sudoku/library-line.txt"].map(has_no_record), [false, true]);
}

#[test]
fn damaged_or_finished_progress_leaves_the_givens() {
    let sandbox = Sandbox::new();
    let sdk = sample("sudoku/sections.sdk");
    sandbox.write("damaged", sdk.replace("87..5326.", "87..5326"));
    sandbox.write("finished", sdk.replace(&rows(PLAYED).join("\n"), &rows(SOLUTION).join("\n")));
    let replies = sandbox.play("new sudoku file=damaged\nnew sudoku file=finished");
    assert!(replies.iter().all(|reply| view(reply)["cells"] == GIVENS));
    assert!(replies[0]["warnings"][0].as_str().unwrap().starts_with("damaged: line 14: This row"));
    assert!(replies[1]["message"].as_str().unwrap().contains("was finished"));
}

#[test]
fn each_form_of_copy_reads_back() {
    let sandbox = Sandbox::new();
    let script = "note a4 9\nb4 4\ncopy\ncopy grid\ncopy marks\ncopy link\ncopy all";
    let replies = opened(&sandbox, "sudoku/three-grids.txt", script);
    let back: Vec<Value> = (replies[3..7].iter())
        .map(|reply| {
            sandbox.write("copied", reply["copy"].as_str().unwrap());
            view(&sandbox.play("new sudoku file=copied")[0]).clone()
        })
        .collect();
    assert_eq!(replies[3]["copy"], PLAYED);
    assert_eq!(replies[3]["warnings"], json!(["Mistakes are left out: B4."]));
    assert_eq!([&back[0]["cells"], &back[1]["cells"], &back[2]["cells"]], [PLAYED, PLAYED, LONE]);
    assert_eq!(back[2]["notes"]["A4"], "27");
    let mut played = view(&replies[6]).clone();
    // The marks under the wrong entry have no place in a link.
    played["notes"].as_object_mut().unwrap().remove("B4");
    assert_eq!(back[3], played);
    assert_eq!(replies[7]["error"], "bad_argument");
    let link = opened(&sandbox, "sudoku/dashes.txt", "copy link").remove(1)["copy"].take();
    assert_eq!(
        link,
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", GIVENS.replace('.', "0"))
    );
}

#[test]
fn a_paste_may_follow_new_and_replaces_any_open_game() {
    let (sandbox, grid) = (Sandbox::new(), rows(GIVENS).join("\n"));
    let (link, id) = (sample("sudoku/link.txt"), sample("sudoku/solo-id.txt"));
    for script in [
        format!("new sudoku {grid}"),
        format!("new sudoku {link}"),
        format!("new {id}"),
        format!("new sudoku puzzle=:0000:x:{GIVENS}:919 914::"),
        format!("new bee seed=1\n{grid}"),
        format!("new mines seed=1\n{}", grid.replace('.', "0 ")),
        format!("new sudoku seed=1\ngiveup\n{}", grid.replace('.', "0").replace("", " ")),
    ] {
        let replies = sandbox.play(&script);
        assert!(replies.iter().all(|reply| reply["ok"] == true), "{script}: {replies:?}");
        assert_eq!(view(replies.last().unwrap())["givens"], GIVENS, "{script}");
    }
    let themed = sandbox.play(&format!("new sudoku {GIVENS} theme=abcdefghi")).remove(0);
    assert!(view(&themed).to_string().contains("\"i\""));
}

#[test]
fn what_is_not_a_whole_paste_is_refused() {
    let sandbox = Sandbox::new();
    let eight = rows(GIVENS)[..8].join("\n");
    let run = sandbox.run(&[], format!("{eight}\nhelp\n{eight}"));
    assert_eq!((run.code, run.err.matches("ended after 8 rows of 9").count()), (Some(1), 2));
    for line in [
        format!("solve {GIVENS}"),
        format!("new sudoku {GIVENS} thme=food"),
        format!("new sudoku puzzle={}", &GIVENS[1..]),
        "2 1 5 2 1 5 2 1 5".into(),
        "https://example.org/puzzles/12".into(),
    ] {
        let replies = sandbox.play(&format!("new sudoku seed=1 mistakes=off\ngiveup\n{line}"));
        assert_eq!((replies.len(), &replies[2]["ok"]), (3, &json!(false)), "{line}");
    }
}

#[test]
fn enter_takes_nine_rows_and_their_corrections() {
    let rows = rows(GIVENS);
    let script = format!(
        "new sudoku enter mistakes=off\n{}\n13...4..\n13...4..1\n.7.......\nback\n.........\n{}\n\
         row 2\n13...42..\n2: {}",
        rows[0],
        rows[2..].join("\n"),
        rows[1]
    );
    let replies = Sandbox::new().play(&script);
    let message = |index: usize| replies[index]["message"].as_str().unwrap();
    assert!(message(0).ends_with("Row 1?") && message(1) == "Row 2?");
    assert_eq!(
        [message(2), message(3)],
        ["This row has 8 cells instead of 9.", "This row has 1 twice."]
    );
    assert!(message(4).starts_with("B1 and B2 both hold 7.") && message(5) == "Row 2?");
    assert!(message(13).contains("3 | 5 . . | 7 8 . | 3 . . |") && message(13).contains("several"));
    assert!(message(14) == "Row 2?" && message(15).contains("G1 and G2 both hold 2"));
    assert_eq!((replies.len(), &view(&replies[16])["givens"]), (17, &json!(GIVENS)));
    assert_eq!(Sandbox::new().play("new sudoku enter file=a")[0]["error"], "bad_argument");
}

#[cfg(unix)]
#[test]
fn a_grid_pasted_in_a_terminal_opens_one_game_wherever_it_lands() {
    let sandbox = Sandbox::new();
    let mut terminal = crate::pty::Terminal::start(&sandbox, "guest>");
    let pasted = |before: &str, text: &str| format!("{before}\x1b[200~{text}\x1b[201~");
    let (grids, save) = (sample("sudoku/three-grids.txt"), sample("sudoku/solo.sav"));
    terminal.enter(&pasted("", &format!("Please help\n{grids}c1 9")), "(save 1)");
    terminal.enter(&pasted("new sudoku ", &grids), "(save 2)");
    terminal.enter("new sudoku", "Level [1]");
    terminal.enter(&pasted("", &grids), "(save 3)");
    terminal.enter(&pasted("", &save), "(save 4)");
    terminal.enter("new sudoku enter", "Row 1:");
    terminal.enter("123", "3 cells");
    terminal.enter(&pasted("", &sample("sudoku/dashes.txt")), "(save 5)");
    assert_eq!(terminal.leave("quit\r"), Some(0));
    let saves =
        sandbox.play_as("guest", "resume 1\nresume 2\nresume 3\nresume 4\nresume 5\nresume 6");
    assert!(saves[..5].iter().all(|save| view(save)["givens"] == GIVENS));
    assert_eq!([&view(&saves[1])["cells"], &view(&saves[2])["cells"]], [PLAYED; 2]);
    assert_eq!((&saves[0]["game"]["moves"], &saves[5]["ok"]), (&json!(1), &json!(false)));
}

#[test]
fn minesweeper_reads_a_replay_hexadecimal_and_a_save() {
    let sandbox = Sandbox::new();
    let id = |line: &str| sandbox.play(line).remove(0)["game"]["id"].take();
    let of_file = |name| opened(&sandbox, name, "").remove(0)["game"]["id"].take();
    let board = id("new mines layout=*..../...../...*.");
    assert!(board.is_string());
    assert_eq!(["mines/board.rawvf", "mines/mbf-hex.txt"].map(of_file), [board.clone(), board]);
    let empty = "/.........";
    let layout = format!("*........{empty}/.*.......{}", empty.repeat(6));
    assert_eq!(of_file("mines/mines.sav"), id(&format!("new mines layout={layout} start=I0")));
    assert_eq!(id("new mines 3:1,1,u808"), id("new mines layout=*../.../..* start=B1"));
    assert_eq!(id("new mines https://example.org/?b=0302&m=60"), id("new mines layout=..*/*.."));
}

#[test]
fn a_dictionary_gives_its_forms_once_its_affixes_lie_beside_it() {
    let sandbox = Sandbox::new();
    sandbox.write("en.dic", sample("bee/hunspell.dic"));
    let solve = || sandbox.run(&["bee", "solve", "EACLNOSW", "--words", "en.dic"], "");
    assert_eq!(solve().out, "ALLOWANCE\nALONE\nCLEAN\nLACE\nOCEAN\n");
    sandbox.write("en.aff", "SFX S Y 1\nSFX S 0 s [^s]\n");
    assert_eq!((solve().out.matches("S\n").count(), &*solve().err), (4, ""));
}

#[test]
fn deduce_takes_colours_that_start_with_a_dash() {
    let run = Sandbox::new()
        .run(&["griddle", "deduce", "MEVAERRSEPUTUSAALAESL", "--YYG.YYYxGY...YGGY.G"], "");
    assert_eq!(run.code, Some(0), "{}", run.err);
}

#[test]
fn q_in_a_script_gives_up_a_typed_puzzle_and_the_script_goes_on() {
    let replies = Sandbox::new().play("new sudoku enter\n53..7....\nq\nnew mines seed=1");
    assert_eq!((&replies[2]["ok"], &replies[3]["game"]["kind"]), (&json!(false), &json!("mines")));
}
