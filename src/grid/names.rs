//! Cells and ranges as they are typed.
//!
//! ```text
//! areas = area+            spaces and commas may stand between any two items
//! area  = cell ["-" cell]
//! cell  = LETTERS NUMBER                              e7   E 7   E,7
//!       | NUMBER NUMBER | "r" NUMBER "c" NUMBER       5 7  r7c5      with Shorthand::Numbers
//!       | LETTER                                      b              with Shorthand::Key
//! ```

use super::ruler::{Ruler, Shorthand};
use crate::input::tokens::ascii_digits;
use crate::puzzle::text::cite;
use crate::puzzle::{Aim, Code, Refusal, Result, Spot};

const GAPS: [char; 2] = [',', ' '];

/// A cell as it was typed. It may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name<'a> {
    pub column: &'a str,
    /// It is empty after a letter of the key.
    pub row: &'a str,
}

/// One cell, or the rectangle between two corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    One(Spot),
    Range(Spot, Spot),
}

impl Area {
    /// Row by row from the first corner to the second.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        let (Self::One(from @ to) | Self::Range(from, to)) = self;
        let walk = |from: usize, to: usize| {
            (0..=from.abs_diff(to))
                .map(move |step| if from < to { from + step } else { from - step })
        };
        walk(from.row, to.row).flat_map(move |row| {
            walk(from.column, to.column).map(move |column| Spot { column, row })
        })
    }

    pub fn count(self) -> usize {
        let (Self::One(from @ to) | Self::Range(from, to)) = self;
        (from.row.abs_diff(to.row) + 1) * (from.column.abs_diff(to.column) + 1)
    }

    pub fn name(self, ruler: Ruler) -> String {
        match self {
            Self::One(spot) => ruler.name(spot),
            Self::Range(from, to) => format!("{}-{}", ruler.name(from), ruler.name(to)),
        }
    }
}

/// The digits that `text` starts with, in any script, and the text after them.
fn digits(text: &str) -> Option<(&str, &str)> {
    let is_digit = |it: char| {
        it.is_ascii_digit() || (!it.is_ascii() && ascii_digits(&it.to_string()).is_ascii())
    };
    let rest = text.trim_start_matches(is_digit);
    (rest.len() < text.len()).then(|| text.split_at(text.len() - rest.len()))
}

fn row_then_column(text: &str) -> Option<(Name<'_>, &str)> {
    let (row, rest) = digits(text.strip_prefix(['r', 'R'])?)?;
    let (column, rest) = digits(rest.strip_prefix(['c', 'C'])?)?;
    Some((Name { column, row }, rest))
}

impl Ruler {
    /// The name that `text` starts with, and the text after it.
    pub fn scan(self, text: &str) -> Option<(Name<'_>, &str)> {
        let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
        let with_row = |length: usize| {
            let (column, rest) = text.split_at(length);
            let rest = rest.trim_start_matches(GAPS);
            // Under row 0, a player may well try row -1, and is told that there is none.
            let (_, after) =
                digits(rest.strip_prefix('-').filter(|_| self.counts_up).unwrap_or(rest))?;
            Some((Name { column, row: &rest[..rest.len() - after.len()] }, after))
        };
        match (self.shorthand, letters) {
            (Shorthand::None, 1 | 2) => with_row(letters),
            (Shorthand::Numbers, 0) => with_row(digits(text)?.0.len()),
            (Shorthand::Numbers, 1) => row_then_column(text).or_else(|| with_row(1)),
            (Shorthand::Key, 1..) => {
                with_row(1).or(Some((Name { column: &text[..1], row: "" }, &text[1..])))
            }
            _ => None,
        }
    }

    /// The name that is the first word or the first two, and the words after it. This is for lines
    /// in which other words stand between the cells.
    pub fn scan_words(self, words: &[String]) -> Option<(Result<Spot>, &[String])> {
        let whole = |text: &str| match self.scan(text)? {
            (name, "") => Some(self.find(name)),
            _ => None,
        };
        let alone = whole(words.first()?).map(|spot| (spot, &words[1..]));
        alone.or_else(|| Some((whole(&words.get(..2)?.join(" "))?, &words[2..])))
    }

