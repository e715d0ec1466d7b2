//! Drills: positions whose next step is one pattern, and which a single move wins or loses.

pub mod deal;
mod play;
pub mod position;
