//! The solver against brute force, and on positions that strain it.

use parlor::internals::games::mines::board::{Cell, Content, Number, Seen, Size, Totals, Visible};
use parlor::internals::games::mines::deal;
use parlor::internals::games::mines::solver::{
    Census, Counted, Fact, Knowledge, Reason, Weight, Work, best_guess, deduce, odds,
};
use parlor::internals::puzzle::Dice;

fn number(size: Size, layout: &[Content], cell: Cell) -> Number {
    let around = || size.neighbours(cell).map(|other| layout[other]);
    let mines = around().filter(|&content| content == Content::Mine).count();
    let count = around().filter(|&content| content != Content::Plain).count();
    Number { count: count as u8, mines: mines > 0, items: count > mines }
}

/// A random board on which the safe cells that `opens` picks are revealed.
fn position(
    size: Size,
    totals: Totals,
    seed: u64,
    mut opens: impl FnMut(Cell) -> bool,
) -> (Visible, Vec<Content>) {
    let layout = deal::place_safe(size, totals, Cell(0), &mut Dice::new(seed, 0)).unwrap();
    let seen = |cell| match layout[cell] {
        content if content == Content::Mine || !opens(cell) => Seen::Hidden,
        Content::Plain => Seen::Number(number(size, &layout, cell)),
        item => Seen::Found(item),
    };
    (Visible { size, totals, cells: size.cells().map(seen).collect() }, layout)
}

fn small_position(seed: u64) -> Visible {
    let dice = &mut Dice::new(seed, 1);
    let size = Size { width: 1 + dice.below(6), height: 3 + dice.below(2) };
    let mines = 1 + dice.below((size.area() / 3).min(5));
    let totals = Totals { mines, shields: dice.below(4).min(size.width), ..Totals::default() };
    let share = 2 + dice.below(4);
    let (mut visible, layout) = position(size, totals, seed, |_| dice.below(8) < share);
    if dice.below(4) == 0 {
        let cell = Cell(dice.below(size.area()));
        visible.cells[cell] = match (visible.cells[cell], layout[cell]) {
            (Seen::Number(number), _) => Seen::Smoked(number),
            (Seen::Hidden, Content::Mine) => Seen::Scanned,
            (Seen::Hidden, _) => Seen::Cleared,
            (seen, _) => seen,
        };
    }
    visible
}

/// Tries every content in every cell, and counts the layouts that fit and each cell's mines.
struct BruteForce<'a> {
    visible: &'a Visible,
    layout: Vec<Content>,
    layouts: u64,
    mined: Vec<u64>,
}

impl BruteForce<'_> {
    fn odds(visible: &Visible) -> Vec<f64> {
        let mined = vec![0; visible.cells.len()];
        let mut search = BruteForce { visible, layout: Vec::new(), layouts: 0, mined };
        search.extend(visible.totals.mines, visible.totals.items());
        search.mined.iter().map(|&mined| mined as f64 / search.layouts as f64).collect()
    }

    fn extend(&mut self, mines: usize, items: usize) {
        let Visible { size, cells, .. } = self.visible;
        let next = self.layout.len();
        let fits = |cell: Cell| match cells[cell] {
            Seen::Number(shown) | Seen::Smoked(shown) => shown == number(*size, &self.layout, cell),
            _ => true,
        };
        let surrounded = next.checked_sub(size.width + 2).map(Cell);
        if mines + items > cells.len() - next || !surrounded.is_none_or(fits) {
            return;
        }
        if next == cells.len() {
            if size.cells().all(fits) {
                self.layouts += 1;
                size.cells().for_each(|cell| {
                    self.mined[cell] += u64::from(self.layout[cell] == Content::Mine)
                });
            }
            return;
        }
        let choices: &[Content] = match cells[next] {
            Seen::Hidden => &[Content::Plain, Content::Mine, Content::Shield],
            Seen::Cleared => &[Content::Plain, Content::Shield],
            Seen::Number(_) | Seen::Smoked(_) => &[Content::Plain],
            Seen::Scanned | Seen::Found(Content::Mine) => &[Content::Mine],
            Seen::Found(_) => &[Content::Shield],
        };
        for &content in choices {
            let mines = mines.checked_sub(usize::from(content == Content::Mine));
            let items = items.checked_sub(usize::from(content == Content::Shield));
            if let Some((mines, items)) = mines.zip(items) {
                self.layout.push(content);
                self.extend(mines, items);
                self.layout.pop();
            }
        }
    }
}

