//! Griddle: colours, the shortest way and deduction against the Waffle archives, and dealing.

use std::collections::{HashMap, HashSet};

use parlor::internals::games::griddle::colors::{colors, initials};
use parlor::internals::games::griddle::deal::deal;
use parlor::internals::games::griddle::deduce::deduce;
use parlor::internals::games::griddle::grid::{Cell, Grid, Size};
use parlor::internals::games::griddle::notation::parse_swaps;
use parlor::internals::games::griddle::shortest::shortest_way;
use parlor::internals::games::griddle::vocabulary::is_all_words;
use parlor::internals::games::griddle::{Griddle, coach};
use parlor::internals::puzzle::{Dice, Scene};
use serde_json::Value;

use crate::harness::{Bench, Spread, Table, duration, highest, time};

/// A start, its solution and the swaps that it needs.
type Puzzle = (Grid, Grid, usize);

pub fn run(bench: &Bench, table: &mut Table) {
    for (size, prefix) in [(Size::Classic, "words/waffle"), (Size::Deluxe, "words/waffle_deluxe")] {
        if let Some(records) = bench.records(&format!("{prefix}_observed_colors.jsonl")) {
            observed_colors(size, &records, table);
        }
        let dealt = dealing(size, bench.sample(1000), table);
        hints(size, "dealt", &dealt[..dealt.len().div_ceil(5)], table);
        match bench.records(&format!("{prefix}_archive.jsonl")) {
            Some(records) => {
                let par = |record: &Value| record["par"].as_u64().expect("par") as usize;
                let puzzle =
                    |record| (grid(record, "puzzle"), grid(record, "solution"), par(record));
                let archive: Vec<Puzzle> = records.iter().map(puzzle).collect();
                shortest(size, "archive", &archive, table);
                deduction(size, &archive, table);
                hints(size, "archive", &archive, table);
            }
            None => shortest(size, "dealt", &dealt, table),
        }
    }
    hardest_grid(bench.sample(4000), table);
}

fn grid(record: &Value, field: &str) -> Grid {
    Grid::parse(record[field].as_str().expect(field)).expect(field)
}

fn label(size: Size) -> String {
    format!("{0} × {0}", size.side())
}

fn observed_colors(size: Size, records: &[Value], table: &mut Table) {
    let agrees = |record: &&Value| {
        record["colors"] == initials(&colors(&grid(record, "puzzle"), &grid(record, "solution")))
    };
    let (right, all) = (records.iter().filter(agrees).count(), records.len());
    let what = format!("Colours of observed boards, {}", label(size));
    table.check(&what, format!("{right} of {all}"), "all", right == all);
}

/// Timed several times, so that a busy machine does not pass for a slow puzzle.
fn solving_time(start: &Grid, solution: &Grid) -> Spread {
    Spread::of((0..5).map(|_| time(|| shortest_way(start, solution))))
}

fn shortest(size: Size, source: &str, puzzles: &[Puzzle], table: &mut Table) {
    let at_par = |(start, solution, par): &&Puzzle| shortest_way(start, solution).len() == *par;
    let (right, all) = (puzzles.iter().filter(at_par).count(), puzzles.len());
    let times = puzzles.iter().map(|puzzle| solving_time(&puzzle.0, &puzzle.1));
    let slowest = highest(times, |times| times.median);
    let limit = if size == Size::Classic { 1e-3 } else { 50e-3 };
    table.check(
        &format!("Shortest way, {source} {}", label(size)),
        format!("{right} of {all} equal to par; the slowest {}", slowest.show(duration)),
        &format!("all, within {}", duration(limit)),
        right == all && slowest.median <= limit,
    );
}

fn deduction(size: Size, archive: &[Puzzle], table: &mut Table) {
    let (mut found, mut known, mut times) = (0, 0, Vec::new());
    for (start, solution, _) in archive {
        let mut solutions = Vec::new();
        times
            .push(time(|| solutions = deduce(start, &colors(start, solution)).unwrap_or_default()));
        found += usize::from(solutions.contains(solution));
        known += usize::from(is_all_words(solution));
    }
    let (all, usual) = (archive.len(), Spread::of(times).show(duration));
    let share = 100.0 * found as f64 / all as f64;
    table.check(
        &format!("`deduce` finds the published solution, {}", label(size)),
        format!("{found} of {all} ({share:.1}%); we accept the words of {known}; {usual} each"),
        "95%, and all whose words we accept",
        share >= 95.0 && found == known,
    );
}

