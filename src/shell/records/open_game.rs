//! The game that a shell has open, with its clock and its save.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::civil::Date;

use super::awards::{self, Day, Past};
use super::calendar;
use super::clock::{self, Reading};
use super::edition::Edition;
use crate::puzzle::text::count;
use crate::puzzle::{
    Action, Change, Code, Help, Memo, Play, Refusal, Registry, Result, Scene, Spot, Status,
};
use crate::render::Look;
use crate::store::{NewGame, Progress, PuzzleKeys, Save, SaveKey, Store, Summary, Written};

/// Where a player's games are kept.
#[derive(Clone, Copy)]
pub enum Records<'a> {
    Saved(&'a Store),
    /// Without a player, there are only the keys of the puzzles whose solutions have been seen.
    Unsaved(&'a HashSet<i64>),
}

impl Records<'_> {
    /// What the player's other games have told them of the puzzle of a save.
    pub fn past(
        self,
        key: Option<SaveKey>,
        puzzle: PuzzleKeys,
        daily: Option<Date>,
    ) -> Result<Past> {
        Ok(match (self, key) {
            (Self::Saved(store), Some(key)) => {
                Past::new(&store.same_puzzle(&key, puzzle)?, key.number, daily)
            }
            (Self::Saved(_), None) => Past::default(),
            (Self::Unsaved(seen), _) => Past::unsaved(puzzle.each().any(|key| seen.contains(&key))),
        })
    }
}

pub struct OpenGame {
    pub play: Box<dyn Play>,
    pub puzzle: PuzzleKeys,
    pub progress: Progress,
    pub edition: Option<Edition>,
    /// None when there is no player.
    pub key: Option<SaveKey>,
    /// The cell that the window on a large board holds.
    pub focus: Option<Spot>,
    /// It was loaded again at the last line, because another shell had changed it.
    pub was_overtaken: bool,
    /// Moves leave `focus` alone, so that the board stays still under the mouse.
    pub holds_focus: bool,
    /// The clock stands still until the next line.
    pub is_paused: bool,
    /// A daily of the same puzzle, which this game may turn out to be an export of.
    pub unfinished_daily: Option<Box<Summary>>,
    /// The time up to which `progress.elapsed_ms` has been counted.
    pub counted: Instant,
}

fn day(date: Date) -> Day {
    Day { date, now: Timestamp::now(), zone: calendar::zone() }
}

impl OpenGame {
    /// A game that has no save yet.
    pub fn new(play: Box<dyn Play>, edition: Option<Edition>) -> Self {
        let deadline = edition.and_then(Edition::day).and_then(|date| day(date).deadline());
        let progress = Progress { status: play.status(), deadline, ..Progress::default() };
        let puzzle = PuzzleKeys::new(play.spec().kind, play.id(), &play.identity());
        Self {
            play,
            puzzle,
            progress,
            edition,
            key: None,
            focus: None,
            was_overtaken: false,
            holds_focus: false,
            is_paused: false,
            unfinished_daily: None,
            counted: clock::now(),
        }
    }

    /// Replays a save up to its last good move, with a warning if that is not its last.
    pub fn load(games: Registry, save: Save) -> Result<(Self, Option<String>)> {
        let Save { summary, id, commands, whole } = save;
        let number = summary.key.number;
        let game = games.find(&summary.kind).and_then(|game| game.open(&id).ok());
        let mut play = game.ok_or_else(|| {
            Code::Storage.because(format!(
                "Save {number} is damaged: its puzzle cannot be read. `delete {number}` removes it."
            ))
        })?;
        let good = commands.iter().take_while(|command| play.restore(command).is_ok()).count();
        let damaged = !whole || good < commands.len() || good < summary.progress.moves;
        let warning = damaged.then(|| {
            let mut warning = format!(
                "Save {number} is damaged after {}. It goes on from there.",
                count(good, "move")
            );
            if !whole || good < commands.len() {
                warning += " The later moves are kept: make the lost one again if you can, and \
                            then `_recover` plays them.";
            }
            warning
        });
        play.seek(summary.progress.moves);
        // Moves that damage took away were not taken back, and cost nothing to make again.
        if !damaged {
            play.restore_made(summary.progress.made);
        }
        let edition = Edition::of(play.spec(), &summary);
        let progress =
            Progress { status: play.status(), moves: play.log().len(), ..summary.progress };
        let mut key = summary.key;
        key.damaged_after = damaged.then_some(good);
        let (focus, key) = (play.spot(), Some(key));
        let fresh = Self::new(play, edition);
        let puzzle = summary.puzzle.settled(fresh.puzzle);
        Ok((Self { puzzle, progress, key, focus, ..fresh }, warning))
    }

