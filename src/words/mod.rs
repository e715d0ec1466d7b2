//! The English language, as the word games know it.

pub mod entries;
pub mod lexicon;
pub mod meanings;
