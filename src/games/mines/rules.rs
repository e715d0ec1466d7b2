//! The rules: what a move needs, what it does, and when the game ends.

use std::sync::Arc;

use super::board::{Cell, Content, Number, Seen, Size, Visible};
use super::drill::position::Attempt;
use super::layout::Layout;
use super::notation::cell_name;
use super::paper::level::Level;
use crate::puzzle::{Code, Result, Status};

/// How far smoke and scanners reach, in Manhattan distance.
const REACH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Reveal,
    Flag,
    Unflag,
    Chord,
}

impl Action {
    pub fn name(self) -> &'static str {
        match self {
            Self::Reveal => "reveal",
            Self::Flag => "flag",
            Self::Unflag => "unflag",
            Self::Chord => "chord",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub action: Action,
    pub cell: Cell,
}

impl Move {
    /// The command that makes this move.
    pub fn command(self, size: Size) -> String {
        [self.action.name(), " ", &cell_name(size, self.cell)].concat()
    }
}

/// Whether flagging every mine wins too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Win {
    Either,
    Reveal,
    /// As on paper, where no cell can be opened.
    Flags,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Won with every safe cell open, or on paper with every mine flagged.
    Cleared,
    /// Won by flags, with safe cells still hidden.
    Flagged,
    Lost,
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Hidden,
    Flag,
    Number(Number),
    /// An item, or a mine that a shield took.
    Found(Content),
    /// A mine that ended the game.
    Blown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cover {
    Hidden,
    Flagged,
    Open,
    Blown,
}

/// The most that the player has been told about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Told {
    Nothing,
    /// Whether it is a mine, by a scanner.
    Scanned,
    Shown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct CellState {
    cover: Cover,
    told: Told,
}

/// Where a board comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The first reveal will place the mines.
    Pending { seed: u64, fair: bool },
    /// Placed around `start`, which the game may come with `opened`.
    Dealt { fair: bool, start: Cell, opened: bool },
    /// From outside. If it has a `start`, the game comes with that opened.
    Given { start: Option<Cell> },
    /// A paper puzzle, which comes with all the numbers that it will ever show.
    Paper(Level),
}

impl Origin {
    pub fn start(self) -> Option<Cell> {
        match self {
            Self::Pending { .. } | Self::Paper(_) => None,
            Self::Dealt { start, .. } => Some(start),
            Self::Given { start } => start,
        }
    }
}

/// A position: a board in play, and how it came about.
#[derive(Clone, Debug)]
pub struct Mines {
    pub field: Field,
    pub origin: Origin,
    /// The seed that the mines come from. Once they are placed, an id no longer holds it.
    pub(super) seed: Option<u64>,
    /// The drill that this is, if it is one.
    pub(super) attempt: Option<Attempt>,
}

impl Mines {
    /// Whether the mines are still to be placed.
    pub(super) fn is_pending(&self) -> bool {
        matches!(self.origin, Origin::Pending { .. })
    }

    /// The cell that the deal was made around, while `undo` or `restart` has it hidden.
    pub(super) fn unopened_start(&self) -> Option<Cell> {
        match self.origin {
            Origin::Dealt { start, .. } if !self.field.was_shown(start) => Some(start),
            _ => None,
        }
    }
}

/// A board in play.
#[derive(Clone, Debug)]
pub struct Field {
    layout: Arc<Layout>,
    win: Win,
    cells: Vec<CellState>,
    shield: bool,
    ending: Option<Ending>,
    // Running counts, so that no move has to look at the whole board.
    open_safe: usize,
    open_mines: usize,
    right_flags: usize,
    wrong_flags: usize,
    had_wrong_flag: bool,
}

