//! The names of cells, and the window on a large board.

use parlor::internals::grid::{Ruler, Shorthand, Window, around};
use parlor::internals::input::tokens::split;
use parlor::internals::puzzle::{Aim, Code, Role, Scene, Span, Spot};

const LARGE: Ruler = Ruler { counts_up: true, ..Ruler::new(255, 255) };
const NUMBERED: Ruler = Ruler { shorthand: Shorthand::Numbers, ..Ruler::new(9, 9) };
const KEYED: Ruler = Ruler {
    shorthand: Shorthand::Key,
    is_hole: |spot| spot.column % 2 == 1 && spot.row % 2 == 1,
    ..Ruler::new(5, 5)
};

fn read(ruler: Ruler, line: &str) -> std::result::Result<String, Code> {
    let areas = ruler.areas(&split(line).unwrap()).map_err(|refusal| refusal.code)?;
    Ok(areas.iter().map(|area| area.name(ruler)).collect::<Vec<_>>().join(" "))
}

#[test]
fn every_name_reads_back() {
    assert_eq!(LARGE.name(Spot { column: 254, row: 0 }), "IU254");
    for ruler in [LARGE, NUMBERED, KEYED] {
        for spot in (0..ruler.rows).step_by(2).flat_map(|row| ruler.row_cells(row)) {
            assert_eq!(ruler.cell(&ruler.name(spot)), Ok(spot));
            assert_eq!(ruler.cell(&ruler.short_name(spot)), Ok(spot));
        }
    }
}

#[test]
fn a_cell_has_several_spellings() {
    for (ruler, lines, expected) in [
        (LARGE, &["e7 aa0", "E 7, AA,0", "e7aa0", "e٧ aa０"][..], "E7 AA0"),
        (LARGE, &["b3-b7", "b 3 - b 7"], "B3-B7"),
        (NUMBERED, &["e7", "e, 7", "5 7", "5,7", "r7c5", "R7C5", "५ ७", "r٧c٥"], "E7"),
        (KEYED, &["B,t", "bt", "B1 E4", "b E 4", "b1e4", "b１ t"], "B1 E4"),
    ] {
        for line in lines {
            assert_eq!(read(ruler, line).as_deref(), Ok(expected), "{line}");
        }
    }
}

#[test]
fn what_names_no_cell_is_refused() {
    for (ruler, lines) in [
        (LARGE, &["7", "e", "7e", "é7", "e7é", "IV0", "A255", "A-1", "AAA1", "a1-", "a½"][..]),
        (NUMBERED, &["E", "57", "J1", "A0", "a10", "r0c1", "e7 1", "1 99999999999999999999"]),
        (KEYED, &["z", "é", "H1", "A0", "A6", "1 2"]),
    ] {
        for line in lines {
            assert_eq!(read(ruler, line), Err(Code::BadArgument), "{line}");
        }
    }
    assert_eq!(
        [read(KEYED, "g"), read(KEYED, "B2")],
        [Err(Code::IllegalMove), Err(Code::IllegalMove)]
    );
}

#[test]
fn an_aim_stays_small_whatever_is_typed() {
    let (mut once, mut often) = (Aim::default(), Aim::default());
    LARGE.aim(&["a0-iu254".to_owned()], &mut once);
    LARGE.aim(&vec!["a0-iu254".to_owned(); 2000], &mut often);
    assert!(once == often && format!("{once:?}").len() < 300);
    assert!(once.has(LARGE.centre()));
    assert_eq!(once.last(), Some(Spot { column: 254, row: 0 }));
}

#[test]
fn a_large_board_is_drawn_within_the_terminal_around_its_focus() {
    let ruler = Ruler::new(255, 255);
    let scene = Scene { columns: 80, rows: 24, ..Scene::default() };
    for (cell_width, column, row) in [(1, 0, 0), (1, 165, 117), (2, 254, 254)] {
        let focus = Spot { column, row };
        let window = Window::new(ruler, cell_width, 0, Some(focus), &scene);
        let lines =
            window.draw(|spot| Span::new(if spot == focus { "@" } else { "_" }, Role::Plain));
        assert!(lines.len() <= 20 && lines.iter().all(|line| line.width() <= 80));
        assert!(lines.iter().any(|line| line.text().contains('@')));
        assert!(window.caption("show").is_some());
    }
}

#[test]
fn a_window_holds_its_focus_and_the_cells_beside_it() {
    for (length, room) in (1..60).flat_map(|length| (0..40).map(move |room| (length, room))) {
        for focus in 0..length {
            let shown = around(focus, length, room);
            assert!(shown.start <= focus.saturating_sub(1), "{length} {room} {focus}");
            assert!(((focus + 2).min(length)..=length).contains(&shown.end));
        }
    }
}
