//! Cells, cages, geometries and themes.

use parlor::internals::games::sudoku::model::cage::{Cage, written};
use parlor::internals::games::sudoku::model::cell::{Cell, Digit, UnitKind};
use parlor::internals::games::sudoku::model::geometry::{CLASSIC, walls};
use parlor::internals::games::sudoku::model::sets::{Cells, Digits};
use parlor::internals::games::sudoku::model::theme::{Symbol, THEMES, Theme, folded};
use parlor::internals::games::sudoku::model::variant::Variant;
use parlor::internals::puzzle::text::list;

#[test]
fn a_cell_is_where_its_column_and_its_row_cross() {
    assert!(Cell::all().all(|cell| Cell::at(cell.column(), cell.row()) == cell));
    assert_eq!(Cell::new(29).to_string(), "C4");
}

#[test]
fn only_1_to_9_are_digits() {
    assert!((0..=u8::MAX).filter_map(Digit::from_number).eq(Digit::all()));
    assert!(Digit::all().map(Digit::number).eq(1..=9));
}

fn ways(cells: u32, sum: usize, usable: u16) -> String {
    let cage = Cage { cells: Cells::from_bits((1 << cells) - 1), sum };
    let ways = cage.combinations(Digits::from_bits(usable)).map(|way| written(way.iter()));
    ways.collect::<Vec<_>>().join(" ")
}

#[test]
fn combinations_come_lowest_first_and_from_the_usable_digits() {
    assert_eq!(ways(2, 12, 0x1ff), "3+9 4+8 5+7");
    assert_eq!(ways(3, 10, 0x1ff), "1+2+7 1+3+6 1+4+5 2+3+5");
    assert_eq!(ways(3, 10, 0x3f), "1+3+6 1+4+5 2+3+5");
    assert_eq!(ways(9, 45, 0x1ff), "1+2+3+4+5+6+7+8+9");
    for (cells, sum) in [(2, 2), (2, 18), (1, 0), (10, 45), (3, 46), (3, usize::MAX)] {
        assert_eq!(ways(cells, sum, 0x1ff), "");
    }
}

fn cell(name: &str) -> Cell {
    Cell::named(name).unwrap()
}

fn named(cells: Cells) -> String {
    list(cells.iter(), "and")
}

#[test]
fn every_unit_has_a_cell_for_each_symbol_and_each_cell_knows_its_units() {
    for (variant, units) in
        [(Variant::Classic, 27), (Variant::Four, 12), (Variant::Six, 18), (Variant::Diagonal, 29)]
    {
        let geometry = &variant.fixed_geometry().unwrap();
        assert_eq!((geometry.units().len(), geometry.boxes_first().count()), (units, units));
        for unit in geometry.units().iter() {
            let members = &unit.members(geometry)[..geometry.size()];
            assert!(unit.cells(geometry).iter().eq(members.iter().copied()));
            assert!(members.iter().all(|cell| cell.units(geometry).any(|it| it == unit)));
        }
        for cell in geometry.area().iter() {
            assert_eq!(cell.block(geometry).members(geometry)[cell.place_in_block(geometry)], cell);
            assert_eq!(cell.opposite(geometry).opposite(geometry), cell);
        }
    }
}

#[test]
fn the_boxes_of_a_6x6_grid_are_two_tall_and_three_wide() {
    let six = &Variant::Six.fixed_geometry().unwrap();
    assert_eq!(named(cell("E3").block(six).cells(six)), "D3, E3, F3, D4, E4 and F4");
}

#[test]
fn a_cell_sees_along_its_diagonals() {
    let diagonal = &Variant::Diagonal.fixed_geometry().unwrap();
    let peers = ["A1", "B1", "E5"].map(|name| cell(name).peers(diagonal).len());
    assert_eq!((peers, cell("E5").peers(&CLASSIC).len()), ([26, 20, 32], 20));
}

#[test]
fn neighbours_do_not_wrap_round_the_edge() {
    assert_eq!(named(Cells::of(cell("I1")).neighbours()), "H1 and I2");
    assert_eq!(named(Cells::of(cell("A9")).neighbours()), "A8 and B9");
    assert!(!Cells::from_iter([cell("I1"), cell("A2")]).is_connected());
    assert!(Cells::from_iter([cell("I1"), cell("I2"), cell("H2")]).is_connected());
}

#[test]
fn pieces_come_back_from_their_walls() {
    let boxes: Vec<Cells> = UnitKind::Box.units().map(|unit| unit.cells(&CLASSIC)).collect();
    assert_eq!(walls::pieces(9, &Vec::from_iter(walls::between(9, &boxes))), boxes);
}

fn find(theme: &str, typed: &str) -> Option<u8> {
    Theme::of_size(theme, 9).unwrap().find(typed).ok().map(Digit::number)
}

#[test]
fn each_way_of_typing_a_symbol_beats_the_later_ones() {
    assert_eq!(find("987654321", "9"), Some(1));
    assert_eq!(find("space", "⭐\u{fe0f}"), Some(3));
    assert_eq!(find("space", "7"), Some(7));
    assert_eq!(find("🥕🚗🍌🍇🍋🍑🍍🥝🍓", "car"), Some(2));
    assert_eq!(find("🥕🚗🍌🍇🍋🍑🍍🥝🍓", "ca"), Some(1));
    assert_eq!(find("vacation", "Water Wave"), Some(3));
    assert_eq!(find("vacation", ":surfer:"), Some(1));
    // The surfer's CLDR name starts with a p too, but shortcodes come first.
    assert_eq!(find("vacation", "p"), Some(2));
    assert_eq!(find("ABCDEFGHa", "a"), Some(9));
    assert_eq!(find("ABCDEFGHa", "b"), Some(2));
    assert_eq!(find("abcde\u{301}fghi", "é"), Some(5));
    for typed in ["", "_", "0", "10", "+1", "pizza", "🍕"] {
        assert_eq!(find("space", typed), None, "{typed}");
    }
}

#[test]
fn symbols_must_be_nine_that_can_be_seen_and_told_apart() {
    let zalgo = format!("z{}", "\u{301}".repeat(40));
    let lasts = ["", "ij", "a", " ", "\u{200b}", "\u{1b}", "i\u{200d}", "\u{ad}", "\u{202e}"];
    for last in lasts.into_iter().chain(["a\u{fe0f}", "\u{2800}", &zalgo]) {
        assert!(Theme::of_size(&format!("abcdefgh{last}"), 9).is_err(), "{last:?}");
    }
    assert!(Theme::of_size("\u{301}abcdefgh", 9).is_err());
    assert!(Theme::of_size("ée\u{301}abcdfgh", 9).is_err());
}

#[test]
fn every_emoji_is_a_symbol_with_its_name() {
    for emoji in emojis::iter() {
        assert_eq!(Symbol::new(emoji.as_str()).unwrap().cldr_name, Some(folded(emoji.name())));
    }
    assert_eq!(Symbol::new("1").unwrap().cldr_name, None);
}

#[test]
fn only_joined_emoji_get_a_warning() {
    for (last, warned) in [("👩‍🚀", true), ("👍🏽", true), ("🇫🇷", true), ("九", false)]
    {
        let theme = Theme::of_size(&format!("abcdefg🚀{last}"), 9).unwrap();
        assert_eq!(theme.warning().is_some(), warned, "{last}");
    }
    assert!(THEMES.iter().all(|theme| Theme::of_size(theme.name, 9).unwrap().warning().is_none()));
}
