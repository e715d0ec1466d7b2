//! The puzzles that everyone shares: a game's daily, and its weekly if it has one.
//!
//! A save keeps the date of its edition, which for a weekly is the Monday. The save's level tells
//! the two apart.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

use crate::puzzle::{Deal, Game, Play, Request, Result, Spec, Status};
use crate::shell::FileHost;
use crate::store::Summary;

#[derive(Clone, Copy, Debug)]
pub struct Edition {
    pub spec: &'static Spec,
    pub date: Date,
    /// The level, if this is the puzzle of a week.
    pub weekly: Option<&'static str>,
}

impl PartialEq for Edition {
    fn eq(&self, other: &Self) -> bool {
        (self.spec.kind, self.date, self.weekly) == (other.spec.kind, other.date, other.weekly)
    }
}

impl Edition {
    /// A game's daily of a date, and then its weekly.
    pub fn all(spec: &'static Spec, date: Date) -> impl Iterator<Item = Self> {
        let monday = date.saturating_sub(date.weekday().since(Weekday::Monday).days());
        let weekly = spec.weekly.map(|level| Self { spec, date: monday, weekly: Some(level) });
        [Self { spec, date, weekly: None }].into_iter().chain(weekly)
    }

    /// The edition that a save of this game is, if it is one.
    pub fn of(spec: &'static Spec, save: &Summary) -> Option<Self> {
        let date = save.daily.filter(|_| save.kind == spec.kind)?;
        Some(Self { spec, date, weekly: spec.weekly.filter(|level| *level == save.level) })
    }

    /// Its saves among a player's games, oldest first.
    pub fn saves(self, history: &[Summary]) -> impl DoubleEndedIterator<Item = &Summary> + Clone {
        history.iter().filter(move |save| Self::of(self.spec, save) == Some(self))
    }

    /// The date, if this is a daily. Only a daily adds to a streak.
    pub fn day(self) -> Option<Date> {
        self.weekly.is_none().then_some(self.date)
    }

    pub fn level(self) -> &'static str {
        let daily = self.spec.daily.iter().find_map(|word| self.spec.preset(word));
        self.weekly.or(daily.map(|preset| preset.name)).unwrap_or(self.spec.default_preset)
    }

    /// Deals it, with some options that only change its look. The seed is the date's digits, as in
    /// 20270131. If the game's chores alone would win that deal, a count goes in front of the digits.
    pub fn deal(self, game: &dyn Game, looks: &[String]) -> Result<Deal<Box<dyn Play>>> {
        let words = if self.weekly.is_some() { self.weekly.as_slice() } else { self.spec.daily };
        let mut passed_over = 0;
        loop {
            let seed = format!("seed={passed_over}{}", self.date.strftime("%Y%m%d"));

            let options = words.iter().map(|&word| word.to_owned()).chain([seed]);
            let options: Vec<String> = options.chain(looks.iter().cloned()).collect();
            let deal = game.deal(&Request::parse(self.spec, &options, 0)?, &FileHost)?;
            let Some(chores) = self.spec.chores else { return Ok(deal) };
            let mut copy = game.open(deal.puzzle.id())?;
            if copy.restore(chores).is_err() || copy.status() != Status::Won {
                return Ok(deal);
            }
            passed_over += 1;
        }
    }

    /// The command that opens it, without the date.
    pub fn command(self) -> String {
        [&["daily", self.spec.kind], self.weekly.as_slice()].concat().join(" ")
    }

    /// The game's title, and for a weekly its level.
    pub fn title(self) -> String {
        [&[self.spec.title], self.weekly.as_slice()].concat().join(" ")
    }

    /// "daily 2027-01-31" or "weekly 2027-01-25".
    pub fn name(self) -> String {
        format!("{} {}", if self.weekly.is_some() { "weekly" } else { "daily" }, self.date)
    }
}
