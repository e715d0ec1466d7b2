mod deal;
mod files;
mod game;
mod hunspell;
mod id;
mod rules;
