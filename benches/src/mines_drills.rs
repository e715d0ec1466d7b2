//! Minesweeper's drills: how soon each is dealt, and how much they vary.

use std::collections::HashSet;

use parlor::internals::games::mines::Mines;
use parlor::internals::games::mines::coach::hint::hint;
use parlor::internals::games::mines::patterns::Pattern;
use parlor::internals::puzzle::{Puzzle, Request};
use parlor::internals::shell::FileHost;

use crate::harness::{Bench, Table, time};

/// The length of a run of seeds in which no drill may come twice.
const RUN: usize = 100;

pub fn run(bench: &Bench, table: &mut Table) {
    let seeds = bench.sample(1000).max(RUN);
    let (mut times, mut repeats, mut named) = (Vec::new(), 0, 0);
    for pattern in Pattern::ALL {
        let mut drills = Vec::new();
        let each = (0..seeds).map(|seed| time(|| drills.push(deal(pattern, seed))));
        times.push((pattern.name().to_owned(), each.collect()));
        for run in drills.chunks(RUN) {
            let boards = run.iter().map(|drill| format!("{:?}", drill.field.visible()));
            repeats += run.len() - boards.collect::<HashSet<_>>().len();
        }
        let is_named = |drill: &&Mines| hint(&drill.player_view(None)).pattern() == Some(pattern);
        named += drills.iter().filter(is_named).count();
    }
    table.latency(&format!("A drill of the slowest pattern, over {seeds} seeds"), times, 0.2);
    let all = seeds * Pattern::ALL.len();
    let what = format!("Drills whose board came before in their run of {RUN} seeds");
    table.check(&what, format!("{repeats} of {all}"), "none", repeats == 0);
    table.note(
        "Drills in which a whole game's hint, which runs on to a safe cell, names that pattern",
        format!("{named} of {all}"),
    );
}

fn deal(pattern: Pattern, seed: usize) -> Mines {
    let words = [format!("drill={}", pattern.name()), format!("seed={seed}")];
    let request = Request::parse(Mines::SPEC, &words, 0).expect("the pattern is in the course");
    Mines::deal(&request, &FileHost).expect("every seed has a drill").puzzle
}
