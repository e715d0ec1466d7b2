//! Seeded grids are fair, and vary.

use std::collections::{HashMap, HashSet};

use parlor::internals::games::griddle::colors::colors;
use parlor::internals::games::griddle::deal::{
    self, DAILIES, WEEKLIES, deal, is_fair, parse_listed,
};
use parlor::internals::games::griddle::deduce::deduce;
use parlor::internals::games::griddle::grid::{Cell, Grid, Size};
use parlor::internals::games::griddle::shortest::shortest_way;
use parlor::internals::games::griddle::variety::{Dealt, MOST_USES, Run, word_set};
use parlor::internals::games::griddle::vocabulary::is_all_words;
use parlor::internals::games::griddle::weights::{FULL_WEIGHT, WEIGHTS, weighted_words};
use parlor::internals::puzzle::{Dice, dailies};
use parlor::internals::words::lexicon::GRIDDLE;

fn fill(size: Size, dice: &mut Dice) -> Option<Grid> {
    deal::fill(size, weighted_words(size), dice)
}

fn assert_keeps_the_rules((start, solution): (Grid, Grid)) {
    let size = solution.size;
    let words: HashSet<String> = solution.words().into_iter().collect();
    assert_eq!(words.len(), size.words().len());
    assert!(words.iter().all(|word| GRIDDLE.has(&word.to_lowercase())), "{solution}");
    let green: Vec<_> = size.cells().filter(|&cell| start[cell] == solution[cell]).collect();
    if size == Size::Classic {
        assert!((5..=8).contains(&green.len()));
        assert!([0, 4, 10, 16, 20].map(Cell).iter().all(|cell| green.contains(cell)));
    } else {
        assert!((12..=16).contains(&green.len()));
    }
    assert_eq!(shortest_way(&start, &solution).len(), size.par());
    assert_eq!(deduce(&start, &colors(&start, &solution)).unwrap(), [solution]);
}

fn listed(list: &'static str) -> Vec<(Grid, Grid)> {
    dailies::entries(list).map(|line| parse_listed(line).unwrap()).collect()
}

#[test]
fn every_deal_keeps_the_rules() {
    for (size, deals) in [(Size::Classic, 60), (Size::Deluxe, 10)] {
        for seed in 0..deals {
            assert_keeps_the_rules(deal(size, seed).unwrap());
        }
    }
}

/// A newly accepted word can give one a second solution. Its line then needs another start.
#[test]
fn every_daily_and_weekly_keeps_the_rules() {
    for puzzle in [DAILIES, WEEKLIES].into_iter().flat_map(listed) {
        assert_keeps_the_rules(puzzle);
    }
}

#[test]
fn no_word_comes_again_within_ninety_dailies_or_a_year_of_weeklies() {
    for (list, apart) in [(DAILIES, 90), (WEEKLIES, 52)] {
        let puzzles = listed(list);
        let mut last_used = HashMap::new();
        for (place, (_, solution)) in puzzles.iter().chain(&puzzles[..apart]).enumerate() {
            for word in solution.words() {
                let before = last_used.insert(word, place);
                assert!(before.is_none_or(|before| place - before > apart), "{solution}");
            }
        }
    }
}

#[test]
fn a_date_deals_its_line() {
    assert_eq!(deal(Size::Classic, 20251231).unwrap(), listed(DAILIES)[2]);
    assert_eq!(deal(Size::Deluxe, 20260112).unwrap(), listed(WEEKLIES)[2]);
}

#[test]
fn no_word_is_in_more_than_one_grid_in_fifty() {
    const GRIDS: usize = 1000;
    for size in Size::ALL {
        let mut dice = Dice::new(0, 0);
        let grids = std::iter::repeat_with(|| fill(size, &mut dice)).flatten().take(GRIDS);
        let mut uses: HashMap<String, usize> = HashMap::new();
        grids.flat_map(|grid| grid.words()).for_each(|word| *uses.entry(word).or_default() += 1);
        let (word, most) = uses.into_iter().max_by_key(|pair| pair.1).unwrap();
        assert!(most <= GRIDS / 50, "{word} is in {most}");
    }
}

/// Any grid could be the hidden one, so a search that misses none of them lists them all.
#[test]
fn the_hidden_grid_is_always_listed_among_grids_that_all_fit() {
    let mut dice = Dice::new(3, 0);
    let mut ambiguous = 0;
    for (size, grids) in [(Size::Classic, 150), (Size::Deluxe, 10)] {
        for _ in 0..grids {
            let Some(hidden) = fill(size, &mut dice) else { continue };
            let (mut grid, cells) = (hidden, size.cells().len());
            (0..size.par())
                .for_each(|_| grid.swap([(); 2].map(|()| Cell(dice.below(cells) as u8))));
            let seen = colors(&grid, &hidden);
            let found = deduce(&grid, &seen).unwrap();
            assert!(found.contains(&hidden), "{grid} {hidden}");
            assert!(found.is_sorted_by(|a, b| a.letters() < b.letters()));
            for other in &found {
                assert!(is_all_words(other) && other.tally() == grid.tally());
                assert_eq!(colors(&grid, other), seen);
            }
            if found.len() > 1 {
                ambiguous += 1;
                assert!(!is_fair(&grid, &hidden));
            }
        }
    }
    assert!(ambiguous > 0);
}

#[test]
fn a_repeat_or_a_spent_word_gets_a_stand_in_that_its_own_seed_deals() {
    let first = Dealt::new(Size::Classic, 1).unwrap();
    let mut run = Run::default();
    assert_eq!(run.admit(first).unwrap().seed, 1);
    let second = run.admit(first).unwrap();
    assert_ne!(word_set(&second.solution), word_set(&first.solution));
    assert_eq!(deal(Size::Classic, second.seed).unwrap(), (second.start, second.solution));

    let mut run = Run::default();
    run.uses.insert(first.solution.words().remove(0), MOST_USES);
    assert_ne!(run.admit(first).unwrap().seed, 1);
}

#[test]
fn every_line_of_the_weights_reaches_a_word() {
    let words = Size::ALL.into_iter().flat_map(weighted_words);
    let lightened = words.filter(|(_, weight)| (1..FULL_WEIGHT).contains(weight));
    assert_eq!(lightened.count(), WEIGHTS.lines().filter(|it| !it.starts_with('#')).count());
}