fn is_hidden(visible: &Visible, cell: Cell) -> bool {
    !matches!(visible.cells[cell], Seen::Number(_) | Seen::Found(_))
}

#[test]
fn odds_equal_brute_force() {
    for seed in 0..1500 {
        let visible = small_position(seed);
        for (ours, exact) in odds(&visible).unwrap().into_iter().zip(BruteForce::odds(&visible)) {
            assert!((ours - exact).abs() < 1e-12, "{ours} for {exact} in {visible:?}");
            assert_eq!((ours == 0.0, ours == 1.0), (exact == 0.0, exact == 1.0), "{visible:?}");
        }
    }
}

#[test]
fn deductions_are_true_and_find_a_safe_cell_whenever_there_is_one() {
    for seed in 0..4000 {
        let visible = small_position(seed);
        let (odds, found) = (odds(&visible).unwrap(), deduce(&visible));
        for step in &found.steps {
            assert!(step.safe.iter().all(|&cell| odds[cell] == 0.0 && is_hidden(&visible, cell)));
            assert!(step.mines.iter().all(|&cell| odds[cell] == 1.0), "{step:?} in {visible:?}");
        }
        let has_safe =
            visible.size.cells().any(|cell| odds[cell] == 0.0 && is_hidden(&visible, cell));
        assert_eq!(found.steps.iter().any(|step| !step.safe.is_empty()), has_safe, "{visible:?}");
    }
}

#[test]
fn each_step_of_a_proof_follows_from_what_it_names() {
    let mut reasons = Vec::new();
    for seed in 0..4000 {
        let visible = small_position(seed);
        let found = deduce(&visible);
        let Some(last) = found.steps.iter().rposition(|step| !step.safe.is_empty()) else {
            continue;
        };
        let mut proved = Vec::new();
        for step in found.proof(last) {
            assert!(step.given.iter().all(|mine| proved.contains(mine)), "{visible:?}");
            proved.extend(step.mines.iter().copied());
            let mut knowledge = Knowledge::of(&visible);
            for &mine in step.given.iter() {
                knowledge.learn(mine, Fact::Mine);
            }
            let work = &mut Work::for_a_position();
            let parts = Counted::all(&knowledge, &step.numbers, work).unwrap();
            let odds =
                Census::take(&knowledge, parts.iter().collect(), work).unwrap().odds(&knowledge);
            assert!(step.safe.iter().all(|&cell| odds[cell] == 0.0), "{step:?} in {visible:?}");
            assert!(step.mines.iter().all(|&cell| odds[cell] == 1.0), "{step:?} in {visible:?}");
            reasons.push(step.reason);
        }
    }
    let with_items = Reason::Overlap { shared: 1, with_items: true };
    let counting = [false, true].map(|with_totals| Reason::Counting { with_totals });
    for reason in [Reason::OnlyItems, Reason::Total, with_items].into_iter().chain(counting) {
        assert!(reasons.contains(&reason), "no position needed {reason:?}");
    }
}

#[test]
fn the_total_proves_the_cells_behind_the_last_mine() {
    let one = Seen::Number(Number { count: 1, mines: true, items: false });
    let cells = vec![one, Seen::Hidden, Seen::Hidden, Seen::Hidden];
    let totals = Totals { mines: 1, ..Totals::default() };
    let proof = deduce(&Visible { size: Size { width: 4, height: 1 }, totals, cells }).proof(1);
    assert_eq!((proof[0].reason, &proof[0].mines), (Reason::Crowded, &vec![Cell(1)]));
    assert_eq!((proof[1].reason, &proof[1].safe), (Reason::Total, &vec![Cell(2), Cell(3)]));
}

