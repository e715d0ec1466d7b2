//! A board whose cells each hold a short text, and the part of it that a terminal has room for.

use std::ops::Range;

use super::frame::{Frame, label_width};
use super::ruler::{Ruler, column_name};
use super::tile::TileSize;
use super::walls::{Side, Wall};
use crate::puzzle::{Line, Role, Scene, Span, Spot};

/// The two edges of the frame, the status line, a report and the prompt.
const OTHER_ROWS: usize = 5;

/// The lines that tiles leave for a status and a legend. They are left whether or not those show, so
/// that the cells keep their size and place.
const NOTES: usize = 2;

/// The sizes of tile, largest first.
const TILES: [TileSize; 3] =
    [TileSize::square(2), TileSize { width: 3, height: 1 }, TileSize::square(1)];

/// Fewer columns or rows than this are no use, however small the terminal.
const SMALLEST: usize = 5;

pub struct Window {
    ruler: Ruler,
    /// The columns of text in a cell. A space stands before each.
    cell_width: usize,
    columns: Range<usize>,
    rows: Range<usize>,
    /// Whether there is room for the columns' names both above the board and below.
    has_both_names: bool,
    /// A rich terminal has tiles in place of a frame.
    tiles: Option<Tiles>,
}

#[derive(Clone, Copy)]
struct Tiles {
    size: TileSize,
    /// There are colours and block elements to draw them with.
    are_painted: bool,
    numbers_right: bool,
}

impl Window {
    /// A window around `focus`, which leaves room for `notes` more lines.
    pub fn new(
        ruler: Ruler,
        cell_width: usize,
        notes: usize,
        focus: Option<Spot>,
        scene: &Scene,
    ) -> Self {
        let focus = focus.unwrap_or(ruler.centre());
        if scene.rich {
            return Self::of_tiles(ruler, cell_width, focus, scene);
        }
        let across = scene.columns.saturating_sub(label_width(ruler) + 4) / (cell_width + 1);
        let names = if cell_width == 1 { column_name(ruler.columns - 1).len() } else { 1 };
        let down = scene.rows.saturating_sub(OTHER_ROWS + notes + names);
        // A window needs a line to say where it is, and a new game has a title too.
        let room = if ruler.rows <= down { down } else { down.saturating_sub(2) };
        Self {
            ruler,
            cell_width,
            columns: around(focus.column, ruler.columns, across),
            rows: around(focus.row, ruler.rows, room),
            has_both_names: ruler.rows + names < down,
            tiles: None,
        }
    }

    /// The largest tiles that show the whole board, or else a part of it in the smallest.
    fn of_tiles(ruler: Ruler, cell_width: usize, focus: Spot, scene: &Scene) -> Self {
        let are_painted = scene.color && !scene.ascii;
        let names = |size: TileSize| if size.width == 2 && ruler.columns > 26 { 2 } else { 1 };
        let lines = |size| scene.board_rows().saturating_sub(NOTES + names(size));
        let sizes =
            TILES.into_iter().filter(|it| it.width > cell_width && (are_painted || it.height == 1));
        let whole = sizes.clone().find(|&size| size.fits(ruler, scene.columns, lines(size)));
        let size = whole.or(sizes.clone().next_back()).unwrap_or(TILES[1]);
        let across = scene.columns.saturating_sub(label_width(ruler) + 1) / size.width;
        let columns = around(focus.column, ruler.columns, across);
        // A part needs a line to say where it is.
        let down = (lines(size) / size.height).saturating_sub(usize::from(whole.is_none()));
        let is_long = ruler.columns.max(ruler.rows) > 10;
        let width = 2 * label_width(ruler) + 2 + columns.len() * size.width;
        Self {
            ruler,
            cell_width,
            columns,
            rows: around(focus.row, ruler.rows, down),
            has_both_names: is_long
                && whole.is_some()
                && ruler.rows * size.height + names(size) <= lines(size),
            tiles: Some(Tiles {
                size,
                are_painted,
                numbers_right: is_long && width < scene.columns,
            }),
        }
    }

    /// The cells. `span` gives the text of each, at most `cell_width` wide. On a rich terminal, one
    /// whose role is [`Role::Cover`] is a blank tile.
    pub fn draw(&self, span: impl Fn(Spot) -> Span) -> Vec<Line> {
        let frame = Frame {
            columns: self.columns.clone(),
            rows: self.rows.clone(),
            ..Frame::new(self.ruler)
        };
        let Some(tiles) = self.tiles else {
            let frame = Frame {
                width: &|column| 1 + self.cell_width + usize::from(column + 1 == self.columns.end),
                wall: &|spot, side| self.edge(spot, side),
                names_above: self.has_both_names,
                names_below: true,
                ..frame
            };
            return frame.draw(|spot, _, line| {
                line.spans.extend([Span::new(" ", Role::Plain), span(spot)])
            });
        };
        let frame = Frame {
            width: &|_| tiles.size.width,
            height: &|_| tiles.size.height,
            names_below: self.has_both_names,
            numbers_right: tiles.numbers_right,
            is_centred: true,
            ..frame
        };
        frame.draw(|spot, depth, line| {
            let face = span(spot);
            let is_cover = matches!(face.role, Role::Cover { .. });
            tiles.size.paint(
                spot,
                &if is_cover { tiles.cover(spot) } else { face },
                "",
                depth,
                line,
            );
        })
    }

    /// The frame is dotted where the board goes on.
    fn edge(&self, spot: Spot, side: Side) -> Option<Wall> {
        let (at, shown, length) = match side {
            Side::Left => (spot.column, &self.columns, self.ruler.columns),
            Side::Above => (spot.row, &self.rows, self.ruler.rows),
        };
        let is_drawn = side == Side::Above || self.rows.contains(&spot.row);
        let wall = if at == 0 || at == length { Wall::Heavy } else { Wall::Dotted };
        (is_drawn && (at == shown.start || at == shown.end)).then_some(wall)
    }

    /// Says which part is shown, unless all is. `command` moves the window.
    pub fn caption(&self, command: &str) -> Option<Line> {
        let Self { ruler, columns, rows, .. } = self;
        (columns.len() < ruler.columns || rows.len() < ruler.rows).then(|| {
            let (left, right) = (column_name(columns.start), column_name(columns.end - 1));
            let (top, bottom) = (ruler.row_number(rows.start), ruler.row_number(rows.end - 1));
            let (low, high) = (top.min(bottom), top.max(bottom));
            let text = format!(
                "Columns {left}-{right} and rows {low}-{high} of {}x{}. \
                 `{command} CELL` moves the window.",
                ruler.columns, ruler.rows
            );
            Line::drawing().with(text, Role::Faint)
        })
    }
}

impl Tiles {
    fn cover(self, spot: Spot) -> Span {
        let second_shade = self.size.width == 2 && (spot.column + spot.row) % 2 == 1;
        match self.size.height {
            _ if !self.are_painted => Span::new("■", Role::Faint),
            1 if self.size.width == 2 => Span::new("██", Role::Cover { second_shade }),
            1 => Span::new("▇▇", Role::Cover { second_shade }),
            _ => Span::new("", Role::Cover { second_shade }),
        }
    }
}

/// `room` of `length` places, with `focus` near their middle. The range moves in steps, so that
/// most moves leave the board where the eye last saw it.
pub fn around(focus: usize, length: usize, room: usize) -> Range<usize> {
    let room = room.max(SMALLEST).min(length);
    let step = room.div_ceil(3);
    let start = (focus / step * step + step / 2).saturating_sub(room / 2).min(length - room);
    start..start + room
}
