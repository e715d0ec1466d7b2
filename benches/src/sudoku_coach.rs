//! The Sudoku coach and the ratings: soundness, reach, speed, and agreement with the bank.

mod drills;
mod library;

use parlor::internals::games::sudoku::coach::{CoachPosition, explain};
use parlor::internals::games::sudoku::deal::classic_givens;
use parlor::internals::games::sudoku::model::{CLASSIC, Grid, Level};
use parlor::internals::games::sudoku::solvers::{Solutions, classic};
use parlor::internals::games::sudoku::techniques::grade::{Grade, grade, level_bounds};
use parlor::internals::games::sudoku::techniques::step::Pattern;
use parlor::internals::games::sudoku::techniques::{Step, Technique};
use parlor::internals::puzzle::Dice;

use crate::harness::{Bench, Spread, Table, duration, percentile, time};

/// A puzzle with our grade, and the rating that it came with.
struct Graded {
    solution: Grid,
    grade: Grade,
    listed: u8,
}

impl Graded {
    fn new(puzzle: &Grid, listed: Option<u8>) -> Self {
        let solution = solution(puzzle);
        let grade = grade(&(*puzzle).into(), &solution);
        let listed = listed.or(grade.rating).unwrap_or(u8::MAX);
        Self { solution, listed, grade }
    }
}

fn solution(puzzle: &Grid) -> Grid {
    let Solutions::One(solution) = classic::solve(puzzle) else { panic!("{puzzle}") };
    solution
}

pub fn run(bench: &Bench, table: &mut Table) {
    if let Some(cases) = bench.data("sudoku/reglib-1.3.txt") {
        library::run(table, &cases);
    }
    let dealt = |seed: usize| classic_givens(Level::ALL[seed % 5], &mut Dice::new(seed as u64, 0));
    let generated: Vec<_> =
        (0..bench.sample(10_000)).map(|seed| Graded::new(&dealt(seed).unwrap(), None)).collect();
    following(table, "generated puzzles", &generated);
    if let Some(bank) = bank(bench) {
        following(table, "the bank", &bank);
        agreement(table, &bank);
    }
    if let Some(puzzles) = bench.data("sudoku/hardest_1106.txt") {
        hardest(table, puzzles.lines().step_by(20 / bench.sample(20)));
    }
    drills::run(bench, table);
}

fn bank(bench: &Bench) -> Option<Vec<Graded>> {
    let text = bench.data("sudoku/bank_sample.txt")?;
    let graded = text.lines().step_by(20 / bench.sample(20)).map(|line| {
        let words: Vec<_> = line.split_whitespace().collect();
        Graded::new(&Grid::parse(words[1]).unwrap(), words[2].replace('.', "").parse().ok())
    });
    Some(graded.collect())
}

/// The steps of a hint, and the seconds that it takes to find, word and draw them. `step` does the
/// same search, and words only the first.
pub fn timed_hint(position: &CoachPosition) -> (Vec<Step>, f64) {
    let mut steps = Vec::new();
    let seconds = time(|| {
        steps = position.next_placement();
        explain(&position.board, &steps)
    });
    (steps, seconds)
}

/// Plays each puzzle to its end by making the steps of one hint after another.
fn following(table: &mut Table, what: &str, puzzles: &[Graded]) {
    let (mut all, mut unsound, mut astray, mut earlier) = (0, 0, 0, 0);
    let mut times = Vec::new();
    for Graded { solution, grade, listed } in puzzles {
        unsound += grade.steps.iter().filter(|step| !step.agrees_with(solution)).count();
        let mut position = CoachPosition::start(grade.puzzle.clone(), *solution, grade.level);
        let mut patterns = Vec::new();
        while unsound == 0 && !position.board.open().is_empty() {
            let (steps, seconds) = timed_hint(&position);
            times.extend((*listed <= 75).then_some(seconds));
            for step in steps {
                all += 1;
                unsound += usize::from(!step.agrees_with(solution));
                let seen =
                    (step.pattern.clone(), step.basis(&CLASSIC) & position.board.candidates());
                let is_repeat = patterns.contains(&seen);
                astray += usize::from(
                    is_repeat || level_bounds(&CLASSIC).level_of(step.rating) > grade.level,
                );
                earlier += usize::from(matches!(step.pattern, Pattern::Earlier(_)));
                position.board.apply(&step);
                patterns.push(seen);
            }
        }
        all += grade.steps.len();
    }
    let measured = format!("{unsound} of {all} steps of hints and grades, in {}", puzzles.len());
    table.check(&format!("Unsound steps, {what}"), measured, "none", unsound == 0);
    let measured = format!("{astray}; {earlier} taken from the grade to stay within it");
    table.check(
        &format!("Steps repeated or above the level, {what}"),
        measured,
        "none",
        astray == 0,
    );
    worst(table, &format!("A hint or a step, {what} up to 7.5"), &times, 0.05);
}

