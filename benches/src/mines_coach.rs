//! Minesweeper through its rules: fairness by hints alone, the largest board, and imports.

use std::num::NonZero;
use std::process::Command;

use parlor::internals::games::mines::board::Cell;
use parlor::internals::games::mines::coach::hint::{Advice, hint};
use parlor::internals::games::mines::notation::cell_name;
use parlor::internals::games::mines::options::PRESETS;
use parlor::internals::games::mines::rules::{Action, Move};
use parlor::internals::games::mines::{Mines, files, tatham};
use parlor::internals::puzzle::{Dice, Puzzle, Request, Status};
use parlor::internals::shell::FileHost;

use crate::harness::{Bench, Spread, Table, duration, highest, time};

pub fn run(bench: &Bench, table: &mut Table) {
    fairness(bench, table);
    largest_board(table);
    generated_ids(bench, table);
    archived_ids(bench, table);
    archived_boards(bench, table);
}

fn new(options: &str) -> Mines {
    let words: Vec<&str> = options.split(' ').chain(["win=reveal"]).collect();
    let request = Request::parse(Mines::SPEC, &words, 0).expect(options);
    Mines::deal(&request, &FileHost).expect(options).puzzle
}

/// Makes a move if the rules allow it: a flood may have opened the cell meanwhile.
fn attempt(game: &mut Mines, action: Action, cell: Cell) -> bool {
    let step = Move { action, cell };
    let allowed = !game.status().is_over() && game.field.check(step).is_ok();
    if allowed {
        game.apply(&step);
    }
    allowed
}

/// Opens only cells that a hint proves safe.
fn is_won_by_hints(mut game: Mines) -> bool {
    while !game.status().is_over() {
        let Advice::Safe(cells) = hint(&game.player_view(None)).advice else { return false };
        if cells.into_iter().filter(|&cell| attempt(&mut game, Action::Reveal, cell)).count() == 0 {
            return false;
        }
    }
    game.status() == Status::Won
}

fn fairness(bench: &Bench, table: &mut Table) {
    let deals = bench.sample(4000);
    let threads = std::thread::available_parallelism().map_or(1, NonZero::get);
    let mut won = 0;
    for (name, options) in PRESETS {
        let is_fair = |&seed: &usize| {
            let start = Dice::new(seed as u64, 1).below(options.size.area());
            let start = cell_name(options.size, Cell(start));
            is_won_by_hints(new(&format!("{name} seed={seed} start={start}")))
        };
        won += std::thread::scope(|scope| {
            let share = |first| move || (first..deals).step_by(threads).filter(is_fair).count();
            let workers: Vec<_> = (0..threads).map(|first| scope.spawn(share(first))).collect();
            workers.into_iter().map(|worker| worker.join().unwrap()).sum::<usize>()
        });
    }
    let what =
        format!("Fairness: {deals} deals of each preset won by proven hints, from random cells");
    let all = deals * PRESETS.len();
    table.check(&what, format!("{won} of {all}"), "all", won == all);
}

/// A move as the timeline makes it: on a copy of the position, placing the mines if need be.
fn time_move(game: &mut Mines, cell: Cell) -> f64 {
    let step = Move { action: Action::Reveal, cell };
    time(|| {
        let mut next = game.placed_around(cell).unwrap().unwrap_or_else(|| game.clone());
        next.apply(&step);
        *game = next;
    })
}

fn largest_board(table: &mut Table) {
    const CENTRE: Cell = Cell(255 * 255 / 2);
    let first = |options: &str| {
        let game = |seed| new(&format!("size=255x255 {options} seed={seed}"));
        Spread::of((0..9).map(|seed| time_move(&mut game(seed), CENTRE)))
    };
    let mut game = new("size=255x255 mines=10000 seed=1 start=DX127");
    let hint = Spread::of((0..9).map(|_| time(|| hint(&game.player_view(None)))));
    let mut moves = Vec::new();
    for cell in game.field.size().cells() {
        if !game.field.is_open(cell) && !game.field.layout().is_mine(cell) {
            moves.push(time_move(&mut game, cell));
        }
    }
    let (flood, slowest) = (first("mines=1 guess=maybe"), highest(moves, |&time| time));
    table.check(
        "255x255: a reveal that floods it all; the slowest of a game among 10,000 mines",
        format!("{}; {}", flood.show(duration), duration(slowest)),
        "20 ms",
        flood.median.max(slowest) < 0.02,
    );
    table.note(
        "255x255: the first reveal, with a fair deal of 10,000 mines; a hint after it",
        format!("{}; {}", first("mines=10000").show(duration), hint.show(duration)),
    );
}

/// IDs straight from Tatham's generator, which promises that they need no guess.
fn generated_ids(bench: &Bench, table: &mut Table) {
    const BOARDS: [&str; 3] = ["9x9n35", "30x16n99", "30x16n170"];
    let (count, mut won) = (bench.sample(100), 0);
    for board in BOARDS {
        let mut peer = Command::new("/usr/games/sgt-mines");
        let Ok(output) =
            peer.args(["--generate", &count.to_string(), &format!("{board}#1")]).output()
        else {
            return table.note("IDs from `sgt-mines`", "not installed".into());
        };
        let ids = String::from_utf8_lossy(&output.stdout);
        won += ids.lines().filter(|id| is_won_by_hints(new(id))).count();
    }
    let what =
        format!("IDs from `sgt-mines --generate` ({}) won by proven hints", BOARDS.join(", "));
    let all = count * BOARDS.len();
    table.check(&what, format!("{won} of {all}"), "all", won == all);
}

fn archived_ids(bench: &Bench, table: &mut Table) {
    let Some(records) = bench.records("mines/tatham_ids.jsonl") else { return };
    let agrees = |record: &&serde_json::Value| {
        let id = record["id"].as_str().unwrap();
        let (layout, start) = tatham::parse_id(id).unwrap();
        record["layout"] == serde_json::json!(layout.rows())
            && start.is_some_and(|start| record["start"] == cell_name(layout.size, start))
            && is_won_by_hints(new(id))
    };
    let (good, all) = (records.iter().filter(agrees).count(), records.len());
    let what = "Archived Tatham IDs: layout and start agree, and proven hints win";
    table.check(what, format!("{good} of {all}"), "all", good == all);
}

fn archived_boards(bench: &Bench, table: &mut Table) {
    let (Some(data), Some(expected)) = (&bench.data, bench.data("mines/boards/EXPECTED.tsv"))
    else {
        return;
    };
    let agrees = |line: &&str| {
        let name = line.split('\t').next().unwrap();
        let bytes = std::fs::read(data.join("mines/boards").join(name)).unwrap();
        let (layout, _) = files::read_file(name, &bytes).unwrap();
        let (size, mines, bbbv) = (layout.size, layout.totals.mines, layout.bbbv());
        *line == format!("{name}\t{}\t{}\t{mines}\t{bbbv}", size.width, size.height)
    };
    let boards = expected.lines().skip(1);
    let (good, all) = (boards.clone().filter(agrees).count(), boards.count());
    table.check(
        "`.mbf` boards: size, mines and 3BV agree",
        format!("{good} of {all}"),
        "all",
        good == all,
    );
}
