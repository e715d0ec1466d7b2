//! Sudoku solving beside the `sudoku` crate, and dealing beside QQWing.

use std::fs::File;
use std::hint::black_box;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use parlor::internals::games::sudoku::deal::classic_givens;
use parlor::internals::games::sudoku::model::{Grid, Level};
use parlor::internals::games::sudoku::solvers::Solutions;
use parlor::internals::games::sudoku::solvers::classic::{self, Kernel};
use parlor::internals::puzzle::Dice;

use crate::harness::{
    Bench, Race, Spread, Table, duration, highest, lowest, peak_memory, race, ratio, time,
};

const SETS: [(&str, &str); 6] = [
    ("17-clue", "sudoku/17clue_sample.txt"),
    ("bank", "sudoku/bank_sample.txt"),
    ("top95", "sudoku/top95.txt"),
    ("top1465", "sudoku/top1465.txt"),
    ("hardest 11+", "sudoku/hardest_11plus_sample.txt"),
    ("hardest 1106", "sudoku/hardest_1106.txt"),
];

/// QQWing's easy needs hidden singles, its intermediate pointing or pairs, and its expert more.
const NEAREST: [(Level, &str); 3] =
    [(Level::Easy, "easy"), (Level::Medium, "intermediate"), (Level::Hard, "expert")];

struct Set {
    name: String,
    puzzles: Vec<Grid>,
}

pub fn run(bench: &Bench, table: &mut Table) {
    let sets = sets(bench);
    for (index, kernel) in Kernel::available().enumerate() {
        // The first is the one that parlor picks on this processor.
        let solve = if index == 0 { classic::solve } else { kernel.solve };
        solving(bench, table, &sets, &kernel.to_string(), solve, index == 0);
    }
    reported_puzzles(table);
    two_threads(bench, table, &sets[0]);
    memory(bench, table, &sets[0]);
    beside_qqwing(bench, table);
    let times = |level| (0..bench.sample(1000)).map(|seed| time(|| dealt(level, seed))).collect();
    let levels = Level::ALL.map(|level| (level.name().to_owned(), times(level)));
    table.latency("Dealing the slowest level", levels, 0.2);
}

fn dealt(level: Level, seed: usize) -> Grid {
    classic_givens(level, &mut Dice::new(seed as u64, 0)).expect("nothing stops the deal")
}

/// The sets in the data folder, or else dealt ones.
fn sets(bench: &Bench) -> Vec<Set> {
    let read = |(name, path): (&str, &str)| {
        let puzzles = bench.data(path)?.split_whitespace().filter_map(Grid::parse).collect();
        Some(Set { name: name.into(), puzzles })
    };
    let sets: Vec<Set> = SETS.into_iter().filter_map(read).collect();
    if !sets.is_empty() {
        return sets;
    }
    let generate = |level: Level| Set {
        name: format!("dealt {}", level.name()),
        puzzles: (0..bench.sample(2000)).map(|seed| dealt(level, seed)).collect(),
    };
    [Level::Easy, Level::Hard, Level::Master].map(generate).into()
}

/// One row for a kernel: the sets on which it leads the peer by the least and by the most.
fn solving(
    bench: &Bench,
    table: &mut Table,
    sets: &[Set],
    kernel: &str,
    solve: impl Fn(&Grid) -> Solutions,
    has_target: bool,
) {
    let run = |set: &Set| {
        let for_peer = |puzzle: &Grid| ::sudoku::Sudoku::from_bytes(puzzle.0).expect("digits");
        let theirs: Vec<_> = set.puzzles.iter().map(for_peer).collect();
        for (puzzle, their) in set.puzzles.iter().zip(&theirs) {
            let solution = Grid(their.solution().expect("one solution").to_bytes());
            assert_eq!(solve(puzzle), Solutions::One(solution), "{kernel} on {puzzle}");
        }
        let ours = || set.puzzles.iter().for_each(|puzzle| _ = black_box(solve(puzzle)));
        // `solution` looks for a second solution too, and gives none if there is one.
        let peer = || theirs.iter().filter_map(|puzzle| black_box(puzzle.solution())).count();
        race(bench.sample(11).max(3), ours, peer)
    };
    let races: Vec<(&Set, Race)> = sets.iter().map(|set| (set, run(set))).collect();
    let speed = |case: &&(&Set, Race)| case.1.speed.median;
    let (least, most) = (lowest(&races, speed), highest(&races, speed));
    let describe = |(set, race): &(&Set, Race)| {
        let thousands = set.puzzles.len() as f64 / 1e3 / race.ours.median;
        format!("{} on {}, {thousands:.1}k a second", race.speed.show(ratio), set.name)
    };
    let what = format!("Solving {} sets beside the `sudoku` crate ({kernel})", sets.len());
    let measured = format!("least {}; most {}", describe(least), describe(most));
    if has_target {
        table.check(&what, measured, "1.2×", speed(&least) >= 1.2);
    } else {
        table.note(&what, measured);
    }
}

