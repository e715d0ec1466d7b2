//! Moves, as they are typed and written.

use parlor::internals::games::sudoku::model::theme::Theme;
use parlor::internals::games::sudoku::model::{CLASSIC, Cell, Digit, Digits};
use parlor::internals::games::sudoku::play::edits::{CellEdit, Edit, edits};
use parlor::internals::games::sudoku::play::notation::spell;
use parlor::internals::games::sudoku::play::rules::Move;
use parlor::internals::input::tokens;
use parlor::internals::input::tokens::split;
use parlor::internals::puzzle::{Result, Verb};

const VERB: Verb = Verb::new("note", "");

/// The edits as `E7=3`, `E7^12`, `E7+3` and `E7-3`.
fn read(theme: &str, usual: Edit, line: &str) -> Result<String> {
    let edits = edits(&CLASSIC, &Theme::of_size(theme, 9)?, &VERB, &split(line)?, usual)?;
    let text = edits.iter().map(|CellEdit { cell, edit, marks }| {
        let digits: String = marks.iter().map(|digit| digit.to_string()).collect();
        format!("{cell}{}{digits}", ["=", "^", "+", "-"][*edit as usize])
    });
    Ok(text.collect::<Vec<_>>().join(" "))
}

#[test]
fn marks_may_be_named_or_run_together() {
    for symbols in ["1 2 8", "128", "1,2,8", "🚀🌙🌌", "r crescent moon milky way", "8 1 2 1"]
    {
        let edits = read("space", Edit::Toggle, &format!("a1 {symbols}"));
        assert_eq!(edits.as_deref(), Ok("A1^128"), "{symbols}");
    }
}

#[test]
fn a_line_holds_several_cells_and_signs() {
    for (theme, usual, line, expected) in [
        ("classic", Edit::Place, "c5 3 c6 2", "C5=3 C6=2"),
        ("classic", Edit::Place, "3 5 3 C 6 2", "C5=3 C6=2"),
        ("classic", Edit::Place, "c٥ ٣ r６c3=２", "C5=3 C6=2"),
        ("classic", Edit::Toggle, "e9 १२ -३", "E9^12 E9-3"),
        ("٩٨٧٦٥٤٣٢١", Edit::Place, "a1 ٩ a2 9", "A1=1 A2=9"),
        ("classic", Edit::Place, "c5 f2 3", "C5=3 F2=3"),
        ("classic", Edit::Place, "r5c3=3, r56c4<>37 a1 = 2", "C5=3 D5-37 D6-37 A1=2"),
        ("classic", Edit::Toggle, "d8 e9 3", "D8^3 E9^3"),
        ("classic", Edit::Toggle, "e9 -3 +4 5 -6 A 1 2", "E9-36 E9+4 E9^5 A1^2"),
        ("space", Edit::Place, "a1 milky way a2 rocket", "A1=8 A2=1"),
        ("space", Edit::Toggle, "a1 -milky way", "A1-8"),
        ("abcdefghi", Edit::Place, "a1 b a2 c", "A1=2 A2=3"),
        ("abcdefghi", Edit::Toggle, "d8 e9 3", "D8^359"),
        ("-bcdefghi", Edit::Toggle, "c1 -3", "C1^13"),
    ] {
        assert_eq!(read(theme, usual, line).as_deref(), Ok(expected), "{line}");
    }
    for line in ["", "c5", "c5 3 c6", "c5 3 4", "c5 37", "r5c3=", "r5c3<>", "c5 3 j1 2", "c5 -"] {
        assert!(read("classic", Edit::Place, line).is_err(), "{line}");
    }
}

#[test]
fn a_written_move_reads_back_under_any_theme() {
    for symbols in ["space", "987654321", "\"'#;,=\\_`", "'a=\"bcde'\u{301}", "ab🆎👍🏽🇫🇷é九+1"]
    {
        let (theme, cell) = (Theme::of_size(symbols, 9).unwrap(), Cell::new(40));
        let places =
            Digit::all().map(|digit| (Move::Place { cell, digit }, Edit::Place, Digits::of(digit)));
        let notes = (1..512)
            .map(Digits::from_bits)
            .map(|marks| (Move::Note { cell, marks }, Edit::Toggle, marks));
        for (step, edit, marks) in places.chain(notes) {
            let line = spell(&theme, " ", &step);
            assert_eq!(tokens::parts(&line), [&line]);
            let words = split(&line).unwrap();
            assert_eq!(
                edits(&CLASSIC, &theme, &VERB, &words[1..], edit),
                Ok(vec![CellEdit { cell, edit, marks }])
            );
        }
        let line = spell(&theme, " ", &Move::Theme(Theme::of_size(symbols, 9).unwrap().into()));
        assert_eq!(Theme::of_size(&split(&line).unwrap()[1], 9), Ok(theme));
    }
}
