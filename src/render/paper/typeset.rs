//! Breaking a paragraph into lines.

use unicode_segmentation::UnicodeSegmentation;

use super::font;
use crate::puzzle::paper::{Figure, Font, Run, Text};

/// From one baseline to the next, as a share of the font's size.
const LEADING: f32 = 1.25;

type Letter<'a> = (&'a str, Font);

/// A figure for each line. A word that is longer than a line is broken where it has to be.
pub fn lines(runs: &[Run], size: f32, width: f32) -> Vec<Figure> {
    let texts: Vec<String> = runs.iter().map(|run| font::printable(&run.text)).collect();
    let mut letters: Vec<Letter> = Vec::new();
    for (text, run) in texts.iter().zip(runs) {
        letters.extend(text.graphemes(true).map(|letter| (letter, run.font)));
    }
    let (mut rest, mut lines) = (&letters[..], Vec::new());
    while let Some(start) = rest.iter().position(|letter| letter.0 != " ") {
        let (line, after) = rest[start..].split_at(line_end(&rest[start..], width / size));
        let run = |run: &[Letter]| Run::new(String::from_iter(run.iter().map(|it| it.0)), run[0].1);
        let runs = line.chunk_by(|a, b| a.1 == b.1).map(run).collect();
        let mut figure = Figure::new(width, LEADING * size);
        figure.write(Text { runs, ..Text::new("", Font::Plain, [0.0, 0.95 * size], size) });
        lines.push(figure);
        rest = after;
    }
    lines
}

pub fn paragraph(runs: &[Run], size: f32, width: f32) -> Figure {
    let mut paragraph = Figure::new(width, 0.0);
    for line in lines(runs, size, width) {
        paragraph.append(&line, 0.0);
    }
    paragraph
}

/// How many letters go on the first line.
fn line_end(letters: &[Letter], room: f32) -> usize {
    let (mut used, mut space) = (0.0, None);
    for (index, &(letter, font)) in letters.iter().enumerate() {
        if letter == " " {
            space = Some(index);
        }
        used += font::width(letter, font);
        if used > room {
            return space.unwrap_or(index.max(1));
        }
    }
    letters.len()
}