/// Plays each puzzle to its end by its hints, and counts what they rest on.
fn hints(size: Size, source: &str, puzzles: &[Puzzle], table: &mut Table) {
    let (mut bases, mut times) = (Vec::new(), Vec::new());
    for &(mut grid, solution, _) in puzzles {
        while let Ok(game) = Griddle::new(grid, solution) {
            let mut reply = None;
            times.push(time(|| reply = coach::hint(&game, &Scene::default()).ok()));
            let (_, mut hint) = reply.expect("a hint").fields.remove(0);
            let cells: Vec<String> = serde_json::from_value(hint["swap"].take()).expect("cells");
            grid.swap(parse_swaps(size, &cells).expect("a swap")[0]);
            bases.push(hint["basis"].take());
        }
    }
    let [told, searched, unexplained] = ["colors", "search", "solution"].map(|basis| {
        100.0 * bases.iter().filter(|other| **other == basis).count() as f64 / bases.len() as f64
    });
    let what = format!("Hints through {} {source} games, {}", puzzles.len(), label(size));
    table.check(
        &format!("{what}: with a reason"),
        format!(
            "{:.1}%: {told:.1}% by the steps alone, {searched:.1}% with a search",
            told + searched
        ),
        "95%",
        unexplained <= 5.0,
    );
    table.latency("A hint", [(format!("{source} {}", label(size)), times)], 0.1);
}

/// Each seed is dealt on its own, as `seed=` and a daily are. `generate` would replace the repeats
/// and the overused words that these rows count.
fn dealing(size: Size, count: usize, table: &mut Table) -> Vec<Puzzle> {
    let mut dealt = Vec::new();
    let mut deal_one = |seed| {
        let (start, solution) = deal(size, seed).expect("nothing stops a deal");
        dealt.push((start, solution, size.par()));
    };
    let times: Vec<f64> = (0..count as u64).map(|seed| time(|| deal_one(seed))).collect();
    table.latency(
        "Dealing",
        [(label(size), times)],
        if size == Size::Classic { 50e-3 } else { 1.0 },
    );
    let what = format!("{count} seeds, {}", label(size));

    // A grid turned on its diagonal is the same puzzle, so the words are compared as a set.
    let sorted = |mut words: Vec<String>| {
        words.sort();
        words
    };
    let grids: Vec<Vec<String>> = dealt.iter().map(|puzzle| sorted(puzzle.1.words())).collect();
    let repeats = count - grids.iter().collect::<HashSet<_>>().len();
    let repeated = format!("{what}: the same words again");
    table.check(&repeated, repeats.to_string(), "never", repeats == 0);

    let mut uses: HashMap<&str, usize> = HashMap::new();
    grids.iter().flatten().for_each(|word| *uses.entry(word).or_default() += 1);
    let (most, word) = uses.iter().map(|(word, uses)| (*uses, *word)).max().expect("a deal");
    let share = 100.0 * most as f64 / count as f64;
    let measured = format!("{word}, in {share:.1}% ({} different words)", uses.len());
    table.check(&format!("{what}: commonest word"), measured, "2%", share <= 2.0);
    dealt
}

/// Climbs towards the 7 × 7 grid that the solver finds hardest, as a mischievous `puzzle=` might.
fn hardest_grid(steps: usize, table: &mut Table) {
    let mut dice = Dice::new(0, 0);
    let mut hardest = Vec::new();
    for kinds in [10, 12, 14, 16, 20] {
        let solution = Grid::from_fn(Size::Deluxe, |cell| b'A' + (cell.index() % kinds) as u8);
        let (mut start, mut cost) = (solution, 0.0);
        for _ in 0..steps / 5 {
            let mut next = start;
            next.swap([(); 2].map(|()| Cell(dice.below(40) as u8)));
            if time(|| shortest_way(&next, &solution)) > cost {
                let confirmed = solving_time(&next, &solution).median;
                if confirmed > cost {
                    (start, cost) = (next, confirmed);
                }
            }
        }
        // Timed afresh, since the climb favours the times that were high by chance.
        hardest.push(solving_time(&start, &solution));
    }
    table.note(
        "Shortest way, the hardest 7 × 7 that hill climbing finds",
        highest(hardest, |times| times.median).show(duration),
    );
}
