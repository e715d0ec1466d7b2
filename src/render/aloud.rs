//! Respelling text that a speech synthesiser would misread.
//!
//! It takes a lone A for the article, so "column A is" sounds like "column uh is". A pause right
//! after the letter prevents that, except behind a few words that it slurs with "a", as in "atta":
//! those need a word between. It also tries to pronounce a column of two letters, such as AN.
//! A time such as 1:05 comes out as "one zero five", and a mark between words as nothing.

use crate::input::tokens::is_number;
use crate::puzzle::text::count;

/// The words that eSpeak NG runs together with a following A, even the one of A1.
const SLURRED: [&str; 7] = ["at", "for", "not", "of", "than", "that", "was"];

/// Words that never follow the article. They show that a sentence starts with the letter.
const AFTER_A_LETTER: [&str; 22] = [
    "and", "appears", "at", "belongs", "can", "cannot", "fits", "for", "from", "goes", "has", "in",
    "is", "must", "of", "on", "only", "or", "stays", "to", "was", "would",
];

/// Marks that a sentence talks about, and that would pass in silence.
const MARKS: [(&str, &str); 2] = [("`;`", "a semicolon"), ("!", "an exclamation mark")];

const OPENS: [char; 4] = ['(', '[', '"', '`'];
const PAUSES: [char; 6] = [',', '.', ';', ':', '?', '!'];

/// `text` as it has to be written to be heard right.
pub fn respell(text: &str) -> String {
    let words: Vec<&str> = text.split(' ').collect();
    let (mut out, mut in_command) = (String::new(), false);
    for (index, &word) in words.iter().enumerate() {
        let previous = index.checked_sub(1).map_or("", |index| words[index]);
        let next = words.get(index + 1).copied();
        let (opening, rest) = word.split_at(word.len() - word.trim_start_matches(OPENS).len());
        let name = rest.trim_end_matches(|mark: char| !mark.is_alphanumeric());
        let mut closing = &rest[name.len()..];
        let is_slurred = opening.is_empty()
            && name.starts_with('A')
            && SLURRED.iter().any(|slurred| previous.eq_ignore_ascii_case(slurred));
        let mut space = next.map_or("", |_| " ");
        out += opening;
        if name == "A" && is_letter(previous, closing, next) {
            // A command must still run as it is printed. So `A 0` becomes `A0`, and one that
            // ends in the letter loses its backticks, which leaves room for the pause.
            if let (Some(after), Some(start)) = (closing.strip_prefix('`'), out.rfind('`')) {
                out.remove(start);
                closing = after;
            }
            out += if is_slurred { "the letter A" } else { "A" };
            if word == "A" && next.is_some_and(|row| row.starts_with(char::is_numeric)) {
                space = "";
            } else if !closing.starts_with(PAUSES) && (next.is_some() || !closing.is_empty()) {
                out += ",";
            }
        } else if let Some(letters) = column_letters(name, previous)
            && !in_command
            && opening != "`"
        {
            out += if is_slurred { "cell " } else { "" };
            out.extend([&name[..1], if letters == 2 { "-" } else { "" }, &name[1..]]);
        } else if let Some(said) = in_words(name, previous)
            && !in_command
            && opening != "`"
        {
            out += &said;
        } else if let Some(mark) = MARKS.iter().find(|mark| word.starts_with(mark.0)) {
            out.truncate(out.len() - opening.len());
            out += mark.1;
            closing = &word[mark.0.len()..];
        } else {
            out += name;
        }
        out.extend([closing, space]);
        in_command ^= word.matches('`').count() % 2 == 1;
    }
    out
}

/// Whether an A is the letter and not the article, by what stands around it.
fn is_letter(previous: &str, closing: &str, next: Option<&str>) -> bool {
    let starts_sentence = previous.is_empty() || previous.ends_with(['.', '!', '?', ':']);
    !starts_sentence
        || !closing.is_empty()
        || next.is_some_and(|next| AFTER_A_LETTER.contains(&next))
}

/// A playing time, a size such as 9x9, or choices between bars, as they are said.
fn in_words(name: &str, previous: &str) -> Option<String> {
    let numbers = |between| -> Option<Vec<u64>> {
        name.split(between).map(|part| part.parse().ok().filter(|_| is_number(part))).collect()
    };
    if let Some([width, height]) = numbers('x').as_deref() {
        return Some(format!("{width} by {height}"));
    }
    // After a date it is a time of day.
    let is_duration = |parts: &Vec<u64>| (2..=3).contains(&parts.len()) && !previous.contains('-');
    if let Some(parts) = numbers(':').filter(is_duration) {
        let units = parts.iter().rev().zip(["second", "minute", "hour"]).rev();
        let said: Vec<String> =
            units.filter(|unit| *unit.0 > 0).map(|(number, unit)| count(number, unit)).collect();
        return Some(if said.is_empty() { count(0, "second") } else { said.join(" ") });
    }
    name.contains('|').then(|| name.replace('|', " or "))
}

/// How many letters the column has, if `name` is a cell or a column.
fn column_letters(name: &str, previous: &str) -> Option<usize> {
    let letters = name.bytes().take_while(u8::is_ascii_uppercase).count();
    let row = &name[letters..];
    let is_name = if row.is_empty() {
        previous.eq_ignore_ascii_case("column")
    } else {
        row.bytes().all(|byte| byte.is_ascii_digit())
    };
    (is_name && (1..=2).contains(&letters)).then_some(letters)
}
