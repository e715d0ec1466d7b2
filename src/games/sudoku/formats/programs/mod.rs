//! The formats of other programs, a file for each. `table` lists those that are one text.

pub mod fpuzzles;
pub mod gnome;
pub mod hodoku;
pub mod ipuz;
pub mod jsudoku;
pub mod link;
pub mod opensudoku;
mod rules;
pub mod solo_id;
pub mod solo_save;
pub mod sudokupad;
pub mod sudokuwiki;
pub mod table;
