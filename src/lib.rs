//! Minesweeper, Sudoku, Spelling Bee and Griddle at one prompt.
//!
//! The interface for programs is the `parlor` command and its JSON, which `docs/scripting.md`
//! describes. The Rust API is [`run`] and nothing else.

#![deny(unsafe_code)]

mod cli;
mod disk;
#[cfg(feature = "internals")]
mod exercise;
mod games;
mod grid;
mod input;
mod progress;
mod puzzle;
mod refusal;
mod render;
mod shell;
mod stop;
mod store;
mod teach;
mod words;

/// Runs the `parlor` command with this process's arguments, environment and standard streams.
///
/// The code is 0 when every line was accepted, and 1 when a line or an input was refused or
/// storage failed. Wrong usage ends the process with 2.
pub fn run() -> std::process::ExitCode {
    cli::run()
}

/// The private modules, for this repository's tests, benchmark and fuzzer. They change without notice.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($name:ident),*) => { $(pub mod $name { pub use crate::$name::*; })* };
    }
    open!(cli, exercise, games, grid, input, progress, puzzle, render, shell, store, teach, words);
}
