//! `spell`: telling apart, by ear, words that sound the same.

use serde::Serialize;

use crate::games::bee::letters::is_letter;
use crate::games::bee::rules::Bee;
use crate::games::bee::speech::spelled;
use crate::puzzle::text::cite;
use crate::puzzle::{Args, Code, Line, Reply, Result, Role, Scene};

/// The `spelling` field of a reply.
#[derive(Serialize)]
struct SpellingJson<'a> {
    word: &'a str,
    letters: Vec<char>,
    /// As an answer or as a bonus word.
    found: bool,
    /// The words in sight that sound much like it.
    alike: Vec<&'a str>,
}

pub fn spell(bee: &Bee, args: Args, scene: &Scene) -> Result<Reply> {
    let word = match &*args {
        [] => {
            let message = "You have found no word yet, so name one: `_spell WORD`.";
            bee.found().next_back().ok_or_else(|| Code::BadArgument.because(message))?.to_owned()
        }
        [word] => bee.hive.casing().upper(word.trim()),
        _ => return Err(args.misused()),
    };
    if word.is_empty() || !word.chars().all(is_letter) {
        return Err(Code::BadArgument.because(format!("{} is not a word of letters.", cite(&word))));
    }
    // Only words that are in sight count, so that this tells nothing about the others.
    let missed = if scene.resigned { bee.left() } else { Vec::new() };
    let in_sight = || bee.found().chain(bee.bonus()).chain(missed.iter().copied());
    let is_found = |word: &str| bee.found().chain(bee.bonus()).any(|found| found == word);
    let line = |word: &str| {
        let standing = match is_found(word) {
            true => "You found it.",
            false if missed.contains(&word) => "It is an answer that you missed.",
            false => "It is not among your finds.",
        };
        let rest = format!(" is spelled {}. {standing}", spelled(word));
        Line::styled(word.to_owned(), Role::Strong).with(rest, Role::Plain)
    };
    let sound = consonants(&word);
    let alike: Vec<&str> = in_sight().filter(|it| *it != word && consonants(it) == sound).collect();
    let lines: Vec<Line> = [&*word].iter().chain(&alike).map(|word| line(word)).collect();
    let (letters, found) = (word.chars().collect(), is_found(&word));
    Ok(Reply::from(lines).field("spelling", SpellingJson { word: &word, letters, found, alike }))
}

/// Roughly the consonants that are heard in an English word. Homophones have the same.
pub fn consonants(word: &str) -> Vec<char> {
    #[rustfmt::skip]
    const HEARD: [(&str, &str); 14] = [
        ("PH", "F"), ("GH", ""), ("KN", "N"), ("GN", "N"), ("MB", "M"), ("MN", "M"), ("TCH", "CH"),
        ("CE", "S"), ("CI", "S"), ("CY", "S"), ("C", "K"), ("Q", "K"), ("X", "KS"), ("Z", "S"),
    ];
    let heard = HEARD.iter().fold(word.to_owned(), |word, (from, to)| word.replace(from, to));
    let mut letters: Vec<char> = heard.chars().collect();
    letters.dedup();
    letters.retain(|&letter| !"AEIOUYWH".contains(letter));
    letters
}
