//! What a line means: once it is entered, and while it is being typed.

pub mod aim;
pub mod completion;
pub mod grammar;
pub mod share;