const LARGEST: Size = Size { width: 255, height: 255 };

#[test]
fn odds_on_the_largest_board_add_up_and_claim_no_false_certainty() {
    let totals = Totals { mines: 13_000, ..Totals::default() };
    let dice = &mut Dice::new(1, 1);
    let (visible, layout) = position(LARGEST, totals, 1, |_| dice.below(16) == 0);
    let odds = odds(&visible).unwrap();
    assert!((odds.iter().sum::<f64>() - 13_000.0).abs() < 1e-6);
    let opposite = |content| if content == Content::Mine { 0.0 } else { 1.0 };
    assert!(odds.iter().zip(layout).all(|(&risk, content)| risk != opposite(content)));
}

#[test]
fn a_lattice_of_numbers_is_too_tangled_but_keeps_its_plain_deductions() {
    let totals = Totals { mines: 24_000, ..Totals::default() };
    let (visible, _) =
        position(LARGEST, totals, 1, |Cell(cell)| cell % 255 % 2 == 1 && cell / 255 % 2 == 1);
    assert_eq!(odds(&visible), None);
    assert!(deduce(&visible).steps.iter().any(|step| !step.safe.is_empty()));
}

#[test]
fn a_tangle_does_not_hide_a_proof_by_a_few_of_its_numbers() {
    let (size, totals) =
        (Size { width: 61, height: 61 }, Totals { mines: 1400, ..Totals::default() });
    let shown = |count| Seen::Number(Number { count, mines: true, items: false });
    let lattice = |Cell(cell)| {
        if cell % 61 % 2 == 1 && cell / 61 % 2 == 1 { shown(3) } else { Seen::Hidden }
    };
    let mut visible = Visible { size, totals, cells: size.cells().map(lattice).collect() };
    // The 4 can put only one mine beside each 1, and has just two other cells.
    let four = 31 * 61 + 31;
    (visible.cells[four - 2], visible.cells[four], visible.cells[four + 2]) =
        (shown(1), shown(4), shown(1));
    assert_eq!(odds(&visible), None);
    let steps = deduce(&visible).steps;
    assert_eq!(steps.len(), 1);
    assert_eq!(steps[0].reason, Reason::Counting { with_totals: false });
    assert_eq!(steps[0].numbers, [four - 2, four, four + 2].map(Cell));
}

#[test]
fn the_best_guess_is_the_safest_cell_with_the_fewest_neighbours() {
    let (size, totals) = (Size { width: 5, height: 5 }, Totals { mines: 5, ..Totals::default() });
    let mut visible = Visible { size, totals, cells: vec![Seen::Hidden; 25] };
    visible.cells[0] = Seen::Number(Number { count: 2, mines: true, items: false });
    let guess = best_guess(&visible, &odds(&visible).unwrap()).unwrap();
    assert_eq!(guess.cell, Cell(4));
    assert!((guess.risk - 3.0 / 21.0).abs() < 1e-12);
}

#[test]
fn choices_obey_pascals_rule_far_beyond_f64() {
    let sum = Weight::choices(65_024, 13_000) + Weight::choices(65_024, 12_999);
    assert!((sum.over(Weight::choices(65_025, 13_000)) - 1.0).abs() < 1e-11);
    assert!((Weight::choices(10, 3).over(Weight::ONE) - 120.0).abs() < 1e-11);
    assert!(Weight::choices(3, 4).is_zero());
}

#[test]
fn a_remote_chance_is_no_certainty() {
    let vast = Weight::choices(65_025, 30_000);
    assert!(Weight::ONE.against(vast) > 0.0);
    assert!(vast.against(Weight::ONE) < 1.0);
    assert_eq!((vast * Weight::ZERO).against(Weight::ONE), 0.0);
}
