//! The games. Each is a folder that imports no other game, and one line of [`GAMES`].

pub mod bee;
pub mod griddle;
pub mod mines;
pub mod sudoku;

use crate::puzzle::{Kind, Registry};

#[rustfmt::skip]
pub static GAMES: Registry = Registry(&[
    Kind::<mines::Mines>::GAME,
    Kind::<sudoku::Sudoku>::GAME,
    Kind::<bee::Bee>::GAME,
    Kind::<griddle::Griddle>::GAME,
]);
