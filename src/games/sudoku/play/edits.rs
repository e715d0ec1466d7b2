//! Lines that put symbols in cells or take them out: `c5 3 c6 2`, `d8 e9 -3` and `r5c3<>3`.

use unicode_segmentation::UnicodeSegmentation;

use super::notation::{cell, ruler, starts_with_cell};
use crate::games::sudoku::model::theme::Theme;
use crate::games::sudoku::model::{Cell, Digits, Geometry};
use crate::grid::Name;
use crate::puzzle::text::cite;
use crate::puzzle::{Code, Result, Spot, Verb};

/// The most words that the name of an emoji has, short of a few families and couples.
const LONGEST_NAME: usize = 6;

/// Whether the words start with a cell whose name has a letter, and so cannot be two marks.
fn starts_with_lettered_cell(words: &[String]) -> bool {
    starts_with_cell(words) && words[0].starts_with(|first: char| first.is_ascii_alphabetic())
}

pub fn starts_with_move(words: &[String]) -> bool {
    starts_with_cell(words) || words.first().is_some_and(|word| equation(word).is_some())
}

/// The cells among the words of a line that may be unfinished.
pub fn mentioned(geometry: &Geometry, words: &[String]) -> Vec<Spot> {
    let words = spaced(words);
    let (mut spots, mut rest) = (Vec::new(), &words[..]);
    while !rest.is_empty() {
        let is_cell = rest.len() == words.len() || starts_with_lettered_cell(rest);
        match ruler(geometry.size()).scan_words(rest) {
            Some((Ok(spot), after)) if is_cell => {
                spots.push(spot);
                rest = after;
            }
            _ => rest = &rest[1..],
        }
    }
    spots
}

/// What a line does with a symbol in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Place,
    Toggle,
    Add,
    Strike,
}

/// What a line asks of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellEdit {
    pub cell: Cell,
    pub edit: Edit,
    pub marks: Digits,
}

/// The signs of `r5c3=3` and `r5c3<>3`.
const SIGNS: [(&str, Edit); 2] = [("=", Edit::Place), ("<>", Edit::Strike)];

/// The cells, the sign and the symbols of a word such as `r5c3=3` or `r56c3<>37`.
fn equation(word: &str) -> Option<(Vec<String>, &'static str, &str)> {
    let (at, sign) = SIGNS.iter().filter_map(|(sign, _)| Some((word.find(sign)?, *sign))).min()?;
    let (name, symbols) = (&word[..at], &word[at + sign.len()..]);
    let (Name { column, row }, "") = ruler(9).scan(name)? else { return None };
    let names = if name.starts_with(['r', 'R']) && name.contains(['c', 'C']) && name.len() <= 20 {
        let of_row = |row| column.chars().map(move |column| format!("r{row}c{column}"));
        row.chars().flat_map(of_row).collect()
    } else {
        vec![name.to_owned()]
    };
    Some((names, sign, symbols))
}

/// The words, with each [`equation`] taken apart.
fn spaced(words: &[String]) -> Vec<String> {
    let mut spaced = Vec::new();
    for word in words {
        let Some((names, sign, symbols)) = equation(word) else {
            spaced.push(word.clone());
            continue;
        };
        // Forums put a comma after each.
        let symbols = symbols.strip_suffix(',').filter(|rest| !rest.is_empty()).unwrap_or(symbols);
        spaced.extend(names);
        spaced.extend([sign, symbols].into_iter().filter(|it| !it.is_empty()).map(str::to_owned));
    }
    spaced
}

