//! Keeps a run of deals varied.
//!
//! Weights make repeats and overused words rare, but independent deals cannot rule them out:
//! there are too few grids. So a deal that would break the rule gives way to another seed's.

use std::collections::{HashMap, HashSet};

use super::deal::deal;
use super::grid::{Grid, Size};
use crate::puzzle::Result;

/// `generate` keeps each run of this many deals free of repeats, and uses no word in more than
/// `MOST_USES` of them.
const RUN_LENGTH: usize = 1000;
pub const MOST_USES: usize = 20;
/// What is added to the seed of an unwanted deal to get another. It is large, so that the new seed
/// is far from any that a run reaches by counting.
const SEED_STEP: u64 = (1 << 40) + 1;

/// A deal and the seed that gives it.
#[derive(Clone, Copy, Debug)]
pub struct Dealt {
    pub seed: u64,
    pub start: Grid,
    pub solution: Grid,
}

impl Dealt {
    pub fn new(size: Size, seed: u64) -> Result<Self> {
        deal(size, seed).map(|(start, solution)| Self { seed, start, solution })
    }

    /// This deal, or else the first that is not `unwanted` in a fixed series of other seeds.
    pub fn unless(mut self, mut unwanted: impl FnMut(&Grid) -> Result<bool>) -> Result<Self> {
        while unwanted(&self.solution)? {
            self = Self::new(self.solution.size, self.seed.wrapping_add(SEED_STEP))?;
        }
        Ok(self)
    }
}

/// A grid's words in order of the alphabet: the same for a grid that is turned on its diagonal.
pub fn word_set(solution: &Grid) -> String {
    let mut words = solution.words();
    words.sort_unstable();
    words.join(" ")
}

/// The deals that `generate` has given so far.
#[derive(Default)]
pub struct Run {
    grids: HashSet<String>,
    pub uses: HashMap<String, usize>,
}

impl Run {
    /// The next deal of the run: `dealt`, or another if it repeats a grid or overuses a word.
    pub fn admit(&mut self, dealt: Dealt) -> Result<Dealt> {
        if self.grids.len() == RUN_LENGTH {
            *self = Self::default();
        }
        let is_spent = |word: &String| self.uses.get(word).is_some_and(|uses| *uses >= MOST_USES);
        let dealt = dealt.unless(|grid| {
            Ok(self.grids.contains(&word_set(grid)) || grid.words().iter().any(is_spent))
        })?;
        self.grids.insert(word_set(&dealt.solution));
        for word in dealt.solution.words() {
            *self.uses.entry(word).or_default() += 1;
        }
        Ok(dealt)
    }
}
