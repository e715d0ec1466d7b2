//! The coach: help with the answers that are left, the review of a game, and the result to share.

mod clues;
mod hints;
mod ranks;
mod review;
pub mod spelling;

pub use clues::clue;
pub use hints::{grid, hint};
pub use ranks::ranks;
pub use review::{review, share};
pub use spelling::spell;