/// What the words ask for, whether or not the rules allow it: one cell or more and then their
/// symbols, any number of times. `usual` is what a symbol without a sign asks for.
pub fn edits(
    geometry: &Geometry,
    theme: &Theme,
    verb: &Verb,
    words: &[String],
    usual: Edit,
) -> Result<Vec<CellEdit>> {
    // One cell and its symbols is the first reading, since a theme may have `e`, `9` and `-`.
    if let Ok((cell, symbols @ [_, ..])) = cell(geometry, verb, words)
        && let Ok(marks) = all_symbols(theme, symbols, usual)
    {
        return Ok(vec![CellEdit { cell, edit: usual, marks }]);
    }
    let words = spaced(words);
    let (mut edits, mut rest) = (Vec::new(), &words[..]);
    while edits.is_empty() || !rest.is_empty() {
        let (start, mut cells) = (rest, Vec::new());
        let is_symbol = |words: &[String]| theme.find(&words[0]).is_ok();
        while cells.is_empty() || (starts_with_lettered_cell(rest) && !is_symbol(rest)) {
            let (cell, after) =
                cell(geometry, verb, rest).map_err(|refusal| match rest.first() {
                    Some(word) if !edits.is_empty() => refusal.within(cite(word)),
                    _ => refusal,
                })?;
            cells.push(cell);
            rest = after;
        }
        if rest.is_empty() {
            let is_all = start.len() == words.len() && cells.len() == 1;
            return Err(if is_all {
                verb.misused()
            } else {
                Code::BadArgument
                    .because(format!("{} needs a symbol after it.", cells[cells.len() - 1]))
            });
        }
        let terms = terms(theme, &mut rest, usual)?;
        for cell in cells {
            edits.extend(terms.iter().map(|&(edit, marks)| CellEdit { cell, edit, marks }));
        }
    }
    Ok(edits)
}

/// Takes the symbols up to the next cell off the front of `words`, gathered by their signs.
fn terms(theme: &Theme, words: &mut &[String], mut usual: Edit) -> Result<Vec<(Edit, Digits)>> {
    if let [first, after @ ..] = *words
        && let Some((_, edit)) = SIGNS.iter().find(|(sign, _)| sign == first && !after.is_empty())
    {
        (usual, *words) = (*edit, after);
    }
    let mut terms: Vec<(Edit, Digits)> = Vec::new();
    let ends = |words: &[String]| {
        words.is_empty() || (starts_with_lettered_cell(words) && words[0].len() > 1)
    };
    while terms.is_empty() || !(usual == Edit::Place || ends(words)) {
        let mut unsigned = words[..words.len().min(LONGEST_NAME)].to_vec();
        let mut edit = usual;
        let plain = next_symbols(theme, &unsigned, usual);
        if plain.is_err() && !terms.is_empty() && starts_with_lettered_cell(words) {
            break;
        }
        if let (Err(_), Some((sign @ ("-" | "+"), name))) = (&plain, words[0].split_at_checked(1))
            && !name.is_empty()
            && usual != Edit::Place
            && theme.find_literal(sign).is_none()
        {
            edit = if sign == "-" { Edit::Strike } else { Edit::Add };
            unsigned[0] = name.to_owned();
        }
        let (marks, length) = next_symbols(theme, &unsigned, edit)?;
        *words = &words[length..];
        match terms.iter_mut().find(|(known, _)| *known == edit) {
            Some((_, all)) => *all |= marks,
            None => terms.push((edit, marks)),
        }
    }
    Ok(terms)
}

/// All of the words as one symbol to place, or as any number of marks.
fn all_symbols(theme: &Theme, mut words: &[String], edit: Edit) -> Result<Digits> {
    if edit == Edit::Place {
        return theme.find(&words.join(" ")).map(Digits::of);
    }
    let mut marks = Digits::NONE;
    while !words.is_empty() {
        let (more, length) = next_symbols(theme, words, edit)?;
        marks |= more;
        words = &words[length..];
    }
    Ok(marks)
}

/// The symbols of the first word or name, and how many words that takes.
fn next_symbols(theme: &Theme, words: &[String], edit: Edit) -> Result<(Digits, usize)> {
    // `milky way` is one symbol, but `a b` is two even if an emoji is called that.
    let longest = if theme.find_literal(&words[0]).is_some() { 1 } else { LONGEST_NAME };
    let phrase = (2..=longest.min(words.len())).rev().find_map(|length| {
        Some((Digits::of(theme.find_whole_name(&words[..length].join(" "))?), length))
    });
    match phrase {
        Some(phrase) => Ok(phrase),
        None if edit == Edit::Place => Ok((Digits::of(theme.find(&words[0])?), 1)),
        None => Ok((marks_in_word(theme, &words[0])?, 1)),
    }
}

/// One symbol, or several run together as in `127` or `1,2,7`.
fn marks_in_word(theme: &Theme, word: &str) -> Result<Digits> {
    theme.find(word).map(Digits::of).or_else(|refusal| {
        let together = word.graphemes(true).try_fold(Digits::NONE, |marks, symbol| {
            let comma = (symbol == ",").then_some(Digits::NONE);
            Some(marks | theme.find_literal(symbol).map(Digits::of).or(comma)?)
        });
        together.filter(|marks| !marks.is_empty()).ok_or(refusal)
    })
}
