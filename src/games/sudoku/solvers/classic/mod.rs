//! The exact solver for the classic grid: finds a solution and proves that there is no other.
//!
//! **Layout.** The cells open to a digit are three 32-bit words, one for each band of three rows. A
//! row takes ten bits. The tenth is a guard, so one subtraction works on three rows with no borrow
//! between them. With a spare word a digit takes 128 bits, and the whole position stays in vector
//! registers: three with AVX-512F, five with AVX2, and nine with SSE2 or NEON.
//!
//! The search is written once, over [`lanes::Lanes`], and the first kernel that the processor runs
//! is chosen. `x86.rs` holds all of the project's `unsafe` code. Tests run every kernel against the
//! portable one and against plain backtracking.
//!
//! **Deduction.** One turn works on all digits at once, with no branch, and turns repeat until they
//! bring nothing new.
//!
//! 1. A *triad* is the three cells that a box shares with a line. In each band and each stack a
//!    digit takes three triads, no two in one line or box, and a triad that is in no such triple
//!    loses it. This covers pointing and claiming, and clears the box and column of a placed digit.
//! 2. A digit with one cell in a row takes that cell, and a cell with one digit clears it from the
//!    row. Hidden singles in boxes and columns become row singles through the triads.
//!
//! Band bitboards are the idea behind JCZSolve, and triads in vector registers the idea behind Tom
//! Dillon's tdoku. The layout and the code here are our own.
//!
//! **Search.** It is depth first, and stops at the second solution. It guesses at a cell with two
//! candidates, or else three, or else any, and takes the one that sees the most open cells.
//!
//! A sparse puzzle can have a unit in which four digits share three cells. The deductions cannot
//! see that, and the search would refute it again for every way to fill the rest. So once one half
//! of a guess has cost 64 more guesses, each unit of the other half must pass a matching test.

mod board;
mod guess;
mod kernel;
mod lanes;
pub mod layout;
pub mod matching;
pub mod portable;
pub mod search;
mod triads;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

pub use kernel::{Kernel, Solutions};

use crate::games::sudoku::model::Grid;

/// Solves with the fastest kernel that this processor runs. Clashing givens have no solution.
pub fn solve(puzzle: &Grid) -> Solutions {
    (Kernel::available().next().unwrap_or(portable::KERNEL).solve)(puzzle)
}

impl Kernel {
    /// The kernels that this processor runs, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let vector = x86::kernels();
        #[cfg(not(target_arch = "x86_64"))]
        let vector: [Option<Self>; 0] = [];
        vector.into_iter().flatten().chain([portable::KERNEL])
    }
}
