//! A player's word list: one word a line, JSON, or a Hunspell dictionary.

pub mod capitals;
pub mod json;
mod plain;

use std::collections::BTreeSet;

use self::capitals::Capitals;
use super::hive::MOST_ANSWERS;
use super::hunspell::{self, Dictionary};
use super::letters::{Casing, Letters, SHORTEST_WORD, hive_letter, length};
use crate::puzzle::text::{cite, count};
use crate::puzzle::{Code, Host, Result};

/// The most words that a hive is dealt from. Given letters need only their answers kept.
const MOST_WORDS: usize = 1_000_000;
/// A list is Turkish if one word in this many looks it. Any language may borrow a few names.
const TURKISH_SHARE: usize = 20;

pub struct WordFile<'a> {
    format: Format<'a>,
    pub casing: Casing,
    /// These say what was passed over.
    pub warnings: Vec<String>,
}

enum Format<'a> {
    List(List<'a>, Capitals),
    Dictionary(Box<Dictionary<'a>>),
}

enum List<'a> {
    Lines(&'a [u8]),
    Json(Vec<String>),
}

impl List<'_> {
    /// Hands over each word, and gives the warning about what is not one.
    fn each_word(&self, visit: impl FnMut(&str) -> Result<()>) -> Result<Option<String>> {
        match self {
            Self::Lines(bytes) => plain::each_word(bytes, visit),
            Self::Json(items) => json::each_word(items, visit),
        }
    }

    /// What to say about the words with capitals, if anything.
    fn capitals_warning(&self, capitals: &Capitals) -> Result<Option<String>> {
        if capitals.hides_names() {
            return Ok(Some(hunspell::GERMAN_NAMES.into()));
        }
        let (mut names, mut first) = (0, None);
        self.each_word(|word| {
            if capitals.is_name(word) {
                names += 1;
                first.get_or_insert_with(|| cite(word));
            }
            Ok(())
        })?;
        let names = count(names, "word");
        Ok(first.map(|first| format!("Skipped {names} with capitals as names, first {first}.")))
    }
}

impl<'a> WordFile<'a> {
    /// Checks the whole file. `letters` are those of the hive as typed, or nothing. The host is
    /// asked for the affixes that lie beside a dictionary.
    pub fn open(path: &str, bytes: &'a [u8], letters: &str, host: &dyn Host) -> Result<Self> {
        let (mut words, mut turkish) = (0, 0);
        let mut tally = |word: &str| {
            words += 1;
            turkish += usize::from(Casing::looks_turkish(word));
            Ok(())
        };
        let mut warnings = Vec::new();
        let is_json = json::is_json(bytes);
        let format = if !is_json && hunspell::is_dictionary(path, bytes) {
            let dictionary = Dictionary::open(path, bytes, host)?;
            dictionary.each_stem(|stem, _| tally(stem))?;
            warnings.extend(dictionary.warning.clone());
            Format::Dictionary(dictionary.into())
        } else {
            let list = if is_json { List::Json(json::items(bytes)?) } else { List::Lines(bytes) };
            let mut capitals = Capitals::default();
            warnings.extend(list.each_word(|word| {
                capitals.count(word);
                tally(word)
            })?);
            warnings.extend(list.capitals_warning(&capitals)?);
            Format::List(list, capitals)
        };
        if words == 0 {
            return Err(Code::BadFile.because("No line is a single word. Put one on each line."));
        }
        let is_turkish = Casing::looks_turkish(letters) || turkish * TURKISH_SHARE >= words;
        let casing = if is_turkish { Casing::Turkish } else { Casing::Usual };
        Ok(Self { format, casing, warnings })
    }

    /// The words that a hive allows, sorted.
    pub fn answers(&self, letters: &Letters) -> Result<Vec<String>> {
        let casing = self.casing.for_hive(letters);
        let answer = |word: &str| Some(casing.upper(word)).filter(|word| letters.allow(word));
        let advice = "answers in one hive. Use a shorter list.";
        Ok(self.words(answer, MOST_ANSWERS, advice)?.into_iter().collect())
    }

    /// The words that some hive of this size allows, in the letters that the hive would show.
    pub fn playable(&self, size: usize) -> Result<BTreeSet<String>> {
        let fitting = |word: &str| {
            let word: String = self.casing.upper(word).chars().map(hive_letter).collect();
            let different: BTreeSet<char> = word.chars().collect();
            (length(&word) >= SHORTEST_WORD && different.len() <= size).then_some(word)
        };
        self.words(fitting, MOST_WORDS, "words to deal from. Add `letters=`.")
    }

    /// What `keep` makes of the file's words.
    fn words(
        &self,
        keep: impl Fn(&str) -> Option<String>,
        most: usize,
        what: &str,
    ) -> Result<BTreeSet<String>> {
        let mut words = BTreeSet::new();
        let mut take = |word: &str| {
            words.extend(keep(word));
            if words.len() > most {
                let message = format!("The list passes the limit of {most} {what}");
                return Err(Code::Limit.because(message));
            }
            Ok(())
        };
        match &self.format {
            Format::List(list, capitals) => {
                list.each_word(|word| if capitals.is_name(word) { Ok(()) } else { take(word) })?;
            }
            Format::Dictionary(dictionary) => dictionary.each_word(take)?,
        }
        Ok(words)
    }
}
