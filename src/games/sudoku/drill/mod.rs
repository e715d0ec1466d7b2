//! Drills, which ask for one step of a technique, and whole puzzles that need one.

pub mod attempt;
pub mod course;
pub mod deal;
pub mod disguise;
pub mod task;
