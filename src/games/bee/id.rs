//! A hive in an id. The answers are spelled out, so that an id outlives any word list.
//!
//! They come in sorted order, each as the number of letters that it shares with the one before,
//! its length, and its other letters as places in the hive: about two bytes a word.

use super::hive::{Hive, MOST_ANSWERS, Origin};
use super::letters::{Casing, Letters, SHORTEST_WORD, SIZES, length};
use crate::puzzle::{Packer, Result, Unpacker};

const ORIGINS: [Origin; 4] =
    [Origin::Dealt, Origin::Letters, Origin::List(Casing::Usual), Origin::List(Casing::Turkish)];

pub fn pack(hive: &Hive, packer: &mut Packer) {
    let letters = hive.letters.all();
    // The two bits have no value left for Hebrew. It shares that of Turkish, and the letters tell.
    let is_hebrew = hive.casing() == Casing::Hebrew;
    let origin = if is_hebrew { Origin::List(Casing::Turkish) } else { hive.origin };
    packer.bits(place(&ORIGINS, origin), 2);
    packer.number(hive.seed);
    pack_unary(letters.len() - SIZES.start(), packer);
    for &letter in letters {
        match hive.origin {
            Origin::List(_) => packer.number(letter.into()),
            Origin::Dealt | Origin::Letters => packer.bits(u64::from(letter) - u64::from('A'), 5),
        }
    }
    packer.number(hive.answers.len() as u64);
    let mut previous = "";
    for word in &hive.answers {
        let shared = word.chars().zip(previous.chars()).take_while(|(a, b)| a == b).count();
        pack_unary(shared, packer);
        pack_unary(length(word) - least_length(shared), packer);
        for letter in word.chars().skip(shared) {
            packer.bits(place(letters, hive.letters.needed_for(letter)), place_width(letters));
        }
        previous = word;
    }
}

pub fn unpack(unpacker: &mut Unpacker) -> Result<Hive> {
    let mut origin = ORIGINS[unpacker.bits(2)? as usize];
    let seed = unpacker.number()?;
    let size = SIZES.start() + unpack_unary(unpacker)?;
    let letters = (0..size).map(|_| unpack_letter(origin, unpacker)).collect::<Result<Vec<_>>>()?;
    let letters = Letters::new(&letters).map_err(|_| Unpacker::invalid())?;
    if origin == Origin::List(Casing::Turkish) {
        origin = Origin::List(Casing::Turkish.for_hive(&letters));
    }
    let count = unpacker.number()?;
    require((1..=MOST_ANSWERS as u64).contains(&count))?;
    let mut answers: Vec<String> = Vec::new();
    for _ in 0..count {
        let previous = answers.last().map_or("", String::as_str);
        let mut word = unpack_word(previous, letters.all(), unpacker)?;
        if origin == Origin::List(Casing::Hebrew) {
            word = Casing::Hebrew.upper(&word);
        }
        require(previous < word.as_str() && letters.allow(&word))?;
        answers.push(word);
    }
    let hive = Hive::new(letters, origin, answers, seed)?;
    // A spelling that no guess is turned into could never be found.
    require(hive.answers.iter().all(|word| hive.casing().upper(word) == *word))?;
    require(origin != Origin::Dealt || could_be_dealt(&hive))?;
    Ok(hive)
}

/// Keeps a hive of one answer from passing for a dealt one and setting a record. No word list is
/// asked, so mending a word cannot stop an old id from opening.
fn could_be_dealt(hive: &Hive) -> bool {
    hive.size().answers.contains(&hive.answers.len()) && hive.pangrams(&hive.answers) > 0
}

fn unpack_letter(origin: Origin, unpacker: &mut Unpacker) -> Result<char> {
    let letter = match origin {
        Origin::List(_) => u32::try_from(unpacker.number()?).ok().and_then(char::from_u32),
        Origin::Dealt | Origin::Letters => ('A'..='Z').nth(unpacker.bits(5)? as usize),
    };
    letter.ok_or_else(Unpacker::invalid)
}

fn unpack_word(previous: &str, letters: &[char], unpacker: &mut Unpacker) -> Result<String> {
    let shared = unpack_unary(unpacker)?;
    require(shared <= length(previous))?;
    let mut word: String = previous.chars().take(shared).collect();
    for _ in shared..least_length(shared) + unpack_unary(unpacker)? {
        let place = unpacker.bits(place_width(letters))? as usize;
        word.push(*letters.get(place).ok_or_else(Unpacker::invalid)?);
    }
    Ok(word)
}

/// A word sorts after the one before it, so it has a letter beyond those that they share.
fn least_length(shared: usize) -> usize {
    SHORTEST_WORD.max(shared + 1)
}

fn place<T: PartialEq>(items: &[T], item: T) -> u64 {
    items.iter().take_while(|other| **other != item).count() as u64
}

fn place_width(letters: &[char]) -> u32 {
    letters.len().next_power_of_two().ilog2()
}

/// A small number, one bit for each unit. So no id unpacks to more letters than it has bits.
fn pack_unary(number: usize, packer: &mut Packer) {
    for unit in 0..=number {
        packer.flag(unit < number);
    }
}

fn unpack_unary(unpacker: &mut Unpacker) -> Result<usize> {
    let mut number = 0;
    while unpacker.flag()? {
        number += 1;
    }
    Ok(number)
}

fn require(condition: bool) -> Result<()> {
    if condition { Ok(()) } else { Err(Unpacker::invalid()) }
}
