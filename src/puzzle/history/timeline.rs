//! The one list of lines from which undo, redo, saving, export and review all come.

use std::ops::Range;

use crate::input::lines::LINE_LIMIT;
use crate::puzzle::commands::line;
use crate::puzzle::commands::turn::Moves;
use crate::puzzle::history::snapshots::Snapshots;
use crate::puzzle::view::reply::to_json;
use crate::puzzle::{
    Code, Controls, Help, Identity, Outcome, Packer, Part, Presentation, Puzzle, Recap, Result,
    Score, Status, Story, Turn, id,
};

const RESTART: &str = "_restart";
const GIVE_UP: &str = "_giveup";
/// Of the earlier tries that a review looks back at. Each holds two positions.
const MOST_TRIES: usize = 100;

/// A change to the list of lines.
#[derive(Clone, Copy, Debug)]
pub enum Action<'a> {
    /// The commands of one line, proofread. They are saved together, and one `undo` takes them all back.
    Moves(&'a [Part]),
    Restart,
    GiveUp,
    Undo,
    Redo,
    /// Undoes or redoes lines until so many are in force.
    GoTo(usize),
}

/// What an action is about to do, for the store to commit first.
#[derive(Debug)]
pub struct Change<'a> {
    /// How many lines will be in force.
    pub moves: usize,
    /// The new last line, which replaces any that could have been redone.
    pub command: Option<&'a str>,
    /// The puzzle's new id and identity, if a move settled it.
    pub settled: Option<(&'a str, Identity)>,
    pub status: Status,
    /// The game is over, and the solution is on display.
    pub shows_solution: bool,
    /// The command by which the coach chose a move of the new line, if it did.
    pub assisted: Option<&'static str>,
    pub outcome: Outcome,
    /// See [`Puzzle::score`].
    pub made: usize,
    pub score: Score,
}

/// Saves a change, or refuses it.
pub type Commit<'a> = &'a mut dyn FnMut(&Change) -> Result<()>;

enum Played<M> {
    Moves(Moves<M>),
    Restart,
    GiveUp,
}

#[derive(Clone)]
struct Position<P> {
    puzzle: P,
    resigned: bool,
}

impl<P: Presentation> Position<P> {
    fn new(puzzle: P) -> Self {
        Self { puzzle, resigned: false }
    }

    fn after(start: &P, entries: &[Played<P::Move>]) -> Self {
        let mut position = Self::new(start.clone());
        for entry in entries {
            position.advance(entry, start);
        }
        position
    }

    fn advance(&mut self, entry: &Played<P::Move>, start: &P) {
        match entry {
            Played::Moves(moves) => moves.steps.iter().for_each(|step| self.puzzle.apply(step)),
            Played::Restart => *self = Self::new(self.puzzle.restart(start)),
            Played::GiveUp => self.resigned = true,
        }
    }

    fn status(&self) -> Status {
        if self.resigned { Status::Resigned } else { self.puzzle.status() }
    }

    fn change(&self, moves: usize, made: usize) -> Change<'static> {
        let status = self.status();
        Change {
            moves,
            command: None,
            settled: None,
            status,
            shows_solution: status.is_over() && !to_json(self.puzzle.solution()).is_null(),
            assisted: None,
            outcome: self.puzzle.outcome(),
            made,
            score: self.puzzle.score(made),
        }
    }
}

pub struct Timeline<P: Puzzle> {
    pub(in crate::puzzle) start: P,
    pub(in crate::puzzle) id: String,
    /// Every line, those that could be redone too, and in `commands` the text of each.
    entries: Vec<Played<P::Move>>,
    pub(in crate::puzzle) commands: Vec<String>,
    /// How many lines are in force.
    pub(in crate::puzzle) length: usize,
    /// How many moves the lines have made, with those that were taken back.
    pub(in crate::puzzle) made: usize,
    now: Position<P>,
    /// The position before the last action, and whether that action went forward.
    pub(in crate::puzzle) before: Option<(P, bool)>,
    snapshots: Snapshots<Position<P>>,
}

