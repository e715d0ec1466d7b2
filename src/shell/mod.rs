//! The shell: reads lines, runs them against a session and prints the replies. It knows no game.

mod ask;
pub mod commands;
pub mod dispatch;
pub mod files;
mod host;
mod meter;
mod modes;
pub mod output;
pub mod parser;
pub mod records;
mod script;
pub mod session;
mod settings;
#[cfg(unix)]
mod signals;
mod terminal;

pub use commands::all::verbs;
pub use host::{FileHost, random_seed};
pub use meter::Meter;
pub use modes::terminal_size;
pub use records::calendar;
pub use records::database::Database;
pub use records::edition::Edition;
pub use script::run_script;
pub use session::{Config, Session};
pub use terminal::run_terminal;
