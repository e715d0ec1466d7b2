//! Sudoku variants beside Simon Tatham's Solo: its puzzles, and its speed of dealing.

use std::process::{Command, Stdio};

use parlor::internals::games::sudoku::coach::CoachPosition;
use parlor::internals::games::sudoku::deal::{self, dice};
use parlor::internals::games::sudoku::formats::solo_id;
use parlor::internals::games::sudoku::model::{Grid, Level, Problem, Variant};
use parlor::internals::games::sudoku::solvers::{self, Solutions};
use parlor::internals::games::sudoku::techniques::grade;
use parlor::internals::games::sudoku::techniques::step::Pattern;

use crate::harness::{Bench, Race, Table, duration, ratio, time};
use crate::sudoku::succeed;
use crate::sudoku_coach::{timed_hint, worst};

const SOLO: &str = "sgt-solo";
/// Solo's advanced level of each variant.
const RIVALS: [(Variant, &str); 3] =
    [(Variant::Diagonal, "3x3xda"), (Variant::Jigsaw, "9jda"), (Variant::Killer, "3x3kda")];

pub fn run(bench: &Bench, table: &mut Table) {
    let mut hints = Vec::new();
    if let Some(records) = bench.records("sudoku/solo_ids.jsonl") {
        let text = |value: &serde_json::Value| value.as_str().expect("text").to_owned();
        let known = records.iter().map(|it| (text(&it["id"]), Some(text(&it["solution"]))));
        solos_puzzles(table, "Archived Solo IDs", known, &mut hints);
    }
    if Command::new(SOLO).arg("--version").output().is_ok() {
        let fresh = RIVALS.iter().flat_map(|rival| generated(rival.1, bench.sample(100)));
        solos_puzzles(table, "New advanced Solo IDs", fresh.map(|id| (id, None)), &mut hints);
        RIVALS.iter().for_each(|&(variant, settings)| dealing(bench, table, variant, settings));
    } else {
        table.note("Dealing beside Solo", format!("not measured: {SOLO} is not installed"));
    }
    own_deals(bench, table, &mut hints);
    worst(table, "A hint, in all those puzzles", &hints, 0.05);
}

fn generated(settings: &str, count: usize) -> Vec<String> {
    let output = Command::new(SOLO).args(["--generate", &count.to_string(), settings]).output();
    let text = String::from_utf8(output.expect("Solo starts").stdout).expect("text");
    text.lines().map(str::to_owned).collect()
}

/// How a puzzle goes for a player who makes the steps of one hint after another.
#[derive(Default)]
struct Followed {
    explained: usize,
    unsound: usize,
    steps: usize,
}

impl Followed {
    fn add(&mut self, puzzle: &Problem, solution: Grid, times: &mut Vec<f64>) {
        let mut position = CoachPosition::start(puzzle.clone(), solution, grade::level(puzzle));
        let mut is_explained = true;
        while self.unsound == 0 && !position.board.open().is_empty() {
            let (steps, seconds) = timed_hint(&position);
            times.push(seconds);
            for step in steps {
                self.steps += 1;
                self.unsound += usize::from(!step.agrees_with(&solution));
                is_explained &= step.pattern != Pattern::Revealed;
                position.board.apply(&step);
            }
        }
        self.explained += usize::from(is_explained && position.board.open().is_empty());
    }

    fn show(&self, all: usize) -> String {
        let Self { explained, unsound, steps } = self;
        format!("{explained} of {all} finished by hints; {unsound} of {steps} steps unsound")
    }
}

fn only_solution(puzzle: &Problem) -> Option<Grid> {
    let Ok(Solutions::One(solution)) = solvers::solve(puzzle) else { return None };
    Some(solution)
}

fn solos_puzzles(
    table: &mut Table,
    what: &str,
    puzzles: impl Iterator<Item = (String, Option<String>)>,
    hints: &mut Vec<f64>,
) {
    let (mut all, mut solved, mut followed) = (0, 0, Followed::default());
    for (id, listed) in puzzles {
        all += 1;
        let Some(Ok(puzzle)) = solo_id::read(&id) else { continue };
        let Some(solution) = only_solution(&puzzle) else { continue };
        solved += usize::from(listed.is_none_or(|it| it == puzzle.geometry.text(&solution)));
        followed.add(&puzzle, solution, hints);
    }
    let measured = format!("{solved} of {all} solved; {}", followed.show(all));
    let is_met = solved == all && 100 * followed.explained >= 95 * all && followed.unsound == 0;
    table.check(what, measured, "all; 95%; none", is_met);
}

/// Both are whole commands on one thread.
fn dealing(bench: &Bench, table: &mut Table, variant: Variant, settings: &str) {
    let each = |command: &mut Command, count: usize| {
        time(|| succeed(command.stdout(Stdio::null()))) / count as f64
    };
    let (ours, theirs) = (bench.sample(400), bench.sample(40));
    let round = |round: usize| {
        let mut parlor = Command::new(&bench.binary);
        parlor.args(["sudoku", "generate", "hard", "--threads", "1", "--variant", variant.name()]);
        parlor.args(["--count", &ours.to_string(), "--seed", &(round * ours).to_string()]);
        let mut solo = Command::new(SOLO);
        solo.args(["--generate", &theirs.to_string(), settings]);
        (each(&mut parlor, ours), each(&mut solo, theirs))
    };
    let Race { ours, peer, speed, .. } = Race::of(&Vec::from_iter((0..5).map(round)));
    let (ours, peer) = (duration(ours.median), duration(peer.median));
    let what = format!("Dealing a hard {}, beside Solo's `{settings}`", variant.name());
    let measured = format!("{ours} against {peer}; {}", speed.show(ratio));
    table.check(&what, measured, "5×", speed.median >= 5.0);
}

fn own_deals(bench: &Bench, table: &mut Table, hints: &mut Vec<f64>) {
    let (mut cases, mut all, mut followed) = (Vec::new(), 0, Followed::default());
    for &variant in &Variant::ALL[1..] {
        for level in Level::ALL.into_iter().filter(|&level| level <= variant.hardest()) {
            let mut puzzles = Vec::new();
            let deal = |seed| deal::puzzle(variant, level, &mut dice(seed, variant, level));
            let seeds = 0..bench.sample(500) as u64;
            let times = seeds.map(|seed| time(|| puzzles.push(deal(seed).expect("a deal"))));
            cases.push((variant.label(level).to_owned(), times.collect()));
            all += puzzles.len();
            for puzzle in &puzzles {
                only_solution(puzzle).into_iter().for_each(|it| followed.add(puzzle, it, hints));
            }
        }
    }
    table.latency("Dealing the slowest variant and level", cases, 0.2);
    let is_met = followed.explained == all && followed.unsound == 0;
    table.check("Our deals with one solution", followed.show(all), "all; none", is_met);
}
