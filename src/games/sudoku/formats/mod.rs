//! Puzzles and positions as people and other programs keep them, in and out.
//!
//! A file is read as a stream, and its name means nothing. Each line is taken for what it looks
//! like, so one file may mix formats: first the readers in `programs` are asked whether it is
//! theirs, and what is left goes to `grids`.

pub mod copy;
pub mod entering;
pub mod file_puzzle;
mod grids;
mod json;
pub mod lettering;
mod one_line;
pub mod pasting;
mod programs;
mod shape;
mod stream;
mod typed_sums;
mod xml;

pub use one_line::{one, one_of, row};
#[cfg(feature = "internals")]
pub use programs::solo_id;
pub use shape::{Shape, is_one_line, shape};
pub use stream::{Reader, nothing_found};
