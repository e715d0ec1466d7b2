//! The speed of fair deals, as whole processes on one thread, beside Simon Tatham's Mines.

use std::process::Command;

use parlor::internals::games::mines::board::{Cell, Size};
use parlor::internals::games::mines::notation::cell_name;
use parlor::internals::puzzle::Dice;

use super::{output, tool};
use crate::harness::{Bench, Race, Table, duration, lowest, race, ratio, time};

/// Debian puts its games outside the usual path.
const PEERS: [&str; 2] = ["sgt-mines", "/usr/games/sgt-mines"];

/// Width, height, mines, and how many boards to deal.
const BOARDS: [(usize, usize, usize, usize); 5] = [
    (9, 9, 10, 4000),
    (16, 16, 40, 1000),
    (30, 16, 99, 400),
    (30, 16, 130, 300),
    (30, 16, 170, 60),
];

/// The peer starts each board on a random cell, so ours are dealt in runs from as many as this.
const STARTS: usize = 20;

pub fn run(bench: &Bench, table: &mut Table) {
    let peer =
        PEERS.into_iter().find(|peer| output(&mut Command::new(peer), "--version").is_some());
    let what = "A fair deal beside sgt-mines, the board of five with the least lead";
    if let Some(peer) = peer {
        let races = BOARDS.map(|(width, height, mines, count)| {
            let (size, count) = (Size { width, height }, bench.sample(count));
            let args = format!("--generate {count} {width}x{height}n{mines}");
            let theirs = || output(&mut Command::new(peer), &args).expect(peer);
            let race = race(3, || deal(bench, size, mines, count), theirs);
            (format!("{width}x{height}/{mines}"), count, race)
        });
        let (board, count, Race { ours, peer, speed, .. }) =
            lowest(races, |case| case.2.speed.median);
        let [ours, peer] = [ours, peer].map(|all| duration(all.median / count as f64));
        let measured = format!("{board}: {ours} against {peer}; {}", speed.show(ratio));
        table.check(what, measured, "2×", speed.median >= 2.0);
    } else {
        table.note(what, "not measured: sgt-mines is not installed".into());
    }
    let large =
        |seed| time(|| tool(bench, &format!("generate size=100x100 mines=2000 --seed {seed}")));
    let times = (0..bench.sample(100)).map(large).collect();
    table.latency("A large fair deal", [("100x100/2000".into(), times)], 1.0);
}

fn deal(bench: &Bench, size: Size, mines: usize, count: usize) {
    let (dice, run) = (&mut Dice::new(1, 0), count.div_ceil(bench.sample(STARTS)));
    for seed in (0..count).step_by(run) {
        let board = format!("size={}x{} mines={mines}", size.width, size.height);
        let (start, count) =
            (cell_name(size, Cell(dice.below(size.area()))), run.min(count - seed));
        tool(
            bench,
            &format!("generate {board} --count {count} --seed {seed} --start {start} --threads 1"),
        );
    }
}
