//! Grids, colours and the notation of swaps.

use parlor::internals::games::griddle::colors::{Color, colors, initials, mark_word, parse_colors};
use parlor::internals::games::griddle::grid::{Cell, Grid, Size, Swap};
use parlor::internals::games::griddle::notation::parse_swaps;
use parlor::internals::input::tokens::split;
use parlor::internals::puzzle::Code;

#[test]
fn cells_are_numbered_in_reading_order() {
    for size in Size::ALL {
        let side = size.side();
        let places = (0..side * side).map(|index| (index / side, index % side));
        let cells: Vec<_> =
            places.filter_map(|place| Some((size.cell_at(place.0, place.1)?, place))).collect();
        assert_eq!(cells, size.cells().map(|cell| (cell, size.place(cell))).collect::<Vec<_>>());
    }
}

#[test]
fn only_a_whole_grid_of_letters_parses() {
    let grid = Grid::parse("mauve/esa/truss are lapel").unwrap();
    assert_eq!(grid.words(), ["MAUVE", "TRUSS", "LAPEL", "METAL", "USURP", "EASEL"]);
    for text in ["", "MAUVE", "MAUVEESATRUSSARELAPÉ", "MAUVEESATRUSSARELAPE1"] {
        assert!(Grid::parse(text).is_err(), "{text}");
    }
}

fn of(grid: &str, solution: &str) -> String {
    initials(&colors(&Grid::parse(grid).unwrap(), &Grid::parse(solution).unwrap()))
}

#[test]
fn repeated_letters_and_crossings_follow_the_rule() {
    assert_eq!(of("RBYADIMEAERNECLSTIHUE", "RABIDEUASIRENELCTHYME"), "GYYYGRRRRYGYRRGRGRYRG");
    assert_eq!(of("MEVAERRSEPUTUSAALAESL", "MAUVEESATRUSSARELAPEL"), "GRYYGRYYYRGYRRRYGGYRG");
}

#[test]
fn only_the_first_of_two_copies_is_yellow_when_one_is_needed() {
    let grid = Grid::parse("XAAXA/XXX/XXXXX/XXX/XXXXX").unwrap();
    let marks: Vec<Color> = mark_word(&grid, Size::Classic.words()[0], b"AZZZA").collect();
    assert_eq!(initials(&marks), "RYRRG");
}

#[test]
fn colours_are_read_as_people_write_them() {
    let read = |text| parse_colors(text, Size::Classic).map(|colors| initials(&colors));
    for text in [
        "gryyg/ryy/yrgyr/rry/ggyrg",
        "G.YYG XYY Y-GYB ..Y GGYbG",
        "G.YYG\n..Y.Y\nY.GY.\n….Y\nGGY–G",
        "🟩⬜🟨🟨🟩⬜🟨🟨🟨⬜🟩🟨⬜⬜⬜🟨🟩🟩🟨⬜🟩",
        "#waffle1 X/5\n\n🟩⬛🟨🟨🟩\n⬛⬜\u{fe0f}🟨⬜🟨\n🟨⬛🟩🟨⬛\n⬛⬜⬛⬜🟨\n🟩🟩🟨⬛🟩\nstreak: 0",
    ] {
        assert_eq!(read(text).unwrap(), "GRYYGRYYYRGYRRRYGGYRG", "{text}");
    }
    for (text, fault) in [
        ("GRYYGRYYYRGYRRRYGGYR", "it has 20"),
        ("GRYYGRYYYRGYRRRYGGYRQ", "'Q' is no colour"),
        ("GRYYG RGYRY YRGYR RRRRY GGYRG", "a hole of row 2"),
    ] {
        assert!(read(text).unwrap_err().message.contains(fault), "{text}");
    }
}

fn swap(size: Size, line: &str) -> std::result::Result<Swap, Code> {
    parse_swaps(size, &split(line).unwrap()).map(|swaps| swaps[0]).map_err(|refusal| refusal.code)
}

#[test]
fn a_cell_has_several_spellings() {
    for line in ["B1 D3", "b1 d3", "B 1 D 3", "B,1 D,3", "b1,d3", "b1d3"] {
        assert_eq!(swap(Size::Deluxe, line), Ok([Cell(1), Cell(14)]), "{line}");
    }
    for line in ["B,t", "bt", "B1 E4", "b E 4"] {
        assert_eq!(swap(Size::Classic, line), Ok([Cell(1), Cell(15)]), "{line}");
    }
}

#[test]
fn a_hole_is_illegal_and_anything_else_is_a_bad_argument() {
    assert_eq!(swap(Size::Classic, "b g"), Err(Code::IllegalMove));
    assert_eq!(swap(Size::Deluxe, "A1 B2"), Err(Code::IllegalMove));
    for line in ["b", "b z", "b é", "b \"\"", "H1 A1", "A0 A1", "A8 A1", "1 2", "b c d"] {
        for size in Size::ALL {
            assert_eq!(swap(size, line), Err(Code::BadArgument), "{line}");
        }
    }
}
