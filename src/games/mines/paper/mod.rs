//! Paper Minesweeper: some numbers are given, no cell is ever opened, and flags alone solve it.

pub mod deal;
pub mod figure;
pub mod level;
mod play;
pub mod solver;
