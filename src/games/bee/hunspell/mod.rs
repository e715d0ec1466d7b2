//! A Hunspell dictionary: a count, then a line of `stem/FLAGS` for each word. The `.aff` file
//! beside it says which forms the flags stand for, and how both files are encoded.

pub mod affixes;
pub mod budget;
mod conversion;
pub mod forms;

use std::borrow::Cow;
use std::collections::HashSet;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use self::affixes::Affixes;
use self::budget::Budget;
use self::forms::forms;
use super::letters::is_letter;
use crate::input::lines::{self, Lines};
use crate::input::tokens::is_number;
use crate::puzzle::text::cite;
use crate::puzzle::{Code, Host, Result};
use crate::stop;

/// Several times the largest real one.
const LARGEST_AFFIX_FILE: usize = 16 << 20;
const MOST_FORBIDDEN: usize = 1_000_000;

pub const GERMAN_NAMES: &str = "German nouns cannot be told from names, so both count.";

/// Whether a word list is such a dictionary. One that has lost its count is known by its flags.
pub fn is_dictionary(path: &str, bytes: &[u8]) -> bool {
    const SAMPLE: usize = 5000;
    let lines = Lines::new(bytes).lossy().filter_map(|(_, line)| line.ok());
    let (mut has_count, mut flagged, mut total) = (false, 0, 0);
    for line in lines.filter(|line| !line.trim().is_empty()).take(SAMPLE) {
        let (stem, flags) = entry(&line);
        has_count |= total == 0 && is_number(stem);
        flagged +=
            usize::from(!flags.is_empty() && !stem.is_empty() && stem.chars().all(is_letter));
        total += 1;
    }
    let is_named = path.to_ascii_lowercase().ends_with(".dic");
    (has_count && (is_named || flagged > 0)) || 4 * flagged > total.max(4)
}

pub struct Dictionary<'a> {
    /// In Unicode.
    bytes: Cow<'a, [u8]>,
    affixes: Affixes,
    /// Whether a first capital makes a word a name. In German it does not.
    capitals_are_names: bool,
    pub warning: Option<String>,
}

impl<'a> Dictionary<'a> {
    pub fn open(path: &str, bytes: &'a [u8], host: &dyn Host) -> Result<Self> {
        let beside = Path::new(path).with_extension("aff");
        let beside = beside.to_string_lossy();
        let rules = match host.read(&beside) {
            Err(refusal) if refusal.code == Code::NotFound => None,
            rules => Some(rules?),
        };
        let (bytes, affixes) = match &rules {
            Some(rules) => {
                let (encoding, affixes) = parse(rules).map_err(|why| why.within(&beside))?;
                (to_unicode(bytes, encoding), affixes)
            }
            None => (bytes.into(), Affixes::default()),
        };
        let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
        let is_german = affixes.is_german || name.split(['_', '-', '.']).next() == Some("de");
        let warning = match rules {
            None => Some(format!("There is no {beside}, so only the dictionary's stems count.")),
            Some(_) if is_german => Some(GERMAN_NAMES.into()),
            Some(_) => None,
        };
        Ok(Self { bytes, affixes, capitals_are_names: !is_german, warning })
    }

    /// Hands over each stem that is no name or abbreviation, with the text of its flags.
    pub fn each_stem(&self, mut visit: impl FnMut(&str, &str) -> Result<()>) -> Result<()> {
        for line in lines::decode(&self.bytes) {
            stop::check()?;
            let (_, line) = line?;
            let (stem, flags) = entry(&line);
            let stem = self.affixes.without_ignored(stem);
            if stem.starts_with(is_letter) && !self.is_name(&stem) {
                visit(&stem, flags)?;
            }
        }
        Ok(())
    }

    /// Hands over each word that is only letters, some of them more than once.
    pub fn each_word(&self, mut visit: impl FnMut(&str) -> Result<()>) -> Result<()> {
        let (mut budget, mut forbidden) = (Budget::full(), HashSet::new());
        self.each_stem(|stem, flags| {
            if self.affixes.forbids(&self.affixes.flags(flags)) && forbidden.len() < MOST_FORBIDDEN
            {
                forbidden.insert(stem.to_owned());
            }
            Ok(())
        })?;
        self.each_stem(|stem, flags| {
            let flags = self.affixes.flags(flags);
            if self.affixes.forbids(&flags) {
                return Ok(());
            }
            for form in forms(&self.affixes, stem, &flags, &mut budget)? {
                if !forbidden.contains(&form)
                    && let Some(word) = self.affixes.written(&form, &mut budget)?
                    && word.chars().all(is_letter)
                    && !self.is_name(&word)
                {
                    visit(&word)?;
                }
            }
            Ok(())
        })
    }

    /// Whether a word's capitals make it a name or an abbreviation.
    fn is_name(&self, word: &str) -> bool {
        word.chars().skip(usize::from(!self.capitals_are_names)).any(char::is_uppercase)
    }
}

/// The stem of a line and its flags. Fields such as `po:noun` may follow, and a line that starts
/// with a tab is a comment.
fn entry(line: &str) -> (&str, &str) {
    let line = line.split('\t').next().unwrap_or_default();
    let line = line.trim_matches(|mark| matches!(mark, ' ' | '"' | ';' | ','));
    let end = line.match_indices(' ').find(|(at, _)| line.as_bytes().get(at + 3) == Some(&b':'));
    let line = end.map_or(line, |(at, _)| line[..at].trim_end());
    let (stem, flags) = line.split_once('/').unwrap_or((line, ""));
    (stem, flags.split(' ').next().unwrap_or_default())
}

/// The encoding that an `.aff` file names, and its rules.
fn parse(rules: &[u8]) -> Result<(&'static Encoding, Affixes)> {
    if rules.len() > LARGEST_AFFIX_FILE {
        return Err(Code::Limit.because("This is larger than the limit of 16 MiB."));
    }
    let mut lines = lines::decode_grid(rules).map_while(Result::ok);
    let named =
        lines.find_map(|(number, line)| match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["SET", name, ..] => Some((number, name.to_owned())),
            _ => None,
        });
    let encoding = match named {
        // What Hunspell assumes, ISO 8859-1, is a part of this one.
        None => WINDOWS_1252,
        Some((number, name)) => {
            let label = name.trim_start_matches("microsoft-").trim_end_matches("-2533");
            let label = label.replace("TIS620", "TIS-620");
            Encoding::for_label(label.as_bytes()).ok_or_else(|| {
                let fault =
                    format!("The encoding {} is not known. Save both as UTF-8.", cite(&name));
                Code::BadFile.because(fault).within(format!("line {number}"))
            })?
        }
    };
    let text = if encoding == UTF_8 && Encoding::for_bom(rules).is_none() {
        Cow::Owned(with_stray_bytes(rules).into_bytes())
    } else {
        to_unicode(rules, encoding)
    };
    Ok((encoding, Affixes::parse(&text)?))
}

/// Some files in UTF-8 spell their flags as single bytes, which have to stay different.
fn with_stray_bytes(bytes: &[u8]) -> String {
    let chunks = bytes.utf8_chunks();
    chunks.flat_map(|it| it.valid().chars().chain(it.invalid().iter().map(|&b| b.into()))).collect()
}

/// A file that was converted to Unicode often still names its first encoding.
fn to_unicode<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Cow<'a, [u8]> {
    if encoding == UTF_8 || str::from_utf8(bytes).is_ok() {
        return bytes.into();
    }
    encoding.decode(bytes).0.into_owned().into_bytes().into()
}
