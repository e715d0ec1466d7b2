//! Each program's way of saving a game gives the same givens, entries and marks.

use parlor::internals::games::sudoku::formats::file_puzzle::FilePuzzle;
use parlor::internals::games::sudoku::formats::{Reader, one, solo_id};
use parlor::internals::games::sudoku::model::position::{Marks, NO_MARKS, Position, candidates};
use parlor::internals::games::sudoku::model::{CLASSIC, Cell, Digit, Digits, Grid};
use parlor::internals::input::lines::LINE_LIMIT;

use super::each_cell;

const GIVENS: &str =
    ".7..5326.13...4...5..78.3......368.54..............1..36..754.8..8....7...4......";
const PLAYED: &str =
    "87..5326.13...45..5..78.3.9....368.54.5......6.....1.236..754.8..8....7...4......";
const SOLO_ID: &str = "3x3:a7b5_3_2_6a1_3c4c5b7_8a3f3_6_8a5_4n1b3_6b7_5_4a8b8d7c4f";
const D1: Cell = Cell::new(3);

fn givens() -> Grid {
    Grid::parse(GIVENS).unwrap()
}

fn played() -> Grid {
    Grid::parse(PLAYED).unwrap()
}

fn digit(number: u8) -> Digit {
    Digit::from_number(number).unwrap()
}

/// The candidates, with the 9 struck from A4.
fn marks() -> Marks {
    let mut marks = candidates(&CLASSIC, &played());
    marks[Cell::new(27)].remove(digit(9));
    marks
}

/// The marks 1 and 9 in D1, and no others.
fn notes() -> Marks {
    let mut notes = NO_MARKS;
    notes[D1] = Digits::of(digit(1)).with(digit(9));
    notes
}

fn with(marks: &Marks, are_full: bool) -> Position {
    let mut position = Position::with_candidates(givens(), &played(), marks);
    position.progress.as_mut().unwrap().marks_are_full = are_full;
    position
}

fn is_entry(cell: Cell) -> bool {
    givens().is_blank(cell) && !played().is_blank(cell)
}

fn spelt(digits: Digits) -> String {
    digits.iter().map(|digit| digit.to_string()).collect()
}

/// What a grid of pencil marks has in a cell.
fn word(cell: Cell) -> String {
    played().get(cell).map_or_else(|| spelt(marks()[cell]), |digit| digit.to_string())
}

fn rows(between: &str, text: impl Fn(Cell) -> String) -> String {
    Cell::each().map(text).chunks(9).map(|row| row.join(between) + "\n").collect()
}

fn plain(grid: &str) -> String {
    rows("", |cell| grid[cell.index()..][..1].into())
}

fn framed(text: impl Fn(Cell) -> String) -> String {
    let row = |row: &[String]| {
        let boxes: Vec<_> = row.chunks(3).map(|cells| cells.join("  ")).collect();
        format!("| {} |\n", boxes.join(" | "))
    };
    let bands: Vec<String> =
        Cell::each().map(text).chunks(27).map(|band| band.chunks(9).map(row).collect()).collect();
    format!(".----.----.----.\n{}'----'----'----'\n", bands.join(":----+----+----:\n"))
}

fn entries(text: impl AsRef<[u8]>) -> Vec<FilePuzzle> {
    Reader::new(text.as_ref()).collect()
}

fn read(text: impl AsRef<[u8]>) -> Vec<Position> {
    let whole = |entry: FilePuzzle| {
        assert_eq!(entry.damage, None);
        entry.position.unwrap()
    };
    entries(text).into_iter().map(whole).collect()
}

/// What is wrong with the only puzzle of the text, or else with its progress.
fn fault(text: &str) -> String {
    let [mut entry] = entries(text).try_into().unwrap();
    let damage = entry.damage.take();
    entry.then(Ok).err().or(damage.map(|damage| *damage)).unwrap().message
}

