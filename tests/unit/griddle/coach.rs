//! Hints against the solution, over seeded games.

use parlor::internals::games::griddle::Griddle;
use parlor::internals::games::griddle::coach::clues::filling;
use parlor::internals::games::griddle::coach::knowledge::Knowledge;
use parlor::internals::games::griddle::coach::steps::{Finding, Shortlists, Study};
use parlor::internals::games::griddle::coach::{hint, nudge, plan};
use parlor::internals::games::griddle::deal::{deal, fill};
use parlor::internals::games::griddle::deduce::deduce;
use parlor::internals::games::griddle::grid::{Cell, Grid, Size, Swap};
use parlor::internals::games::griddle::vocabulary::{accepted, word};
use parlor::internals::games::griddle::weights::weighted_words;
use parlor::internals::puzzle::{Dice, Reply, Scene};
use parlor::internals::render::Look;
use serde_json::Value;

const START: &str = "MEVAERRSEPUTUSAALAESL";

fn given(start: &str, solution: &str) -> Griddle {
    Griddle::new(Grid::parse(start).unwrap(), Grid::parse(solution).unwrap()).unwrap()
}

fn field(mut reply: Reply) -> Value {
    reply.fields.remove(0).1
}

fn hinted(game: &Griddle) -> Value {
    field(hint(game, &Scene::default()).unwrap())
}

fn nudged(game: &Griddle) -> Value {
    field(nudge(game, &Scene::default()).unwrap())
}

fn swap_of(hint: &Value, size: Size) -> Swap {
    [0, 1].map(|end| {
        size.cell(size.ruler().cell(hint["swap"][end].as_str().unwrap()).unwrap()).unwrap()
    })
}

/// Every position of a game in which one swap in three is made at random.
fn careless_game(start: Grid, solution: Grid, dice: &mut Dice) -> Vec<Griddle> {
    let mut positions = Vec::new();
    let mut next = Griddle::new(start, solution).ok();
    while let Some(game) = next {
        positions.push(game);
        let cells = start.size.cells().len();
        let random = [(); 2].map(|()| Cell(dice.below(cells) as u8));
        let is_random = game.check_swap(random).is_ok() && dice.below(3) == 0;
        let swap = if is_random { random } else { game.shortest_way()[0] };
        next = Griddle::new(game.after(swap).grid, solution).ok();
    }
    positions
}

fn dealt_positions(classic: u64, deluxe: u64) -> Vec<Griddle> {
    let mut dice = Dice::new(1, 0);
    let seeds = (0..classic).map(|seed| (Size::Classic, seed));
    let deals = seeds.chain((0..deluxe).map(|seed| (Size::Deluxe, seed)));
    let deals = deals.map(|(size, seed)| deal(size, seed).unwrap());
    deals.flat_map(|(start, solution)| careless_game(start, solution, &mut dice)).collect()
}

/// Grids of few different letters, which spell nothing and repeat a great deal.
fn gibberish_positions() -> Vec<Griddle> {
    let mut dice = Dice::new(2, 0);
    let game = |kinds: usize| {
        let size = if kinds.is_multiple_of(6) { Size::Deluxe } else { Size::Classic };
        let solution = Grid::from_fn(size, |_| b'A' + dice.below(kinds) as u8);
        let mut letters = solution.letters().to_vec();
        dice.shuffle(&mut letters);
        careless_game(Grid::from_fn(size, |cell| letters[cell]), solution, &mut dice)
    };
    (2..18).flat_map(game).collect()
}

#[test]
fn every_clue_and_step_is_true_of_the_solution() {
    for (games, spells_words) in [(dealt_positions(10, 2), true), (gibberish_positions(), false)] {
        for game in games {
            let mut known = Knowledge::new(game.grid, &game.colors());
            let words =
                if spells_words { Shortlists::new(&known) } else { Shortlists::empty(&known) };
            loop {
                let studies = Study::all(&known, &words);
                for study in &studies {
                    let answer = word(&game.solution.spell(study.slot.cells()));
                    let gaps = filling(&known, study.slot, &answer).unwrap();
                    assert!(study.clues.iter().all(|clue| clue.allows(&gaps)), "{game:?}");
                }
                let steps: Vec<_> = studies.iter().flat_map(Study::steps).collect();
                assert!(steps.iter().all(|step| step.is_true_of(&game.solution)), "{game:?}");
                let Some(step) = steps.last() else { break };
                known = step.taken(known);
            }
        }
    }
}

#[test]
fn the_clues_that_a_hint_tells_are_enough_to_find_its_words() {
    let mut checked = 0;
    for game in dealt_positions(6, 1) {
        let mut known = Knowledge::new(game.grid, &game.colors());
        let plan = plan::with_words(&known, &Shortlists::new(&known));
        for step in plan.iter().flat_map(|plan| &plan.steps) {
            let fits = accepted(game.grid.size).iter().filter(|word| {
                let gaps = filling(&known, step.slot, word);
                gaps.is_some_and(|gaps| step.clues.iter().all(|clue| clue.allows(&gaps)))
            });
            if let Finding::Words(words) = &step.finding {
                assert!(fits.eq(words), "{step:?}");
                checked += 1;
            }
            known = step.taken(known);
        }
    }
    assert!(checked > 50);
}

