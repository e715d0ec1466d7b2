//! Published hard killers, beside the Interactive Sudoku Solver.
//!
//! That solver is no package, so its times are kept in units of the time that QQWing takes to
//! count the solutions of `top95.txt`, which is measured in the same run.

use std::collections::BTreeMap;
use std::fs::File;
use std::process::{Command, Stdio};

use parlor::internals::games::sudoku::coach::CoachPosition;
use parlor::internals::games::sudoku::model::geometry::Plan;
use parlor::internals::games::sudoku::model::{Cage, Cell, Cells, Geometry, Grid, Level, Problem};
use parlor::internals::games::sudoku::solvers::{self, Solutions};
use parlor::internals::games::sudoku::techniques::step::Pattern;
use serde_json::Value;

use crate::harness::{Bench, Race, Spread, Table, duration, ratio, time};
use crate::sudoku::succeed;
use crate::sudoku_coach::timed_hint;

/// Each set, its setter, and the units that the peer takes for it, turned and with the digits
/// exchanged.
const SETS: [(&str, &str, f64); 3] =
    [("tarek", "Tarek", 6.4), ("extreme", "Wecoc", 5.7), ("mathemagic", "Mathemagic", 290.0)];

/// A way to disguise a killer.
#[derive(Clone, Copy)]
struct Disguise {
    is_turned: bool,
    is_mirrored: bool,
    /// Each digit d becomes 10 − d.
    is_exchanged: bool,
}

const PLAIN: Disguise = Disguise { is_turned: false, is_mirrored: false, is_exchanged: false };
const AS_THE_PEER: Disguise = Disguise { is_turned: true, is_exchanged: true, ..PLAIN };
const DISGUISES: [Disguise; 5] = [
    PLAIN,
    Disguise { is_turned: true, ..PLAIN },
    Disguise { is_mirrored: true, ..PLAIN },
    Disguise { is_exchanged: true, ..PLAIN },
    AS_THE_PEER,
];

struct Killer {
    puzzle: Problem,
    solution: Grid,
}

impl Killer {
    /// A record's code has a field for each cell: its cage's sum × 256 + that cage's number.
    fn of(record: &Value, disguise: Disguise) -> Self {
        let text = |field: &str| record[field].as_str().expect("text");
        let fields = text("code").split(':').filter_map(|field| field.parse::<usize>().ok());
        let listed = Grid::parse(text("solution")).expect("a grid");
        let (mut cages, mut solution) = (BTreeMap::<usize, Cells>::new(), Grid::EMPTY);
        for (cell, field) in Cell::all().zip(fields) {
            let (x, y) = cell.xy();
            let (x, y) = if disguise.is_turned { (8 - y, x) } else { (x, y) };
            let moved = Cell::from_xy(if disguise.is_mirrored { 8 - x } else { x }, y);
            cages.entry(field).or_default().insert(moved);
            let number = listed.0[cell];
            solution.0[moved] = if disguise.is_exchanged { 10 - number } else { number };
        }
        let cage = |(field, cells): (usize, Cells)| {
            let sum = field / 256;
            Cage { cells, sum: if disguise.is_exchanged { 10 * cells.len() - sum } else { sum } }
        };
        let plan = Plan { cages: cages.into_iter().map(cage).collect(), ..Plan::CLASSIC };
        let geometry = Geometry::new(plan).expect("a killer");
        Self { puzzle: Problem { givens: Grid::EMPTY, geometry }, solution }
    }

    fn is_proved(&self) -> bool {
        solvers::solve(&self.puzzle).is_ok_and(|found| found == Solutions::One(self.solution))
    }
}

pub fn run(bench: &Bench, table: &mut Table) {
    let Some(records) = bench.records("sudoku/killers.jsonl") else {
        return table.note("Hard killers", "not measured: no data".into());
    };
    let disguises = &DISGUISES[..bench.sample(DISGUISES.len())];
    let killers = records.iter().flat_map(|it| disguises.iter().map(|&way| Killer::of(it, way)));
    let (proved, all) =
        (killers.filter(Killer::is_proved).count(), records.len() * disguises.len());
    let what = "Hard killers proved unique, also turned, mirrored and with digits exchanged";
    table.check(what, format!("{proved} of {all}"), "all", proved == all);
    for (set, setter, units) in SETS {
        let own = records.iter().filter(|record| record["set"] == set);
        let killers: Vec<Killer> = own.map(|record| Killer::of(record, AS_THE_PEER)).collect();
        beside_the_peer(bench, table, setter, &killers, units);
    }
    hints(bench, table, &Vec::from_iter(records.iter().map(|record| Killer::of(record, PLAIN))));
}

fn beside_the_peer(bench: &Bench, table: &mut Table, setter: &str, killers: &[Killer], units: f64) {
    let what =
        format!("{setter}'s {} killers, beside the Interactive Sudoku Solver", killers.len());
    let top95 = bench.data.iter().map(|data| data.join("sudoku/top95.txt")).find(|it| it.exists());
    let (Some(top95), Ok(_)) = (top95, Command::new("qqwing").arg("--version").output()) else {
        return table.note(&what, "not measured: it needs qqwing and top95.txt".into());
    };
    let round = |_| {
        let mut qqwing = Command::new("qqwing");
        qqwing.args(["--solve", "--count-solutions"]).stdout(Stdio::null());
        qqwing.stdin(File::open(&top95).expect("it exists"));
        let ours = time(|| assert!(killers.iter().all(Killer::is_proved)));
        (ours, units * time(|| succeed(&mut qqwing)))
    };
    let Race { ours, peer, speed, .. } = Race::of(&Vec::from_iter((0..bench.sample(5)).map(round)));
    let (ours, peer) = (duration(ours.median), duration(peer.median));
    let measured = format!("{ours} against {peer}; {}", speed.show(ratio));
    table.check(&what, measured, "3×", speed.median >= 3.0);
}

/// The first hints of each killer, each on the board that the one before leaves.
fn hints(bench: &Bench, table: &mut Table, killers: &[Killer]) {
    let (mut times, mut faulty, mut all) = (Vec::new(), 0, 0);
    for Killer { puzzle, solution } in killers {
        let mut position = CoachPosition::start(puzzle.clone(), *solution, Level::Master);
        for _ in 0..bench.sample(3) {
            let (steps, seconds) = timed_hint(&position);
            times.push(seconds);
            faulty += usize::from(steps.is_empty());
            for step in steps {
                all += 1;
                faulty +=
                    usize::from(!step.agrees_with(solution) || step.pattern == Pattern::Revealed);
                position.board.apply(&step);
            }
        }
    }
    let what = "Steps of their first hints that are unsound or give a cell away";
    table.check(what, format!("{faulty} of {all}"), "none", faulty == 0);
    let slowest = duration(times.iter().copied().fold(0.0, f64::max));
    table.note("One such hint", format!("{}; {slowest} at most", Spread::of(times).show(duration)));
}
