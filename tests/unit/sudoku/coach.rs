//! Hints and lessons.

use parlor::internals::games::sudoku::coach::example::Example;
use parlor::internals::games::sudoku::coach::lessons::{lessons, topic, topics};
use parlor::internals::games::sudoku::coach::{CoachPosition, explain};
use parlor::internals::games::sudoku::deal::classic_givens;
use parlor::internals::games::sudoku::model::{CLASSIC, Cell, Cells, Digit, Grid, Level};
use parlor::internals::games::sudoku::solvers::playable;
use parlor::internals::games::sudoku::techniques::candidates::{Candidate, Candidates};
use parlor::internals::games::sudoku::techniques::grade::{level, level_bounds};
use parlor::internals::games::sudoku::techniques::step::{Case, Pattern};
use parlor::internals::games::sudoku::techniques::{Board, Rung, Technique};
use parlor::internals::puzzle::{Dice, Scene};

fn start(puzzle: Grid) -> (CoachPosition, Grid) {
    let solution = playable(&puzzle.into()).unwrap();
    (CoachPosition::start(puzzle.into(), solution, level(&puzzle.into())), solution)
}

fn dealt(level: Level, seeds: u64) -> impl Iterator<Item = Grid> {
    (0..seeds).map(move |seed| classic_givens(level, &mut Dice::new(seed, 0)).unwrap())
}

#[test]
fn a_hint_drops_idle_steps_and_each_that_it_keeps_is_there_on_its_own_board() {
    let mut dropped = 0;
    for puzzle in
        [Level::Hard, Level::Expert, Level::Master].into_iter().flat_map(|it| dealt(it, 5))
    {
        let (mut position, solution) = start(puzzle);
        while !position.board.open().is_empty() {
            let steps = position.next_placement();
            dropped +=
                position.walk().take_while(|it| it.place.is_none()).count() + 1 - steps.len();
            for step in steps {
                assert!(step.agrees_with(&solution), "{puzzle}: {step:?}");
                assert!((step.eliminate - position.board.candidates()).is_empty());
                if step.technique < Technique::XChain {
                    let again = Rung::of(step.technique).steps(&position.board);
                    let out = again.iter().fold(Candidates::NONE, |all, it| all | it.eliminate);
                    assert!((step.eliminate - out).is_empty(), "{puzzle}: {step:?}");
                    assert!(again.iter().any(|it| it.place == step.place), "{puzzle}: {step:?}");
                }
                position.board.apply(&step);
            }
        }
    }
    assert!(dropped > 0);
}

#[test]
fn a_strike_that_spoils_a_unique_loop_does_not_lead_the_coach_above_the_level() {
    for (seed, cell, digit) in [(178, "I7", 6), (502, "D3", 6), (611, "G2", 9)] {
        let puzzle = classic_givens(Level::Expert, &mut Dice::new(seed, 0)).unwrap();
        let (cell, digit) = (Cell::named(cell).unwrap(), Digit::from_number(digit).unwrap());
        let (fresh, solution) = start(puzzle);
        let position = fresh.with_work(&puzzle, Candidate { cell, digit }.into());
        let steps: Vec<_> = position.walk().collect();
        let highest = level_bounds(&CLASSIC).highest(Level::Expert);
        assert!(steps.iter().all(|step| step.agrees_with(&solution) && step.rating <= highest));
        assert_eq!(steps.iter().filter_map(|step| step.place).count(), puzzle.count_blanks());
        let reply = explain(&position.board, &steps);
        assert!(reply.text().any(|line| line.text().contains("This pattern was whole")), "{seed}");
    }
}

