//! The coach: hints, nudges, odds, lessons, and the judgement of a move.
//!
//! The reasoning (`hint`, `explain`, `nudge`, `odds`, `judge` and `drills`) is given a `PlayerView` and
//! never a layout, so it cannot peek. Only `advice`, `help` and `review` see the game: they take
//! the player's view from it, and turn what the reasoning finds into replies.

pub(super) mod advice;
mod drills;
mod explain;
mod help;
pub mod hint;
pub mod judge;
pub mod lessons;
mod nudge;
pub mod odds;
mod paper;
mod player_view;
pub(super) mod review;