impl Field {
    pub fn new(layout: Layout, win: Win) -> Self {
        Self {
            cells: vec![
                CellState { cover: Cover::Hidden, told: Told::Nothing };
                layout.size.area()
            ],
            layout: Arc::new(layout),
            win,
            shield: false,
            ending: None,
            open_safe: 0,
            open_mines: 0,
            right_flags: 0,
            wrong_flags: 0,
            had_wrong_flag: false,
        }
    }

    /// A paper puzzle. A given 0 opens nothing around it.
    pub fn on_paper(layout: Layout, given: &[bool]) -> Self {
        let mut field = Self::new(layout, Win::Flags);
        for cell in field.size().cells().filter(|&cell| given[cell]) {
            field.set(cell, Cover::Open);
            field.cells[cell].told = Told::Shown;
        }
        field
    }

    pub fn is_paper(&self) -> bool {
        self.win == Win::Flags
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn size(&self) -> Size {
        self.layout.size
    }

    pub fn win(&self) -> Win {
        self.win
    }

    pub fn has_shield(&self) -> bool {
        self.shield
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whether this is a win that may set a record. Trying flags in turn can probe for a win by flags.
    pub fn is_clean_win(&self) -> bool {
        self.ending == Some(Ending::Cleared)
            || (self.ending == Some(Ending::Flagged) && !self.had_wrong_flag)
    }

    pub fn status(&self) -> Status {
        match self.ending {
            None => Status::Playing,
            Some(Ending::Cleared | Ending::Flagged) => Status::Won,
            Some(Ending::Lost) => Status::Lost,
        }
    }

    /// Mines less those revealed and less the flags, right or wrong.
    pub fn mines_left(&self) -> isize {
        self.layout.totals.mines as isize
            - (self.open_mines + self.right_flags + self.wrong_flags) as isize
    }

    /// The hidden cells that are no mine.
    pub fn safe_left(&self) -> usize {
        self.cells.len() - self.layout.totals.mines - self.open_safe
    }

    pub fn is_untouched(&self) -> bool {
        self.open_safe + self.open_mines == 0
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        matches!(self.cells[cell].cover, Cover::Open | Cover::Blown)
    }

    /// Whether a cell has ever been on display.
    pub fn was_shown(&self, cell: Cell) -> bool {
        self.cells[cell].told == Told::Shown
    }

    pub fn is_flagged(&self, cell: Cell) -> bool {
        self.cells[cell].cover == Cover::Flagged
    }

    pub fn face(&self, cell: Cell) -> Face {
        match (self.cells[cell].cover, self.layout.contents()[cell]) {
            (Cover::Hidden, _) => Face::Hidden,
            (Cover::Flagged, _) => Face::Flag,
            (Cover::Blown, _) => Face::Blown,
            (Cover::Open, Content::Plain) => Face::Number(self.layout.number(cell)),
            (Cover::Open, content) => Face::Found(content),
        }
    }

    /// What a player who forgets nothing knows of a cell.
    pub fn seen(&self, cell: Cell) -> Seen {
        match (self.cells[cell].told, self.layout.contents()[cell]) {
            (Told::Nothing, _) => Seen::Hidden,
            (Told::Scanned, Content::Mine) => Seen::Scanned,
            (Told::Scanned, _) => Seen::Cleared,
            (_, Content::Plain) if self.is_open(cell) => Seen::Number(self.layout.number(cell)),
            (_, Content::Plain) => Seen::Smoked(self.layout.number(cell)),
            (_, content) => Seen::Found(content),
        }
    }

    pub fn visible(&self) -> Visible {
        let cells = self.size().cells().map(|cell| self.seen(cell)).collect();
        Visible { size: self.size(), totals: self.layout.totals, cells }
    }

    /// The cells that a move opens itself, before any flood.
    pub fn targets(&self, Move { action, cell }: Move) -> Vec<Cell> {
        match action {
            Action::Reveal => vec![cell],
            Action::Chord => self.around(cell, Face::Hidden).collect(),
            Action::Flag | Action::Unflag => Vec::new(),
        }
    }

    /// The neighbours of a cell that show `face`.
    pub fn around(&self, cell: Cell, face: Face) -> impl Iterator<Item = Cell> {
        self.size().neighbours(cell).filter(move |&other| self.face(other) == face)
    }

    /// Refuses a move that the rules do not allow.
    pub fn check(&self, Move { action, cell }: Move) -> Result<()> {
        let fault = match (action, self.face(cell)) {
            (Action::Reveal | Action::Chord, _) if self.is_paper() => {
                Some("No cell of a paper puzzle opens. Flag the mines to solve it.")
            }
            (Action::Chord, face) => self.chord_fault(cell, face),
            (Action::Reveal | Action::Flag, Face::Hidden) => None,
            (Action::Flag | Action::Unflag, Face::Flag) => None,
            (Action::Reveal, Face::Flag) => Some("@ has a flag. Type `unflag @` first."),
            (Action::Unflag, Face::Hidden) => Some("@ has no flag."),
            (Action::Reveal, _) if self.around(cell, Face::Hidden).next().is_some() => {
                Some("@ is open already. `chord @` opens the cells around a number.")
            }
            (Action::Reveal, _) => Some("@ is open already."),
            (Action::Flag | Action::Unflag, _) => Some("@ is open, so it takes no flag."),
        };
        fault.map_or(Ok(()), |fault| {
            Err(Code::IllegalMove.because(fault.replace('@', &cell_name(self.size(), cell))))
        })
    }

    /// Whether trying a move can tell anything that is hidden. A chord tells even when it is refused
    /// for its flags, and the last flag tells whether all of them are right.
    pub fn reveals(&self, Move { action, cell }: Move) -> bool {
        let may_win = |left| self.win != Win::Reveal && self.mines_left() == left;
        match (action, self.face(cell)) {
            (Action::Reveal | Action::Chord, _) if self.is_paper() => false,
            (Action::Chord, Face::Hidden | Face::Flag) => false,
            (Action::Chord, _) => {
                !self.layout.is_empty(cell) && self.around(cell, Face::Hidden).next().is_some()
            }
            (Action::Reveal, Face::Hidden) => true,
            (Action::Flag, Face::Hidden) => may_win(1),
            (Action::Flag | Action::Unflag, Face::Flag) => may_win(-1),
            _ => false,
        }
    }

    fn chord_fault(&self, cell: Cell, face: Face) -> Option<&'static str> {
        let is_hidden_mine = |&other: &Cell| self.layout.is_mine(other) && !self.is_open(other);
        let mines = self.size().neighbours(cell).filter(is_hidden_mine).count();
        if matches!(face, Face::Hidden | Face::Flag) {
            Some("@ is hidden. A chord starts from an open number.")
        } else if self.layout.is_empty(cell) {
            Some("@ is empty. A chord starts from a number.")
        } else if self.around(cell, Face::Hidden).next().is_none() {
            Some("There is nothing left to open around @.")
        } else if self.around(cell, Face::Flag).count() != mines {
            Some("A chord needs as many flags around @ as there are hidden mines around it.")
        } else {
            None
        }
    }

    /// Makes a move that [`Self::check`] allows.
    pub fn apply(&mut self, step: Move) {
        match step.action {
            Action::Reveal | Action::Chord => self.open(self.targets(step)),
            _ if self.is_flagged(step.cell) => self.set(step.cell, Cover::Hidden),
            _ => self.set(step.cell, Cover::Flagged),
        }
        self.had_wrong_flag |= self.wrong_flags > 0;
        self.ending = self.ending.or_else(|| self.victory());
    }

    /// Opens a hidden cell that has no flag.
    pub fn reveal(&mut self, cell: Cell) {
        self.apply(Move { action: Action::Reveal, cell });
    }

    fn victory(&self) -> Option<Ending> {
        let all_flagged = self.wrong_flags == 0 && self.mines_left() == 0 && !self.is_untouched();
        match self.safe_left() {
            _ if self.is_paper() => all_flagged.then_some(Ending::Cleared),
            0 => Some(Ending::Cleared),
            _ => (self.win == Win::Either && all_flagged).then_some(Ending::Flagged),
        }
    }

    fn open(&mut self, mut opened: Vec<Cell>) {
        let targets = opened.len();
        for &cell in opened.iter() {
            self.set(cell, Cover::Open);
        }
        self.flood(&mut opened);
        for content in [Content::Shield, Content::Mine, Content::Smoke, Content::Scanner] {
            for &cell in &opened[..targets] {
                if self.layout.contents()[cell] == content {
                    self.trigger(cell, content);
                }
            }
        }
        // A number that smoke hid in the move that opened it was never on display.
        for cell in opened {
            if self.is_open(cell) {
                self.cells[cell].told = Told::Shown;
            }
        }
    }

    /// Spreads from the empty cells in `opened`, which is its own queue.
    fn flood(&mut self, opened: &mut Vec<Cell>) {
        let mut next = 0;
        while let Some(&cell) = opened.get(next) {
            next += 1;
            if self.layout.is_empty(cell) {
                self.size().neighbours(cell).for_each(|neighbour| {
                    if self.cells[neighbour].cover == Cover::Hidden {
                        self.set(neighbour, Cover::Open);
                        opened.push(neighbour);
                    }
                });
            }
        }
    }

    fn trigger(&mut self, cell: Cell, content: Content) {
        match content {
            Content::Shield => self.shield = true,
            Content::Mine if self.shield => self.shield = false,
            Content::Mine => {
                self.set(cell, Cover::Blown);
                self.ending = Some(Ending::Lost);
            }
            Content::Smoke if self.ending.is_none() => self.smoke(cell),
            Content::Scanner if self.ending.is_none() => self.scan(cell),
            Content::Smoke | Content::Scanner | Content::Plain => {}
        }
    }

    fn smoke(&mut self, bomb: Cell) {
        for cell in within_reach(self.size(), bomb) {
            if matches!(self.face(cell), Face::Number(_)) {
                self.set(cell, Cover::Hidden);
            }
        }
    }

    fn scan(&mut self, scanner: Cell) {
        for cell in within_reach(self.size(), scanner) {
            // A flag that was there stays whether right or wrong, so the scan says nothing of it.
            if self.face(cell) == Face::Hidden {
                self.cells[cell].told = self.cells[cell].told.max(Told::Scanned);
                if self.layout.is_mine(cell) {
                    self.set(cell, Cover::Flagged);
                }
            }
        }
    }

    fn set(&mut self, cell: Cell, cover: Cover) {
        let (mine, old) = (self.layout.is_mine(cell), self.cells[cell].cover);
        self.cells[cell].cover = cover;
        if let Some(count) = self.counter(old, mine) {
            *count -= 1;
        }
        if let Some(count) = self.counter(cover, mine) {
            *count += 1;
        }
    }

    fn counter(&mut self, cover: Cover, mine: bool) -> Option<&mut usize> {
        match (cover, mine) {
            (Cover::Hidden, _) => None,
            (Cover::Flagged, true) => Some(&mut self.right_flags),
            (Cover::Flagged, false) => Some(&mut self.wrong_flags),
            (Cover::Open | Cover::Blown, true) => Some(&mut self.open_mines),
            (Cover::Open | Cover::Blown, false) => Some(&mut self.open_safe),
        }
    }
}

fn within_reach(size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
    let (column, row) = (size.column(cell), size.row(cell));
    (row.saturating_sub(REACH)..(row + REACH + 1).min(size.height)).flat_map(move |other| {
        let span = REACH - other.abs_diff(row);
        (column.saturating_sub(span)..(column + span + 1).min(size.width))
            .map(move |column| size.cell_at(other, column))
    })
}
