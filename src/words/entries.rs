//! The dictionary as it is stored. `scripts/meanings.py` makes it, and
//! `assets/meanings/README.md` gives its format.
//!
//! It lies in the binary in blocks that are compressed apart, so nothing is read until a word is
//! asked for, and then only the block that holds it.

use std::cell::RefCell;
use std::io::Read;

use flate2::bufread::GzDecoder;
use serde::Serialize;

static BLOCKS: &[u8] = include_bytes!("../../assets/meanings/entries.gz");
/// Each block's first word and offset, a line for each.
static INDEX: &str = include_str!("../../assets/meanings/index.txt");

/// A part of speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Part {
    Noun,
    Adjective,
    Verb,
    Adverb,
    Pronoun,
    Preposition,
    Conjunction,
    Interjection,
    Determiner,
}

impl Part {
    /// Each part, with the letter that it is stored as and its name.
    pub const ALL: [(Self, &str, &str); 9] = [
        (Self::Noun, "n", "noun"),
        (Self::Adjective, "a", "adjective"),
        (Self::Verb, "v", "verb"),
        (Self::Adverb, "r", "adverb"),
        (Self::Pronoun, "o", "pronoun"),
        (Self::Preposition, "p", "preposition"),
        (Self::Conjunction, "c", "conjunction"),
        (Self::Interjection, "i", "interjection"),
        (Self::Determiner, "d", "determiner"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].2
    }
}

impl From<Part> for &str {
    fn from(part: Part) -> Self {
        part.name()
    }
}

/// What an item of an entry says about its word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Sense,
    /// A meaning that holds no relative of the word.
    Clue,
    /// The word is an inflected form, and the text is its lemma.
    Lemma,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub part: Part,
    pub kind: Kind,
    pub text: String,
}

impl Item {
    fn parse(stored: &str) -> Option<Self> {
        let (part, ..) = Part::ALL.into_iter().find(|(_, letter, _)| stored.starts_with(letter))?;
        let kind = match stored.get(1..2)? {
            ":" => Kind::Sense,
            "?" => Kind::Clue,
            ">" => Kind::Lemma,
            _ => return None,
        };
        Some(Self { part, kind, text: stored[2..].to_owned() })
    }
}

/// The items of a word in lower case, the likeliest first. An unknown word has none.
pub fn entry(word: &str) -> Vec<Item> {
    thread_local! {
        /// The block that was read last, and its offset. A word's lemma is nearly always in it.
        static LAST: RefCell<Option<(usize, String)>> = const { RefCell::new(None) };
    }
    let Some((_, offset)) = index().take_while(|(first, _)| *first <= word).last() else {
        return Vec::new();
    };
    LAST.with_borrow_mut(|last| {
        last.take_if(|(kept, _)| *kept != offset);
        let (_, block) = last.get_or_insert_with(|| (offset, block(offset)));
        let items = block.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix('\t'));
        items.into_iter().flat_map(|items| items.split('\t')).filter_map(Item::parse).collect()
    })
}

pub fn index() -> impl Iterator<Item = (&'static str, usize)> {
    INDEX.lines().filter_map(|line| {
        let (first, offset) = line.split_once(' ')?;
        Some((first, offset.parse().ok()?))
    })
}

pub fn block(offset: usize) -> String {
    let mut text = String::new();
    GzDecoder::new(&BLOCKS[offset..]).read_to_string(&mut text).expect("a test reads every block");
    text
}

/// Every word with its items, in order.
#[cfg(feature = "internals")]
pub fn all() -> impl Iterator<Item = (String, Vec<Item>)> {
    let parse = |line: &str| {
        let (word, items) = line.split_once('\t').unwrap();
        (word.to_owned(), items.split('\t').map(|item| Item::parse(item).unwrap()).collect())
    };
    index().flat_map(move |(_, offset)| block(offset).lines().map(parse).collect::<Vec<_>>())
}
