//! The colour of each cell.

use super::grid::{ALPHABET, Cell, Grid, Size, rank};
use crate::input::punctuation;
use crate::puzzle::Role;
use crate::puzzle::text::cite;
use crate::puzzle::{Code, Result};

/// Ordered so that a cell in two words takes the greater of its two marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Color {
    Red,
    Yellow,
    Green,
}

impl Color {
    pub const ALL: [Self; 3] = [Self::Green, Self::Yellow, Self::Red];

    pub fn name(self) -> &'static str {
        match self {
            Self::Green => "green",
            Self::Yellow => "yellow",
            Self::Red => "red",
        }
    }

    pub fn initial(self) -> char {
        self.name().as_bytes()[0].to_ascii_uppercase().into()
    }

    pub fn role(self) -> Role {
        match self {
            Self::Green => Role::GoodTile,
            Self::Yellow => Role::NearTile,
            Self::Red => Role::BadTile,
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Green => "in its place",
            Self::Yellow => "belongs elsewhere in its word",
            Self::Red => "belongs in another word",
        }
    }

    /// A letter between this colour's marks, as files and the board have it.
    pub fn tile(self, letter: char) -> String {
        match self {
            Self::Green => format!("[{letter}]"),
            Self::Yellow => format!("({letter})"),
            Self::Red => format!("_{letter}_"),
        }
    }
}

/// The marks that one word gives its cells, if it should spell `answer`.
#[inline]
pub fn mark_word(grid: &Grid, cells: &[Cell], answer: &[u8]) -> impl Iterator<Item = Color> {
    let mut needed = [0u8; ALPHABET];
    for (at, &cell) in cells.iter().enumerate() {
        needed[rank(answer[at])] += u8::from(grid[cell] != answer[at]);
    }
    cells.iter().enumerate().map(move |(at, &cell)| match &mut needed[rank(grid[cell])] {
        _ if grid[cell] == answer[at] => Color::Green,
        0 => Color::Red,
        copies => {
            *copies -= 1;
            Color::Yellow
        }
    })
}

/// The colours of `grid` in reading order.
pub fn colors(grid: &Grid, solution: &Grid) -> Vec<Color> {
    let mut colors = vec![Color::Red; grid.letters().len()];
    for cells in grid.size.words() {
        let answer = solution.spell(cells);
        for (at, mark) in mark_word(grid, cells, answer.as_bytes()).enumerate() {
            colors[cells[at]] = colors[cells[at]].max(mark);
        }
    }
    colors
}

/// Colours as a string of `G`, `Y` and `R`.
pub fn initials(colors: &[Color]) -> String {
    colors.iter().map(|color| color.initial()).collect()
}

/// The colour that a square of a share stands for, in the usual or the high-contrast palette.
fn square(mark: char) -> Option<Color> {
    match mark {
        '🟩' | '🟧' => Some(Color::Green),
        '🟨' | '🟦' => Some(Color::Yellow),
        // A star stands in a hole.
        '⬜' | '⬛' | '🟥' | '◻' | '◼' | '⭐' => Some(Color::Red),
        _ => None,
    }
}

fn written(mark: char) -> Option<Color> {
    match mark.to_ascii_uppercase() {
        'G' => Some(Color::Green),
        'Y' => Some(Color::Yellow),
        'R' | 'B' | 'X' | '.' | '-' | '_' => Some(Color::Red),
        _ => None,
    }
}

/// Reads colours as people write them, or the squares of a share among its other text. The rows
/// may be set apart, and the holes left out or written as grey.
pub fn parse_colors(text: &str, size: Size) -> Result<Vec<Color>> {
    let (cells, side) = (size.cells().len(), size.side());
    let refuse = |fault: String| {
        Code::BadArgument.because(format!(
            "{} is not {cells} colours: {fault}. Give G or Y for green or yellow, and R, B, X, . \
             or - for grey, or the squares of a share.",
            cite(text)
        ))
    };
    let mut colors: Vec<Color> = text.chars().filter_map(square).collect();
    if colors.is_empty() {
        let plain = punctuation::plain(text);
        let marks = plain.chars().filter(|&mark| !mark.is_whitespace() && !"/,|".contains(mark));
        let color = |mark| written(mark).ok_or_else(|| refuse(format!("{mark:?} is no colour")));
        colors = marks.map(color).collect::<Result<_>>()?;
    }
    if colors.len() == side * side {
        let is_hole = |index: usize| size.cell_at(index / side, index % side).is_none();
        if let Some(index) = (0..side * side).find(|&at| is_hole(at) && colors[at] != Color::Red) {
            return Err(refuse(format!("a hole of row {} is not grey", index / side + 1)));
        }
        colors = (0..side * side).filter(|&at| !is_hole(at)).map(|at| colors[at]).collect();
    }
    match colors.len() {
        found if found == cells => Ok(colors),
        found => Err(refuse(format!("it has {found}"))),
    }
}
