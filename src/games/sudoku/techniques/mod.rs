//! The human-style solver: one engine, and the rungs from which a [`Ladder`] is put together.
//! Ratings are in tenths on the Sudoku Explainer scale.
//!
//! Each family of techniques is one file, with functions that look at a board and offer steps. A
//! step is data, which the coach words only when asked, so rating a puzzle makes no text.
//!
//! A *rung* is the search for one technique or family. Three lists put rungs in order:
//!
//! | List | Used for | May change |
//! |---|---|---|
//! | [`grade::LADDER`] | ratings, levels and seeded deals | never |
//! | `drill::course::COURSE` | drills, their ids and `technique=` deals | never, nor may their stock |
//! | `coach::syllabus::LADDER` | hints, reviews and lessons | freely |
//!
//! The rating ladder takes the easiest step of the first family that has one. That is not always
//! the lowest rating on the board: an empty rectangle (4.3) comes before an XY-wing (4.2), because
//! its family starts at 4.0. This order reproduces SukakuExplainer's ratings of the Sudoku Exchange
//! puzzle bank.

mod aligned;
mod almost_locked;
mod basis;
mod blossom;
pub mod board;
mod bug;
mod cages;
pub mod candidates;
pub mod chains;
mod choose;
mod colours;
mod confined;
mod deadly;
mod engine;
pub mod family;
mod finds;
mod finned;
mod fish;
mod forcing;
pub mod grade;
mod groups;
mod innies;
mod leftovers;
mod links;
mod locked;
mod loops;
mod net;
mod pairs;
mod rectangles;
pub mod rungs;
mod set_pairs;
mod set_wings;
mod singles;
pub mod step;
mod subsets;
mod sue_de_coq;
pub mod sums;
pub mod supposition;
mod technique;
mod trial;
mod wings;

pub use board::Board;
pub use engine::{Ladder, sweep};
pub use rungs::Rung;
pub use singles::LAST_CELL as LOWEST_RATING;
pub use step::Step;
pub use technique::Technique;
pub use trial::{by_cases, by_sums, refutation};
