//! Turns styled lines into text for a terminal, a pipe, a screen reader or a program.
//! It knows no game.

pub mod aloud;
mod ascii;
mod canvas;
mod ink;
pub mod json;
mod look;
pub mod pages;
mod palette;
pub mod paper;
mod row;
mod wrap;

pub use canvas::Canvas;
pub use look::{Look, harmless};
pub use pages::{Page, pages};
pub use palette::Palette;
pub use row::Row;
