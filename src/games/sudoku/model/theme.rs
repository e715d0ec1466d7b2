//! The symbols: which sets are allowed, how each is typed, shown and spoken.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::cell::Digit;
use super::geometry::Geometry;
use crate::input::tokens;
use crate::input::tokens::ascii_digits;
use crate::puzzle::text::{cite, count, is_control, list};
use crate::puzzle::{Choice, Refusal, Result, Scene, bad};

/// Each `about` is the theme's symbols. Ids hold a place in this list, so add only at its end.
pub const THEMES: &[Choice] = &[
    Choice::new("classic", "123456789"),
    Choice::new("vacation", "🏄🌴🌊🍹🧳🐚🦀🚢🌅"),
    Choice::new("food", "🍕🍔🌮🍣🍩🍪🍰🧁🍦"),
    Choice::new("space", "🚀🌙⭐🌕👽🛸💫🌌🔭"),
];

/// In bytes. The longest emoji has 35, and only a pile of accents has more.
const LONGEST_SYMBOL: usize = 64;
const BLANK_BRAILLE: char = '\u{2800}';

#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    /// Nine, or as many as a small grid needs.
    all: Vec<Symbol>,
    /// How many of them the grid uses.
    size: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Symbol {
    text: String,
    /// See [`bare`].
    bare: String,
    /// Both kinds of name are [`folded`], and only an emoji has them.
    shortcodes: Vec<String>,
    pub cldr_name: Option<String>,
}

/// What makes two spellings the same symbol: composed, and without variation selectors.
fn bare(text: &str) -> String {
    text.chars().filter(|character| !matches!(character, '\u{fe00}'..='\u{fe0f}')).nfc().collect()
}

/// A name in lower case, with `_` between its words.
pub fn folded(name: &str) -> String {
    let words = name.split([' ', '_', ':', ',']).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_").to_lowercase()
}

impl Symbol {
    pub fn new(text: &str) -> Result<Self> {
        if text.contains(|character: char| character.is_whitespace() || character == BLANK_BRAILLE)
        {
            return Err(bad("A theme holds no spaces. Type its nine symbols as one word."));
        }
        if text.len() > LONGEST_SYMBOL {
            return Err(bad("One symbol of that theme has too many parts."));
        }
        let bare = bare(text);
        let emoji = emojis::get(&bare);
        let cldr_name = emoji.map(|emoji| folded(emoji.name()));
        let shortcodes = emoji.iter().flat_map(|emoji| emoji.shortcodes()).map(folded).collect();
        // Joiners and tags belong inside an emoji, and an accent belongs on a letter.
        let is_unseen = |&part: &char| {
            let has_a_base = !bare.starts_with(part) && is_combining_mark(part);
            is_control(part) || (part.width() == Some(0) && cldr_name.is_none() && !has_a_base)
        };
        let unseen =
            if bare.is_empty() { text.chars().next() } else { bare.chars().find(is_unseen) };
        if let Some(part) = unseen {
            let code = u32::from(part);
            return Err(bad(format!(
                "A theme cannot hold U+{code:04X}, a control or zero-width character."
            )));
        }
        Ok(Self { text: text.to_owned(), shortcodes, cldr_name, bare })
    }

    /// An emoji of several characters, or a narrow one that a selector widens.
    fn is_joined(&self) -> bool {
        self.cldr_name.is_some()
            && (self.bare.chars().count() > 1 || self.bare.width() != self.text.width())
    }
}

impl Theme {
    /// A theme's name or its symbols. A small grid takes the first of nine, or just as many as it
    /// needs.
    pub fn of_size(text: &str, size: usize) -> Result<Self> {
        let misspelt = || tokens::nearest(text, THEMES.iter().map(|theme| theme.name));
        let text = Choice::find(THEMES, text).map_or(text, |theme| theme.about);
        // One more than fits is enough to refuse the rest unread.
        let symbols = text.graphemes(true).take(10).map(Symbol::new);
        let symbols = symbols.collect::<Result<Vec<_>>>()?;
        if symbols.len() != 9 && (symbols.len() != size || misspelt().is_some()) {
            return Err(Self::not_nine(text, size, misspelt()));
        }
        for (index, symbol) in symbols.iter().enumerate() {
            if symbols[..index].iter().any(|earlier| earlier.bare == symbol.bare) {
                let twice = cite(&symbol.text);
                return Err(bad(format!("That theme has {twice} twice. Give nine that differ.")));
            }
        }
        Ok(Self { all: symbols, size })
    }

    fn not_nine(text: &str, size: usize, misspelt: Option<&str>) -> Refusal {
        let symbols = count(text.graphemes(true).count(), "symbol");
        let advice = match misspelt {
            Some(name) => format!("Did you mean `{name}`?"),
            None => Self::advice(),
        };
        let wanted = if size == 9 { "nine".into() } else { format!("{size} or 9") };
        bad(format!(
            "{} names no theme, and has {symbols} instead of {wanted}. {advice}",
            cite(text)
        ))
    }

    /// What may be typed for a theme.
    pub fn advice() -> String {
        let names = THEMES.iter().map(|theme| format!("`{}`", theme.name));
        format!("Give {}.", list(names.chain(["nine symbols of your own".into()]), "or"))
    }

    fn used(&self) -> &[Symbol] {
        &self.all[..self.size]
    }

    fn all_symbols(&self) -> String {
        self.all.iter().map(|symbol| symbol.text.as_str()).collect()
    }

