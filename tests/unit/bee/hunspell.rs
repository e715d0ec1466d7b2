//! The words that small dictionaries give.

use std::collections::BTreeSet;

use parlor::internals::games::bee::hunspell::Dictionary;
use parlor::internals::games::bee::hunspell::affixes::Affixes;
use parlor::internals::games::bee::hunspell::budget::Budget;
use parlor::internals::games::bee::hunspell::forms::forms;
use parlor::internals::puzzle::{Code, Host, Result};

/// A folder that may hold an `.aff` file.
pub struct Beside<'a>(pub Option<&'a [u8]>);

impl Host for Beside<'_> {
    fn read(&self, path: &str) -> Result<Vec<u8>> {
        let rules = self.0.filter(|_| path.ends_with(".aff"));
        rules.map(Vec::from).ok_or_else(|| Code::NotFound.because(path))
    }

    fn has_played(&self, _: &str) -> Result<bool> {
        Ok(false)
    }

    fn next_imported(&self, _: Option<&str>) -> Result<Option<String>> {
        Ok(None)
    }
}

/// The words in order, or the refusal.
fn words(rules: impl AsRef<[u8]>, stems: impl AsRef<[u8]>) -> String {
    let mut words = BTreeSet::new();
    let dictionary = Dictionary::open("a.dic", stems.as_ref(), &Beside(Some(rules.as_ref())));
    let keep = |word: &str| {
        words.insert(word.to_owned());
        Ok(())
    };
    match dictionary.and_then(|dictionary| dictionary.each_word(keep)) {
        Ok(()) => Vec::from_iter(words).join(" "),
        Err(refusal) => refusal.message,
    }
}

const ENGLISH: &str = "PFX U Y 1\nPFX U 0 un .\nSFX D Y 3\nSFX D 0 d e\nSFX D y ied [^aeiou]y\n\
                       SFX D 0 ed [aeiou]y\nSFX M Y 1\nSFX M 0 's .\nSFX R N 1\nSFX R 0 r/S e\n\
                       SFX S Y 1\nSFX S 0 s .\n";

#[test]
fn a_stem_takes_the_affixes_whose_conditions_it_meets() {
    assert_eq!(words(ENGLISH, "2\ntry/DM\nplay/D"), "play played tried try");
    assert_eq!(words(ENGLISH, "1\nlace/UDR"), "lace laced lacer lacers unlace unlaced");
}

#[test]
fn names_abbreviations_comments_and_fields_are_no_words() {
    let stems = "7\n\tcomment\nAnne/S\nEEOC\niPod/S\netc.\nice cream/S\nlane po:noun\nlace/S\tst:x";
    assert_eq!(words(ENGLISH, stems), "lace laces lane");
    assert_eq!(words("CHECKSHARPS", "3\nBiene\nGmbH\nklein"), "Biene klein");
}

#[test]
fn flags_are_read_in_each_spelling() {
    for (heading, flag, flags) in [
        ("FLAG long", "Sa", "xySa"),
        ("FLAG num", "12", "1,12"),
        ("FLAG UTF-8", "é", "aé"),
        ("AF 2\nAF a\nAF aS # 2", "S", "2"),
    ] {
        let rules = format!("{heading}\nSFX {flag} Y 1\nSFX {flag} 0 s .");
        assert_eq!(words(rules, format!("2\nlane/{flags}\nlace/1")), "lace lane lanes");
    }
}

#[test]
fn what_is_no_word_on_its_own_is_left_out() {
    let rules = "NEEDAFFIX n\nONLYINCOMPOUND o\nFORBIDDENWORD f\nCIRCUMFIX c\n\
                 SFX S Y 2\nSFX S 0 s\nSFX S 0 en/o\n\
                 PFX G Y 1\nPFX G 0 ge/c\nSFX T Y 1\nSFX T 0 t/cG\n";
    let stems = "5\nalm/nS\nth/oS\nfoot/S\nfoots/f\nsag/T";
    assert_eq!(words(rules, stems), "alms foot gesagt sag");
}

#[test]
fn both_files_are_read_in_the_encoding_that_the_rules_name() {
    let rules = b"SET ISO8859-2\nSFX a Y 1\nSFX a a \xea a";
    assert_eq!(words(rules, b"1\n\xb3apa/a"), "łapa łapę");
    assert_eq!(words(rules, "1\nłapa/a"), "łapa łapę");
    assert!(words("SET ISCII-DEVANAGARI", "1").starts_with("a.aff: line 1: The encoding"));
    assert!(words("\nSFX a", "1").starts_with("a.aff: line 2: This is neither"));
}

#[test]
fn rules_without_an_end_to_their_forms_are_refused() {
    let rules = format!("SFX a Y 99\n{}", "SFX a 0 s/a\n".repeat(99));
    let affixes = Affixes::parse(rules.as_bytes()).unwrap();
    let forms = |effort| forms(&affixes, "a", &affixes.flags("a"), &mut Budget(effort));
    assert_eq!(forms(1_000_000).unwrap().len(), 1 + 99 + 99 * 99);
    assert_eq!(forms(100_000).unwrap_err().code, Code::Limit);
}

#[test]
fn forms_with_an_apostrophe_cost_nothing() {
    let rules = format!("PFX p Y 99\n{}SFX s Y 1\nSFX s a e", "PFX p 0 dell'\n".repeat(99));
    let affixes = Affixes::parse(rules.as_bytes()).unwrap();
    let forms = forms(&affixes, "ora", &affixes.flags("ps"), &mut Budget(99));
    assert_eq!(forms.unwrap(), ["ora", "ore"]);
}

#[test]
fn words_come_out_as_people_write_them() {
    let (input, output) = ("ICONV 1\nICONV ij ĳ\n", "OCONV 1 # pair\nOCONV ĳ ij\n");
    for tables in [input, output, &format!("{input}{output}")] {
        let rules = format!("SET UTF-8\n{tables}SFX A Y 1\nSFX A 0 en .");
        assert_eq!(words(rules, "2\nkĳk/A\nknik"), "kijk kijken knik");
    }
    // Hunspell turns the input into kĳk, which this dictionary lacks.
    assert_eq!(words(format!("SET UTF-8\n{input}"), "2\nkijk\nknik"), "knik");
    assert_eq!(words("OCONV s z\nOCONV ss x\nOCONV _a e\nOCONV a_ o", "1\nassasa"), "exazo");
}

#[test]
fn ignored_characters_leave_stems_and_affixes() {
    let rules = "SET UTF-8\nIGNORE \u{301}\nSFX A Y 1\nSFX A а о\u{301}й на";
    assert_eq!(words(rules, "1\nсосна\u{301}/A"), "сосна сосной");
}

#[test]
fn complex_prefixes_are_two_at_the_start_and_one_at_the_end() {
    let rules = "PFX A Y 1\nPFX A 0 re/B\nPFX B Y 1\nPFX B 0 un\n\
                 SFX C Y 1\nSFX C 0 er/D\nSFX D Y 1\nSFX D 0 s\n";
    assert_eq!(words(rules, "1\ndo/AC"), "do doer doers redo redoer redoers");
    let complex = format!("COMPLEXPREFIXES\n{rules}");
    assert_eq!(words(complex, "1\ndo/AC"), "do doer redo redoer unredo unredoer");
}

#[test]
fn what_is_never_suggested_is_no_answer() {
    let rules = "NOSUGGEST !\nSFX S Y 2\nSFX S 0 s\nSFX S 0 z/!";
    assert_eq!(words(rules, "4\ndarn/S!\nsand/S\nball/S\nballs/!"), "ball sand sands");
}
