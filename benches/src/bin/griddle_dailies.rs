//! Prints `assets/griddle/dailies.txt`, or with the argument `deluxe` `weeklies.txt`: the deals of
//! one seed after another, less those that would bring a word back too soon.

use std::collections::HashSet;

use parlor::internals::games::griddle::deal::deal;
use parlor::internals::games::griddle::grid::Size;

fn main() {
    let (size, count, apart) = if std::env::args().any(|word| word == "deluxe") {
        (Size::Deluxe, 5 * 52, 52)
    } else {
        (Size::Classic, 4 * 365, 90)
    };
    println!("# Written by benches/src/bin/griddle_dailies.rs: a start and its solution a line.");
    let mut chosen: Vec<Vec<String>> = Vec::new();
    let mut sets = HashSet::new();
    // A player who tries small seeds should not meet a daily.
    let mut seed = 1 << 32;
    while chosen.len() < count {
        let (start, solution) = deal(size, seed).expect("nothing stops a deal");
        seed += 1;
        let mut words = solution.words();
        words.sort();
        // The list starts again when it runs out, so its end is near its beginning too.
        let before = &chosen[chosen.len().saturating_sub(apart)..];
        let after = &chosen[..(chosen.len() + apart + 1).saturating_sub(count)];
        let is_fresh = before.iter().chain(after).flatten().all(|word| !words.contains(word));
        if is_fresh && sets.insert(words.clone()) {
            println!("{start} {solution}");
            chosen.push(words);
        }
    }
}