    /// The symbols of the grid, from 1 up.
    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        self.used().iter().map(|symbol| symbol.text.as_str())
    }

    /// The theme's place in [`THEMES`], unless it is the player's own.
    pub fn index(&self) -> Option<usize> {
        let symbols = self.all_symbols();
        THEMES.iter().position(|theme| theme.about == symbols)
    }

    /// What [`Self::of_size`] reads back as this theme.
    pub fn spelling(&self) -> String {
        self.index().map_or_else(|| self.all_symbols(), |index| THEMES[index].name.into())
    }

    fn entry(&self, digit: Digit) -> &Symbol {
        &self.all[digit.index()]
    }

    pub fn symbol(&self, digit: Digit) -> &str {
        &self.entry(digit).text
    }

    /// The name of an emoji, with `_` between its words.
    pub fn name(&self, digit: Digit) -> Option<&str> {
        let Symbol { shortcodes, cldr_name, .. } = self.entry(digit);
        // Codes such as `+1` and `fr` mean little when they are read out.
        shortcodes.iter().find(|code| code.len() > 2).or(cldr_name.as_ref()).map(String::as_str)
    }

    /// The easiest way to type a symbol: its number, unless the theme has that as another symbol.
    pub fn typed(&self, digit: Digit) -> &str {
        let (symbol, number) = (self.symbol(digit), &"123456789"[digit.index()..][..1]);
        if symbol != number && self.find_literal(number) == Some(digit) { number } else { symbol }
    }

    /// The symbol as this scene has it on a board or in a sentence. A listener gets its name,
    /// and an ASCII terminal its number.
    pub fn show(&self, digit: Digit, scene: &Scene) -> String {
        if digit.index() >= self.size {
            return digit.to_string();
        }
        let (symbol, number) = (self.symbol(digit), digit.to_string());
        match self.name(digit) {
            Some(name) if scene.spoken => name.replace('_', " "),
            _ if !scene.ascii || symbol.is_ascii() => symbol.to_owned(),
            _ if self.symbols().any(|other| other == number) => format!("#{number}"),
            _ => number,
        }
    }

    pub fn warning(&self) -> Option<String> {
        let joined = self.used().iter().filter(|symbol| symbol.is_joined());
        let joined = list(joined.map(|symbol| &symbol.text), "and");
        (!joined.is_empty()).then(|| {
            format!("Terminals disagree about the width of {joined}, so the board may look ragged.")
        })
    }

    /// Whether each symbol is the number that it counts as in a cage.
    pub fn is_numbers_on(&self, geometry: &Geometry) -> bool {
        self.symbols().zip(1..=geometry.size()).all(|(symbol, number)| symbol.parse() == Ok(number))
    }

    /// What a player should know of this theme on a grid.
    pub fn warning_on(&self, geometry: &Geometry) -> Option<String> {
        let sums = "A cage adds up the numbers of its symbols, by their order in the theme.";
        self.warning()
            .or((geometry.is_killer() && !self.is_numbers_on(geometry)).then(|| sums.into()))
    }

    fn position(&self, test: impl Fn(&Symbol) -> bool) -> Option<Digit> {
        self.used().iter().position(test).map(Digit::new)
    }

    /// The digit of a symbol that is typed as itself or as its number.
    pub fn find_literal(&self, typed: &str) -> Option<Digit> {
        self.position(|symbol| symbol.text == typed).or_else(|| {
            let typed = bare(typed);
            self.position(|symbol| symbol.bare == typed).or(match ascii_digits(&typed).as_bytes() {
                [number @ b'0'..=b'9'] => {
                    Digit::from_number(number - b'0').filter(|digit| digit.index() < self.size)
                }
                _ => None,
            })
        })
    }

    fn find_named(&self, typed: &str, fits: impl Fn(&str, &str) -> bool) -> Option<Digit> {
        let typed = Some(folded(typed)).filter(|typed| !typed.is_empty())?;
        let fits = |name: &String| fits(name, &typed);
        self.position(|symbol| symbol.shortcodes.iter().any(fits))
            .or_else(|| self.position(|symbol| symbol.cldr_name.iter().any(fits)))
    }

    pub fn find_whole_name(&self, typed: &str) -> Option<Digit> {
        self.find_named(typed, |name, typed| name == typed)
    }

    /// The digit of a symbol that is typed as itself, its number or its whole name.
    pub fn find_in_full(&self, typed: &str) -> Option<Digit> {
        self.find_literal(typed).or_else(|| self.find_whole_name(typed))
    }

    /// The digit of a symbol that is typed in any of the ways that the rules allow.
    pub fn find(&self, typed: &str) -> Result<Digit> {
        self.find_in_full(typed)
            .or_else(|| self.find_named(typed, |name, typed| name.starts_with(typed)))
            .or_else(|| self.position(|symbol| symbol.bare.to_lowercase() == typed.to_lowercase()))
            .ok_or_else(|| self.unknown(typed))
    }

    fn unknown(&self, typed: &str) -> Refusal {
        let size = self.size;
        let names =
            Digit::all().take(size).map(|digit| self.name(digit).unwrap_or(self.symbol(digit)));
        let advice = match typed {
            "0" | "." => "To empty a cell, use `erase`.".into(),
            _ if self.index() == Some(0) => format!("Type a digit from 1 to {size}."),
            _ => format!("Type a number from 1 to {size}, or {}.", list(names, "or")),
        };
        bad(format!("{} is not a symbol here. {advice}", cite(typed)))
    }
}