#[test]
fn grids_in_a_row_are_one_position_if_pencil_marks_go_on_from_them() {
    let (start, pencil) = (plain(GIVENS), framed(word));
    let three = format!("{start}\n\n{}\n\n{pencil}", plain(PLAYED));
    assert_eq!(read(three.repeat(2)), [with(&marks(), true), with(&marks(), true)]);
    assert_eq!(read(format!("{GIVENS}\n{three}{GIVENS}")).len(), 3);
    let [two] = read(format!("{start}After the singles:\n{pencil}")).try_into().unwrap();
    // C1 has only the 9, which D1 has not lost yet.
    assert_eq!((two.givens, two.marks()[Cell::new(2)]), (givens(), Digits::of(digit(9))));
    assert_eq!(two.cells().get(Cell::new(0)), Some(digit(8)));
    // Without marks, or with those of another puzzle, each grid is a puzzle.
    assert_eq!(read(format!("{start}\n{}", plain(PLAYED))), [givens().into(), played().into()]);
    assert_eq!(read(format!("{}\n{pencil}", start.replace('7', "9"))).len(), 2);
}

#[test]
fn a_lone_digit_among_pencil_marks_is_a_given_except_in_a_save() {
    let mut lone = played();
    Cell::all().filter(|&cell| marks()[cell].is_single()).for_each(|cell| {
        lone.put(cell, marks()[cell].first());
    });
    let expected = Position::with_candidates(lone, &lone, &marks());
    let pointed = |cell: Cell| match cell.index() % 4 {
        0 => format!("*{}", word(cell)),
        1 => format!("#{}a", word(cell)),
        _ => word(cell).replace("69", "6-9"),
    };
    let places = |cell| {
        let place = |digit: Digit| Some(digit.to_string()).filter(|it| word(cell).contains(it));
        Digit::all().map(|digit| place(digit).unwrap_or(".".into())).collect()
    };
    for text in [
        framed(word),
        framed(pointed).replace("\n|", "\nr |"),
        rows("\t", word),
        rows(" ", word).replace('\n', " "),
        each_cell(places),
        each_cell(|cell| places(cell) + " ").replace('.', "0"),
    ] {
        assert_eq!(read(&text), std::slice::from_ref(&expected), "{text}");
    }
    let sdx =
        rows(" ", |cell| if is_entry(cell) { format!("u{}", word(cell)) } else { word(cell) });
    // No other cell lists the lone 8 of H2, so nothing tells it from a given.
    let mut with_h2 = givens();
    with_h2.put(Cell::new(16), digit(8));
    assert_eq!(read(sdx), [Position::with_candidates(with_h2, &played(), &marks())]);
    assert!(fault(&framed(word).replacen("269", "", 1)).starts_with("line 3: This row has 8"));
    assert!(fault(&GIVENS.repeat(9)).contains("A1 has 7 in the place of 2"));
    let slip =
        rows(" ", |cell| if cell == D1 { "19".into() } else { GIVENS[cell.index()..][..1].into() });
    assert!(fault(&format!("\n{slip}")).starts_with("line 2: \"19\" is no cell"));
}

#[test]
fn sections_add_to_their_puzzle_and_unknown_ones_are_skipped() {
    let pencil = |marks: Marks| rows(",", |cell| spelt(marks[cell]));
    let (start, state, colours) = (plain(GIVENS), plain(PLAYED), plain(&"1..".repeat(27)));
    let sdk = |marks| {
        format!(
            "#A me\n[Puzzle]\n{start}[State]\n{state}[PencilMarks]\n{}[Colours]\n{colours}\
             [Undo 1]\n{colours}",
            pencil(marks)
        )
    };
    assert_eq!(read(sdk(marks()) + &sdk(notes())), [with(&marks(), true), with(&notes(), false)]);
    assert_eq!(read(format!("[Easy]\n{start}[Hard ones]\n{GIVENS}")).len(), 2);
    assert!(fault(&sdk(notes()).replace("87..", "88..")).starts_with("line 13: This grid changes"));
    assert!(fault(&sdk(notes()).replace(",19,", ",1x,")).starts_with("line 23: This row of"));
}

