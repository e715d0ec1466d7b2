mod coach;
mod deal;
mod files;
mod rules;
mod solver;
