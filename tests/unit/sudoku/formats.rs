//! Each way of writing a puzzle down gives the same grid, and each fault its line.

use parlor::internals::games::sudoku::formats::Reader;
use parlor::internals::games::sudoku::formats::file_puzzle::FilePuzzle;
use parlor::internals::games::sudoku::model::Variant;
use parlor::internals::puzzle::Dice;

/// Its fifth row is blank, and so are the first and last cells of other rows.
const PUZZLE: &str =
    ".5.7.3.6...7...8.....816...3...2...1.........73..4..869.6...2.484.572.93...4.9...";

/// Each puzzle of the text, or the refusal in its place.
fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    let shown = |entry: FilePuzzle| {
        entry.then(|grid| Ok(grid.to_string())).unwrap_or_else(|why| why.message)
    };
    Reader::new(text.as_ref()).map(shown).collect()
}

fn rows(blank: &str, between: &str) -> Vec<String> {
    let cell = |mark: char| if mark == '.' { blank.to_owned() } else { mark.to_string() };
    let cells: Vec<String> = PUZZLE.chars().map(cell).collect();
    cells.chunks(9).map(|row| row.join(between)).collect()
}

fn each_row(rows: &[String], change: impl Fn(usize, &str) -> String) -> String {
    (1..).zip(rows).map(|(number, row)| change(number, row) + "\n").collect()
}

#[test]
fn a_line_holds_a_puzzle_among_any_other_columns() {
    let full = "123456789".repeat(9);
    for line in [
        PUZZLE.to_owned(),
        PUZZLE.replace('.', "0") + "  # from Tuesday",
        format!("00a1b2c3d4e5 {PUZZLE} 2.6"),
        format!("{PUZZLE},{full}"),
        format!("\"{full}\";\"{PUZZLE}\";"),
        format!("7,#12,{}", PUZZLE.replace('.', "-")),
        format!("<game created=\"12\" data='{PUZZLE}'/>"),
        rows(".", "").join("/"),
        rows("0", " ").join(" "),
        rows("", ",").join(","),
    ] {
        assert_eq!(read(format!("id,puzzle\n# {full}\n{line}\n{line}")), [PUZZLE; 2], "{line}");
    }
}

#[test]
fn a_grid_reads_the_same_with_any_blanks_titles_and_gaps() {
    for blank in [".", "0", "_", "x", "*", "-", "", "0.0"] {
        for between in ["", " ", "|", ",", ";", "\t", ", "] {
            if blank.len() != 1 && !between.contains([',', ';', '\t']) {
                continue;
            }
            let rows = rows(blank, between);
            let (grid, empty) = (rows.join("\n"), between.repeat(8).replace('|', ""));
            for text in [
                format!("Grid 01\r\n2026-12-25\r\n{}\r\nGrid 02\r\n{grid}\r\n", rows.join("\r\n")),
                format!("2\n{grid}\n{grid}\n"),
                format!(
                    "Puzzle 1{empty}\n{empty}\n{grid}\n{empty}\n\n{grid}\nRow 3 was hard, 10/10"
                ),
                format!("{}\n\n{}", rows.join("\n\n"), rows.join("  \n// note\n")),
                each_row(&rows, |_, row| format!("{row}{between}{between}")).repeat(2),
            ] {
                assert_eq!(read(&text), [PUZZLE; 2], "{text}");
            }
        }
    }
}

#[test]
fn frames_labels_and_margins_are_not_cells() {
    let dots = rows(".", " ");
    let ruled = |rule: &str| {
        each_row(&dots, |number, row| {
            format!("| {row} |\n{}", if number % 3 == 0 { rule } else { "" })
        })
    };
    for text in [
        ruled("---------"),
        ruled("---+---+---"),
        ruled(":-------.-------:"),
        ruled("╠═══╪═══╣"),
        format!(
            "  A B C D E F G H I\n{}",
            each_row(&dots, |number, row| format!("{number} | {row}"))
        ),
        format!("1 2 3 4 5 6 7 8 9\n{}", dots.join("\n")),
        format!("[\n{}]", each_row(&rows("0", ", "), |_, row| format!("  [{row}],"))),
        each_row(&rows("", ","), |_, row| format!(",,{row}")),
        format!("[Puzzle]\n{}\n[State]\n{}", dots.join("\n"), rows("1", "").join("\n")),
    ] {
        assert_eq!(read(&text), [PUZZLE], "{text}");
    }
    assert_eq!(read([b"R\xe4tsel\n", PUZZLE.as_bytes()].concat()), [PUZZLE]);
}