#[test]
fn moves_after_a_grid_and_a_library_line_give_entries_and_strikes() {
    let entered = |cell| if is_entry(cell) { "+" } else { "" };
    let grid = each_cell(|cell| format!("{}{}", entered(cell), &PLAYED[cell.index()..][..1]));
    assert_eq!(read(format!(":0000:x:{grid}:::")), [with(&NO_MARKS, false)]);
    assert_eq!(one(&format!(":0100:9:{grid}:941 111:193::")), Ok(with(&marks(), true)));
    assert!(fault(&format!(":0000:x:{grid}:940::")).contains("\"940\" is no candidate"));
    let moves = Cell::all().filter(|&cell| is_entry(cell));
    let moves: String = moves.map(|cell| format!("I{:02}{}\n", cell.index(), word(cell))).collect();
    assert_eq!(
        read(format!("{}\nI021\nI020\nE27009\n{moves}", plain(GIVENS))),
        [with(&marks(), true)]
    );
}

fn opensudoku(version: u8) -> String {
    let cells = each_cell(|cell| {
        let (bits, editable) = (notes()[cell].bits(), u8::from(givens().is_blank(cell)));
        let notes = match version {
            1 => if bits == 0 { "-" } else { "1,9," }.to_owned(),
            2 if bits != 0 => format!("{bits}|"),
            2 | 3 => bits.to_string(),
            4 => format!("{}|{}", bits & 1, bits & !1),
            _ => format!("{bits}|0|7"),
        };
        format!("{}|{notes}|{editable}|", played().0[cell])
    });
    format!("<game note='a > b' data=\"version: {version}&#10;{cells}\" command_stack=\"1|\" />")
}

#[test]
fn an_export_of_opensudoku_is_read_in_each_version_and_at_any_length() {
    let games: String = (1..=5).map(opensudoku).collect();
    let times = 3 * LINE_LIMIT / games.len();
    let text = format!(
        "<?xml version='1.0' ?><opensudoku><folder name=\"é\">{}</folder></opensudoku>\n{GIVENS}",
        games.repeat(times)
    );
    let mut expected = vec![with(&notes(), false); 5 * times];
    expected.push(givens().into());
    assert_eq!(read(&text), expected);
    assert_eq!(
        read(
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()
        ),
        expected
    );
    assert_eq!(entries(&text).last().unwrap().line, 2);
    assert!(fault(&opensudoku(6)).contains("version \"6\" is not known"));
    assert!(fault(&opensudoku(3).replacen("8|0|1|", "", 1)).contains("240 fields"));
}

#[test]
fn xml_is_read_as_xml() {
    let zeros = GIVENS.replace('.', "0");
    let text = format!(
        "<opensudoku>\n<name>Bob's</name><game data = \"{zeros}\"/>\n\
         <!-- one --> <game\n  data='{zeros}'></game>\n\
         <!--\n<game data=\"{PLAYED}\"/>\n{PLAYED}\n--><game metadata=\"1\" data=\"&#48;{}\"/>\n\
         </opensudoku>\n<Bob's own>\n{GIVENS}",
        &zeros[1..]
    );
    assert_eq!(read(&text), vec![Position::from(givens()); 4]);
    assert_eq!(entries(&text).iter().map(|entry| entry.line).collect::<Vec<_>>(), [2, 3, 8, 11]);
    assert!(fault(&format!("\n<game data=\"{zeros}")).starts_with("line 2: This XML is damaged"));
    assert!(fault(&format!("<game data={zeros}/>")).starts_with("line 1: This XML is damaged"));
    assert!(fault(&format!("<!--{}", " ".repeat(5 << 20))).contains("limit of 4 MiB"));
}

