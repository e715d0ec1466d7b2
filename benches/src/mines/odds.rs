//! Odds against exact fractions, and their speed beside ms_toollib.

use parlor::internals::games::mines::board::{Cell, Number, Seen, Size, Totals, Visible};
use parlor::internals::games::mines::layout::Layout;
use parlor::internals::games::mines::notation::parse_cell;
use parlor::internals::games::mines::options::{Options, PRESETS};
use parlor::internals::games::mines::rules::{Field, Win};
use parlor::internals::games::mines::solver;
use parlor::internals::puzzle::Dice;

use parlor::internals::games::mines::deal::place;
use serde_json::Value;

use crate::harness::{Bench, Race, Table, duration, lowest, race, ratio};

pub fn run(bench: &Bench, table: &mut Table) {
    let positions: Vec<Visible> = match bench.records("mines/positions.jsonl") {
        Some(records) => {
            accuracy(&records, table);
            records.iter().map(recorded).collect()
        }
        None => (0..120).map(generated).collect(),
    };
    let boards: Vec<_> = positions.iter().map(for_peer).collect();
    // The peer's documentation recommends marking the plain deductions first, so it gets the
    // better of both ways.
    let peer = |marks: bool| {
        let odds = |(board, mines): &(Vec<Vec<i32>>, f64)| {
            let mut board = board.clone();
            if marks {
                ms_toollib::mark_board(&mut board, false).expect("the position is possible");
            }
            ms_toollib::cal_probability_onboard(&board, *mines)
        };
        boards.iter().map(odds).collect::<Vec<_>>()
    };
    let ours = || positions.iter().map(solver::odds).collect::<Vec<_>>();
    let races = [false, true].map(|marks| race(9, ours, || peer(marks)));
    let Race { ours, peer, speed, .. } = lowest(races, |race| race.peer.median);
    let [ours, peer] = [ours, peer].map(|all| duration(all.median / positions.len() as f64));
    let measured = format!("{ours} against {peer}; {}", speed.show(ratio));
    table.check("Odds of a position, beside ms_toollib", measured, "1×", speed.median >= 1.0);
}

fn accuracy(records: &[Value], table: &mut Table) {
    let (mut worst, mut certainties_agree) = (0.0_f64, true);
    for record in records {
        let visible = recorded(record);
        let odds = solver::odds(&visible).expect("the position can be counted");
        for (name, exact) in record["odds"].as_object().unwrap() {
            let (ours, exact) =
                (odds[parse_cell(visible.size, name).unwrap()], exact.as_f64().unwrap());
            worst = worst.max((ours - exact).abs());
            certainties_agree &= (ours == 0.0, ours == 1.0) == (exact == 0.0, exact == 1.0);
        }
    }
    let what = format!("Odds of {} positions, largest error", records.len());
    let measured = format!("{worst:.1e}, from figures rounded to 9 decimals");
    table.check(
        &what,
        measured,
        "1e-9, and the same certainties",
        worst <= 1e-9 && certainties_agree,
    );
}

fn recorded(record: &Value) -> Visible {
    let rows: Vec<&str> =
        record["view"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    let seen = |symbol: char| match symbol.to_digit(10) {
        Some(count) => Seen::Number(Number { count: count as u8, mines: count > 0, items: false }),
        None => Seen::Hidden,
    };
    Visible {
        size: Size { width: rows[0].len(), height: rows.len() },
        totals: Totals { mines: record["mines"].as_u64().unwrap() as usize, ..Totals::default() },
        cells: rows.concat().chars().map(seen).collect(),
    }
}

/// A classic board, played by proofs or else by luck until a random share of it is open.
fn generated(seed: u64) -> Visible {
    let (Options { size, totals, .. }, dice) =
        (PRESETS[seed as usize % 3].1, &mut Dice::new(seed, 0));
    let mut next = Cell(dice.below(size.area()));
    let layout = Layout::new(size, place(size, totals, next, false, dice).unwrap());
    let mut field = Field::new(layout, Win::Reveal);
    let hidden = dice.below(field.safe_left());
    loop {
        let before = field.visible();
        field.reveal(next);
        if field.safe_left() <= hidden {
            return if field.safe_left() == 0 { before } else { field.visible() };
        }
        let proved = solver::deduce(&field.visible()).steps.into_iter().flat_map(|step| step.safe);
        let lucky =
            size.cells().filter(|&cell| !field.is_open(cell) && !field.layout().is_mine(cell));
        next = proved.chain(dice.pick(&lucky.collect::<Vec<_>>()).copied()).next().unwrap();
    }
}

fn for_peer(visible: &Visible) -> (Vec<Vec<i32>>, f64) {
    const HIDDEN: i32 = 10;
    let code =
        |seen: &Seen| if let Seen::Number(number) = seen { number.count.into() } else { HIDDEN };
    let rows = visible.cells.chunks(visible.size.width).map(|row| row.iter().map(code).collect());
    (rows.collect(), visible.totals.mines as f64)
}
