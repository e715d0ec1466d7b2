//! Puzzles on pages. `layout` arranges the games' figures into one figure for each page, in points,
//! and `svg` and `pdf` write any figure.

mod answers;
mod document;
mod font;
mod layout;
mod pdf;
mod puzzles;
pub mod svg;
pub mod typeset;
mod widths;

pub use answers::{AnswerPages, answer_figure};
pub use document::{Document, Format};
pub use font::lacking;
pub use layout::{Entry, Layout, Paper};
pub use puzzles::{PuzzlePages, SMALLEST_TEXT, puzzle_figure};