#[test]
fn a_link_gives_the_position_in_it() {
    let zeros = GIVENS.replace('.', "0");
    for link in [
        format!("https://sudokuexchange.com/play/?s={zeros}&d=2"),
        format!("<https://sudoku.coach/en/play/{zeros}>"),
        format!("See www.example.org/?p={}#top", zeros.replace('0', "%2E")),
        "https://sudokuexchange.com/play/?s=0R532G1XYP7Ir036I5soKL3Q75ESmbs0".into(),
        format!("https://example.org/js/solo.html#{}", SOLO_ID.replace(':', "%3A")),
    ] {
        assert_eq!(
            (read(&link), one(&link)),
            (vec![givens().into()], Ok(givens().into())),
            "{link}"
        );
    }
    let pair = |number: u16, base: u16| {
        let place = |value: u16| char::from_digit(value.into(), base.into()).unwrap();
        format!("{}{}", place(number / base), place(number % base))
    };
    let ranges = each_cell(|cell| match played().0[cell].into() {
        0 => pair(18 + marks()[cell].bits(), 36),
        number => pair(if is_entry(cell) { 9 + number } else { number }, 36),
    });
    let link = format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{ranges}");
    assert_eq!(one(&link), Ok(with(&marks(), true)));
    assert!(one(&link[..link.len() - 1]).unwrap_err().contains("cut short"));
    let bits = each_cell(|cell| {
        let digits = played().get(cell).map_or(marks()[cell], Digits::of);
        pair(digits.bits() << 1 | u16::from(!givens().is_blank(cell)), 32)
    });
    let position = one(&bits).unwrap();
    assert_eq!((position.givens, position.marks()[D1]), (givens(), marks()[D1]));
    assert!(one("https://sudokupad.app/abc123").unwrap_err().contains("nothing is fetched"));
}

#[test]
fn a_solo_id_is_read_among_prose_and_a_faulty_one_is_refused_by_its_fault() {
    let cells = &SOLO_ID[4..];
    assert_eq!(["3x3:1,1,u808", "9x9:m00b7d48"].map(solo_id::read), [None, None]);
    for id in [SOLO_ID.into(), format!("3:{cells}"), format!("3x3m4da:{cells} # Tuesday")] {
        assert_eq!(read(format!("3:15pm\n3x3: easy\n{id}")), [givens().into()], "{id}");
    }
    for (id, words) in [
        (format!("4x4:{cells}"), "16x16"),
        (format!("12jk:{cells},a_b"), "12x12 jigsaw killer"),
        (format!("9j:{cells}"), "ends before its regions"),
        ("3x3#123456".into(), "only a seed"),
        (format!("{SOLO_ID}a"), "82 cells"),
        (SOLO_ID.replacen('_', "", 1), "not from 1 to 9"),
    ] {
        assert!(fault(&id).contains(words), "{id}");
    }
}

#[test]
fn a_save_of_solo_is_played_up_to_where_it_was_left() {
    let entries = Cell::all().filter(|&cell| is_entry(cell));
    let entries = entries.map(|at| format!("R{},{},{}", at.index() % 9, at.index() / 9, word(at)));
    let mut records = vec![("MOVE", "M".to_owned()), ("RESTART", SOLO_ID[4..].into())];
    records.extend(entries.map(|step| ("MOVE", step)));
    let last = ["P3,0,1", "P3,0,2", "P3,0,9", "P3,0,2", "R2,0,1", "R2,0,0", "R3,0,1"];
    records.extend(last.map(|step| ("MOVE", step.into())));
    let head = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection".to_owned()),
        ("GAME", "Solo".into()),
        ("PARAMS", "3x3db".into()),
        ("DESC", SOLO_ID[4..].into()),
        // The last move was undone.
        ("STATEPOS", records.len().to_string()),
    ];
    let record = |(key, value): &(&str, String)| format!("{key:8}:{}:{value}\n", value.len());
    let save: String = head.iter().chain(&records).map(record).collect();
    let saved = with(&notes(), false);
    assert_eq!(read(format!("{save}{save}{GIVENS}")), [saved.clone(), saved, givens().into()]);
    assert!(fault(&save.replace("P3,0,9", "P9,0,9")).contains("\"P9,0,9\" is no move"));
    assert!(fault(&save.replace("4:Solo", "3:Net")).starts_with("line 2: This is a save of Net"));
    assert!(fault(&save[..save.find("RESTART").unwrap()]).contains("ends before"));
}

#[test]
fn what_a_word_processor_did_to_a_grid_is_undone() {
    let grid = framed(|cell| GIVENS[cell.index()..][..1].into());
    for text in [
        grid.replace('-', "–").replace('\'', "’"),
        grid.replace("----", "—"),
        plain(GIVENS).replace("...", "…"),
        plain(GIVENS).replace('.', "–"),
    ] {
        assert_eq!(read(&text), [givens().into()], "{text}");
    }
}
