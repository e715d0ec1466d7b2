//! The exact shortest way from a grid to its solution.
//!
//! A misplaced cell is an arc from the letter that it holds to the letter that it wants. The arcs
//! fall into cycles, and a cycle of `n` takes `n - 1` swaps, so the shortest way is the split
//! with the most cycles. Repeated letters make that a search. Three facts keep it small:
//!
//! - a swap that puts two letters right is always on a shortest way;
//! - any one cell can be settled first, so the search takes the cell with the fewest choices;
//! - once no such double swap is left, every cycle has three arcs or more, which is a bound.

use std::collections::HashMap;

use super::grid::{ALPHABET, Cell, Grid, MOST_CELLS, Swap, rank};

/// The swaps of a shortest way, each of them legal. The grids hold the same letters.
pub fn shortest_way(grid: &Grid, solution: &Grid) -> Vec<Swap> {
    let mut arcs = Vec::with_capacity(MOST_CELLS);
    for cell in grid.size.cells() {
        if grid[cell] != solution[cell] {
            arcs.push(Arc { holds: grid[cell], wants: solution[cell], cell });
        }
    }
    let mut search = Search::default();
    let mut swaps = arcs.len() / 2;
    while !search.finishes(arcs.clone(), swaps) {
        swaps += 1;
    }
    search.way.reverse();
    search.way
}

#[derive(Clone, Copy)]
struct Arc {
    holds: u8,
    wants: u8,
    cell: Cell,
}

impl Arc {
    fn letters(&self) -> (u8, u8) {
        (self.holds, self.wants)
    }
}

#[derive(Default)]
struct Search {
    /// The way that was found, last swap first.
    way: Vec<Swap>,
    /// The most swaps that are known to be too few for a set of arcs.
    too_few: HashMap<Vec<(u8, u8)>, usize>,
}

impl Search {
    /// Whether `swaps` are enough.
    fn finishes(&mut self, arcs: Vec<Arc>, swaps: usize) -> bool {
        if arcs.is_empty() {
            return true;
        }
        if arcs.len() > 2 * swaps {
            return false;
        }
        let links = Links::of(&arcs);
        if let Some(pair) = links.double_swap(&arcs) {
            return self.finishes_after(arcs, pair, swaps);
        }
        if arcs.len() - arcs.len() / 3 > swaps {
            return false;
        }
        let choices = links.fewest_choices(&arcs);
        if let [pair] = choices[..] {
            return self.finishes_after(arcs, pair, swaps);
        }
        let mut key: Vec<(u8, u8)> = arcs.iter().map(Arc::letters).collect();
        key.sort_unstable();
        if self.too_few.get(&key).is_some_and(|&too_few| swaps <= too_few) {
            return false;
        }
        let found = choices.into_iter().any(|pair| self.finishes_after(arcs.clone(), pair, swaps));
        if !found {
            self.too_few.insert(key, swaps);
        }
        found
    }

    /// Whether `swaps` are enough if the first is between these two arcs.
    fn finishes_after(&mut self, mut arcs: Vec<Arc>, [a, b]: [usize; 2], swaps: usize) -> bool {
        let (first, second) = (arcs[a.min(b)].cell, arcs[a.max(b)].cell);
        (arcs[a].holds, arcs[b].holds) = (arcs[b].holds, arcs[a].holds);
        arcs.retain(|arc| arc.holds != arc.wants);
        let found = self.finishes(arcs, swaps - 1);
        if found {
            self.way.push([first, second]);
        }
        found
    }
}

/// For each letter, two sets of letters: `onward` is what the cells that hold it want, and
/// `backward` is what the cells that want it hold.
#[derive(Default)]
struct Links {
    onward: [u32; ALPHABET],
    backward: [u32; ALPHABET],
}

impl Links {
    fn of(arcs: &[Arc]) -> Self {
        let mut links = Self::default();
        for arc in arcs {
            links.onward[rank(arc.holds)] |= 1 << rank(arc.wants);
            links.backward[rank(arc.wants)] |= 1 << rank(arc.holds);
        }
        links
    }

    fn double_swap(&self, arcs: &[Arc]) -> Option<[usize; 2]> {
        let is_mutual = |arc: &Arc| self.onward[rank(arc.wants)] >> rank(arc.holds) & 1 == 1;
        let a = arcs.iter().position(is_mutual)?;
        let b = arcs.iter().position(|arc| arc.letters() == (arcs[a].wants, arcs[a].holds))?;
        Some([a, b])
    }

    /// Swaps of which one is sure to be on a shortest way: all that bring one cell its letter,
    /// or all that take one cell's letter home.
    fn fewest_choices(&self, arcs: &[Arc]) -> Vec<[usize; 2]> {
        let (mut letters, mut a, mut bring) = (u32::MAX, 0, true);
        for (index, arc) in arcs.iter().enumerate() {
            let (onward, backward) = (self.onward[rank(arc.wants)], self.backward[rank(arc.holds)]);
            if onward.count_ones() < letters.count_ones() {
                (letters, a, bring) = (onward, index, true);
            }
            if backward.count_ones() < letters.count_ones() {
                (letters, a, bring) = (backward, index, false);
            }
        }
        let mut choices = Vec::new();
        for (b, arc) in arcs.iter().enumerate() {
            let (joins, far_end) = if bring {
                (arc.holds == arcs[a].wants, 1 << rank(arc.wants))
            } else {
                (arc.wants == arcs[a].holds, 1 << rank(arc.holds))
            };
            // Arcs between the same two letters are interchangeable.
            if joins && letters & far_end != 0 {
                letters &= !far_end;
                choices.push([a, b]);
            }
        }
        choices
    }
}
