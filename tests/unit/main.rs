//! Tests that call the library, through the feature `internals`.

mod bee;
mod cells;
mod every_game;
mod griddle;
mod history;
mod input;
mod lexicon;
mod meanings;
mod mines;
mod parser;
mod records;
mod render;
mod screens;
mod store;
mod sudoku;

// The template game names these as a game in `src` does.
use parlor::internals::{grid, puzzle};

fn packed(game: &impl puzzle::Puzzle) -> Vec<u8> {
    let mut packer = puzzle::Packer::default();
    game.pack(&mut packer);
    packer.finish()
}