#[test]
fn a_bad_puzzle_names_its_line_and_spoils_no_other() {
    let (dots, fields) = (rows(".", ""), rows("", ","));
    let with_third = |rows: &[String], third: &str| {
        each_row(rows, |number, row| if number == 3 { third } else { row }.to_owned())
    };
    for (bad, message) in [
        (PUZZLE[1..].to_owned(), "line 2: This puzzle has 80 cells"),
        (format!("{},{}", &PUZZLE[1..], "123456789".repeat(9)), "line 2: This puzzle has 80"),
        (PUZZLE.replacen('7', "t", 1), "line 2: \"t\" is no cell"),
        ("5.07031E+79,easy".into(), "line 2: A spreadsheet has rounded"),
        (PUZZLE[..20].to_owned(), "line 2: This line has 20 cells"),
        (dots[1..].join("\n"), "line 2: The grid from here to line 9 has 8 rows"),
        (with_third(&dots, "...816.."), "line 4: This row has 8 cells"),
        (with_third(&dots, "...8l6..."), "line 4: \"l\" is no cell"),
        (with_third(&fields, ",,,8,NaN,6,,,"), "line 4: \"NaN\" is no cell"),
        (with_third(&fields, ",,,,8,1,6,,,2"), "line 4: This row has 10 cells"),
        (with_third(&fields, &format!(",,,,,,,,\n{}", fields[2])), "line 2: The grid from here"),
    ] {
        let found = read(format!("{PUZZLE}\n{bad}\n\n{}", dots.join("\n")));
        assert!(
            matches!(&found[..], [a, why, b] if a == PUZZLE && b == PUZZLE && why.starts_with(message)),
            "{found:?}"
        );
    }
}

#[test]
fn a_small_grid_is_read_in_the_ways_that_a_large_one_is() {
    let read = |variant, text: &str| {
        let shown = |puzzle: FilePuzzle| puzzle.then(|it| Ok(it.geometry.text(&it.givens)));
        let puzzles = Reader::of(Some(variant), text.as_bytes()).map(shown);
        Vec::from_iter(puzzles.map(|text| text.unwrap_or_else(|why| why.message)))
    };
    for text in [
        "Day 12\n2026-12-25\n1...\n..2.\n....\n...3",
        "1,,,\n,,2,\n,,,\n,,,3",
        "a;b;c;d\n1;0;0;0;;\n0;0;2;0;;\n0;0;0;0;;\n0;0;0;3;;",
        "1 . | . .\n. . | 2 .\n----+----\n. . | . .\n. . | . 3",
        "id,puzzle\n7,1000002000000003",
        "1... ..2. .... ...3",
        "2x2:1e2h3",
    ] {
        assert_eq!(read(Variant::Four, text), ["1.....2........3"], "{text}");
    }
    assert!(
        read(Variant::Four, "1...\n..5.\n....\n...3")[0]
            .ends_with("1 to 4, and . or 0 for a blank.")
    );
    assert!(read(Variant::Six, &"1.....\n".repeat(5))[0].contains("5 rows instead of 6"));
}

#[test]
fn a_run_longer_than_is_held_back_loses_no_grid() {
    for (blank, between) in [(".", ""), ("", ",")] {
        let found = read((rows(blank, between).join("\n") + "\n").repeat(2500));
        assert_eq!(found.iter().filter(|found| *found == PUZZLE).count(), 2500);
    }
}

#[test]
fn jumbled_text_is_read_to_its_end_with_lines_that_exist() {
    let pieces = [
        ",",
        ",,,,,,,,",
        "\n",
        "\n",
        "---",
        "1",
        "...",
        "\t",
        "\"",
        "é",
        "<",
        "data=",
        "[",
        "]",
        "1,,3,,5,,7,,9\n",
        "123456789\n",
    ];
    let mut dice = Dice::new(1, 0);
    for _ in 0..2000 {
        let text: String = (0..60).map(|_| pieces[dice.below(pieces.len())]).collect();
        let lines = 1..=text.lines().count();
        assert!(Reader::new(text.as_bytes()).all(|entry| lines.contains(&entry.line)), "{text}");
    }
}
