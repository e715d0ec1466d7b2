//! Each way of writing a board down.

use parlor::internals::games::mines::board::Cell;
use parlor::internals::games::mines::files::{LARGEST_BOARD, read_file};
use parlor::internals::games::mines::tatham::{is_id, parse_id};

fn read(path: &str, bytes: impl AsRef<[u8]>) -> String {
    read_file(path, bytes.as_ref()).map_or_else(|refusal| refusal.message, |it| it.0.text())
}

#[test]
fn a_file_saved_any_way_gives_the_clean_board() {
    for text in [
        "\u{feff}*..S \r\n\r\nb.r*",
        "My board, no. 2\n*..S\nB.R*\n",
        "```text\n*..S\nB.R*\n```",
        "*** Board ***\n* . . S\nB . R *\n",
        "A;B;C;D\n;;;\n*;.;.;S;;\n\"B\";\".\";\"R\";\"*\";;\n",
        "\t*\t.\t.\tS\r\tB\t.\tR\t*\r",
    ] {
        assert_eq!(read("a", text), "*..S/B.R*", "{text}");
    }
}

#[test]
fn a_damaged_row_is_named_and_never_taken_for_a_title() {
    assert!(read("a", "*.x.\n....").starts_with("a: line 1: \"x\" is not a cell."));
    assert!(read("a", "*..\n\n..").starts_with("a: line 3: This row has 2 cells"));
    assert!(read("a", "*,,.\n.,.").starts_with("a: line 1: A cell is blank."));
    assert!(read("a", "Only words").contains("no board"));
    assert!(read("a", ".\n".repeat(256)).contains("255 x 255"));
}

#[test]
fn an_mbf_board_is_read_from_the_top_left_and_checked() {
    assert_eq!(read("a.MBF", [3, 2, 0, 2, 2, 0, 0, 1]), "..*/*..");
    assert_eq!(read("unnamed", [3, 2, 0, 2, 2, 0, 0, 1]), "..*/*..");
    assert!(read("a.mbf", [3, 2, 0, 2, 2, 0]).contains("8 bytes, not 6"));
    assert!(read("a.mbf", [3, 2, 0, 1, 3, 0]).contains("outside"));
    assert!(read("a.mbf", [3, 2, 0, 2, 1, 1, 1, 1]).contains("earlier"));
}

#[test]
fn an_mbf_board_in_hexadecimal_is_read_however_it_is_spaced() {
    for text in [
        "05 03 00 02 00 00 03 02\n",
        "0503000200000302",
        "My board\r\n05 03 00 02\r\n00 00\r\n03 02\r\n",
        "0x05, 0x03, 0x00, 0x02, 0x00, 0x00, 0x03, 0x02",
    ] {
        assert_eq!([read("a", text), read("a.mbf", text)], ["*..../...../...*."; 2], "{text}");
    }
    assert_eq!(read("a", "BB\nBB"), "BB/BB");
    assert!(read("a", "05 03 00 02\n00 00 O3 02").starts_with("a: line 2: \"O3\" is not a"));
    assert!(read("a", "05 03 00 02 00 00").contains("8 bytes, not 6"));
}

#[test]
fn a_replay_gives_its_board_if_that_fits_its_header() {
    let replay = "RawVF_Version: Rev5\nPlayer: * *\nWidth: 5\nHeight: 3\nMines: 2\nBoard:\n\
                  *0000\n00000\n000*0\nEvents:\n0.00 start\n";
    let long = replay.to_owned() + &"0.05 mv 1 3 (8 40)\n".repeat(LARGEST_BOARD / 16);
    assert_eq!([read("a", replay), read("a", long)], ["*..../...../...*."; 2]);
    for (from, to, message) in [
        ("\n00000", "", "a: line 4: This says 3 for the height, and the board has 2."),
        ("*0000", "00000", "a: line 5: This says 2 for the mines"),
        ("*0000", "*0S00", "a: line 7: \"S\" is not a cell"),
        ("Board:", "", "a: This replay has no line `Board:`."),
    ] {
        assert!(read("a", replay.replace(from, to)).starts_with(message), "{message}");
    }
}

#[test]
fn an_arbiter_replay_gives_its_board_under_any_name() {
    let beginner = include_bytes!("../../../fuzz/seeds/mines/replay.avf");
    let board = "......../..**..../......../.*...*../.....*../...*..../..*...*./....*..*";
    assert_eq!([read("a.AVF", beginner), read("a", beginner)], [board; 2]);
    let custom = b"4abcd\x06\x02\x01\x00\x02\x01\x03\x02\x01[3|";
    assert_eq!(read("a", custom), "..*/*..");
    assert!(read("a.avf", &beginner[..20]).contains("ends before its last mine"));
    assert!(read("a.avf", b"4abcd\x06\x02\x01\x00\x01\x00\x01").contains("outside"));
    assert!(read("a.avf", "*..\n...").contains("no level"));
}

#[test]
fn a_zini_link_gives_its_board_or_its_fault() {
    let link = |query| read("a", format!("A board\n<https://example.org/ZiNi/?{query}>\n"));
    let beginner = "..*....../......*../*......**/.......*./........./......*../......*../\
                    .....*.../......*..";
    assert_eq!(link("b=1&m=400i0o100080g2020"), beginner);
    assert_eq!([link("b=0302&m=60"), link("m=60&b=32")], ["..*/*.."; 2]);
    assert!(link("b=3&m=400i").contains("should have 96"));
    assert!(link("b=302&m=60").contains("no size") && link("b=1").contains("no mines"));
}

#[test]
fn a_save_or_an_id_of_tathams_gives_its_board_and_first_cell() {
    let save = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :5:Mines\n\
                PARAMS  :5:9x9n9\nCPARAMS :5:3x3n2\nDESC    :8:2,0,u808\nPRIVDESC:4:u808\n";
    for text in [save, "3x3:2,0,u808\n"] {
        let (layout, start) = read_file("a", text.as_bytes()).unwrap();
        assert_eq!((layout.text().as_str(), start), ("*../.../..*", Some(Cell(2))));
    }
    assert!(read("a", save.replace("8:2,0,u808", "7:r2,u,00")).contains("first cell"));
    assert!(read("a", save.replace("5:Mines", "4:Solo")).starts_with("a: line 2: This is a"));
}

#[test]
fn masked_and_plain_ids_give_their_boards() {
    let (layout, start) = parse_id("9x9:4,4,m00b7d48a3e0231c419200").unwrap();
    assert_eq!((layout.totals.mines, start), (35, Some(Cell(40))));
    assert!(layout.is_empty(Cell(40)));
    for shape in ["3x3n2", "3", "3n2a", "3X3", "3x3X1Y1", "3X1Y1", "3x3n2X1Y1", "3x3X1"] {
        let (layout, start) = parse_id(&format!("{shape}:2,0,u808")).unwrap();
        assert_eq!((layout.text().as_str(), start), ("*../.../..*", Some(Cell(2))), "{shape}");
    }
    let link = "https://example.org/puzzles/js/mines.html#3x3%3A2%2C0%2Cu808";
    assert!(is_id(link) && parse_id(link) == parse_id("3:2,0,u808"));
}

#[test]
fn a_broken_id_is_refused() {
    let ids = "9x9n10#1 9x9:r10,u,00 3x3:3,0,u808 3x3:0,u808 3x3:1,1,u80 3x3:1,1,mé0 0x0: 3:";
    for id in ids.split(' ') {
        assert!(is_id(id) && parse_id(id).is_err(), "{id}");
    }
}
