//! Spelling Bee: make words from a hive of letters, always using the one in the centre.

pub mod coach;
mod commands;
pub mod deal;
pub mod english;
pub mod files;
pub mod hive;
mod honeycomb;
pub mod hunspell;
pub mod id;
pub mod letters;
mod paper;
mod pointing;
pub mod pool;
pub mod rank;
mod rules;
pub mod setup;
pub mod size;
pub mod spec;
mod speech;
mod touch;
mod view;

use serde::Serialize;

use self::hive::Origin;
use self::rank::Rank;
pub use self::rules::{Bee, Move};
use crate::puzzle::paper::Sheet;
use crate::puzzle::{
    BareWord, Coach, Command, Controls, Cursor, Deal, Gesture, Host, Identity, Line, Outcome,
    Packer, Pointing, Presentation, Puzzle, Reply, Request, Result, Scene, Score, Spec, Status,
    Story, Tip, Typing, Unpacker,
};

impl Puzzle for Bee {
    type Move = Move;

    const SPEC: &'static Spec = &spec::SPEC;

    fn deal(request: &Request, host: &dyn Host) -> Result<Deal<Self>> {
        let Deal { puzzle, notes, warnings } = setup::hive(request, host)?;
        Ok(Deal { puzzle: Self::new(puzzle), notes, warnings })
    }

    fn pack(&self, packer: &mut Packer) {
        id::pack(&self.hive, packer);
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Self> {
        id::unpack(unpacker).map(Self::new)
    }

    fn apply(&mut self, step: &Move) {
        self.make(step);
    }

    fn notation(&self, step: &Move) -> String {
        match step {
            Move::Answer(place) => ["guess ", &self.hive.answers[*place]].concat(),
            Move::Bonus(word) => format!("guess {word}"),
            Move::Shuffle(_) => "_shuffle".into(),
        }
    }

    fn status(&self) -> Status {
        if self.is_won() { Status::Won } else { Status::Playing }
    }

    fn outcome(&self) -> Outcome {
        let (dealt, rank) = (self.hive.origin == Origin::Dealt, self.rank());
        Outcome {
            drill: None,
            level: if dealt { self.hive.size().preset() } else { "custom" },

            streak: rank >= Rank::GENIUS,
            record: self.is_won(),
        }
    }

    fn score(&self, _: usize) -> Score {
        Score {
            grade: (self.score > 0).then(|| self.rank().name()),
            points: Some(self.score),
            ..Score::default()
        }
    }

    fn identity(&self) -> Identity {
        let own_list = if self.hive.has_bonus_words() { &[][..] } else { &self.hive.answers };
        let letters = self.hive.letters;
        // A daily's letters around another centre give most of its answers away. A hive that the
        // dealer chose is left out, so that nobody loses a streak by chance.
        let is_daily_or_typed =
            |daily: &&str| self.hive.origin != Origin::Dealt || daily.starts_with(letters.centre());
        let daily =
            deal::daily_of(&letters).filter(|_| own_list.is_empty()).filter(is_daily_or_typed);
        Identity { deal: daily.map(Into::into), ..hive::identity(letters, own_list) }
    }
}

impl Controls for Bee {
    const COMMANDS: &'static [Command<Self>] = commands::COMMANDS;

    fn touch(&self, gesture: Gesture, _: &mut Cursor) -> Option<Typing> {
        touch::touch(self, gesture)
    }

    fn tips(&self, _: &Cursor) -> Vec<Tip> {
        touch::tips()
    }

    fn pointing(&self) -> Option<&dyn Pointing> {
        Some(self)
    }

    fn bare_word(&self, word: &str) -> BareWord {
        commands::as_guess(self, word)
    }
}

impl Presentation for Bee {
    fn draw(&self, before: Option<&Self>, scene: &Scene) -> Vec<Line> {
        view::board(self, before, scene)
    }

    fn view(&self) -> impl Serialize {
        view::json(self)
    }

    fn solution(&self) -> impl Serialize {
        &self.hive.answers
    }

    fn speak(&self, scene: &Scene) -> Vec<Line> {
        speech::position(self, scene)
    }

    fn report(&self, before: &Self, moves: &[Move], scene: &Scene) -> Vec<Line> {
        speech::report(self, before, moves, scene)
    }

    fn sheet(&self) -> Option<Sheet> {
        Some(paper::sheet(&self.hive))
    }
}

impl Coach for Bee {
    fn review(story: &Story<Self>, _: &Scene) -> Reply {
        coach::review(story)
    }

    fn share(story: &Story<Self>, scene: &Scene) -> Vec<String> {
        coach::share(story, scene)
    }
}
