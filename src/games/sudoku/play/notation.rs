//! Cells and moves as they are typed and written in the log.

use super::paint::{Colour, Stroke};
use super::rules::{Move, Sudoku};
use crate::games::sudoku::model::theme::Theme;
use crate::games::sudoku::model::{Cell, Digits, Geometry};
use crate::grid::{Ruler, Shorthand};
use crate::input::tokens::quote;
use crate::puzzle::{Args, Result, Spot, Verb};

pub fn ruler(size: usize) -> Ruler {
    Ruler { shorthand: Shorthand::Numbers, ..Ruler::new(size, size) }
}

pub fn spot_of(cell: Cell) -> Spot {
    let (column, row) = cell.xy();
    Spot { column, row }
}

pub fn cell_at(spot: Spot) -> Cell {
    Cell::from_xy(spot.column, spot.row)
}

/// The cell that the words start with, and the words after it.
pub fn cell<'a>(
    geometry: &Geometry,
    verb: &Verb,
    words: &'a [String],
) -> Result<(Cell, &'a [String])> {
    let (spot, rest) = ruler(geometry.size()).scan_words(words).ok_or_else(|| verb.misused())?;
    Ok((cell_at(spot?), rest))
}

/// Whether the words start with a cell, on the board or off it.
pub fn starts_with_cell(words: &[String]) -> bool {
    ruler(9).scan_words(words).is_some()
}

/// One cell or more, and nothing else.
pub fn cells(geometry: &Geometry, verb: &Verb, words: &[String]) -> Result<Vec<Cell>> {
    let spots = ruler(geometry.size()).cells(words)?;
    if spots.is_empty() {
        Err(verb.misused())
    } else {
        Ok(spots.into_iter().map(cell_at).collect())
    }
}

/// Whether a move names its cell as the logs of release 1.0 do: `place C 1 4`.
pub fn is_spelt_as_first_release(args: Args) -> bool {
    !args.implied && args.first().is_some_and(|word| matches!(word.as_bytes(), [b'A'..=b'I']))
}

/// The line that makes a move. It holds the symbols themselves, since a theme such as
/// `987654321` takes a number for a symbol first.
pub fn write(game: &Sudoku, step: &Move) -> String {
    if let Move::Paint(Stroke { colour: None, digit: None, cells }) = *step
        && cells == game.geometry().area()
    {
        return "paint off".into();
    }
    let gap = if game.is_blind && game.setup.is_first_release { "" } else { " " };
    spell(&game.theme, gap, step)
}

/// `gap` stands between a cell's column and its row.
pub fn spell(theme: &Theme, gap: &str, step: &Move) -> String {
    let line = |verb: &str, cell: Cell, marks: Digits| {
        let mut line = format!("{verb} {}{gap}{}", cell.column().label(), cell.row().label());
        for digit in marks.iter() {
            line.extend([" ", &quote(theme.typed(digit))]);
        }
        line
    };
    match *step {
        Move::Place { cell, digit } => line("place", cell, Digits::of(digit)),
        Move::Erase { cell } => line("erase", cell, Digits::NONE),
        Move::Fill { cell } => line("fill", cell, Digits::NONE),
        Move::Note { cell, marks } => line("note", cell, marks),
        Move::Strike { cell, marks } => line("strike", cell, marks),
        Move::PointOut { .. } | Move::FindNothing => "auto".into(),
        Move::Explain(_) | Move::GoBlind => String::new(),
        Move::Paint(Stroke { colour, digit, cells }) => {
            let mut words = vec![format!("paint {}", colour.map_or("off", Colour::name))];
            words.extend(digit.map(|digit| quote(theme.typed(digit)).to_string()));
            words.extend(cells.iter().map(|cell| cell.to_string()));
            words.join(" ")
        }
        Move::AutoNotes => "notes auto".into(),
        Move::ClearNotes => "notes clear".into(),
        Move::Theme(ref theme) => format!("theme {}", quote(&theme.spelling())),
    }
}
