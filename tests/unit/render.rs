//! Text for a terminal, a voice and a page.

use parlor::internals::cli::environment::is_unicode;
use parlor::internals::puzzle::paper::{Figure, Font, Run};
use parlor::internals::puzzle::{Line, Role};
use parlor::internals::render::Look;
use parlor::internals::render::aloud::respell;
use parlor::internals::render::paper::typeset::lines;

#[test]
fn escape_codes_in_text_never_reach_the_terminal() {
    let text = Look::default().render(&[Line::prose("a\u{1b}[2J\u{9b}\u{202e}b")]);
    assert_eq!(text, "a\\u{1b}[2J\\u{9b}\\u{202e}b\n");
}

#[test]
fn only_prose_wraps_and_only_drawings_go_unspoken() {
    let drawing = Line::drawing().with("+-- --- ---+", Role::Faint);
    let lines = [drawing, Line::row("one two three"), Line::prose("one two three")];
    let narrow = Look { size: Some((8, 24)), ..Look::default() };
    assert_eq!(narrow.render(&lines), "+-- --- ---+\none two three\none two\nthree\n");
    let spoken = Look { spoken: true, ..narrow };
    assert_eq!(spoken.render(&lines), "one two three\none two three\n");
}

#[test]
fn the_letter_a_is_kept_from_sounding_like_the_article() {
    for (written, heard) in [
        ("Row 1: A at A1, green; A at B1.", "Row 1: A, at cell A1, green; A, at B1."),
        (
            "In column A the only place for A is A3.",
            "In column A, the only place for the letter A, is A3.",
        ),
        ("[A] is green (in column A).", "[A,] is green (in column A,)."),
        ("Red rules out B, A and C.", "Red rules out B, A, and C."),
        ("Type `reveal A 0` or `read column A` next.", "Type `reveal A0` or read column A, next."),
        ("A mine is at AN3, in column AN.", "A mine is at cell A-N3, in column A-N."),
    ] {
        assert_eq!(respell(written), heard);
        assert_eq!(respell(heard), heard);
    }
}

#[test]
fn times_sizes_and_marks_are_put_in_words() {
    for (written, heard) in [
        ("Won in 1:05, best 0:00.", "Won in 1 minute 5 seconds, best 0 seconds."),
        ("30x16, time 1:00:09", "30 by 16, time 1 hour 9 seconds"),
        (
            "Join moves with `;`. Marked with !",
            "Join moves with a semicolon. Marked with an exclamation mark",
        ),
        ("resume [NUMBER|GAME]", "resume [NUMBER or GAME]"),
    ] {
        assert_eq!(respell(written), heard);
    }
}

#[test]
fn the_article_and_all_else_stay() {
    for text in [
        "A swap takes two cells. A 3 touches it.",
        "Warning: A quote is opened.",
        "Played 2027-01-31 12:05. Type `new mines 9x9 1:05`.",
        "Column A: M at B1. It needs V and A.",
        "  two A's,  `reveal AB3`, 3BV, UTF-8, é  ",
        "",
    ] {
        assert_eq!(respell(text), text);
    }
}

#[test]
fn lines_break_at_spaces_and_else_where_they_must() {
    let broken = |text| -> Vec<String> {
        let lines = lines(&[Run::new(text, Font::Typed)], 10.0, 31.0);
        lines.iter().flat_map(Figure::texts).map(|it| it.runs[0].text.clone()).collect()
    };
    assert_eq!(broken("ab cd ef\ngh"), ["ab cd", "ef gh"]);
    assert_eq!(broken("a bcdefghijk"), ["a", "bcdef", "ghijk"]);
    assert!(broken(" \u{1b} ").is_empty());
}

#[test]
fn a_locale_is_unicode_unless_its_name_says_otherwise() {
    for locale in ["C.UTF-8", "UTF-8", "de_DE.utf8@euro", "en_US", "eo", "be_BY@latin"] {
        assert!(is_unicode(locale), "{locale}");
    }
    for locale in ["C", "POSIX", "en_IN.ISO-8859-1", "ja_JP.eucJP"] {
        assert!(!is_unicode(locale), "{locale}");
    }
}
