//! The coach: nudges, hints, the review of a finished game and the result to share.
//!
//! Its reasoning takes a [`knowledge::Knowledge`], which does not hold the solution. `clues` reads what
//! the colours say of one word, `steps` draws a conclusion from them, `plan` chains steps until
//! they give a swap, and `wording` puts that in sentences.

pub mod clues;
pub mod hint;
pub mod knowledge;
pub mod nudge;
pub mod plan;
mod review;
mod share;
pub mod steps;
mod wording;

pub use hint::hint;
pub use nudge::nudge;
pub use review::review;
pub use share::share;
