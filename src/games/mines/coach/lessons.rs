//! `help patterns`, and a lesson on each pattern with an example that the coach works through.

use super::advice::hint_board;
use super::hint::{self, Hint};
use super::player_view::{Beginning, PlayerView};
use crate::games::mines::aloud;
use crate::games::mines::board::{Content, Size};
use crate::games::mines::layout::Layout;
use crate::games::mines::patterns::{COURSE, Pattern, next_steps};
use crate::games::mines::rules::{Action, Field, Move, Win};
use crate::puzzle::text::{list, pad};
use crate::puzzle::{Line, Role, Scene};
use crate::teach;

/// For each pattern in order, three lines and a blank: its name, its lesson and its example. In
/// an example's rows, `.` is open, `_` hidden, `*` a hidden mine, `F` a flagged one and `s` a
/// hidden shield.
const LESSONS: &str = include_str!("../../../../assets/help/mines-patterns.txt");

const OVERVIEW: &str = "patterns";

pub fn topics() -> Vec<&'static str> {
    [OVERVIEW].into_iter().chain(Pattern::ALL.map(Pattern::name)).collect()
}

pub fn topic(name: &str, scene: &Scene) -> Option<Vec<Line>> {
    let mut lines = match name {
        OVERVIEW | "pattern" => overview(),
        _ => lesson(Pattern::find(name)?, scene),
    };
    aloud::reword(&mut lines, scene);
    Some(lines)
}

fn overview() -> Vec<Line> {
    let rows = COURSE.iter().map(|entry| {
        let name = pad(&format!("{}:", entry.name), 13);
        Line::styled(format!("  {name}"), Role::Command).with(entry.about, Role::Plain)
    });
    teach::index("Minesweeper's patterns, from easy to hard", rows.collect(), "1-2-1")
}

/// The lesson's text, and its example's rows.
pub fn text_and_rows(pattern: Pattern) -> (&'static str, &'static str) {
    let mut lines = LESSONS.lines().skip_while(|line| *line != pattern.name()).skip(1);
    lines.next().zip(lines.next()).expect("every pattern has a lesson")
}

fn lesson(pattern: Pattern, scene: &Scene) -> Vec<Line> {
    let (text, rows) = text_and_rows(pattern);
    let aliases = list(COURSE[pattern as usize].aliases, "or");
    let mut lines = teach::lesson(pattern.name(), "Minesweeper", Some(&aliases), text);
    let field = example(rows);
    if let Some(hint) = worked(pattern, &field, scene) {
        lines.push(Line::prose("An example:"));
        // A lesson is no game, so its board is never cut to a window.
        let whole = Scene { columns: usize::MAX, rows: usize::MAX, ..*scene };
        lines.extend(hint_board(&field, &hint, hint.clues[0], &whole));
        lines.extend(hint.sentences.into_iter().map(Line::prose));
    }
    lines.push(Line::prose(format!("`practice {}` gives you one to find.", pattern.name())));
    lines
}

pub fn example(rows: &str) -> Field {
    let marks: Vec<char> = rows.chars().filter(|&mark| mark != '/').collect();
    let height = rows.split('/').count();
    let size = Size { width: marks.len() / height, height };
    let content = |mark: &char| match mark {
        '*' | 'F' => Content::Mine,
        's' => Content::Shield,
        _ => Content::Plain,
    };
    let mut field = Field::new(Layout::new(size, marks.iter().map(content).collect()), Win::Reveal);
    for cell in size.cells() {
        match marks[cell] {
            '.' if !field.is_open(cell) => field.reveal(cell),
            'F' => field.apply(Move { action: Action::Flag, cell }),
            _ => {}
        }
    }
    field
}

pub fn worked(pattern: Pattern, field: &Field, scene: &Scene) -> Option<Hint> {
    let flags: Vec<bool> = field.size().cells().map(|cell| field.is_flagged(cell)).collect();
    let mines: Vec<_> = field.size().cells().filter(|&cell| flags[cell]).collect();
    let visible = field.visible();
    let step = next_steps(&visible, &mines).into_iter().find(|it| it.pattern == Some(pattern))?;
    let board = PlayerView::new(visible, flags, Beginning::Past, step.deduction.numbers[0]);
    Some(hint::from_steps(&board.in_scene(scene), &[step.deduction]))
}
