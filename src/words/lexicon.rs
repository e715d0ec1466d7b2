//! The English words of the word games, in lower case. `assets/words/README.md` has their sources.
//!
//! Each file is sorted by length and then by alphabet, and is searched where it lies in the
//! binary, so nothing is read or built until a word is asked for.

use std::ops::RangeInclusive;

/// A list of words.
pub struct List(&'static str);

/// Every word that a game accepts: the answers, and the rarer bonus words. Exports ask this list
/// for their bonus words, so no word ever leaves it.
pub static ACCEPTED: List = List(include_str!("../../assets/words/accepted.txt"));
/// The words that a hive may require.
pub static ANSWERS: List = List(include_str!("../../assets/words/answers.txt"));
/// The answers whose letters may make a dealt hive.
pub static PANGRAMS: List = List(include_str!("../../assets/words/pangrams.txt"));
/// The answers that Griddles are made of. None is a plural or a past tense.
pub static GRIDDLE: List = List(include_str!("../../assets/words/griddle.txt"));

impl List {
    pub fn has(&self, word: &str) -> bool {
        let start = seek(self.0, |line| (line.len(), line) < (word.len(), word));
        self.0[start..].lines().next() == Some(word)
    }

    /// The words of one length, sorted.
    pub fn of_length(&self, length: usize) -> impl Iterator<Item = &'static str> + Clone + use<> {
        let list = self.0;
        let lines = seek(list, |line| line.len() < length)..seek(list, |line| line.len() <= length);
        lines.step_by(length.saturating_add(1)).map(move |start| &list[start..start + length])
    }

    /// Every word. Stepping by their lengths is quicker than looking for the ends of lines.
    pub fn words(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.lengths().flat_map(|length| self.of_length(length))
    }

    fn lengths(&self) -> RangeInclusive<usize> {
        let length = |word: Option<&str>| word.map_or(0, str::len);
        length(self.0.lines().next())..=length(self.0.lines().next_back())
    }
}

/// Where the first line starts that does not come `before`.
fn seek(list: &str, before: impl Fn(&str) -> bool) -> usize {
    let (mut low, mut high) = (0, list.len());
    while low < high {
        let start = list[..low.midpoint(high)].rfind('\n').map_or(0, |end| end + 1);
        let line = list[start..].lines().next().unwrap_or_default();
        if before(line) {
            low = start + line.len() + 1;
        } else {
            high = start;
        }
    }
    low
}
