//! The ladder of ranks.

pub const NAMES: [&str; 10] = [
    "Beginner",
    "Good Start",
    "Moving Up",
    "Good",
    "Solid",
    "Nice",
    "Great",
    "Amazing",
    "Genius",
    "Queen Bee",
];
const PERCENTS: [usize; NAMES.len()] = [0, 2, 5, 8, 15, 25, 40, 50, 70, 100];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(usize);

impl Rank {
    pub const GENIUS: Self = Self(8);
    pub const TOP: Self = Self(NAMES.len() - 1);

    /// Every rank, lowest first, with the points at which it starts.
    pub fn ladder(total: usize) -> impl Iterator<Item = (Self, usize)> {
        [(Self(0), 0)].into_iter().chain(Self::earned().map(move |rank| (rank, rank.start(total))))
    }

    /// Every rank but Beginner, lowest first.
    pub fn earned() -> impl DoubleEndedIterator<Item = Self> {
        (1..NAMES.len()).map(Self)
    }

    pub fn at(score: usize, total: usize) -> Self {
        Self::earned().rfind(|rank| rank.start(total) <= score).unwrap_or(Self(0))
    }

    /// The rank that comes next, and the points still needed. In a small hive it may skip some.
    pub fn next(score: usize, total: usize) -> Option<(Self, usize)> {
        let goal = Self::earned().map(|rank| rank.start(total)).find(|&start| start > score)?;
        Some((Self::at(goal, total), goal - score))
    }

    /// The points at which an earned rank starts. That is at least 1, however small the hive.
    pub fn start(self, total: usize) -> usize {
        ((PERCENTS[self.0] * total + 50) / 100).max(1)
    }

    pub fn name(self) -> &'static str {
        NAMES[self.0]
    }

    /// One mark for each rank that can be earned: `full` up to this one, and then `empty`.
    pub fn bar(self, full: &str, empty: &str) -> [String; 2] {
        [full.repeat(self.0), empty.repeat(Self::TOP.0 - self.0)]
    }
}
