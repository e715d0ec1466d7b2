//! The shell's own commands. `all` lists them.

pub mod all;
pub mod answers;
mod call;
mod charts;
pub mod daily;
mod drill;
mod ending;
pub mod help;
pub mod home;
mod host;
mod menu;
pub mod moves;
mod new;
mod opening;
pub mod paste;
pub mod players;
pub mod practice;
mod record;
mod recover;
mod rejoin;
mod replay;
mod results;
mod rewind;
pub mod saves;
mod settings;
mod stats;
mod table;

pub use call::{Arg, Call, Command, Group};
