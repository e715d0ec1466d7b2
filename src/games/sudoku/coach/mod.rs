//! The coach: hints, nudges, reviews, lessons and the result to share.

mod apply;
mod cases;
mod cell_names;
mod choice;
mod clues;
pub mod example;
mod hint;
mod json;
pub mod lessons;
mod names;
mod nudge;
mod pages;
mod patterns;
mod picture;
mod position;
mod reasons;
mod review;
mod share;
mod sums;
mod suppositions;
mod syllabus;
mod trails;
mod verdict;
mod work;

pub use apply::{apply, report as report_applied};
pub use cell_names::{rename_cells, with_cell_names};
pub use choice::steps;
pub use hint::{check, hint, step};
pub use json::steps_json;
pub use lessons::{course, technique_named, topic, topics};
pub use nudge::nudge;
#[cfg(feature = "internals")]
pub use pages::explain;
#[cfg(feature = "internals")]
pub use position::CoachPosition;
pub use review::review;
pub use share::share;
pub use verdict::report as report_verdict;