    /// What the store needs to give the game a row.
    pub fn as_new(&self) -> NewGame<'_> {
        NewGame {
            kind: self.play.spec().kind,
            level: self.play.outcome().level,
            drill: self.play.outcome().drill,
            id: self.play.id(),
            puzzle: self.puzzle,
            daily: self.edition.map(|edition| edition.date),
            deadline: self.progress.deadline,
            library_entry: self.play.identity().library_entry,
        }
    }

    pub fn scene(&self, look: &Look) -> Scene {
        let resigned = self.play.status() == Status::Resigned;
        let Progress { hints, memo, .. } = self.progress;
        let recorded = self.progress.grade.as_deref();
        let grade = self.play.spec().grades.iter().position(|name| Some(*name) == recorded);
        Scene { focus: self.focus, resigned, hints, memo, grade, ..look.scene() }
    }

    /// Adds the time since the last command to the game's clock, and ends a pause.
    pub fn tick(&mut self, now: Instant) {
        let was_paused = std::mem::take(&mut self.is_paused);
        if !was_paused && !self.play.status().is_over() {
            self.progress.elapsed_ms =
                clock::elapsed_at(now, self.progress.elapsed_ms, self.counted);
        }
        // What is left of a millisecond counts towards the next command.
        let passed = now.saturating_duration_since(self.counted);
        self.counted += Duration::from_millis(passed.as_millis() as u64);
    }

    /// The playing time so far, if the game is against the clock.
    pub fn running_time(&self) -> Option<u64> {
        let is_timed = self.play.outcome().drill.is_none() && self.play.score().points.is_none();
        (is_timed && !self.is_paused && !self.play.status().is_over())
            .then(|| clock::elapsed_at(clock::now(), self.progress.elapsed_ms, self.counted))
    }

    /// The clock, if it is running and has a save to go into.
    pub fn clock(&self) -> Option<Reading> {
        let key = self.key.filter(|_| !self.play.status().is_over())?;
        let since = (!self.is_paused).then_some(self.counted);
        Some(Reading { key, elapsed_ms: self.progress.elapsed_ms, since })
    }

    /// Saves an action, and makes it only if that worked. If it reaches a streak or a win that
    /// does not count, this gives the sentence that says why.
    pub fn act(&mut self, action: Action, records: Records) -> Result<Option<String>> {
        if self.was_overtaken {
            return Err(overtaken());
        }
        let Self { play, puzzle, progress, edition, key, .. } = self;
        let daily = edition.and_then(Edition::day);
        let had_goal = daily.is_some() && play.outcome().streak;
        let (spec, mut remark) = (play.spec(), None);
        play.act(action, &mut |change| {
            let keys = change.settled.as_ref().map_or(*puzzle, |(id, identity)| {
                puzzle.settled(PuzzleKeys::new(spec.kind, id, identity))
            });
            let day = daily.map(day);
            let mut next = advance(progress, action, change, day.as_ref());
            if awards::is_at_stake(&next, change, spec) {
                let past = records.past(*key, keys, daily).map_err(with_advice)?;
                remark = awards::award(&mut next, change, spec, past, day.as_ref());
            }
            write(records, key, keys, &next, Some(change))?;
            (*progress, *puzzle) = (next, keys);
            Ok(())
        })?;
        if !self.holds_focus {
            self.focus = self.play.spot().or(self.focus);
        }
        Ok(remark.filter(|_| !had_goal || self.play.status() == Status::Won))
    }

    /// Saves the position as the one that `back` returns to.
    pub fn set_bookmark(&mut self, records: Records) -> Result<()> {
        let next = Progress { bookmark: Some(self.play.log().len()), ..self.progress.clone() };
        write(records, &mut self.key, self.puzzle, &next, None)?;
        self.progress = next;
        Ok(())
    }

    /// Saves that a hint was given, and the memo as it left it.
    pub fn note_hint(&mut self, verb: &str, memo: Option<Memo>, records: Records) -> Result<()> {
        let hints = self.progress.hints.saturating_add(1);
        let mut next = Progress { assisted: true, hints, memo, ..self.progress.clone() };
        next.note_help(Help { lines: self.play.log().len(), verb: verb.to_owned() });
        write(records, &mut self.key, self.puzzle, &next, None)?;
        self.progress = next;
        Ok(())
    }
}

pub fn overtaken() -> Refusal {
    Code::Storage.because("Another shell changed this game first.")
}

fn with_advice(refusal: Refusal) -> Refusal {
    refusal.and("Nothing has changed. `_export` still prints the game.")
}

fn write(
    records: Records,
    key: &mut Option<SaveKey>,
    puzzle: PuzzleKeys,
    progress: &Progress,
    change: Option<&Change>,
) -> Result<()> {
    let (Records::Saved(store), Some(key)) = (records, key) else { return Ok(()) };
    match store.record(key, puzzle, progress, change).map_err(with_advice)? {
        Written::Yes => Ok(()),
        Written::TooLate => Err(overtaken()),
    }
}

/// The progress after a change, apart from what it earns.
fn advance(old: &Progress, action: Action, change: &Change, day: Option<&Day>) -> Progress {
    let gives_away = change.shows_solution && change.status != Status::Won;
    let mut next = Progress {
        status: change.status,
        moves: change.moves,
        made: change.made,
        begun: true,
        assisted: old.assisted
            || change.assisted.is_some()
            || (change.command.is_none() && change.moves < old.moves),
        restarted: old.restarted || matches!(action, Action::Restart),
        shown: old.shown || (gives_away && old.won_ms.is_none()),
        deadline: old.deadline.or_else(|| day?.deadline()),
        ..old.clone()
    };
    if change.command.is_some() {
        // What a hint told further on, before an undo, is known from here on.
        let before = change.moves - 1;
        next.bookmark = old.bookmark.filter(|&moves| moves <= before);
        let later = next.help.split_off(next.help.partition_point(|help| help.lines <= before));
        // It was about other positions, so it names no technique of this one.
        let verbs = later.first().map(|_| "").into_iter().chain(change.assisted);
        for verb in verbs {
            next.note_help(Help { lines: before, verb: verb.to_owned() });
        }
    }
    next
}
