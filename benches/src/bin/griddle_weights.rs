//! Prints `assets/griddle/weights.txt`: fills many grids, lightens the words that came up too
//! often, and goes round again. New weights change what every seed deals.

use std::collections::HashMap;

use parlor::internals::games::griddle::deal::fill;
use parlor::internals::games::griddle::grid::Size;
use parlor::internals::games::griddle::vocabulary::{Word, everyday, word};
use parlor::internals::games::griddle::weights::{FULL_WEIGHT, Weighted};
use parlor::internals::puzzle::Dice;

/// The grids of each round. Early rounds need only be rough.
const ROUNDS: [usize; 10] = [1000, 1000, 1000, 1000, 2000, 2000, 2000, 3000, 5000, 8000];
/// Added to both sides of a ratio of uses, to damp the noise of a sample.
const DAMPING: f64 = 10.0;

fn main() {
    println!("# Written by benches/src/bin/griddle_weights.rs. Other words weigh {FULL_WEIGHT}.");
    // Shares much below these cannot be had: too few words fit the last row and column.
    // Classic grids are quick to fill, so they get larger rounds.
    for (size, fair_share, scale) in [(Size::Classic, 0.007, 2), (Size::Deluxe, 0.009, 1)] {
        let mut words: Vec<(Word, usize)> =
            everyday(size).map(|word| (word, FULL_WEIGHT)).collect();
        let mut dice = Dice::new(0, 0);
        for grids in ROUNDS.map(|grids| grids * scale) {
            let uses = count_uses(size, &words, grids, &mut dice);
            for (word, weight) in &mut words {
                let used = uses.get(word).copied().unwrap_or(0) as f64;
                let next =
                    *weight as f64 * (fair_share * grids as f64 + DAMPING) / (used + DAMPING);
                *weight = (next.round() as usize).clamp(1, FULL_WEIGHT);
            }
        }
        for (word, weight) in words.iter().filter(|(_, weight)| *weight < FULL_WEIGHT) {
            println!("{} {weight}", String::from_utf8_lossy(&word[..size.side()]).to_lowercase());
        }
    }
}

fn count_uses(size: Size, words: &Weighted, grids: usize, dice: &mut Dice) -> HashMap<Word, usize> {
    let mut uses = HashMap::new();
    for grid in std::iter::repeat_with(|| fill(size, words, dice)).flatten().take(grids) {
        grid.words().iter().for_each(|text| *uses.entry(word(text)).or_default() += 1);
    }
    let most = uses.values().max().copied().unwrap_or(0);
    eprintln!("{}: the commonest word is in {most} of {grids} grids", size.name());
    uses
}
