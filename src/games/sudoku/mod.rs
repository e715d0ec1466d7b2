//! Sudoku: each symbol once in every row, column and box, on the classic grid and its variants.
//!
//! The folders build on each other in this order: `model`, `techniques`, `solvers`, `deal`,
//! `drill`, `play`, `view`, `formats`, `coach`. The files beside this one join them into a game.

pub mod coach;
mod commands;
pub mod deal;
pub mod drill;
pub mod formats;
pub mod id;
pub mod model;
pub mod play;
pub mod setup;
pub mod solvers;
pub mod spec;
pub mod techniques;
pub mod view;

use serde::Serialize;

use self::model::variant;
use self::play::notation;
pub use self::play::rules::{Move, Sudoku};
use self::view::speech;
use crate::puzzle::paper::Sheet;
use crate::puzzle::{
    Coach, Command, Controls, Cursor, Deal, Gesture, Host, Identity, Line, Outcome, Packer,
    Pointing, Presentation, Puzzle, Reply, Request, Result, Scene, Score, Spec, Status, Story, Tip,
    Typing, Unpacker,
};

impl Puzzle for Sudoku {
    type Move = Move;

    const SPEC: &'static Spec = &spec::SPEC;

    fn deal(request: &Request, host: &dyn Host) -> Result<Deal<Self>> {
        setup::new(request, host)
    }

    fn pack(&self, packer: &mut Packer) {
        id::pack(self, packer);
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Self> {
        id::unpack(unpacker)
    }

    fn check(&self, step: &Move) -> Result<()> {
        Sudoku::check(self, step)
    }

    fn reveals(&self, step: &Move) -> bool {
        Sudoku::reveals(self, step)
    }

    fn apply(&mut self, step: &Move) {
        self.make(step);
    }

    fn notation(&self, step: &Move) -> String {
        notation::write(self, step)
    }

    fn status(&self) -> Status {
        if self.is_won() { Status::Won } else { Status::Playing }
    }

    fn restart(&self, start: &Self) -> Self {
        Self { theme: self.theme.clone(), ..start.without_brought_progress() }
    }

    fn outcome(&self) -> Outcome {
        if let Some(attempt) = &self.drill {
            let outcome = Outcome::of_drill(attempt.task.technique.name(), self.status());
            return Outcome { record: outcome.record && !attempt.has_missed, ..outcome };
        }
        let outcome =
            Outcome::new(variant::label(self.geometry(), self.setup.level), self.status());
        // With more than half of its cells given, a puzzle is too nearly done to set a record.
        let (geometry, givens) = (self.geometry(), &self.setup.givens);
        let is_open = || geometry.blanks(givens) >= geometry.area().len() / 2;
        let is_whole = || self.setup.progress.is_none() && is_open();
        // Trying each digit until none is marked would find the win.
        Outcome { record: outcome.record && self.mistakes_shown == 0 && is_whole(), ..outcome }
    }

    fn score(&self, _: usize) -> Score {
        let mistakes = if self.drill.is_some() { 0 } else { self.mistakes_shown };
        Score { mistakes, ..Score::default() }
    }

    fn identity(&self) -> Identity {
        let puzzle = self.setup.puzzle().stored_text();
        if let Some(attempt) = &self.drill {
            return Identity::of(format!("{puzzle} {}", attempt.task.technique.name()));
        }
        Identity { library_entry: Some(puzzle.clone()), ..Identity::of(puzzle) }
    }
}

impl Controls for Sudoku {
    const COMMANDS: &'static [Command<Self>] = commands::COMMANDS;

    fn touch(&self, gesture: Gesture, cursor: &mut Cursor) -> Option<Typing> {
        play::touch::touch(self, gesture, cursor)
    }

    fn tips(&self, cursor: &Cursor) -> Vec<Tip> {
        play::touch::tips(cursor)
    }

    fn brief(&self) -> Vec<&'static str> {
        let mut lines = Self::SPEC.brief.to_vec();
        if self.geometry().is_jigsaw() {
            lines[0] = "Fill the grid so that each row, column and region holds every symbol once.";
        }
        if self.geometry().is_killer() {
            lines[1] = "The digits of a cage add up to its sum, and none is in it twice.";
        }
        lines
    }

    fn pointing(&self) -> Option<&dyn Pointing> {
        Some(self)
    }
}

impl Presentation for Sudoku {
    fn draw(&self, before: Option<&Self>, scene: &Scene) -> Vec<Line> {
        view::view(self, before, scene)
    }

    fn view(&self) -> impl Serialize {
        view::json(self)
    }

    fn solution(&self) -> impl Serialize {
        self.geometry().text(&self.setup.solution)
    }

    fn speak(&self, scene: &Scene) -> Vec<Line> {
        speech::position(self, scene)
    }

    fn report(&self, before: &Self, moves: &[Move], scene: &Scene) -> Vec<Line> {
        [
            coach::rename_cells(coach::report_applied(before, moves, scene), scene),
            speech::report(self, before, moves, scene),
            coach::rename_cells(coach::report_verdict(self, before, scene), scene),
        ]
        .concat()
    }

    fn sheet(&self) -> Option<Sheet> {
        view::paper::sheet(self)
    }
}

impl Coach for Sudoku {
    fn review(story: &Story<Self>, scene: &Scene) -> Reply {
        coach::with_cell_names(coach::review(story, scene), scene)
    }

    fn share(story: &Story<Self>, scene: &Scene) -> Vec<String> {
        coach::share(story, scene)
    }
}
