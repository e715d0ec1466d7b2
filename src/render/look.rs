//! How styled lines are shown: in colour or not, wrapped, in ASCII or for a listener.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

use super::ink::Ink;
use super::{Palette, Row, aloud, ascii, wrap};
use crate::puzzle::text::{Shape, is_control};
use crate::puzzle::{Line, Place, Role, Scene, Span};

/// How text is shown.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub color: bool,
    pub palette: Palette,
    pub ascii: bool,
    pub spoken: bool,
    /// Each board takes the place of the last one.
    pub live: bool,
    /// The terminal takes no escape codes.
    pub dumb: bool,
    /// Columns and rows, on a terminal.
    pub size: Option<(usize, usize)>,
}

impl Look {
    /// What a game needs to know about this look.
    pub fn scene(&self) -> Scene {
        let (columns, rows) = self.size.unwrap_or((usize::MAX, usize::MAX));
        let Self { color, ascii, spoken, .. } = *self;
        let rich = self.size.is_some() && !self.dumb && !spoken;
        Scene { color, ascii, rich, spoken, columns, rows, ..Scene::default() }
    }

    /// The lines as text, each ended by a newline.
    pub fn render<'a>(&self, lines: impl IntoIterator<Item = &'a Line>) -> String {
        let mut out = String::new();
        self.each_row(lines, |row| self.write(row, &mut out));
        out
    }

    /// The rows of the terminal that the lines take.
    pub fn height<'a>(&self, lines: impl IntoIterator<Item = &'a Line>) -> usize {
        self.rows(lines).len()
    }

    /// The lines as the rows of a terminal.
    pub fn rows<'a>(&self, lines: impl IntoIterator<Item = &'a Line>) -> Vec<Row> {
        let (mut rows, columns) = (Vec::new(), self.scene().columns);
        self.each_row(lines, |spans| {
            rows.push(Row::default());
            // Spaces at the end show nothing, and must not wrap.
            let is_blank = |span: &Span| {
                span.text.trim_end().is_empty()
                    && span.place == Place::Nowhere
                    && self.ink(span) == Ink::PLAIN
            };
            let end = spans.iter().rposition(|span| !is_blank(span)).map_or(0, |last| last + 1);
            for span in &spans[..end] {
                Row::append(&mut rows, &span.text, self.ink(span), span.place, columns);
            }
        });
        rows
    }

    /// A prompt with the text that is being typed, and the row and column of the caret in it. The
    /// `wrong` characters are those that no move can hold.
    pub fn input(
        &self,
        prompt: &Line,
        text: &str,
        caret: usize,
        wrong: &[char],
    ) -> (Vec<Row>, (usize, usize)) {
        let (mut rows, columns) = (vec![Row::default()], self.scene().columns);
        for span in self.printable(prompt).iter() {
            Row::append(&mut rows, &span.text, self.ink(span), Place::Nowhere, columns);
        }
        let marked = if self.color {
            self.ink(&Span::new("", Role::BadTile))
        } else {
            Ink { reverse: true, ..Ink::PLAIN }
        };
        let end = |rows: &[Row]| match rows[rows.len() - 1].width() {
            full if full >= columns => (rows.len(), 0),
            column => (rows.len() - 1, column),
        };
        let mut place = None;
        for (at, symbol) in text.grapheme_indices(true) {
            if at >= caret {
                place.get_or_insert_with(|| end(&rows));
            }
            let ink = if symbol.starts_with(wrong) { marked } else { Ink::PLAIN };
            match symbol {
                "\n" => rows.push(Row::default()),
                "\t" => Row::append(&mut rows, " ", ink, Place::Nowhere, columns),
                _ => Row::append(
                    &mut rows,
                    &symbol.replace(is_control, "?"),
                    ink,
                    Place::Nowhere,
                    columns,
                ),
            }
        }
        let place = place.unwrap_or_else(|| end(&rows));
        rows.resize(rows.len().max(place.0 + 1), Row::default());
        (rows, place)
    }

    fn each_row<'a>(
        &self,
        lines: impl IntoIterator<Item = &'a Line>,
        mut take: impl FnMut(&[Span]),
    ) {
        for line in lines.into_iter().filter(|line| !(self.spoken && line.shape == Shape::Drawing))
        {
            let respelt = self.respelt(line);
            let spans = self.printable(respelt.as_ref().unwrap_or(line));
            match self.size {
                // A screen reader would pause at every break.
                Some((columns, _)) if line.shape == Shape::Prose && !self.spoken => {
                    for row in &wrap::wrap(spans, columns) {
                        take(row);
                    }
                }
                _ => take(&spans),
            }
        }
    }

    fn ink(&self, span: &Span) -> Ink {
        if self.color { self.palette.ink(span) } else { Ink::PLAIN }
    }

    /// A line as a synthesiser needs it, if that differs. What must run again stays as it is.
    fn respelt(&self, line: &Line) -> Option<Line> {
        let text = (self.spoken && line.shape != Shape::Script).then(|| line.text())?;
        let heard = aloud::respell(&text);
        let role = if let [only] = &line.spans[..] { only.role } else { Role::Plain };
        (heard != text).then(|| Line { shape: line.shape, spans: vec![Span::new(heard, role)] })
    }

    fn printable<'a>(&self, line: &'a Line) -> Cow<'a, [Span]> {
        let is_heard = self.spoken && line.shape != Shape::Script;
        let is_fine = |span: &Span| {
            span.text.bytes().all(|byte| matches!(byte, b' '..=b'~') && !(is_heard && byte == b'_'))
        };
        let has_commands = self.color && matches!(line.shape, Shape::Prose | Shape::Row);
        if !has_commands && line.spans.iter().all(is_fine) {
            return Cow::Borrowed(&line.spans);
        }
        let mut spans = Vec::new();
        for span in &line.spans {
            let mut text = harmless(&span.text);
            if self.ascii && line.shape != Shape::Script {
                text = ascii::replace(&text).into();
            }
            if is_heard {
                text = name_underscores(&text).into();
            }
            if has_commands && span.role == Role::Plain {
                spans.extend(mark_commands(&text).into_iter().map(|part| part.at(span.place)));
            } else {
                spans.push(Span { text: text.into_owned().into(), ..*span });
            }
        }
        spans.into()
    }

    fn write(&self, spans: &[Span], out: &mut String) {
        for span in spans {
            out.push_str(&self.ink(span).paint(&span.text));
        }
        out.truncate(out.trim_end_matches(' ').len());
        out.push('\n');
    }
}

