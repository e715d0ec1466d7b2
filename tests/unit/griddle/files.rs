//! Each way of writing a puzzle down.

use parlor::internals::games::griddle::files::{LARGEST, parse_file, write_file};
use parlor::internals::games::griddle::grid::Grid;
use parlor::internals::puzzle::Code;

const STARTER: &str = "[M],_E_,(V),(A),[E]\n_R_,___,(R),___,(S)\n(E),_P_,[U],(T),_U_\n\
                       _S_,___,_A_,___,(A)\n[L],[A],(E),_S_,[L]\n";

#[test]
fn a_file_is_written_as_it_is_read() {
    let grid = parse_file(STARTER.as_bytes()).unwrap().grid;
    assert_eq!(write_file(&grid, &Grid::parse("MAUVEESATRUSSARELAPEL").unwrap()), STARTER);
}

#[test]
fn files_as_people_save_them_give_the_clean_result() {
    let clean = parse_file(STARTER.as_bytes()).unwrap();
    let quoted = format!("\"{}\"", STARTER.trim().replace(',', "\";\"").replace('\n', "\"\n\""));
    for text in [
        STARTER.to_lowercase(),
        STARTER.replace('\n', " ,,\r\n,,,\r\n"),
        STARTER.replace(',', "\t"),
        STARTER.replace(',', " "),
        format!("\u{feff}Puzzle (A), by me\n\n{STARTER}Good luck!"),
        format!("My go at it, no 1\n{STARTER}"),
        format!("A,B,C,D,E\n{STARTER}"),
        quoted,
    ] {
        let read = parse_file(text.as_bytes()).unwrap();
        assert_eq!((read.grid, &read.colors), (clean.grid, &clean.colors), "{text}");
    }
}

#[test]
fn each_fault_is_named_with_its_place() {
    for (text, words) in [
        (STARTER.replace("_P_", "P"), "line 3, column 2: \"P\""),
        (STARTER.replace("_P_", "[É]"), "\n(E), * ,[U],(T),_U_\n"),
        (STARTER.replace("[M],_E_,(V),(A),[E]", "M,E,V,A,E"), "line 1, column 1: \"M\""),
        (STARTER.replace("_R_,___", "___,_R_"), "line 2, column 1: A hole is out of place"),
        (STARTER.replace("_R_,___", "_R_,_R_"), "line 2, column 2: A hole is out of place"),
        (format!("Title\n{}", STARTER.replace(",_U_", "")), "line 4: This row has 4 cells"),
        (STARTER.replace("_S_,___,_A_,___,(A)\n", ""), "The grid has 4 rows"),
        (STARTER.repeat(2), "line 6: This is a row too many"),
        (String::new(), "There is no grid"),
        ("\n".repeat(LARGEST + 1), "too large"),
    ] {
        let refusal = parse_file(text.as_bytes()).unwrap_err();
        assert_eq!(refusal.code, Code::BadFile);
        assert!(refusal.message.contains(words), "{refusal}");
    }
}