fn id_of<P: Puzzle>(start: &P) -> Result<String> {
    let mut packer = Packer::default();
    start.pack(&mut packer);
    let id = id::seal(P::SPEC.kind, &packer.finish());
    if "new ".len() + id.len() > LINE_LIMIT {
        let message = "This puzzle is too large: its id would pass the limit of 64 KiB a line.";
        return Err(Code::Limit.because(message));
    }
    Ok(id)
}

/// The help that came before, among or just after some lines.
fn hinted_in(recap: Recap<'_>, lines: Range<usize>) -> &[Help] {
    let before = |length: usize| recap.help.partition_point(|it| it.lines < length);
    &recap.help[before(lines.start)..before(lines.end + 1)]
}

impl<P: Controls + Presentation> Timeline<P> {
    pub fn new(start: P) -> Result<Self> {
        Ok(Self {
            id: id_of(&start)?,
            entries: Vec::new(),
            commands: Vec::new(),
            length: 0,
            made: 0,
            now: Position::new(start.clone()),
            before: None,
            snapshots: Snapshots::default(),
            start,
        })
    }

    pub(in crate::puzzle) fn puzzle(&self) -> &P {
        &self.now.puzzle
    }

    pub(in crate::puzzle) fn standing(&self) -> Status {
        self.now.status()
    }

    pub(in crate::puzzle) fn require_playing(&self) -> Result<()> {
        if self.now.status().is_over() {
            return Err(Code::GameOver.because("This game is over."));
        }
        Ok(())
    }

    pub(in crate::puzzle) fn perform(&mut self, action: Action, commit: Commit) -> Result<()> {
        let nothing = |what| Code::IllegalMove.because(format!("There is nothing to {what}."));
        let (length, position) = match action {
            Action::Moves(parts) => return self.make_moves(parts, commit),
            Action::Restart => return self.add(Played::Restart, RESTART, commit),
            Action::GiveUp => {
                self.require_playing()?;
                return self.add(Played::GiveUp, GIVE_UP, commit);
            }
            Action::Undo => {
                let length = self.length.checked_sub(1).ok_or_else(|| nothing("undo"))?;
                (length, self.position_at(length))
            }
            Action::GoTo(length) => {
                let length = length.min(self.entries.len());
                let position = self.position_at(length);
                commit(&position.change(length, self.made))?;
                self.arrive(length, position);
                // What changed is still shown, but no one line led here, so none is reported.
                self.before = self.before.take().map(|(before, _)| (before, false));
                return Ok(());
            }
            Action::Redo => {
                let entry = self.entries.get(self.length).ok_or_else(|| nothing("redo"))?;
                (self.length + 1, self.next(entry))
            }
        };
        commit(&position.change(length, self.made))?;
        self.arrive(length, position);
        Ok(())
    }

    fn make_moves(&mut self, parts: &[Part], commit: Commit) -> Result<()> {
        self.require_playing()?;
        let replay = |start: &P| Position::after(start, &self.entries[..self.length]).puzzle;
        let mut turn = Turn::new(self.now.puzzle.clone(), Some(&replay));
        line::play(&mut turn, &self.now.puzzle, parts)?;
        let command = turn.finish()?;
        let (next, moves, settled) = (Position::new(turn.position), turn.moves, turn.settled);
        let id = settled.as_ref().map(|(start, _)| id_of(start)).transpose()?;
        commit(&Change {
            command: Some(&command),
            settled: id.as_deref().zip(settled.as_ref().map(|(start, _)| start.identity())),
            assisted: moves.assisted,
            ..next.change(self.length + 1, self.made + moves.steps.len())
        })?;
        if let Some(((start, before), id)) = settled.zip(id) {
            (self.start, self.id, self.snapshots) = (start, id, Snapshots::default());
            self.now.puzzle = before;
        }
        self.append(Played::Moves(moves), command);
        self.arrive(self.length + 1, next);
        Ok(())
    }

    fn add(&mut self, entry: Played<P::Move>, command: &str, commit: Commit) -> Result<()> {
        let next = self.next(&entry);
        commit(&Change { command: Some(command), ..next.change(self.length + 1, self.made) })?;
        self.append(entry, command.to_owned());
        self.arrive(self.length + 1, next);
        Ok(())
    }

