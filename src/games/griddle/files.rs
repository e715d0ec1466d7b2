//! Starter and solution files: a line for each row, of `[A]`, `(B)`, `_C_` and `___`.

use super::colors::{Color, colors};
use super::grid::{Cell, Grid, Size};
use crate::input::lines;
use crate::input::sheet;
use crate::puzzle::text::{cite, count};
use crate::puzzle::{Code, Refusal, Result};

pub const HOLE: &str = "___";

/// Far more than a grid with any title and padding. It keeps a wrong file quick to refuse.
pub const LARGEST: usize = 1 << 20;

/// A grid with the colours that its file gave it.
#[derive(Debug, PartialEq, Eq)]
pub struct Marked {
    pub grid: Grid,
    pub colors: Vec<Color>,
    /// The line of the file that each row is on.
    lines: Vec<usize>,
}

impl Marked {
    /// Where in the file a cell is.
    pub fn position(&self, cell: Cell) -> String {
        let (row, column) = self.grid.size.place(cell);
        position(self.lines[row], column)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Record {
    Hole,
    Tile(u8, Color),
}

impl Record {
    fn parse(text: &str) -> Option<Self> {
        let (letter, color) = match *text.as_bytes() {
            [b'_', b'_', b'_'] => return Some(Self::Hole),
            [b'[', letter, b']'] => (letter, Color::Green),
            [b'(', letter, b')'] => (letter, Color::Yellow),
            [b'_', letter, b'_'] => (letter, Color::Red),
            _ => return None,
        };
        letter.is_ascii_alphabetic().then(|| Self::Tile(letter.to_ascii_uppercase(), color))
    }
}

struct Row {
    line: usize,
    cells: Vec<String>,
}

impl Row {
    fn new(line: usize, text: &str) -> Self {
        let mut cells = sheet::filled_cells(text);
        // The board on the screen has spaces between its cells.
        if let [only] = &cells[..] {
            cells = only.split_whitespace().map(str::to_owned).collect();
        }
        Self { line, cells }
    }

    fn valid_cells(&self) -> usize {
        self.cells.iter().filter_map(|cell| Record::parse(cell)).count()
    }

    /// Whether this is meant as a row of the grid, however faulty, and is not a title or a note.
    fn is_of_grid(&self) -> bool {
        let is_short = |cell: &String| cell.chars().count() <= HOLE.len();
        self.valid_cells() >= 2 || (self.cells.len() >= 5 && self.cells.iter().all(is_short))
    }
}

/// The text of the file for `grid`. For a solution file, `grid` is the solution too.
pub fn write_file(grid: &Grid, solution: &Grid) -> String {
    let (size, colors) = (grid.size, colors(grid, solution));
    let text = |row, column| match size.cell_at(row, column) {
        Some(cell) => colors[cell].tile(grid.letter(cell)),
        None => HOLE.to_owned(),
    };
    let line = |row| (0..size.side()).map(|column| text(row, column)).collect::<Vec<_>>().join(",");
    (0..size.side()).map(|row| line(row) + "\n").collect()
}

pub fn parse_file(bytes: &[u8]) -> Result<Marked> {
    let rows = grid_rows(bytes)?;
    let size = measure(&rows)?;
    let mut tiles = Vec::new();
    for (row, Row { line, cells }) in rows.iter().enumerate() {
        for (column, text) in cells.iter().enumerate() {
            let fault = match (Record::parse(text), size.cell_at(row, column)) {
                (Some(Record::Tile(letter, color)), Some(_)) => {
                    tiles.push((letter, color));
                    continue;
                }
                (Some(Record::Hole), None) => continue,
                (Some(Record::Hole), Some(_)) => {
                    misplaced_hole("a letter belongs here, not a hole")
                }
                (Some(Record::Tile(..)), None) => {
                    misplaced_hole("a hole belongs here, not a letter")
                }
                (None, _) => invalid_cell(text, &rows),
            };
            return Err(fault.within(position(*line, column)));
        }
    }
    Ok(Marked {
        grid: Grid::from_fn(size, |cell| tiles[cell].0),
        colors: tiles.iter().map(|tile| tile.1).collect(),
        lines: rows.iter().map(|row| row.line).collect(),
    })
}

/// The rows from the first of the grid to its last, without titles, notes and blank lines.
fn grid_rows(bytes: &[u8]) -> Result<Vec<Row>> {
    if bytes.len() > LARGEST {
        return Err(bad("This file is too large to be one grid, which is five or seven lines."));
    }
    let mut rows = Vec::new();
    for line in lines::decode_grid(bytes) {
        let (number, text) = line?;
        let row = Row::new(number, &text);
        if row.cells.first().is_some_and(|first| !first.starts_with('#')) {
            rows.push(row);
        }
    }
    // A heading such as `A,B,C,D,E` looks like a row of bare letters, until the rows are counted.
    let of_grid = rows.iter().filter(|row| row.is_of_grid()).count();
    let has_heading = Size::ALL.iter().any(|size| of_grid == size.side() + 1);
    let is_first = |row: &Row| row.is_of_grid() && !(has_heading && row.valid_cells() == 0);
    let (Some(first), Some(last)) =
        (rows.iter().position(is_first), rows.iter().rposition(Row::is_of_grid))
    else {
        return Err(bad("There is no grid here. A row looks like [M],_E_,(V),(A),[E]."));
    };
    Ok(rows.drain(first..=last).collect())
}

/// The size that most rows suggest, once all of them are found to fit it.
fn measure(rows: &[Row]) -> Result<Size> {
    let long = rows.iter().filter(|row| row.cells.len() >= Size::Deluxe.side()).count();
    let size = if 2 * long > rows.len() { Size::Deluxe } else { Size::Classic };
    let side = size.side();
    if let Some(row) = rows.iter().take(side).find(|row| row.cells.len() != side) {
        let cells = count(row.cells.len(), "cell");
        let fault = format!("This row has {cells}, and needs {side} with commas between them.");
        return Err(bad(fault).within(format!("line {}", row.line)));
    }
    match rows.get(side) {
        Some(extra) => {
            Err(bad(format!("This is a row too many. A file holds one grid of {side}."))
                .within(format!("line {}", extra.line)))
        }
        None if rows.len() < side => {
            Err(bad(format!("The grid has {}, and needs {side}.", count(rows.len(), "row"))))
        }
        None => Ok(size),
    }
}

fn misplaced_hole(fault: &str) -> Refusal {
    bad(format!(
        "A hole is out of place: {fault}. Holes ({HOLE}) lie where an even row meets an even column."
    ))
}

/// Shows the grid with `*` for every cell that is invalid.
fn invalid_cell(text: &str, rows: &[Row]) -> Refusal {
    let mut message = format!(
        "{} is not a valid cell. Write [A] for green, (A) for yellow, _A_ for red or {HOLE} for a hole.",
        cite(text)
    );
    for row in rows {
        let shown = row.cells.iter().map(|cell| Record::parse(cell).map_or(" * ", |_| cell));
        message += &format!("\n{}", shown.collect::<Vec<_>>().join(","));
    }
    bad(message)
}

fn position(line: usize, column: usize) -> String {
    format!("line {line}, column {}", column + 1)
}

fn bad(message: impl Into<String>) -> Refusal {
    Code::BadFile.because(message)
}
