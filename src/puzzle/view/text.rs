//! Styled text. A game says what a piece of text means, and a renderer decides how it looks.

use std::borrow::Cow;
use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

use crate::puzzle::Place;

/// What a span means. No meaning may rest on its role alone: a mark or a sentence says it too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Plain,
    /// Headings, givens and whatever else should stand out.
    Strong,
    /// Frames, coordinates and hidden cells.
    Faint,
    /// The strokes that mark a line of cells, such as a diagonal.
    Band,
    /// The heavy lines of a grid.
    Wall,
    /// The lines of a picture.
    Honey,
    /// A tile that hides a cell. Where tiles touch, every other one has the second shade.
    Cover { second_shade: bool },
    /// A tile that the player has flagged.
    Flag,
    /// A danger that was hidden until the game ended.
    Exposed,
    /// A candidate that is ruled out.
    Struck,
    /// The place of a cell in a chain.
    Order,
    /// Something to type.
    Command,
    /// What the player put on the board.
    Entry,
    /// Right, safe or won.
    Good,
    /// Nearly right, or a warning.
    Near,
    /// Wrong, dangerous or lost.
    Bad,
    /// `Good`, as a background.
    GoodTile,
    /// `Near`, as a background.
    NearTile,
    /// `Bad`, as a background.
    BadTile,
    /// The cell that a hint is about.
    Target,
    /// A cell that a hint rests on.
    Clue,
    /// A count from 1 to 8, each in a colour of its own.
    Count(u8),
    /// A chance in percent, on a heat map.
    Heat(u8),
    /// A background that the player chose, from 0 to 5: red, orange, yellow, green, blue or purple.
    Paint(u8),
}

impl Role {
    /// Whether it colours the background.
    pub fn is_tile(self) -> bool {
        use Role::*;
        matches!(
            self,
            Cover { .. }
                | Flag
                | Exposed
                | Struck
                | Order
                | GoodTile
                | NearTile
                | BadTile
                | Target
                | Clue
                | Heat(_)
                | Paint(_)
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: Cow<'static, str>,
    pub role: Role,
    /// The last move changed this.
    pub changed: bool,
    /// It is bold, whatever its role.
    pub strong: bool,
    pub place: Place,
}

impl Span {
    pub fn new(text: impl Into<Cow<'static, str>>, role: Role) -> Self {
        Self { text: text.into(), role, changed: false, strong: false, place: Place::Nowhere }
    }

    pub fn changed(self, changed: bool) -> Self {
        Self { changed, ..self }
    }

    pub fn strong(self) -> Self {
        Self { strong: true, ..self }
    }

    pub fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }
}

/// How a line may be laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Sentences. They wrap at the edge of the terminal.
    Prose,
    /// A row of a table, or a line to copy. It never wraps, and it is spoken.
    Row,
    /// Like `Row`, but it must run again as it is printed, so it gets no ASCII stand-ins.
    Script,
    /// Part of a picture. It never wraps, and it is never spoken.
    Drawing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub shape: Shape,
    pub spans: Vec<Span>,
}

impl Line {
    /// Sentences. What stands between backticks is shown as a command.
    pub fn prose(text: impl Into<Cow<'static, str>>) -> Self {
        Self::styled(text, Role::Plain)
    }

    /// Sentences in one role.
    pub fn styled(text: impl Into<Cow<'static, str>>, role: Role) -> Self {
        Self { shape: Shape::Prose, spans: vec![Span::new(text, role)] }
    }

    pub fn row(text: impl Into<Cow<'static, str>>) -> Self {
        Self { shape: Shape::Row, ..Self::prose(text) }
    }

    /// An empty line of a picture, to add spans to.
    pub fn drawing() -> Self {
        Self { shape: Shape::Drawing, spans: Vec::new() }
    }

    pub fn push(&mut self, text: impl Into<Cow<'static, str>>, role: Role) {
        self.spans.push(Span::new(text, role));
    }

    pub fn with(mut self, text: impl Into<Cow<'static, str>>, role: Role) -> Self {
        self.push(text, role);
        self
    }

    /// Whether it is part of a picture, and no mere gap.
    pub fn is_picture(&self) -> bool {
        self.shape == Shape::Drawing && self.width() > 0
    }

    /// The whole line, as one place.
    pub fn at(mut self, place: Place) -> Self {
        for span in &mut self.spans {
            span.place = place;
        }
        self
    }

    /// Adds spaces until the line is `columns` wide.
    pub fn pad_to(&mut self, columns: usize) {
        self.push(spaces(columns.saturating_sub(self.width())), Role::Plain);
    }

    /// The columns that the line takes in a terminal.
    pub fn width(&self) -> usize {
        self.spans.iter().map(|span| width(&span.text)).sum()
    }

    /// The text without its roles.
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| &*span.text).collect()
    }
}

/// The columns that a text takes in a terminal. Boards are mostly ASCII, which is quick to measure.
pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// The columns that the longest of some lines takes.
pub fn widest(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or(0)
}

pub fn spaces(count: usize) -> Cow<'static, str> {
    const SPACES: &str = "                ";
    SPACES.get(..count).map_or_else(|| " ".repeat(count).into(), Cow::Borrowed)
}

/// Sets `right` beside `left`, with `gap` spaces after the widest line of `left`.
pub fn beside(mut left: Vec<Line>, right: Vec<Line>, gap: usize) -> Vec<Line> {
    let column = widest(&left) + gap;
    left.resize(left.len().max(right.len()), Line::drawing());
    for (line, extra) in left.iter_mut().zip(right) {
        line.pad_to(column);
        line.spans.extend(extra.spans);
    }
    left
}

/// What a board that is won shows, on a terminal.
pub fn banner(words: &str) -> Line {
    Line {
        spans: vec![Span::new(format!("  ★ {words} ★  "), Role::GoodTile).strong()],
        ..Line::drawing()
    }
}

/// `text` with spaces after it, up to a display width of `columns`.
pub fn pad(text: &str, columns: usize) -> String {
    [text, &spaces(columns.saturating_sub(width(text)))].concat()
}

/// `text` with its first letter in upper case.
pub fn capital(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// "1 mine" or "3 mines", for a noun whose plural adds an s.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// "A", "A and B" or "A, B and C", with `last` as the joining word.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let mut words = Vec::new();
    for item in items {
        words.push(item.to_string());
    }
    join_words(&words, last)
}

/// Not generic, so that it is compiled once for all the kinds of list.
fn join_words(items: &[String], last: &str) -> String {
    match items.split_last() {
        Some((tail, head)) if !head.is_empty() => format!("{} {last} {tail}", head.join(", ")),
        _ => items.concat(),
    }
}

/// A user's text for a message: in quotes, on one line, and cut short if it is long.
pub fn cite(text: &str) -> String {
    const LONGEST: usize = 40;
    let head: String = text.chars().take(LONGEST).collect();
    let more = if head.len() < text.len() { "..." } else { "" };
    format!("\"{}{more}\"", head.replace('\n', "\\n"))
}

/// Whether a character could steer a terminal or reorder the text around it.
pub fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(character, '\u{2066}'..='\u{2069}')
}

/// A playing time as `M:SS`, or `H:MM:SS` from an hour up.
pub fn clock(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