/// `text` with each character that could steer a terminal written as an escape.
pub fn harmless(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return text.into();
    }
    let escape = |character: char| {
        if is_control(character) {
            character.escape_default().to_string()
        } else {
            character.to_string()
        }
    };
    text.chars().map(escape).collect()
}

/// A speech synthesiser passes over `_`, so one that starts a command or stands alone is named.
fn name_underscores(text: &str) -> String {
    let name = |word: &str| match word.split_once('_') {
        Some((opening @ ("" | "`"), rest)) if rest.starts_with(char::is_lowercase) => {
            format!("{opening}underscore {rest}")
        }
        Some(("`", rest)) if rest.starts_with('`') => format!("`underscore{rest}"),
        _ => word.to_owned(),
    };
    text.split(' ').map(name).collect::<Vec<_>>().join(" ")
}

/// Gives the role `Command` to what stands between backticks.
fn mark_commands(mut text: &str) -> Vec<Span> {
    let mut spans = Vec::new();
    while let Some((before, (command, after))) =
        text.split_once('`').and_then(|(before, rest)| Some((before, rest.split_once('`')?)))
    {
        spans.push(Span::new(before.to_owned(), Role::Plain));
        spans.push(Span::new(format!("`{command}`"), Role::Command));
        text = after;
    }
    spans.push(Span::new(text.to_owned(), Role::Plain));
    spans
}