#[test]
fn every_hint_is_on_a_shortest_way_and_fits_under_its_board() {
    let look = Look { size: Some((80, 24)), ..Look::default() };
    for game in [dealt_positions(10, 3), gibberish_positions()].concat() {
        let reply = hint(&game, &Scene::default()).unwrap();
        assert!(look.render(&reply.lines).lines().count() <= 12, "{:?}", reply.lines);
        let swap = swap_of(&field(reply), game.grid.size);
        assert!(game.check_swap(swap).is_ok());
        assert_eq!(game.after(swap).shortest_way().len() + 1, game.shortest_way().len());
    }
}

/// The pairs are two solutions that give one grid the same colours.
#[test]
fn puzzles_that_look_alike_get_the_same_reason() {
    let mut dice = Dice::new(3, 0);
    let (mut reasoned, mut admitted) = (0, 0);
    for (size, grids) in [(Size::Classic, 400), (Size::Deluxe, 20)] {
        for _ in 0..grids {
            let words = weighted_words(size);
            let Some(solution) = fill(size, words, &mut dice) else { continue };
            let (mut grid, cells) = (solution, size.cells().len());
            for _ in 0..size.par() {
                grid.swap([(); 2].map(|()| Cell(dice.below(cells) as u8)));
            }
            let seen = Griddle::new(grid, solution).unwrap().colors();
            let [first, .., last] = deduce(&grid, &seen).unwrap()[..] else { continue };
            let [mut one, mut other] = [first, last].map(|end| Griddle::new(grid, end).unwrap());
            while one.colors() == other.colors() {
                assert_eq!(nudged(&one), nudged(&other));
                let (ours, theirs) = (hinted(&one), hinted(&other));
                assert_eq!(ours["basis"], theirs["basis"]);
                let [our_reason, their_reason] = [&ours, &theirs].map(|hint| {
                    hint["reason"].as_str().unwrap().split(" The shortest way").next().unwrap()
                });
                if ours["basis"] == "solution" {
                    assert!(our_reason.contains("comes from the solution"), "{our_reason}");
                    admitted += 1;
                    break;
                }
                assert_eq!((our_reason, &ours["swap"]), (their_reason, &theirs["swap"]));
                reasoned += 1;
                one.grid.swap(swap_of(&ours, size));
                other.grid = one.grid;
            }
        }
    }
    assert!(reasoned > 50 && admitted > 0, "{reasoned} {admitted}");
}

#[test]
fn a_nudge_names_a_word_and_its_letters_but_never_spells_it() {
    for game in dealt_positions(4, 1) {
        let (nudge, size) = (nudged(&game), game.grid.size);
        let cells = nudge["cells"].as_array().unwrap().iter();
        let cells: Vec<Cell> = cells
            .map(|name| size.cell(size.ruler().cell(name.as_str().unwrap()).unwrap()).unwrap())
            .collect();
        let letters = nudge["letters"].as_array().unwrap();
        for &cell in cells.iter().filter(|&&cell| !game.is_green(cell)) {
            assert!(letters.contains(&game.solution.letter(cell).to_string().into()), "{nudge}");
        }
        assert!(!nudge.to_string().contains(&game.solution.spell(&cells)), "{nudge}");
    }
}

#[test]
fn a_hint_gives_the_word_before_the_swap() {
    let hint = hinted(&given(START, "MAUVEESATRUSSARELAPEL"));
    let reason = "In row 5, the greens give L A _ _ L. Red rules out S. Other words need T. The \
                  letters left for it are A, E, P, R, U and V. Only LAPEL fits. So P goes to w. The \
                  only P that can move is at l: `swap l w`. The shortest way from here is 10 \
                  swaps, for 5 stars.";
    assert_eq!([&hint["reason"], &hint["basis"]], [reason, "colors"]);
}

#[test]
fn a_word_that_the_list_lacks_never_misleads() {
    let (mut misleading, look_alike) = (0, |a: &Griddle, b: &Griddle| a.colors() == b.colors());
    for listed in dealt_positions(6, 0) {
        // A twin whose solution has another letter in a cell that the hint would settle.
        let known = Knowledge::new(listed.grid, &listed.colors());
        let Some(plan) = plan::with_words(&known, &Shortlists::new(&known)) else { continue };
        let twin = |cell| {
            let mut solution = listed.solution;
            solution.swap([plan.target, cell]);
            Griddle::new(listed.grid, solution).ok().filter(|twin| look_alike(twin, &listed))
        };
        let mut twins = known.loose().filter_map(twin);
        let Some(twin) = twins.find(|twin| twin.solution[plan.target] != plan.letter) else {
            continue;
        };
        let hint = hinted(&twin);
        let reason = hint["reason"].as_str().unwrap();
        assert!(reason.contains("word list lacks") && !reason.contains(" fits."), "{reason}");
        assert!(plan::wastes_nothing(&twin.grid, swap_of(&hint, Size::Classic), &twin.solution));
        misleading += 1;
    }
    assert!(misleading > 5, "{misleading}");
}

#[test]
fn a_grid_that_spells_nothing_gets_no_made_up_reason() {
    let game = given("BCDEFGHIJKLMNOPQRSTUA", "ABCDEFGHIJKLMNOPQRSTU");
    assert_eq!(hinted(&game)["basis"], "solution");
    assert!(nudged(&game)["reason"].as_str().unwrap().contains("word list lacks this word"));
}
