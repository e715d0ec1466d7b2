//! Letters in any alphabet, and what a hive's letters can spell.
//!
//! A letter is one character of upper-case text in Unicode's composed form (NFC).

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::puzzle::text::{cite, count, list};
use crate::puzzle::{Code, Result};

pub const SIZES: RangeInclusive<usize> = 4..=8;
pub const SHORTEST_WORD: usize = 4;

/// Which capital goes with which small letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Casing {
    Usual,
    /// Turkish and Azeri have two letters: i with İ, and ı with I.
    Turkish,
    /// Five letters have a final form, which they take at the end of a word.
    Hebrew,
}

/// Each of those five letters, and its final form.
const FINAL_FORMS: [(char, char); 5] = [('כ', 'ך'), ('מ', 'ם'), ('נ', 'ן'), ('פ', 'ף'), ('צ', 'ץ')];

/// The letter that stands for this one in a hive: itself, unless it is a final form.
pub fn hive_letter(letter: char) -> char {
    FINAL_FORMS.iter().find(|(_, last)| *last == letter).map_or(letter, |(usual, _)| *usual)
}

fn final_form(letter: char) -> char {
    FINAL_FORMS.iter().find(|(usual, _)| *usual == letter).map_or(letter, |(_, last)| *last)
}

impl Casing {
    /// Whether the text has a letter that only [`Self::Turkish`] keeps apart from I.
    pub fn looks_turkish(text: &str) -> bool {
        !text.is_ascii() && text.nfc().any(|letter| matches!(letter, 'ı' | 'İ'))
    }

    /// The casing of a new hive from a list that has this one.
    pub fn for_hive(self, letters: &Letters) -> Self {
        let is_hebrew = letters.all().iter().any(|letter| ('א'..='ת').contains(letter));
        if is_hebrew { Self::Hebrew } else { self }
    }

    /// The one spelling in which words are compared, kept and shown.
    pub fn upper(self, text: &str) -> String {
        if self == Self::Usual && text.is_ascii() {
            return text.to_ascii_uppercase();
        }
        // The usual capital of ß is SS, which would change a word's length and its letters.
        let mut text = text.nfc().collect::<String>().replace('ß', "ẞ");
        if self == Self::Turkish {
            text = text.replace("i\u{307}", "İ").replace('i', "İ");
        }
        let mut text: String = text.to_uppercase().nfc().collect();
        if self == Self::Hebrew {
            text = text.chars().map(hive_letter).collect();
            let last = text.pop();
            text.extend(last.map(final_form));
        }
        text
    }
}

/// Marks count, because many scripts write their vowels with them.
pub fn is_letter(character: char) -> bool {
    character.is_alphabetic() || is_combining_mark(character)
}

/// A letter on its own. A mark gets a dotted circle to sit on.
pub fn shown(letter: char) -> String {
    if is_combining_mark(letter) { format!("◌{letter}") } else { letter.to_string() }
}

pub fn length(word: &str) -> usize {
    word.chars().count()
}

/// The words in the order of a dictionary, where Ä files under A.
pub fn alphabetical<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let bare = |word: &str| word.nfd().filter(|&part| !is_combining_mark(part)).collect::<String>();
    let mut words: Vec<&str> = words.into_iter().collect();
    words.sort_by_cached_key(|&word| (bare(word), word));
    words
}

/// The distinct letters of a hive: the centre, then the others as they are displayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters {
    letters: [char; *SIZES.end()],
    size: usize,
}

impl Letters {
    /// Reads what a player typed. Spaces and commas may stand between the letters.
    pub fn parse(text: &str, casing: Casing) -> Result<Self> {
        let parts = text.split([' ', ',']).map(|part| casing.upper(part));
        Self::new(&Vec::from_iter(parts.collect::<String>().chars().map(hive_letter)))
    }

