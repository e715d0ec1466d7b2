//! What every game is made of. Nothing here touches a file or a terminal.
//!
//! Start with [`Puzzle`], which holds a game's rules. Three smaller traits build on it:
//! [`Controls`] for what the player types and clicks, [`Presentation`] for what they see and hear,
//! and [`Coach`] for looking back. Undo, saving and replay are written once, in `history`.

mod coach;
mod commands;
mod controls;
pub mod history;
mod outcome;
pub mod paper;
mod presentation;
mod rules;
mod setup;
mod view;

pub use coach::{Coach, Help, Recap, Story};
pub use commands::call::{GameCall, Part};
pub use commands::command::{Args, Command, Effect};
pub use commands::line::{in_part, no_move};
pub use commands::turn::Turn;
pub use commands::verb::{Takes, Verb, without_underscore};
pub use controls::{BareWord, Controls};
pub use history::play::Play;
pub use history::registry::{Game, Kind, Registry};
pub use history::timeline::{Action, Change};
pub use outcome::{Identity, Outcome, Pace, Score, Status};
pub use presentation::Presentation;
pub use rules::Puzzle;
pub use setup::choice::Choice;
pub use setup::course::Course;
pub use setup::deal::{Deal, HasHad, Host};
pub use setup::dice::Dice;
pub use setup::draft::{Draft, Drafts, Fit, Next};
pub use setup::options::{Key, Menu, Opt, Value};
pub use setup::pack::{Packer, Unpacker};
pub use setup::parse::no_drill;
pub use setup::request::{DRILL, Request, SEED};
pub use setup::spec::{Form, Spec, Topics};
pub use setup::{dailies, id};
pub use view::pointing::{Aim, Place, Pointing, Spot, no_cells};
pub use view::reply::{Object, Reply};
pub use view::scene::{Memo, Scene};
pub use view::text;
pub use view::text::{Line, Role, Span};
pub use view::touch::{Button, Cursor, Gesture, Press, Tip, Typing};

pub use crate::refusal::{Code, Refusal, Result, bad};
