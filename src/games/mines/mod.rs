//! Minesweeper, with shields, smoke bombs and scanners.

pub mod aloud;
mod auto;
pub mod autoplay;
pub mod board;
pub mod coach;
mod commands;
pub mod deal;
pub mod drill;
pub mod files;
mod id;
pub mod layout;
pub mod notation;
pub mod options;
pub mod paper;
pub mod patterns;
pub mod rules;
mod setup;
pub mod solver;
pub mod spec;
mod speech;
pub mod tatham;
mod touch;
mod view;

use serde::Serialize;

use crate::puzzle::paper::Sheet;
use crate::puzzle::{
    Coach, Command, Controls, Cursor, Deal, Gesture, Host, Identity, Line, Outcome, Pace, Packer,
    Pointing, Presentation, Puzzle, Reply, Request, Result, Scene, Score, Spec, Status, Story, Tip,
    Typing, Unpacker,
};
use board::{Size, Totals};
pub use rules::Mines;
use rules::{Move, Origin};
pub use setup::paper_level;

impl Puzzle for Mines {
    type Move = Move;

    const SPEC: &'static Spec = &spec::SPEC;

    fn deal(request: &Request, host: &dyn Host) -> Result<Deal<Self>> {
        setup::start(request, host)
    }

    fn pack(&self, packer: &mut Packer) {
        id::pack(self, packer);
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Self> {
        id::unpack(unpacker)
    }

    fn check(&self, step: &Move) -> Result<()> {
        self.field.check(*step)
    }

    fn reveals(&self, step: &Move) -> bool {
        self.field.reveals(*step) || (self.drill().is_some() && self.check(step).is_ok())
    }

    fn apply(&mut self, step: &Move) {
        self.answer_drill(*step);
        self.field.apply(*step);
    }

    fn notation(&self, step: &Move) -> String {
        step.command(self.field.size())
    }

    fn status(&self) -> Status {
        match self.answer() {
            Some(answer) if answer.is_right => Status::Won,
            Some(_) => Status::Lost,
            None => self.field.status(),
        }
    }

    fn outcome(&self) -> Outcome {
        if let Some(drill) = self.drill() {
            return Outcome::of_drill(drill.pattern.name(), self.status());
        }
        let record = self.field.is_clean_win();
        Outcome { record, ..Outcome::new(self.level(), self.status()) }
    }

    fn score(&self, made: usize) -> Score {
        let is_won = self.field.status() == Status::Won && self.drill().is_none();
        Score {
            pace: is_won.then(|| Pace { bbbv: self.field.layout().bbbv(), clicks: made }),
            ..Score::default()
        }
    }

    /// One seed gives much the same board from any first cell, so the seed counts too.
    fn identity(&self) -> Identity {
        let layout = self.field.layout();
        let (Size { width, height }, totals) = (layout.size, layout.totals);
        let Totals { mines, shields, smoke, scanners } = totals;
        let deal = |seed| format!("{width}x{height} {mines} {shields} {smoke} {scanners} {seed}");
        Identity {
            content: (!self.is_pending()).then(|| layout.text().into()),
            deal: self.seed.map(|seed| deal(seed).into()),
            ..Identity::default()
        }
    }
}

impl Controls for Mines {
    const COMMANDS: &'static [Command<Self>] = commands::COMMANDS;

    fn touch(&self, gesture: Gesture, _: &mut Cursor) -> Option<Typing> {
        touch::touch(self, gesture)
    }

    fn tips(&self, cursor: &Cursor) -> Vec<Tip> {
        touch::tips(self, cursor)
    }

    fn first_tip(&self) -> &'static str {
        if self.field.is_paper() { spec::PAPER_TIP } else { Self::SPEC.tip }
    }

    fn brief(&self) -> Vec<&'static str> {
        if self.field.is_paper() {
            return Vec::new();
        }
        let mut lines = Self::SPEC.brief.to_vec();
        if view::has_items(&self.field) {
            lines[1] = spec::ITEMS_BRIEF;
        }
        match self.origin {
            Origin::Pending { fair: true, .. } | Origin::Dealt { fair: true, .. } => {}
            Origin::Given { .. } => {
                (lines[0], lines[2]) = ("Open every cell that hides no mine.", spec::UNFAIR_BRIEF)
            }
            _ => lines[2] = spec::UNFAIR_BRIEF,
        }
        lines
    }

    fn pointing(&self) -> Option<&dyn Pointing> {
        Some(self)
    }
}

impl Presentation for Mines {
    fn draw(&self, before: Option<&Self>, scene: &Scene) -> Vec<Line> {
        coach::advice::drill_board(self, scene).unwrap_or_else(|| view::view(self, before, scene))
    }

    fn view(&self) -> impl Serialize {
        view::json(self)
    }

    fn solution(&self) -> impl Serialize {
        (!self.is_pending()).then(|| self.field.layout().rows())
    }

    fn speak(&self, scene: &Scene) -> Vec<Line> {
        speech::speak(self, scene)
    }

    fn report(&self, before: &Self, moves: &[Move], scene: &Scene) -> Vec<Line> {
        let verdict = coach::advice::drill_verdict(self, scene);
        let mut lines = verdict.unwrap_or_else(|| speech::report(self, before, moves, scene));
        aloud::reword(&mut lines, scene);
        lines
    }

    fn sheet(&self) -> Option<Sheet> {
        paper::figure::sheet(self)
    }
}

impl Coach for Mines {
    fn review(story: &Story<Self>, scene: &Scene) -> Reply {
        coach::review::review(story, scene)
    }

    fn share(story: &Story<Self>, scene: &Scene) -> Vec<String> {
        coach::review::share(story, scene)
    }
}