    fn find(self, Name { column, row }: Name) -> Result<Spot> {
        let spot = if row.is_empty() {
            let index = usize::from(column.as_bytes()[0].to_ascii_lowercase() - b'a');
            let spot = Spot { column: index % self.columns, row: index / self.columns };
            Some(spot).filter(|spot| spot.row < self.rows).ok_or_else(|| self.no_cell(column))?
        } else {
            Spot { column: self.column(column)?, row: self.row(row)? }
        };
        if (self.is_hole)(spot) {
            let message = format!("{column}{row} is a hole. Name a cell that holds something.");
            return Err(Code::IllegalMove.because(message));
        }
        Ok(spot)
    }

    fn no_cell(self, text: &str) -> Refusal {
        let example = Spot { column: self.columns / 2, row: self.rows / 2 / 2 * 2 };
        let key = if self.shorthand == Shorthand::Key { ", or a letter of the key" } else { "" };
        Code::BadArgument.because(format!(
            "{} is not a cell. Give its column and row, as in `{}`{key}.",
            cite(text),
            self.name(example)
        ))
    }

    /// The cell that a whole text names.
    pub fn cell(self, text: &str) -> Result<Spot> {
        match self.scan(text) {
            Some((name, "")) => self.find(name),
            _ => Err(self.no_cell(text)),
        }
    }

    /// The cell that `text` starts with, and the text from the next item on.
    fn first_cell(self, text: &str) -> Result<(Spot, &str)> {
        let word = || self.no_cell(text.split(' ').next().unwrap_or_default());
        let (name, rest) = self.scan(text).ok_or_else(word)?;
        Ok((self.find(name)?, rest.trim_start_matches(GAPS)))
    }

    fn first_area(self, text: &str) -> Result<(Area, &str)> {
        let (from, rest) = self.first_cell(text)?;
        match rest.strip_prefix('-').map(str::trim_start) {
            Some("") => Err(Code::BadArgument.because("A range needs two corners, as in `b3-b7`.")),
            Some(second) => self.first_cell(second).map(|(to, rest)| (Area::Range(from, to), rest)),
            None => Ok((Area::One(from), rest)),
        }
    }

    /// The cells that the words name, where a range would make no sense.
    pub fn cells(self, words: &[String]) -> Result<Vec<Spot>> {
        every(words, |text| self.first_cell(text))
    }

    pub fn areas(self, words: &[String]) -> Result<Vec<Area>> {
        every(words, |text| self.first_area(text))
    }

    /// Adds to `aim` what the words name so far.
    pub fn aim(self, words: &[String], aim: &mut Aim) {
        let text = words.join(" ");
        let mut rest = text.as_str();
        while !rest.is_empty() {
            if let Ok((Area::One(from @ to) | Area::Range(from, to), after)) = self.first_area(rest)
            {
                aim.add_range(from, to);
                rest = after;
                continue;
            }
            // A column's letters alone, or the corner of a range that is not finished.
            let (piece, after) = rest.split_once([' ', '-']).unwrap_or((rest, ""));
            let has_letters = self.shorthand != Shorthand::Key && digits(piece).is_none();
            match (self.cell(piece), self.column(piece)) {
                (Ok(spot), _) => aim.add(spot),
                (_, Ok(column)) if has_letters => aim.add_column(column),
                _ => {}
            }
            rest = after;
        }
    }
}

fn every<T>(words: &[String], first: impl Fn(&str) -> Result<(T, &str)>) -> Result<Vec<T>> {
    let text = words.join(" ");
    let (mut items, mut rest) = (Vec::new(), text.trim_start_matches(GAPS));
    while !rest.is_empty() {
        let (item, after) = first(rest)?;
        items.push(item);
        rest = after;
    }
    Ok(items)
}
