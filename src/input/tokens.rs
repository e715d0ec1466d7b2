//! Splitting a line into words, and writing a word so that it splits back.
//!
//! A quote opens at the start of a word or right after `=`, so the one in `O'Neil` is a letter.
//! Inside quotes, a doubled quote stands for one. There are no backslash escapes, which leaves
//! Windows paths as they are typed.

use std::borrow::Cow;

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use crate::refusal::{Code, Result};

pub fn split(line: &str) -> Result<Vec<String>> {
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\'')) {
        return Ok(line.split_ascii_whitespace().map(str::to_owned).collect());
    }
    let mut words = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() {
        let (word, after) = first_word(rest)?;
        words.push(word);
        rest = after.trim_start();
    }
    Ok(words)
}

/// The texts between the `;` of a line that stand outside quotes. Blank ones are left out.
pub fn parts(line: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut rest = line;
    while !rest.is_empty() {
        let (part, after) = first_part(rest);
        parts.extend((!part.trim().is_empty()).then_some(part));
        rest = after.unwrap_or_default();
    }
    parts
}

/// The text up to the first `;` outside quotes, and if there is one, the text after it.
pub fn first_part(line: &str) -> (&str, Option<&str>) {
    if !line.contains(';') {
        return (line, None);
    }
    let (mut at, mut may_quote) = (0, true);
    while let Some(character) = line[at..].chars().next() {
        at += character.len_utf8();
        match character {
            ';' => return (&line[..at - 1], Some(&line[at..])),
            '"' | '\'' if may_quote => {
                let closed = unquote(&line[at..], character);
                at = closed.map_or(at, |(_, after)| line.len() - after.len());
            }
            _ => {}
        }
        may_quote = character.is_whitespace() || character == '=';
    }
    (line, None)
}

/// For a line that is still being typed: its whole words, and the start and text of its last.
pub fn split_unfinished(line: &str) -> (Vec<String>, usize, String) {
    let mut words = Vec::new();
    let mut rest = line.trim_start();
    loop {
        let start = line.len() - rest.len();
        match first_word(rest) {
            Ok((word, "")) => return (words, start, word),
            Ok((word, after)) => {
                words.push(word);
                rest = after.trim_start();
            }
            Err(_) => return (words, start, rest.replacen('"', "", 1)),
        }
    }
}

fn first_word(text: &str) -> Result<(String, &str)> {
    let end = text.find(char::is_whitespace).unwrap_or(text.len());
    let bare = &text[..end];
    let opening = if bare.starts_with(['"', '\'']) {
        0
    } else {
        bare.find('=').map_or(0, |equals| equals + 1)
    };
    let Some(mark) = bare[opening..].chars().next().filter(|mark| matches!(mark, '"' | '\''))
    else {
        return Ok((bare.to_owned(), &text[end..]));
    };
    match unquote(&text[opening + 1..], mark) {
        Some((value, after)) => {
            let (tail, after) =
                after.split_at(after.find(char::is_whitespace).unwrap_or(after.len()));
            Ok((format!("{}{value}{tail}", &text[..opening]), after))
        }
        None if mark == '\'' => Ok((bare.to_owned(), &text[end..])),
        None => Err(Code::BadArgument.because("A quote (\") is opened and never closed.")),
    }
}

/// The text up to the closing quote, and what follows it.
fn unquote(mut text: &str, mark: char) -> Option<(String, &str)> {
    let mut value = String::new();
    loop {
        let (inside, after) = text.split_once(mark)?;
        value.push_str(inside);
        match after.strip_prefix(mark) {
            Some(more) => {
                value.push(mark);
                text = more;
            }
            None => return Some((value, after)),
        }
    }
}

/// `word`, in quotes if it needs them to be read back as one word.
pub fn quote(word: &str) -> Cow<'_, str> {
    let special =
        |character: char| character.is_whitespace() || matches!(character, '"' | '\'' | ';' | ',');
    if word.is_empty() || word.contains(special) {
        format!("\"{}\"", word.replace('"', "\"\"")).into()
    } else {
        word.into()
    }
}

/// Whether a line is blank or a comment.
pub fn is_skipped(line: &str) -> bool {
    line.trim_start().chars().next().is_none_or(|first| first == '#')
}

/// Whether a word is one or more digits.
pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The text with the decimal digits of every script as 0 to 9.
pub fn ascii_digits(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let is_digit =
        |character: &char| character.general_category() == GeneralCategory::DecimalNumber;
    // Unicode keeps each script's digits together, in order from 0.
    let plain = |character: char| match ('0'..=character).rev().take_while(is_digit).count() {
        0 => character,
        place => char::from(b'0' + ((place - 1) % 10) as u8),
    };
    text.chars().map(plain).collect()
}

/// The name that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_SLIP: usize = 32;
    if word.len() > LONGEST_SLIP {
        return None;
    }
    let word = word.to_lowercase();
    let allowed = (word.chars().count() + 1).div_ceil(3).min(3);
    let distance = |name: &str| {
        if word.len() >= 3 && name.starts_with(&word) {
            1.min(name.len() - word.len())
        } else {
            strsim::osa_distance(&word, name)
        }
    };
    let (distance, name) = names
        .into_iter()
        .map(|name| (distance(&name.to_lowercase()), name))
        .min_by_key(|pair| pair.0)?;
    (distance <= allowed).then_some(name)
}
