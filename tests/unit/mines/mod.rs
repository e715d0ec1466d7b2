mod autoplay;
mod board;
mod coach;
mod deal;
mod drill;
mod files;
mod paper;
mod solver;
