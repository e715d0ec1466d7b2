mod classic_solver;
mod coach;
mod deal;
mod drill;
mod edits;
mod formats;
mod model;
mod positions;
mod programs;
mod setup;
mod solvers;
mod techniques;

use parlor::internals::games::sudoku::model::Cell;

fn each_cell(text: impl Fn(Cell) -> String) -> String {
    Cell::all().map(text).collect()
}
