//! Earlier positions, kept thinly enough that undo is cheap in both time and memory.

/// Positions are kept at multiples of this many moves.
const STRIDE: usize = 16;

/// Holds O(log n) positions of a game of n moves, dense near the present and sparse in the
/// past, so that undoing all of it replays each move O(log n) times.
#[derive(Debug)]
pub struct Snapshots<T>(pub Vec<(usize, T)>);

impl<T> Default for Snapshots<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone> Snapshots<T> {
    /// Offers the position after `moves` moves. Any later snapshot is dropped.
    pub fn offer(&mut self, moves: usize, position: &T) {
        self.0.truncate(self.0.partition_point(|(at, _)| *at < moves));
        if moves > 0 && moves.is_multiple_of(STRIDE) {
            // A snapshot lasts for twice the largest power of two that divides its number.
            self.0.retain(|(at, _)| moves - at < 2 << at.trailing_zeros());
            self.0.push((moves, position.clone()));
        }
    }

    /// The latest snapshot at or before `moves`.
    pub fn latest(&self, moves: usize) -> Option<&(usize, T)> {
        self.0.iter().rfind(|(at, _)| *at <= moves)
    }
}
