//! Whether ten times the moves, saves or puzzles cost no more than about ten times the time.

use parlor::internals::puzzle::Dice;

use crate::harness::{Bench, Spread, Table, duration, highest};
use crate::scripts::{Folder, GAMES, moves};

const PLAYER: &[&str] = &["--quiet", "--player", "ann"];

/// Ten times the work may take this many times as long and still count as linear.
const LINEAR: f64 = 15.0;

pub fn run(bench: &Bench, table: &mut Table) {
    let games =
        compare(bench, table, 1000, "moves", &["playing", "resuming", "undoing"], long_games);
    let what = format!("Resuming {} moves, the slowest game", 10 * bench.sample(1000));
    table.check(&what, games[1].show(duration), "100 ms", games[1].median < 0.1);
    compare(
        bench,
        table,
        1000,
        "saves",
        &["creating", "listing", "resuming", "`stats`"],
        many_saves,
    );
    compare(bench, table, 1000, "games", &["merging", "merging again"], two_machines);
    compare(bench, table, 30_000, "puzzles", &["importing", "dealing"], large_library);
    compare(bench, table, 100, "printed puzzles", &["a PDF", "HTML"], booklets);
}

/// Adds a row for the task of `measure` that grows the most, and returns the times for ten
/// times `size`.
fn compare(
    bench: &Bench,
    table: &mut Table,
    size: usize,
    noun: &str,
    verbs: &[&str],
    measure: fn(&Bench, usize) -> Vec<Spread>,
) -> Vec<Spread> {
    let size = bench.sample(size);
    let (small, large) = (measure(bench, size), measure(bench, 10 * size));
    let growth = |&task: &usize| large[task].median / small[task].median;
    let task = highest(0..verbs.len(), growth);
    let (before, after, growth) =
        (small[task].show(duration), large[task].show(duration), growth(&task));
    let what = format!("{size} and {} {noun}, the steepest of {}", 10 * size, verbs.join(", "));
    let measured = format!("{}: {before} and {after}; {growth:.1}×", verbs[task]);
    table.check(&what, measured, &format!("at most {LINEAR}×"), growth <= LINEAR);
    large
}

/// The spread of each time that `round` gives, over three rounds.
fn rounds<const N: usize>(mut round: impl FnMut() -> [f64; N]) -> Vec<Spread> {
    let rounds = [(); 3].map(|()| round());
    (0..N).map(|task| Spread::of(rounds.map(|times| times[task]))).collect()
}

/// Each time is that of the slowest game.
fn long_games(bench: &Bench, count: usize) -> Vec<Spread> {
    let games = GAMES.map(|game| {
        let scripts = [
            moves(game, count),
            "resume 1".into(),
            format!("resume 1\n{}", "_undo\n".repeat(count)),
        ];
        rounds(|| {
            let folder = Folder::in_memory(bench);
            scripts.each_ref().map(|script| folder.time(PLAYER, script))
        })
    });
    let slowest =
        |task| highest(games.iter().map(|times| times[task]), |time: &Spread| time.median);
    (0..games[0].len()).map(slowest).collect()
}

fn many_saves(bench: &Bench, count: usize) -> Vec<Spread> {
    let creating = moves("griddle", 5).repeat(count);
    rounds(|| {
        let folder = Folder::in_memory(bench);
        [&creating, "saves", "resume", "stats"].map(|script| folder.time(PLAYER, script))
    })
}

/// Each machine has `count` games, all of one puzzle, which is the hardest to tell apart. Half
/// were copied from one to the other, and the rest go further on the other machine.
fn two_machines(bench: &Bench, count: usize) -> Vec<Spread> {
    let (here, there) = (Folder::in_memory(bench), Folder::in_memory(bench));
    let database = |folder: &Folder| folder.path().join("parlor.db");
    let copy = |from, to: &Folder| std::fs::copy(database(from), database(to)).expect("room");
    let games = |length| moves("griddle", length).repeat(count / 2);
    here.time(PLAYER, &games(2));
    copy(&here, &there);
    here.time(PLAYER, &games(3));
    there.time(PLAYER, &games(5));
    let other = database(&there);
    let merge = ["merge", other.to_str().expect("a plain path")];
    rounds(|| {
        let folder = Folder::in_memory(bench);
        copy(&here, &folder);
        [(); 2].map(|()| folder.time(&merge, ""))
    })
}

fn large_library(bench: &Bench, count: usize) -> Vec<Spread> {
    let folder = Folder::in_memory(bench);
    let dealt =
        folder.parlor(&["sudoku", "generate", "medium", "--count", "1000", "--seed", "1"]).output();
    let (dealt, mut dice) = (dealt.expect("parlor runs").stdout, Dice::new(1, 0));
    // Renaming the digits makes a new puzzle of the same level.
    let mut puzzles = String::new();
    for line in dealt.split_inclusive(|&byte| byte == b'\n').cycle().take(count) {
        let mut digits = *b"123456789";
        dice.shuffle(&mut digits);
        let renamed =
            |&byte: &u8| if byte > b'0' { digits[usize::from(byte - b'1')] } else { byte };
        puzzles.extend(line.iter().map(renamed).map(char::from));
    }
    rounds(|| {
        let folder = Folder::in_memory(bench);
        [
            folder.time(&["sudoku", "import", "-"], &puzzles),
            folder.time(PLAYER, "new sudoku library medium"),
        ]
    })
}

/// Packs of all four games, with their answers.
fn booklets(bench: &Bench, count: usize) -> Vec<Spread> {
    let days = count.div_ceil(GAMES.len()).to_string();
    rounds(|| {
        let folder = Folder::in_memory(bench);
        ["pack.pdf", "pack.html"].map(|name| {
            let path = folder.path().join(name).display().to_string();
            folder.time(&["print", "--from", "2027-01-01", "--days", &days, "--output", &path], "")
        })
    })
}
