//! What words mean: a definition, a meaning in one line, or a clue.

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::entries::{Item, Kind, Part, entry};
use crate::puzzle::{Code, Line, Reply, Result, Role};

/// What stands in a clue for a word that would give the answer away.
pub const GAP: &str = "___";
/// How many senses a word shows of each lemma but its likeliest.
const FURTHER_SENSES: usize = 1;

/// The `definition` field of a reply.
#[derive(Clone, Debug, Serialize)]
pub struct Definition {
    /// In upper case, as the games have their words.
    pub word: String,
    /// The word that it is a form of, or itself.
    pub lemma: String,
    /// Never empty. The ordinary sense is first.
    pub senses: Vec<Sense>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Sense {
    pub part: Part,
    pub text: String,
}

/// A meaning that holds neither its word nor any relative of it.
#[derive(Clone, Debug)]
pub struct Clue {
    /// The part of speech and any inflection, as in "plural noun".
    pub grammar: String,
    pub text: String,
}

/// The definition of a word in any case, with or without its accents.
pub fn define(typed: &str) -> Result<Definition> {
    let word: String = typed.trim().nfd().filter(|&mark| !is_combining_mark(mark)).collect();
    // The word is not repeated, since those that give offence are among the unknown.
    look_up(&word.to_ascii_lowercase())
        .ok_or_else(|| Code::NotFound.because("The dictionary does not have that word."))
}

fn look_up(word: &str) -> Option<Definition> {
    let mut found = senses_by_lemma(word).into_iter();
    let (lemma, first) = found.next()?;
    let mut senses: Vec<Sense> = first.into_iter().map(Sense::from).collect();
    for (other, items) in found {
        let named = |sense: Sense| {
            if other == word {
                sense
            } else {
                Sense { text: format!("{}: {}", form_of(&other), sense.text), ..sense }
            }
        };
        senses.extend(items.into_iter().take(FURTHER_SENSES).map(Sense::from).map(named));
    }
    Some(Definition { word: word.to_ascii_uppercase(), lemma: lemma.to_ascii_uppercase(), senses })
}

/// The clue for a word of the games, in any case. It is of the word's ordinary sense, or there is
/// none: a rarer sense would mislead.
pub fn clue(word: &str) -> Option<Clue> {
    let word = word.to_ascii_lowercase();
    let (lemma, senses) = senses_by_lemma(&word).into_iter().next()?;
    let is_clue = |item: &Item| item.kind == Kind::Clue && item.part == senses[0].part;
    let Item { part, text, .. } = entry(&lemma).into_iter().find(is_clue)?;
    let grammar = match part {
        _ if lemma == word => part.name().to_owned(),
        Part::Noun => "plural noun".to_owned(),
        Part::Verb if word.ends_with("ing") => "present participle".to_owned(),
        Part::Verb if word.ends_with('s') => "verb, third person".to_owned(),
        Part::Verb => "verb, past".to_owned(),
        _ if word.ends_with("st") => format!("superlative {}", part.name()),
        _ => format!("comparative {}", part.name()),
    };
    Some(Clue { grammar, text })
}

/// A word's own senses and those of its lemmas, by lemma from the likeliest. A lemma
/// gives only the parts of speech in which the word is a form of it.
fn senses_by_lemma(word: &str) -> Vec<(String, Vec<Item>)> {
    let own = entry(word);
    let is_link = |item: &Item| item.kind == Kind::Lemma;
    let groups = own.chunk_by(|a, b| is_link(a) == is_link(b) && (!is_link(a) || a.text == b.text));
    let resolve = |group: &[Item]| {
        let (lemma, mut items) = if is_link(&group[0]) {
            (group[0].text.clone(), entry(&group[0].text))
        } else {
            (word.to_owned(), group.to_vec())
        };
        items
            .retain(|item| item.kind == Kind::Sense && group.iter().any(|it| it.part == item.part));
        (!items.is_empty()).then_some((lemma, items))
    };
    groups.filter_map(resolve).collect()
}

fn form_of(lemma: &str) -> String {
    format!("a form of {}", lemma.to_ascii_uppercase())
}

impl From<Item> for Sense {
    fn from(Item { part, text, .. }: Item) -> Self {
        Self { part, text }
    }
}

/// A word of the games, any remark on it, and its ordinary meaning if it has one.
pub fn line(word: &str, remark: &str) -> Line {
    let meaning = match look_up(&word.to_ascii_lowercase()) {
        Some(found) if found.lemma == found.word => format!(": {}", found.senses[0].text),
        Some(found) => format!(", {}: {}", form_of(&found.lemma), found.senses[0].text),
        None => String::new(),
    };
    Line::styled(word.to_owned(), Role::Strong)
        .with(sentence(remark.to_owned() + &meaning), Role::Plain)
}

/// The text with a full stop, unless it has an end already.
pub fn sentence(text: String) -> String {
    if text.ends_with(['.', '!', '?']) { text } else { text + "." }
}

impl From<Definition> for Reply {
    fn from(definition: Definition) -> Self {
        let Definition { word, lemma, senses } = &definition;
        let form = if lemma == word { String::new() } else { format!(", {}", form_of(lemma)) };
        let mut lines = vec![Line::styled(word.clone(), Role::Strong).with(form, Role::Plain)];
        for (number, Sense { part, text }) in (1..).zip(senses) {
            let label = Line::styled(format!("{number}. {}: ", part.name()), Role::Faint);
            lines.push(label.with(sentence(text.clone()), Role::Plain));
        }
        Self::from(lines).field("definition", definition)
    }
}
