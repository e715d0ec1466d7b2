//! Each way of guessing, on positions small enough to check by hand or by trying every layout.

use parlor::internals::games::mines::autoplay::{confidence_interval, play, toss};
use parlor::internals::games::mines::board::{Cell, Content, Size};
use parlor::internals::games::mines::deal::place;
use parlor::internals::games::mines::files::parse_layout;
use parlor::internals::games::mines::layout::Layout;
use parlor::internals::games::mines::options::PRESETS;
use parlor::internals::games::mines::rules::{Field, Win};
use parlor::internals::games::mines::solver::Knowledge;
use parlor::internals::puzzle::{Dice, Status};

fn knowledge_after(layout: &str, reveals: &[Cell]) -> Knowledge {
    let mut field = Field::new(parse_layout(layout).unwrap(), Win::Reveal);
    for &cell in reveals.iter() {
        field.reveal(cell);
    }
    let mut knowledge = Knowledge::of(&field.visible());
    knowledge.settle_plainly();
    knowledge
}

fn wins(preset: usize, fair: bool, games: u64) -> u64 {
    let options = PRESETS[preset].1;
    let is_won = |&seed: &u64| {
        let contents = place(options.size, options.totals, Cell(0), fair, &mut Dice::new(seed, 0));
        play(Field::new(Layout::new(options.size, contents.unwrap()), Win::Reveal), Cell(0))
    };
    (0..games).filter(is_won).count() as u64
}

#[test]
fn every_fair_deal_is_won() {
    for preset in 0..PRESETS.len() {
        assert_eq!(wins(preset, true, 20), 20);
    }
}

#[test]
fn most_random_deals_are_won_but_not_all() {
    assert!((250..290).contains(&wins(0, false, 300)));
    assert!((15..40).contains(&wins(5, false, 40)));
}

/// Every layout of `mines` that leaves the first cell plain.
fn layouts(size: Size, mines: u32) -> impl Iterator<Item = Layout> {
    let sets =
        (0..1_u32 << size.area()).filter(move |set| set.count_ones() == mines && set & 1 == 0);
    sets.map(move |set| {
        let content =
            |Cell(cell)| if set >> cell & 1 == 1 { Content::Mine } else { Content::Plain };
        Layout::new(size, size.cells().map(content).collect())
    })
}

/// The most of these fields that any strategy wins, found by trying every cell at every turn.
fn most_wins(fields: &[Field]) -> usize {
    if fields.len() == 1 || fields[0].status() == Status::Won {
        return fields.len();
    }
    let hidden = fields[0].size().cells().filter(|&cell| !fields[0].is_open(cell));
    hidden.map(|cell| most_wins_after(fields, cell)).max().unwrap()
}

fn most_wins_after(fields: &[Field], cell: Cell) -> usize {
    let mut outcomes: Vec<Vec<Field>> = Vec::new();
    for mut field in fields.iter().filter(|field| !field.layout().is_mine(cell)).cloned() {
        field.reveal(cell);
        match outcomes.iter_mut().find(|outcome| outcome[0].visible() == field.visible()) {
            Some(outcome) => outcome.push(field),
            None => outcomes.push(vec![field]),
        }
    }
    outcomes.iter().map(|outcome| most_wins(outcome)).sum()
}

#[test]
fn the_endgame_wins_as_often_as_any_strategy_can() {
    for (width, height, mines) in [(3, 3, 2), (3, 3, 3), (4, 2, 2), (5, 2, 4), (8, 1, 3)] {
        let layouts = layouts(Size { width, height }, mines);
        let fields: Vec<Field> = layouts.map(|layout| Field::new(layout, Win::Reveal)).collect();
        let won = fields.iter().filter(|&field| play(field.clone(), Cell(0))).count();
        assert_eq!(won, most_wins_after(&fields, Cell(0)), "{width}x{height} with {mines} mines");
    }
}

#[test]
fn a_toss_is_unavoidable_only_if_no_cell_can_tell_its_sides_apart() {
    let walled = knowledge_after("..**..*/..*.*../..*....", &[Cell(0)]);
    assert_eq!(toss::unavoidable(&walled), None);
    let corridor = knowledge_after("..*.../......", &[Cell(0)]);
    assert_eq!(toss::unavoidable(&corridor), Some(Cell(2)));
}

#[test]
fn the_interval_is_wilsons() {
    let [low, high] = confidence_interval(81, 263);
    assert!((low - 0.2553).abs() < 1e-4 && (high - 0.3662).abs() < 1e-4);
    assert_eq!(confidence_interval(0, 0), [0.0, 1.0]);
}