fn reported_puzzles(table: &mut Table) {
    let many = "001000000200000000003000000400000005005000600600000040007103000800000000009020000";
    let none = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    let times = [(many, Solutions::Many), (none, Solutions::None)].map(|(text, expected)| {
        let puzzle = Grid::parse(text).expect("81 cells");
        Spread::of((0..9).map(|_| time(|| assert_eq!(classic::solve(&puzzle), expected))))
    });
    let slower = highest(times, |times| times.median);
    let what = "Finding a sparse puzzle to have several solutions, or none: the slower";
    table.check(what, slower.show(duration), "50 ms", slower.median < 0.05);
}

/// A file of `count` puzzles, going round the set as often as it takes.
fn puzzle_file(set: &Set, count: usize) -> io::Result<tempfile::NamedTempFile> {
    let file = tempfile::NamedTempFile::new()?;
    let mut out = BufWriter::new(File::create(file.path())?);
    set.puzzles.iter().cycle().take(count).try_for_each(|puzzle| writeln!(out, "{puzzle}"))?;
    out.flush()?;
    Ok(file)
}

fn solve_command(bench: &Bench, file: &Path, threads: usize) -> Command {
    let mut command = Command::new(&bench.binary);
    command.args(["sudoku", "solve", "--threads", &threads.to_string()]).arg(file);
    command.stdout(Stdio::null());
    command
}

pub fn succeed(command: &mut Command) {
    assert!(command.status().expect("the program starts").success(), "{command:?}");
}

/// The whole command, reading and printing included, on about a second of solving.
fn two_threads(bench: &Bench, table: &mut Table, set: &Set) {
    let pass = time(|| set.puzzles.iter().map(classic::solve).collect::<Vec<_>>());
    let count = bench.sample((set.puzzles.len() as f64 / pass) as usize);
    let file = puzzle_file(set, count).expect("a temporary file");
    let on = |threads| succeed(&mut solve_command(bench, file.path(), threads));
    let Race { ours: two, speed, .. } = race(bench.sample(9).max(3), || on(2), || on(1));
    table.check(
        &format!("`sudoku solve` on two threads beside one, {}", set.name),
        format!("{}; {:.1}k a second", speed.show(ratio), count as f64 / 1e3 / two.median),
        "1.8×",
        speed.median >= 1.8,
    );
}

/// The peak of resident memory, which Linux keeps for as long as the process runs.
fn memory(bench: &Bench, table: &mut Table, set: &Set) {
    let count = bench.sample(1_000_000);
    let file = puzzle_file(set, count).expect("a temporary file");
    let mut child = solve_command(bench, file.path(), 2).spawn().expect("parlor starts");
    let readings = std::iter::from_fn(|| {
        std::thread::sleep(Duration::from_millis(2));
        peak_memory(child.id())
    });
    let peak = readings.last();
    assert!(child.wait().expect("parlor ends").success());
    let what = format!("Peak memory of `sudoku solve` on {count} puzzles");
    match peak.map(|kibibytes| kibibytes * 1024.0 / 1e6) {
        Some(peak) => table.check(&what, format!("{peak:.1} MB"), "under 30 MB", peak < 30.0),
        None => table.note(&what, "not measured: needs /proc".into()),
    }
}

/// Both are whole commands on one thread, and both make puzzles with half-turn symmetry.
fn beside_qqwing(bench: &Bench, table: &mut Table) {
    let what = "Dealing beside QQWing, the level with the least lead";
    if Command::new("qqwing").arg("--version").output().is_err() {
        return table.note(what, "not measured: qqwing is not installed".into());
    }
    let each = |command: &mut Command, count: usize| {
        command.arg(count.to_string()).stdout(Stdio::null());
        time(|| succeed(command)) / count as f64
    };
    let races = NEAREST.map(|(level, difficulty)| {
        let ours = ["sudoku", "generate", level.name(), "--threads", "1", "--seed", "1", "--count"];
        let peer =
            ["--difficulty", difficulty, "--symmetry", "rotate180", "--one-line", "--generate"];
        let round = |_| {
            let ours = each(Command::new(&bench.binary).args(ours), bench.sample(1000));
            (ours, each(Command::new("qqwing").args(peer), bench.sample(30)))
        };
        (level, Race::of(&[(); 5].map(round)))
    });
    let (level, Race { ours, peer, speed, .. }) = lowest(races, |case| case.1.speed.median);
    let (ours, peer) = (duration(ours.median), duration(peer.median));
    let measured = format!("{}: {ours} against {peer}; {}", level.name(), speed.show(ratio));
    table.check(what, measured, "10×", speed.median >= 10.0);
}
