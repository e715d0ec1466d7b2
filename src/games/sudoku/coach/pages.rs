//! Steps as the player reads them: each on a page of its own, under its picture.

use super::names::{self, Symbols};
use super::picture::Picture;
use super::reasons::reason;
use super::{cases, suppositions};
use crate::games::sudoku::techniques::step::Pattern;
use crate::games::sudoku::techniques::{Board, Step};
use crate::puzzle::text::capital;
use crate::puzzle::{Line, Reply, Role, Scene};

/// A paragraph is cut at the end of a sentence to stay under this many bytes, so that it fits
/// under its picture on 24 rows.
const LONGEST_PARAGRAPH: usize = 400;

/// So many of those fill a page that has no picture.
const PARAGRAPHS_A_PAGE: usize = 4;

/// A run of steps that starts on `board`, numbered if there are several. `opening` stands before
/// the first reason, and `close` after the last.
pub fn pages(
    board: &Board,
    steps: &[Step],
    symbols: &Symbols,
    scene: &Scene,
    [opening, close]: [Option<String>; 2],
) -> Reply {
    let (mut board, mut pages) = (board.clone(), Vec::<Reply>::new());
    let page = |picture: Picture, lines: Vec<Line>| {
        let drawn = Reply::drawn(picture.lines(&lines, scene));
        Reply { lines, ..drawn }
    };
    for (number, step) in (1..).zip(steps) {
        let number = if steps.len() > 1 { format!("{number}. ") } else { String::new() };
        let (title, picture) = (number + &title(step), Picture::of_step(&board, step, symbols));
        if let (Pattern::Trial { slot, cases }, Some(place)) = (&step.pattern, step.place) {
            let start = cases::opening(symbols, &board, *slot, cases);
            pages.push(page(picture, paragraphs(&title, &start)));
            let mut told = cases::tell(symbols, &board, cases).into_iter().peekable();
            while let Some(cases::ToldCase { mut text, board: within, case }) = told.next() {
                if told.peek().is_none() {
                    text += &format!(" {} So {}.", cases::CLOSE, symbols.claim(place, true));
                }
                let picture = Picture::of_case(&board, &within, case, symbols);
                pages.push(page(picture, paragraphs("", &text)));
            }
        } else if let Pattern::Refuted(cases) = &step.pattern {
            pages.push(page(picture, summary_of(&title, &board, step, symbols)));
            let told = suppositions::tell(symbols, cases);
            let lines: Vec<Line> = told.iter().flat_map(|case| paragraphs("", case)).collect();
            pages.extend(lines.chunks(PARAGRAPHS_A_PAGE).map(|lines| lines.to_vec().into()));
        } else {
            pages.push(page(picture, paragraphs(&title, &reason(&board, step, symbols))));
        }
        board.apply(step);
    }
    if let Some(last) = pages.last_mut() {
        last.lines.extend(close.map(Line::prose));
    }
    let mut pages = pages.into_iter();
    let mut first = pages.next().unwrap_or_default();
    first.lines.splice(..0, opening.map(Line::prose));
    Reply { pages: pages.collect(), ..first }
}

/// The pages of some steps in digits, on a terminal of 80 × 24.
#[cfg(feature = "internals")]
pub fn explain(board: &Board, steps: &[Step]) -> Reply {
    pages(
        board,
        steps,
        &Symbols::digits(board),
        &Scene { columns: 80, rows: 24, ..Scene::default() },
        [None, None],
    )
}

/// A step's name and its reason, without a picture. Of reasoning by cases, it gives the outcome.
pub fn summary(board: &Board, step: &Step, symbols: &Symbols) -> Vec<Line> {
    summary_of(&title(step), board, step, symbols)
}

fn summary_of(title: &str, board: &Board, step: &Step, symbols: &Symbols) -> Vec<Line> {
    let text = match (&step.pattern, step.place) {
        (Pattern::Refuted(cases), place) => {
            let end =
                place.map(|place| format!(" That leaves one way: {}.", symbols.claim(place, true)));
            suppositions::opening(symbols, board, cases) + &end.unwrap_or_default()
        }
        (Pattern::Trial { slot, cases }, Some(place)) => {
            let opening = cases::opening(symbols, board, *slot, cases);
            format!("{opening} That way, {}.", symbols.claim(place, true))
        }
        _ => reason(board, step, symbols),
    };
    paragraphs(title, &text)
}

fn title(step: &Step) -> String {
    format!("{}: ", capital(&names::rated(step.technique, step.rating)))
}

fn paragraphs(title: &str, text: &str) -> Vec<Line> {
    let mut parts = vec![String::new()];
    for sentence in text.split_inclusive(". ") {
        match parts.last_mut() {
            Some(part) if part.is_empty() || part.len() + sentence.len() < LONGEST_PARAGRAPH => {
                part.push_str(sentence);
            }
            _ => parts.push(sentence.to_owned()),
        }
    }
    let mut parts = parts.iter().map(|part| part.trim_end().to_owned());
    let first = Line::styled(title.to_owned(), Role::Strong);
    let first = first.with(parts.next().unwrap_or_default(), Role::Plain);
    [first].into_iter().chain(parts.map(Line::prose)).collect()
}
