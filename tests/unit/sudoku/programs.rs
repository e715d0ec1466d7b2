//! Each program's text gives its puzzle with all its rules, or a refusal from its own reader.

use parlor::internals::games::sudoku::formats::{Reader, one, solo_id};
use parlor::internals::games::sudoku::model::geometry::Plan;
use parlor::internals::games::sudoku::model::position::Position;
use parlor::internals::games::sudoku::model::{Cage, Cell, Cells, Digit, Geometry, Grid, Problem};
use parlor::internals::games::sudoku::solvers::playable;
use serde_json::{Value, json};

use super::each_cell;

fn seed(name: &str) -> String {
    let path = format!("{}/fuzz/seeds/sudoku/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().trim().into()
}

/// The only puzzle of a file. A file of one line must read the same as `puzzle=`.
fn reading(text: &str) -> Result<Position, String> {
    let [puzzle] = Vec::from_iter(Reader::new(text.as_bytes())).try_into().expect(text);
    let position = puzzle.position.map_err(|refusal| refusal.message);
    assert!(text.contains('\n') || one(text) == position, "{text}");
    position
}

fn read(text: &str) -> Position {
    reading(text).expect(text)
}

fn assert_refused(text: &str, cause: &str) {
    let fault = reading(text).expect_err(text);
    assert!(fault.contains(cause), "{text}: {fault}");
}

fn in_base(number: usize, base: usize, width: u32) -> String {
    let digit = |place| char::from_digit((number / base.pow(place) % base) as u32, base as u32);
    (0..width).rev().filter_map(digit).collect()
}

#[test]
fn each_sample_gives_the_puzzle_of_its_solution() {
    for (name, solution) in [
        ("variant-link.txt", "125847693673192845849635271758219436961483527"),
        ("killer-code.txt", "236471958719658243854239617971845326423196875"),
        ("fpuzzles-link.txt", "829754163367981524415623897158276439694835271"),
        ("puzzle.ipuz", "984713625751628349326594781635172894498365217"),
        ("gnome.save", "291567834874321659563984217412835976756249183"),
        ("scf-title.txt", "657143298813692745492785136248519367936874521"),
        ("lone-right.sdx", "657143298813692745492785136248519367936874521"),
        ("solo-z.txt", "123456234561345612456123561234612345"),
    ] {
        let puzzle = read(&seed(name)).puzzle();
        assert!(puzzle.geometry.text(&playable(&puzzle).unwrap()).starts_with(solution), "{name}");
        assert_eq!(read(&format!("My puzzle\r\n\r\n{}\r\n", seed(name))).puzzle(), puzzle);
        assert_eq!(one(&puzzle.to_string()).unwrap().puzzle(), puzzle, "{name}");
    }
}

#[test]
fn a_lone_candidate_in_a_save_is_no_given() {
    let position = read(&seed("lone-right.sdx"));
    assert_eq!([position.givens, position.cells()].map(|it| it.filled().count()), [28, 34]);
    assert_eq!(position.marks().iter().filter(|marks| marks.is_single()).count(), 2);
    let without_entries = read(&seed("lone-right.sdx").replace('u', ""));
    assert_eq!(without_entries.givens, position.cells());
}

#[test]
fn a_z_in_walls_is_read_either_way_and_written_as_solo_reads_it() {
    let opened_by_solo = seed("solo-z.txt");
    let written_by_solo = opened_by_solo.replace(",zd", ",ze");
    let puzzle = read(&written_by_solo).puzzle();
    assert_eq!(puzzle, read(&opened_by_solo).puzzle());
    assert_eq!([puzzle.to_string(), puzzle.stored_text()], [opened_by_solo, written_by_solo]);
}

#[test]
fn a_killer_code_has_diagonals_and_cells_without_a_cage() {
    let code = seed("killer-code.txt");
    assert!(read(&code.replace("::k", ":d:k")).geometry.has_diagonals());
    assert_eq!(read(&format!("\"Assassin 7\",{}", code.trim_end_matches(':'))), read(&code));
    let open = read(&code.replace("3328", "0")).puzzle();
    assert_eq!(open.geometry.cages(), &read(&code).geometry.cages()[1..]);
    assert_refused(&code.replacen("3328:", "", 1), "80 cells");
    assert_refused(&code.replacen("3328", "33z8", 1), "\"33z8\"");
}

#[test]
fn a_killer_that_solo_cannot_hold_is_written_so_that_it_reads_back() {
    let cells = Cells::from_iter([Cell::from_xy(2, 0), Cell::from_xy(3, 1)]);
    let mut given = Grid::EMPTY;
    given.0[0] = 1;
    for (plan, givens, start) in [
        (Plan::CLASSIC, Grid::EMPTY, "3x3::k:"),
        (Plan { has_diagonals: true, ..Plan::CLASSIC }, given, "https://f-puzzles.com"),
        (Plan::boxed(3, 2), Grid::EMPTY, "https://f-puzzles.com"),
    ] {
        let geometry = Geometry::new(Plan { cages: vec![Cage { cells, sum: 7 }], ..plan }).unwrap();
        let puzzle = Problem { givens, geometry };
        assert!(puzzle.to_string().starts_with(start));
        assert_eq!(read(&puzzle.to_string()).puzzle(), puzzle);
    }
}

#[test]
fn sudokuwiki_gives_a_jigsaw_in_each_form() {
    let jigsaw = read(&seed("solo-jigsaw.txt"));
    let region = |cell: Cell| cell.block(&jigsaw.geometry).place().index();
    let (page, map) =
        ("https://www.sudokuwiki.org/Jigsaw.aspx", each_cell(|it| (region(it) + 1).to_string()));
    let digits = jigsaw.givens.to_string().replace('.', "0");
    let bits = each_cell(|cell| {
        in_base(jigsaw.givens.get(cell).map_or(1022, |it| 2 << it.index() | 1), 32, 2)
    });
    let ranges = each_cell(|cell| {
        in_base(
            region(cell) << 10 | jigsaw.givens.get(cell).map_or(529, |it| it.index() + 1),
            36,
            3,
        )
    });
    for query in [
        format!("shape=33&bd={digits}&jigmap={map}"),
        format!("jigmap={map}&bd={bits}"),
        format!("bd=J9B{ranges}"),
    ] {
        assert_eq!(read(&format!("{page}?{query}")), jigsaw, "{query}");
    }
    assert_refused(&format!("{page}?shape=4&bd={digits}"), "number of its jigsaw's shape");
    assert_refused(&format!("{page}?bd={digits}&jigmap={}", &map[1..]), "cut short");
}

#[test]
fn sudokuwiki_gives_a_killer_in_each_form() {
    let killer = read(&seed("killer-code.txt"));
    let mut colours = [usize::MAX; 81];
    for Cage { cells, .. } in killer.geometry.cages() {
        let is_free = |colour: &usize| cells.neighbours().iter().all(|it| colours[it] != *colour);
        let colour = (0..8).find(is_free).unwrap();
        for cell in cells.iter() {
            colours[cell] = colour;
        }
    }
    let sum = |cell: Cell| {
        cell.cage(&killer.geometry).filter(|it| it.cells.first() == cell).map_or(0, |it| it.sum)
    };
    let plain = each_cell(|cell| (colours[cell] + 1).to_string());
    let sums = each_cell(|cell| format!("{:02}", sum(cell)));
    let packed = each_cell(|cell| in_base(sum(cell) << 3 | colours[cell], 32, 2));
    let ranges = each_cell(|cell| in_base(colours[cell] << 16 | sum(cell) << 10 | 529, 36, 4));
    let link = |board| format!("https://www.sudokuwiki.org/killersudoku.aspx?bd={board}");
    for board in [
        format!("{plain},{sums}"),
        format!("{plain}%2C{sums}"),
        format!("{packed},{}", "vu".repeat(81)),
        format!("L9B{ranges}"),
    ] {
        assert_eq!(read(&link(board)), killer);
    }
    assert_refused(&link(plain.clone()), "cut short");
    assert_refused(&link(format!("{plain},00{}", &sums[2..])), "The cage at A1 has no sum");
}

#[test]
fn a_link_never_loses_a_rule() {
    let (wiki, pad) = (seed("variant-link.txt"), seed("scf-title.txt"));
    let diagonal = read(&wiki);
    let ranges = each_cell(|cell| format!("0{}", diagonal.givens.0[cell]));
    assert!(diagonal.geometry.has_diagonals());
    assert_eq!(read(&format!("X9B{ranges}")), diagonal);
    assert_refused(&format!("W9B{ranges}"), "windoku");
    assert_refused(&wiki.replace("SudokuX", "Windoku"), "windoku");
    assert_refused(&wiki.replace("SudokuX", "ColourSudoku"), "colour");
    let bare = pad.split('*').next().unwrap();
    for (parts, is_diagonal) in
        [("*x", true), ("x", true), ("*tMy box**x", false), ("*tA b*x*aMax", true), ("%2Ax", true)]
    {
        let geometry = read(&format!("{bare}{parts}")).geometry;
        assert_eq!(geometry.has_diagonals(), is_diagonal, "{parts}");
    }
    assert_refused(&format!("{pad}*w"), "windoku");
    assert_refused(&format!("{bare}*xq"), "\"*q\"");
    assert_refused(&bare[..bare.len() - 2], "cut short");
    assert_refused(&format!("https://sudokupad.app/sclN4Ig{}", "Ab+/".repeat(20)), "drawing");
}

#[test]
fn gnome_gives_progress_in_a_save_and_givens_on_the_clipboard() {
    let position = read(&seed("gnome.save"));
    assert_eq!((&position.givens.0[..2], &position.cells().0[..2]), (&[0, 0][..], &[2, 9][..]));
    assert_eq!(position.marks()[2].bits(), 0b11);
    let of_digit = |digit| position.givens.filled().filter(move |it| it.1 == digit).map(|it| it.0);
    let counts: Vec<usize> = Digit::all().map(|digit| of_digit(digit).count()).collect();
    let counts = counts.chunks(2).map(|pair| pair[0] + 9 * pair.get(1).unwrap_or(&0));
    let cells = Digit::all().flat_map(of_digit).map(|cell| cell.xy().1 + 9 * cell.xy().0);
    let text: String = counts.chain(cells).map(|number| char::from(33 + number as u8)).collect();
    assert_eq!(read(&format!("#{text}")), position.givens.into());
    assert_refused(&format!("#{}", &text[..25]), "GNOME Sudoku is cut short");
    assert_refused(&seed("gnome.save")[..900], "save of GNOME Sudoku is damaged");
    assert_eq!(
        read(&format!("{}\n#----------------\n{}", "#".repeat(30), position.givens)).progress,
        None
    );
}

/// A document with some of its fields replaced.
fn changed(mut document: Value, fields: Value) -> String {
    document.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    document.to_string()
}

fn ipuz(fields: Value) -> String {
    changed(serde_json::from_str(&seed("puzzle.ipuz")).unwrap(), fields)
}

fn kinds(kind: &str) -> Value {
    json!(["http://ipuz.org/sudoku#1", format!("http://ipuz.org/sudoku/{kind}#1")])
}

#[test]
fn an_ipuz_is_one_puzzle_however_it_is_written() {
    let (line, expected) = (seed("puzzle.ipuz"), read(&seed("puzzle.ipuz")));
    let indented = serde_json::to_string_pretty(&serde_json::from_str::<Value>(&line).unwrap());
    let rows = |cell: fn(u8) -> Value| {
        Vec::from_iter(expected.givens.0.map(cell).chunks(9).map(<[Value]>::to_vec))
    };
    let letters = rows(|digit| json!(char::from(b"-ABCDEFGHI"[usize::from(digit)])));
    for text in [
        indented.unwrap(),
        line.replace("], [", "],\n  ["),
        format!("ipuz({line})"),
        ipuz(json!({ "puzzle": rows(|digit| json!({ "given": digit.to_string() })) })),
        ipuz(json!({ "puzzle": letters, "charset": "ABCDEFGHI", "empty": "-" })),
    ] {
        assert_eq!(read(&text), expected, "{text}");
    }
    let played = read(&ipuz(json!({ "saved": [[9, [4, 8]]] })));
    assert_eq!((played.cells().0[0], played.marks()[1].len()), (9, 2));
    assert_eq!(Reader::new(format!("{line}\n{line}\n{}", expected.givens).as_bytes()).count(), 3);
}

#[test]
fn json_of_no_known_program_keeps_its_grids() {
    let givens = read(&seed("puzzle.ipuz")).givens;
    let rows = Vec::from_iter(givens.0.chunks(9).map(|row| format!("{row:?}"))).join(",\n");
    for text in [format!("{{\"puzzle\": \"{givens}\"}}"), format!("{{\n\"grid\": [\n{rows}\n]\n}}")]
    {
        assert_eq!(read(&text), givens.into());
    }
}

#[test]
fn an_ipuz_keeps_its_rules_or_names_them() {
    let places = |cells: Cells, first: usize| {
        Vec::from_iter(cells.iter().map(|cell| [cell.xy().0 + first, cell.xy().1 + first]))
    };
    let killer = read(&seed("killer-code.txt")).geometry;
    for first in [0, 1] {
        let cage = |cage: &Cage| json!({ "cells": places(cage.cells, first), "value": cage.sum });
        let cages = Vec::from_iter(killer.cages().iter().rev().map(cage));
        let text = ipuz(json!({ "kind": kinds("killersudoku"), "cages": cages }));
        assert_eq!(read(&text).geometry, killer);
    }
    let jigsaw = read(&seed("solo-jigsaw.txt")).geometry;
    let zones =
        jigsaw.boxes_first().take(9).map(|it| json!({ "cells": places(it.cells(&jigsaw), 1) }));
    let text = ipuz(json!({ "kind": kinds("jigsawsudoku"), "zones": Vec::from_iter(zones) }));
    assert_eq!(read(&text).geometry, jigsaw);
    assert!(read(&ipuz(json!({ "kind": kinds("diagonalsudoku") }))).geometry.has_diagonals());
    for (fields, cause) in [
        (json!({ "kind": kinds("hypersudoku") }), "hypersudoku"),
        (json!({ "kind": ["http://ipuz.org/crossword#1"] }), "holds a \"crossword\""),
        (json!({ "zones": [{ "rect": [2, 2, 4, 4] }] }), "extra regions"),
        (json!({ "boxes": false }), "without boxes"),
        (json!({ "styles": { "a": { "lessthan": "R" } } }), "lessthan"),
        (json!({ "cages": [{ "cells": [[1, 1]], "value": 9, "operator": "*" }] }), "with \"*\""),
        (json!({ "cages": [{ "cells": [[1, 1], [1, 10]], "value": 9 }] }), "not on its grid"),
    ] {
        assert_refused(&ipuz(fields), cause);
    }
}

fn fpuzzles(fields: Value) -> String {
    let blank = json!({});
    let mut grid = vec![vec![blank; 4]; 4];
    grid[0][..3].clone_from_slice(&[
        json!({ "value": 1, "given": true }),
        json!({ "value": 2 }),
        json!({ "centerPencilMarks": [3], "cornerPencilMarks": [4], "givenPencilMarks": null }),
    ]);
    changed(json!({ "size": 4, "title": "Small", "grid": grid }), fields)
}

#[test]
fn fpuzzles_data_is_found_in_each_link() {
    let text = fpuzzles(json!({ "antiknight": false, "arrow": [] }));
    let position = read(&text);
    assert_eq!(Some(Ok(position.puzzle())), solo_id::read("2x2:1o"));
    assert_eq!((position.cells().0[1], position.marks()[2].bits()), (2, 0b1100));
    let data = lz_str::compress_to_base64(&text);
    let escaped = data.replace('+', "%20").replace('/', "%2F").replace('=', "%3D");
    for link in [
        format!("https://www.f-puzzles.com/?load={data}"),
        format!("https://sudokupad.app/fpuzzles{data}?setting-nogrid=1"),
        format!("<https://sudokupad.app/?puzzleid=fpuz{escaped}>"),
        data.clone(),
    ] {
        assert_eq!(read(&link), position);
    }
    assert_refused(&format!("https://f-puzzles.com/?load={}", &data[..60]), "cut short");
    assert_refused(&format!("https://f-puzzles.com/?load={}", data.repeat(99)), "limit");
}

#[test]
fn an_fpuzzles_rule_that_we_lack_is_named() {
    let cage = |cells: [&str; 2], value| json!({ "cells": cells, "value": value });
    let (first, second) = (cage(["R1C1", "R1C2"], "3"), cage(["R1C2", "R1C3"], "5"));
    for (fields, cause) in [
        (json!({ "thermometer": [{}], "line": [{}], "xv": [{}] }), "\"thermometer\" and \"xv\"."),
        (json!({ "diagonal-": true }), "a single diagonal"),
        (json!({ "circle": [{}] }), "what its circle stands for"),
        (json!({ "ruleset": "Cells a knight's move apart differ." }), "antiknight"),
        (json!({ "grid": [[{ "givenPencilMarks": [1, 2] }]] }), "givenPencilMarks"),
        (json!({ "killercage": [cage(["R1C1", "R1C2"], "")] }), "a cage without a sum"),
        (json!({ "killercage": [first, second] }), "cages that overlap"),
        (json!({ "size": 16 }), "16x16"),
    ] {
        assert_refused(&fpuzzles(fields), cause);
    }
}