    /// Adds a line that was read from a save.
    pub(in crate::puzzle) fn restore_line(&mut self, command: &str) -> Result<()> {
        if command != RESTART {
            self.require_playing()?;
        }
        let entry = match command {
            RESTART => Played::Restart,
            GIVE_UP => Played::GiveUp,
            _ => {
                let mut turn = Turn::new(self.now.puzzle.clone(), None);
                line::restore(&mut turn, command)?;
                turn.finish()?;
                self.now.puzzle = turn.position;
                Played::Moves(turn.moves)
            }
        };
        if !matches!(entry, Played::Moves(_)) {
            self.now.advance(&entry, &self.start);
        }
        self.append(entry, command.to_owned());
        self.length += 1;
        self.snapshots.offer(self.length, &self.now);
        Ok(())
    }

    pub(in crate::puzzle) fn go_to(&mut self, length: usize) {
        let length = length.min(self.entries.len());
        let position = self.position_at(length);
        self.arrive(length, position);
        self.before = None;
    }

    /// The moves of the last line in force, unless that is a restart or a resignation.
    pub(in crate::puzzle) fn last_moves(&self) -> Option<&Moves<P::Move>> {
        match self.entries[..self.length].last()? {
            Played::Moves(moves) => Some(moves),
            Played::Restart | Played::GiveUp => None,
        }
    }

    /// Hands `read` the game since its last restart.
    pub(in crate::puzzle) fn with_story<T>(
        &self,
        recap: Recap,
        read: impl FnOnce(&Story<P>) -> T,
    ) -> T {
        let entries = &self.entries[..self.length];
        let restarts = (0..self.length).filter(|&at| matches!(entries[at], Played::Restart));
        let (mut position, mut from, mut helped) =
            (Position::new(self.start.clone()), 0, Vec::new());
        for restart in restarts {
            let (lines, hinted) = (from..restart, hinted_in(recap, from..restart));
            let start = (!hinted.is_empty()).then(|| position.puzzle.clone());
            for entry in &entries[from..restart] {
                position.advance(entry, &self.start);
            }
            helped.extend(start.map(|start| (start, position.puzzle.clone(), lines, hinted)));
            helped.drain(..helped.len().saturating_sub(MOST_TRIES));
            position.advance(&Played::Restart, &self.start);
            from = restart + 1;
        }
        let earlier = helped.iter().map(|(start, end, lines, hinted)| {
            self.story(start, end, lines.clone(), Recap { help: hinted, ..recap })
        });
        let last = self.story(&position.puzzle, &self.now.puzzle, from..self.length, recap);
        read(&Story { earlier: earlier.collect(), ..last })
    }

    fn story<'a>(
        &'a self,
        start: &'a P,
        end: &'a P,
        lines: Range<usize>,
        recap: Recap<'a>,
    ) -> Story<'a, P> {
        let (mut moves, mut assisted) = (Vec::new(), Vec::new());
        for (number, entry) in (lines.start + 1..).zip(&self.entries[lines]) {
            if let Played::Moves(made) = entry {
                moves.extend(made.steps.iter().map(|step| (number, step)));
                assisted.extend(made.assisted.map(|_| number));
            }
        }
        Story { start, moves, assisted, end, recap, earlier: Vec::new() }
    }

    fn next(&self, entry: &Played<P::Move>) -> Position<P> {
        let mut position = self.now.clone();
        position.advance(entry, &self.start);
        position
    }

    /// The position after `length` lines, replayed from the nearest snapshot.
    fn position_at(&mut self, length: usize) -> Position<P> {
        let nearest = self.snapshots.latest(length).cloned();
        let (from, mut position) =
            nearest.unwrap_or_else(|| (0, Position::new(self.start.clone())));
        for made in from..length {
            position.advance(&self.entries[made], &self.start);
            self.snapshots.offer(made + 1, &position);
        }
        position
    }

    fn arrive(&mut self, length: usize, position: Position<P>) {
        let before = std::mem::replace(&mut self.now, position);
        self.before = Some((before.puzzle, length > self.length));
        self.length = length;
        self.snapshots.offer(length, &self.now);
    }

    fn append(&mut self, entry: Played<P::Move>, command: String) {
        if let Played::Moves(moves) = &entry {
            self.made += moves.steps.len();
        }
        self.entries.truncate(self.length);
        self.commands.truncate(self.length);
        self.entries.push(entry);
        self.commands.push(command);
    }
}
