//! Whether our fair deals are easier than fair boards drawn uniformly.
//!
//! The reference takes random boards and keeps those that the coach's deductions finish through
//! the real rules, so it shares no shortcut with the dealer. Like the dealer, it takes no help
//! from scanners.

use parlor::internals::games::mines::board::{Cell, Seen};
use parlor::internals::games::mines::layout::Layout;
use parlor::internals::games::mines::options::{Options, PRESETS};
use parlor::internals::games::mines::rules::{Action, Field, Move, Win};
use parlor::internals::games::mines::solver;

use parlor::internals::games::mines::deal::place;
use parlor::internals::puzzle::{Dice, Status};

use crate::harness::{Bench, Table, lowest};

const BOARDS: usize = 1000;
/// A mean counts as easier when it is off by more than this many standard errors.
const ERRORS: f64 = 3.0;

pub fn run(bench: &Bench, table: &mut Table) {
    let mut cases = Vec::new();
    for (name, options) in PRESETS {
        let count = bench.sample(BOARDS);
        let ours = measure(count, 0, options, |first, dice| draw(options, first, true, dice));
        let uniform = measure(count, 1, options, |first, dice| {
            let mut boards = std::iter::repeat_with(|| draw(options, first, false, dice));
            boards.find(|field| needs_no_guess(field.clone())).unwrap()
        });
        // An easier board has a lower 3BV, and a larger opening.
        for (index, (what, harder)) in [("3BV", 1.0), ("opening", -1.0)].into_iter().enumerate() {
            let (ours, uniform) = (&ours[index], &uniform[index]);
            let error = ((variance(ours) + variance(uniform)) / count as f64).sqrt();
            let (ours, uniform) = (mean(ours), mean(uniform));
            let figures = format!("mean {what} of `{name}`: {ours:.1} against {uniform:.1}");
            cases.push((harder * (ours - uniform) / error, figures));
        }
    }
    let (errors, figures) = lowest(cases, |case| case.0);
    table.check(
        "Deals beside uniform fair boards, the easiest in 3BV or opening of any preset",
        format!("{figures}; easier by {:.1} standard errors", -errors),
        &format!("at most {ERRORS}"),
        -errors <= ERRORS,
    );
}

/// A board with its first cell opened.
fn draw(Options { size, totals, .. }: Options, first: Cell, fair: bool, dice: &mut Dice) -> Field {
    let contents = place(size, totals, first, fair, dice).unwrap();
    let mut field = Field::new(Layout::new(size, contents), Win::Reveal);
    field.reveal(first);
    field
}

/// The 3BV and the size of the opening of boards that start on each cell in turn.
fn measure(
    count: usize,
    stream: u64,
    options: Options,
    deal: impl Fn(Cell, &mut Dice) -> Field,
) -> [Vec<f64>; 2] {
    let cells = options.size.area();
    let figures = (0..count).map(|index| {
        let field = deal(Cell(index * cells / count), &mut Dice::new(index as u64, stream));
        let opening = cells - options.totals.mines - field.safe_left();
        (field.layout().bbbv() as f64, opening as f64)
    });
    <(Vec<f64>, Vec<f64>)>::into(figures.unzip())
}

fn needs_no_guess(mut field: Field) -> bool {
    while field.status() == Status::Playing {
        let mut visible = field.visible();
        for seen in
            visible.cells.iter_mut().filter(|seen| matches!(seen, Seen::Scanned | Seen::Cleared))
        {
            *seen = Seen::Hidden;
        }
        let safe: Vec<Cell> =
            solver::deduce(&visible).steps.into_iter().flat_map(|step| step.safe).collect();
        if safe.is_empty() {
            return false;
        }
        for cell in safe {
            if field.check(Move { action: Action::Reveal, cell }).is_ok() {
                field.reveal(cell);
            }
        }
    }
    field.status() == Status::Won
}

fn mean(samples: &[f64]) -> f64 {
    samples.iter().sum::<f64>() / samples.len() as f64
}

fn variance(samples: &[f64]) -> f64 {
    let centre = mean(samples);
    samples.iter().map(|sample| (sample - centre).powi(2)).sum::<f64>() / samples.len() as f64
}