    pub fn new(given: &[char]) -> Result<Self> {
        let refuse = |cause: String| {
            let advice = "Give 4 to 8 different letters, centre first, such as EACLNOW.";
            Err(Code::BadArgument.because(format!("{cause} {advice}")))
        };
        let size = given.len();
        if let Some(other) = given.iter().find(|&&character| !is_letter(character)) {
            return refuse(format!("{} is not a letter.", cite(&other.to_string())));
        }
        if !SIZES.contains(&size) {
            return refuse(format!("A hive cannot have {}.", count(size, "letter")));
        }
        if let Some(again) = (1..size).find(|&index| given[..index].contains(&given[index])) {
            return refuse(format!("{} is there twice.", shown(given[again])));
        }
        let mut letters = ['\0'; *SIZES.end()];
        letters[..size].copy_from_slice(given);
        Ok(Self { letters, size })
    }

    pub fn all(&self) -> &[char] {
        &self.letters[..self.size]
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn centre(&self) -> char {
        self.letters[0]
    }

    pub fn outer(&self) -> &[char] {
        &self.all()[1..]
    }

    pub fn outer_mut(&mut self) -> &mut [char] {
        &mut self.letters[1..self.size]
    }

    pub fn text(&self) -> String {
        self.all().iter().collect()
    }

    /// The letter of the hive that a word's letter needs. A stored hive may have a final form as
    /// a letter of its own.
    pub fn needed_for(&self, letter: char) -> char {
        if letter.is_ascii() || self.all().contains(&letter) { letter } else { hive_letter(letter) }
    }

    fn has(&self, letter: char) -> bool {
        self.all().contains(&self.needed_for(letter))
    }

    fn is_used(&self, letter: char, word: &str) -> bool {
        word.chars().any(|other| self.needed_for(other) == letter)
    }

    /// Whether the word uses no letter from outside the hive.
    pub fn cover(&self, word: &str) -> bool {
        word.chars().all(|letter| self.has(letter))
    }

    /// Whether [`Self::check`] would pass.
    pub fn allow(&self, word: &str) -> bool {
        self.cover(word) && self.is_used(self.centre(), word) && length(word) >= SHORTEST_WORD
    }

    /// Refuses a word that is too short, leaves the hive or misses the centre, in that order.
    pub fn check(&self, word: &str) -> Result<()> {
        if self.allow(word) {
            return Ok(());
        }
        let (code, message) = if length(word) < SHORTEST_WORD {
            ("too_short", format!("{} is too short. Words have four letters or more.", cite(word)))
        } else if self.cover(word) {
            let centre = shown(self.centre());
            ("missing_center", format!("{} does not use the centre letter, {centre}.", cite(word)))
        } else {
            ("bad_letter", format!("The hive has no {}.", list(self.outsiders(word), "or")))
        };
        Err(Code::Rule(code).because(message))
    }

    /// The characters of a word that are not in the hive, each once.
    fn outsiders(&self, word: &str) -> Vec<String> {
        const MOST: usize = 26;
        let mut outsiders = Vec::new();
        for character in word.chars().filter(|&character| !self.has(character)) {
            if outsiders.len() < MOST && !outsiders.contains(&character) {
                outsiders.push(character);
            }
        }
        // At the end of a sentence, a synthesiser does not take A for the article.
        outsiders.sort_by_key(|&character| character == 'A');
        let name = |character: char| {
            if is_letter(character) { shown(character) } else { cite(&character.to_string()) }
        };
        outsiders.into_iter().map(name).collect()
    }

    /// Whether a word starts with these letters, of which the last may be in its final form.
    pub fn begins(&self, word: &str, start: &str) -> bool {
        let needed = |letter| self.needed_for(letter);
        word.chars().map(needed).take(length(start)).eq(start.chars().map(needed))
    }

    pub fn is_pangram(&self, word: &str) -> bool {
        self.all().iter().all(|&letter| self.is_used(letter, word))
    }

    /// What the word scores as an answer.
    pub fn points(&self, word: &str) -> usize {
        let base = if length(word) == SHORTEST_WORD { 1 } else { length(word) };
        base + if self.is_pangram(word) { self.size } else { 0 }
    }
}

/// Commas part words as spaces do.
pub fn words(args: &[String]) -> Vec<&str> {
    let words = args.iter().flat_map(|arg| arg.split([',', '，', '、', '،']));
    words.filter(|word| !word.is_empty()).collect()
}