pub fn worst(table: &mut Table, what: &str, times: &[f64], limit: f64) {
    let [slow, worst] = [99, 100].map(|percent| duration(percentile(times, percent)));
    let usual = Spread::of(times.iter().copied()).show(duration);
    let measured =
        format!("{worst} at worst of {}; 99th percentile {slow}; median {usual}", times.len());
    table.check(what, measured, &duration(limit), percentile(times, 100) <= limit);
}

/// The first hint of each puzzle that takes more than singles.
fn hardest<'a>(table: &mut Table, lines: impl Iterator<Item = &'a str>) {
    let (mut times, mut cases, mut bad) = (Vec::new(), Vec::new(), 0);
    for puzzle in lines.map(|line| Grid::parse(line).unwrap()) {
        let solution = solution(&puzzle);
        let mut position = CoachPosition::start(puzzle.into(), solution, Level::Master);
        loop {
            let (steps, seconds) = timed_hint(&position);
            let is_bad =
                |step: &Step| !step.agrees_with(&solution) || step.pattern == Pattern::Revealed;
            bad += usize::from(steps.is_empty() || steps.iter().any(is_bad));
            times.push(seconds);
            if steps.last().is_none_or(|step| step.technique == Technique::Cases) {
                let text = explain(&position.board, &steps);
                cases.push(
                    text.text().filter(|line| line.text().starts_with("Case ")).count() as f64
                );
                break;
            }
            steps.iter().for_each(|step| position.board.apply(step));
        }
    }
    let measured = format!("{bad} in {} puzzles", cases.len());
    table.check("Hints without a sound reason, hardest 1106", measured, "none", bad == 0);
    worst(table, "Those hints, up to the first by cases", &times, 2.0);
    let most = percentile(&cases, 100);
    let usual = Spread::of(cases).show(|count| count.to_string());
    table.note("Cases in that hint", format!("median {usual}; {most} at most"));
}

/// The share of the puzzles rated up to `ceiling` that pass a test, and the same in words.
fn share(bank: &[Graded], ceiling: u8, test: impl Fn(&Graded) -> bool) -> (f64, String) {
    let within = bank.iter().filter(|it| it.listed <= ceiling);
    let (all, passed) = (within.clone().count(), within.filter(|it| test(it)).count());
    let percent = 100.0 * passed as f64 / all as f64;
    (percent, format!("{percent:.1}% ({passed} of {all})"))
}

fn agreement(table: &mut Table, bank: &[Graded]) {
    let (reach, measured) = share(bank, 90, |it| it.grade.rating.is_some());
    table.check("Bank up to 9.0 solved by explained steps", measured, "all", reach == 100.0);
    let (level, measured) =
        share(bank, u8::MAX, |it| it.grade.level == level_bounds(&CLASSIC).level_of(it.listed));
    table.check("Same level as the bank", measured, "95%", level >= 95.0);
    let is_close = |it: &Graded| it.grade.rating.is_some_and(|ours| ours.abs_diff(it.listed) <= 1);
    let (close, measured) = share(bank, 44, is_close);
    table.check("Within 0.1 of the bank, up to 4.4", measured, "95%", close >= 95.0);
    table.note("Within 0.1 of the bank, all ratings", share(bank, u8::MAX, is_close).1);
}
