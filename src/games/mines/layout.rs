//! What lies under the cells of a board.

use super::board::{Cell, Content, Number, Size, Totals};
use crate::input::tokens::is_number;
use crate::puzzle::text::cite;
use crate::puzzle::{Code, Result};

/// The most columns or rows that a board can have.
pub const LONGEST_SIDE: usize = 255;

const SYMBOLS: [(Content, char); 5] = [
    (Content::Plain, '.'),
    (Content::Mine, '*'),
    (Content::Shield, 'S'),
    (Content::Smoke, 'B'),
    (Content::Scanner, 'R'),
];

/// The character that stands for `content` in a layout and on the board.
pub fn symbol(content: Content) -> char {
    SYMBOLS.iter().find(|pair| pair.0 == content).map_or('.', |pair| pair.1)
}

/// What a layout's character stands for, in either letter case.
pub fn content_of(symbol: char) -> Option<Content> {
    SYMBOLS.iter().find(|pair| pair.1.eq_ignore_ascii_case(&symbol)).map(|pair| pair.0)
}

pub fn content_name(content: Content) -> &'static str {
    match content {
        Content::Plain => "plain cell",
        Content::Mine => "mine",
        Content::Shield => "shield",
        Content::Smoke => "smoke bomb",
        Content::Scanner => "scanner",
    }
}

/// A size that a board can have.
pub fn checked_size(width: usize, height: usize) -> Result<Size> {
    if width.max(height) > LONGEST_SIDE {
        return Err(Code::Limit.because("The board is larger than the limit of 255 x 255."));
    }
    if width.min(height) == 0 {
        return Err(Code::BadArgument.because("A board needs at least one column and one row."));
    }
    Ok(Size { width, height })
}

/// `WxH`
pub fn parse_size(text: &str) -> Result<Size> {
    // Only a number far past the limit fails to parse.
    let side = |digits: &str| is_number(digits).then(|| digits.parse().unwrap_or(usize::MAX));
    let sides = text.split_once(['x', 'X', '×']);
    let sides = sides.and_then(|(width, height)| side(width).zip(side(height)));
    let (width, height) = sides.ok_or_else(|| {
        Code::BadArgument.because(format!("{} is not a size such as `size=20x12`.", cite(text)))
    })?;
    checked_size(width, height)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub size: Size,
    pub totals: Totals,
    contents: Vec<Content>,
    numbers: Vec<Number>,
}

impl Layout {
    /// `contents` holds every cell, in reading order.
    pub fn new(size: Size, contents: Vec<Content>) -> Self {
        let mut totals = Totals::default();
        let mut numbers = vec![Number { count: 0, mines: false, items: false }; size.area()];
        for (cell, &content) in size.cells().zip(&contents) {
            *match content {
                Content::Plain => continue,
                Content::Mine => &mut totals.mines,
                Content::Shield => &mut totals.shields,
                Content::Smoke => &mut totals.smoke,
                Content::Scanner => &mut totals.scanners,
            } += 1;
            size.neighbours(cell).for_each(|neighbour| {
                let number = &mut numbers[neighbour];
                number.count += 1;
                number.mines |= content == Content::Mine;
                number.items |= content != Content::Mine;
            });
        }
        Self { size, totals, contents, numbers }
    }

    /// Like [`Self::new`], for a layout from outside, which may leave nothing to play.
    pub fn given(size: Size, contents: Vec<Content>) -> Result<Self> {
        if contents.iter().all(|&content| content == Content::Mine) {
            return Err(Code::BadArgument.because("Every cell is a mine, so none can be opened."));
        }
        Ok(Self::new(size, contents))
    }

    /// A stand-in for a board whose first reveal is still to come. It can only be flagged.
    pub fn unplaced(size: Size, totals: Totals) -> Self {
        Self { totals, ..Self::new(size, vec![Content::Plain; size.area()]) }
    }

    pub fn contents(&self) -> &[Content] {
        &self.contents
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.contents[cell] == Content::Mine
    }

    pub fn number(&self, cell: Cell) -> Number {
        self.numbers[cell]
    }

    /// Whether the cell is plain and has nothing around it.
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.contents[cell] == Content::Plain && self.numbers[cell].count == 0
    }

    /// The rows from the top.
    pub fn rows(&self) -> Vec<String> {
        let row = |row: &[Content]| row.iter().copied().map(symbol).collect();
        self.contents.chunks(self.size.width).map(row).collect()
    }

    /// What `layout=` takes.
    pub fn text(&self) -> String {
        self.rows().join("/")
    }

    /// 3BV: the fewest reveals that open every cell but the mines, smoke aside.
    pub fn bbbv(&self) -> usize {
        self.bbbv_among(|_| true)
    }

    /// The part of the 3BV that lies in the cells that are `counted`.
    pub fn bbbv_among(&self, counted: impl Fn(Cell) -> bool) -> usize {
        let mut reached = vec![false; self.size.area()];
        let mut openings = 0;
        for first in self.size.cells().filter(|&cell| self.is_empty(cell)) {
            if std::mem::replace(&mut reached[first], true) {
                continue;
            }
            openings += usize::from(counted(first));
            let mut pending = vec![first];
            while let Some(cell) = pending.pop() {
                for neighbour in self.size.neighbours(cell) {
                    if !std::mem::replace(&mut reached[neighbour], true) && self.is_empty(neighbour)
                    {
                        pending.push(neighbour);
                    }
                }
            }
        }
        let alone = self.size.cells().filter(|&cell| !reached[cell] && !self.is_mine(cell));
        openings + alone.filter(|&cell| counted(cell)).count()
    }
}
