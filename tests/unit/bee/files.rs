//! The words that small lists give.

use parlor::internals::games::bee::files::WordFile;
use parlor::internals::games::bee::hive::MOST_ANSWERS;
use parlor::internals::games::bee::hunspell::GERMAN_NAMES;
use parlor::internals::games::bee::letters::{Casing, Letters};
use parlor::internals::puzzle::{Code, Result};

fn open<'a>(text: &'a str, letters: &str) -> Result<WordFile<'a>> {
    WordFile::open("list", text.as_bytes(), letters, &super::hunspell::Beside(None))
}

/// The words in order and the warnings, each as one text.
fn read(text: &str) -> Result<(String, String)> {
    let file = open(text, "")?;
    Ok((Vec::from_iter(file.playable(8)?).join(" "), file.warnings.join(" ")))
}

fn words(text: &str) -> String {
    read(text).unwrap().0
}

#[test]
fn every_way_to_save_a_list_gives_the_same_words() {
    for text in [
        "lane\nlean\n",
        "\u{feff}LEAN  \r\n\r\n LANE\r\nlane\r\none",
        "Lane\nLean",
        "# My words\n\nlane\n# a note, of sorts\nlean",
        "\"lane\";12;;\n;;\nlean;3",
        "1\tlane\t\n2\tlean\t",
        "lane 120\nlean 4.5E+6",
        "\u{feff} [\n\"lane\",\n\"lean\"]",
        r#"{"pangrams": ["none"], "answers": ["lane", "lean"]}"#,
        r#"{"letters": "EALN", "word_list": [{"word": "LANE", "points": 1}, {"word": "LEAN"}]}"#,
    ] {
        assert_eq!(read(text).unwrap(), ("LANE LEAN".into(), String::new()), "{text}");
    }
}

#[test]
fn what_is_not_one_word_is_named_by_its_line() {
    for (text, warning) in [
        ("lane\nlane's\nice cream", "2 lines with more than a word, first \"lane's\" on line 2"),
        ("clean ocean\nlane", "\"clean ocean\" on line 1"),
        ("word;count\nlane;3", "\"word, count\" on line 1"),
        ("[Roads]\nlane", "\"[Roads]\" on line 1"),
        ("lane\n1066", "\"1066\" on line 2"),
        (r#"["lane", "ice cream"]"#, "1 item with more than a word, first \"ice cream\""),
    ] {
        let (words, warnings) = read(text).unwrap();
        assert!(words == "LANE" && warnings.contains(warning), "{text}: {words}: {warnings}");
    }
    assert!(read("lane\nlean,clean").unwrap_err().message.starts_with("line 2"));
    assert_eq!(read("lane lean clean").unwrap_err().code, Code::BadFile);
}

#[test]
fn json_is_never_read_in_part() {
    for text in [
        "[\n\"lane\",\n\"lean\",\n",
        "```json\n[\n\"lane\",\n\"lean\"]\n```",
        "[\n\"lane\",\n[\"lean\"]\n]",
        "{\"easy\": [\n\"lane\"\n], \"hard\": [\"lean\"]}",
        "{\"words\": [\n\"lane\"\n], \"answers\": [\"lean\"]}",
        "{\"word\": \"lane\"}\n{\"word\": \"lean\"}",
    ] {
        assert!(read(text).unwrap_err().message.contains("JSON"), "{text}");
    }
}

#[test]
fn among_words_in_lower_case_a_capital_marks_a_name() {
    let (found, warning) = read("Allen\nOwen\ncanoe\nlance\nLance\nocean").unwrap();
    assert_eq!(found, "CANOE LANCE OCEAN");
    assert_eq!(warning, "Skipped 3 words with capitals as names, first \"Allen\".");
    assert_eq!(words("NASA\niPod\ncanoe\nlance\nocean"), "CANOE LANCE OCEAN");
    assert_eq!(words("Canoe\nLance\nocean"), "CANOE LANCE OCEAN");
    assert_eq!(words("Malmö\nhäst\nkärra"), "HÄST KÄRRA");
}

#[test]
fn german_nouns_are_no_names() {
    let (found, warning) = read("Biene\nGmbH\nspät\nüben\nklein").unwrap();
    assert_eq!((&*found, &*warning), ("BIENE KLEIN SPÄT ÜBEN", GERMAN_NAMES));
}

#[test]
fn a_final_form_is_its_letter_in_hebrew() {
    let file = open("שלום\nמשלים\nמילים\nמושל\nשלומי\nשלומ", "").unwrap();
    for typed in ["משלוי", "םשלוי"] {
        let answers = file.answers(&Letters::parse(typed, file.casing).unwrap()).unwrap();
        assert_eq!(answers, ["מושל", "מילים", "משלים", "שלום", "שלומי"]);
    }
    assert!(file.playable(5).unwrap().iter().all(|word| !word.contains('ם')));
}

#[test]
fn a_dictionary_gives_its_stems_and_says_that_its_affixes_are_missing() {
    let dictionary = "6\nallowance/SM\nalone\nclean/BZGDRSTP\nlace/MGDS\nocean/SM\nEEOC\n";
    for text in [dictionary, &dictionary[2..]] {
        let (words, warning) = read(text).unwrap();
        assert_eq!(words, "ALLOWANCE ALONE CLEAN LACE OCEAN");
        assert!(warning.starts_with("There is no list.aff"));
    }
    assert_eq!(words("2\nLane\nLEAN"), "LANE LEAN");
    assert_eq!(words("Lane\nand/or"), "LANE");
}

#[test]
fn one_borrowed_name_does_not_make_a_list_turkish() {
    let casing = |text: &str, letters| open(text, letters).unwrap().casing;
    assert_eq!(casing("ilik\nılık", ""), Casing::Turkish);
    assert_eq!(casing("ilik", "KİLE"), Casing::Turkish);
    assert_eq!(casing(&format!("{}İzmir", "Liebe\n".repeat(30)), ""), Casing::Usual);
}

#[test]
fn too_many_answers_are_refused() {
    let octal: String = (0..=MOST_ANSWERS).map(|number| format!("{number:06o}E\n")).collect();
    let letter = |c: char| c.to_digit(8).map_or(c, |digit| char::from(b'A' + digit as u8));
    let text: String = octal.chars().map(letter).collect();
    let letters = Letters::parse("EABCDFGH", Casing::Usual).unwrap();
    let answers = open(&text, "").unwrap().answers(&letters);
    assert_eq!(answers.unwrap_err().code, Code::Limit);
}