/// Follows cases as a reader would, and fails at any claim that the board does not bear out.
fn check_cases(board: &Board, cases: &[Case]) {
    for Case { branch, slot, cases } in cases {
        let mut board = board.clone();
        board.place(branch.assumed.digit, Cells::of(branch.assumed.cell));
        for (candidate, slot) in &branch.forced {
            let left = slot.candidates(&board) & board.candidates();
            assert_eq!(left, (*candidate).into(), "{slot:?}");
            board.place(candidate.digit, Cells::of(candidate.cell));
        }
        let ways: Candidates = cases.iter().map(|case| case.branch.assumed).collect();
        assert_eq!(slot.candidates(&board) & board.candidates(), ways);
        assert!((slot.candidates(&board) & Candidates::filled(board.grid())).is_empty());
        check_cases(&board, cases);
    }
}

#[test]
fn past_every_technique_the_cases_are_complete_and_each_follows_from_the_last() {
    let text = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let (position, solution) = start(Grid::parse(text).unwrap());
    let (mut board, steps) = (position.board.clone(), position.next_placement());
    let (last, earlier) = steps.split_last().unwrap();
    for step in earlier {
        board.apply(step);
    }
    let Pattern::Trial { slot, cases } = &last.pattern else { panic!("{last:?}") };
    assert!(last.agrees_with(&solution));
    let ways: Candidates = cases.iter().map(|it| it.branch.assumed).chain(last.place).collect();
    assert_eq!(slot.candidates(&board) & board.candidates(), ways);
    check_cases(&board, cases);
    let reply = explain(&position.board, &steps);
    assert!(reply.pages.len() > cases.len());
    assert!(reply.pages.iter().all(|page| !page.board.is_empty()));
}

#[test]
fn a_right_candidate_that_was_struck_is_taken_as_restored() {
    let (fresh, solution) = start(dealt(Level::Hard, 1).next().unwrap());
    let (grid, all) = (*fresh.board.grid(), fresh.board.candidates());
    let worked = fresh.with_work(&grid, all);
    let is_left = |cell: Cell| worked.board.marks(cell).iter().eq([solution.digit(cell)]);
    assert!(worked.board.open().iter().all(is_left));
}

#[test]
fn every_technique_has_a_lesson_whose_example_the_ladder_finds() {
    let taught: Vec<_> = lessons().map(|lesson| lesson.technique.name().to_lowercase()).collect();
    assert_eq!(taught.len(), Technique::ALL.len());
    assert_eq!(taught, topics()[..taught.len()]);
    for lesson in lessons().filter(|lesson| lesson.technique < Technique::Cases) {
        let position = lesson.puzzle().expect(lesson.names);
        let solution = playable(&position).unwrap();
        let example = Example::find(position, lesson.technique).expect(lesson.names);
        let step = &example.step;
        assert_eq!(step.technique, lesson.technique);
        assert!(step.agrees_with(&solution), "{}", lesson.names);
        let tenths = |text: &str| text[..3].replace('.', "").parse::<u8>().unwrap();
        let highest = match lesson.ratings.split_once('-') {
            Some((_, highest)) => tenths(highest),
            None if lesson.ratings.ends_with("up") => u8::MAX,
            None => tenths(lesson.ratings),
        };
        assert!((tenths(lesson.ratings)..=highest).contains(&step.rating), "{}", lesson.names);
    }
}

#[test]
fn every_name_leads_to_its_own_lesson_which_fits_a_screen() {
    for lesson in lessons() {
        for name in lesson.names() {
            let lines = topic(&name.replace(' ', "_"), &Scene::default()).unwrap();
            assert_eq!(lines[1].text(), lesson.text, "{name}");
            let rows: usize = lines.iter().map(|line| line.width().div_ceil(76)).sum();
            assert!(
                rows <= if lesson.is_for_variants() { 23 } else { 26 },
                "{name} takes {rows} rows"
            );
        }
    }
}

#[test]
fn the_manual_lists_every_technique_with_its_ratings() {
    for lesson in lessons().filter(|lesson| lesson.example.is_some()) {
        let manual = if lesson.is_for_variants() {
            include_str!("../../../docs/sudoku-variants.md")
        } else {
            include_str!("../../../docs/sudoku-techniques.md")
        };
        let row = format!("| {} | {} |", lesson.ratings, lesson.technique.name());
        assert!(manual.replace("* |", " |").contains(&row), "{row}");
    }
}
