//! Each hidden cell's chance of a mine, and what there is to say about it.

use super::player_view::{Beginning, PlayerView};
use crate::games::mines::board::{Cell, Seen};
use crate::games::mines::notation::LONGEST_LIST;
use crate::games::mines::solver;

pub const TANGLED: &str = "This position is too tangled to count, so exact odds are not available.";

/// How many different chances are spoken.
const SPOKEN_GROUPS: usize = 12;

pub struct Odds {
    /// By cell. Where they are not `exact`, only the certainties are there.
    pub chances: Vec<Option<f64>>,
    pub exact: bool,
    guess: Option<solver::Guess>,
}

impl Odds {
    pub fn of(board: &PlayerView) -> Self {
        if let Some(odds) = solver::odds(&board.visible) {
            let guess = solver::best_guess(&board.visible, &odds);
            return Self { chances: odds.into_iter().map(Some).collect(), exact: true, guess };
        }
        let scanned = |&seen: &Seen| (seen == Seen::Scanned).then_some(1.0);
        let mut chances: Vec<_> = board.visible.cells.iter().map(scanned).collect();
        for step in solver::deduce(&board.visible).steps {
            for &cell in &step.safe {
                chances[cell] = Some(0.0);
            }
            for &cell in &step.mines {
                chances[cell] = Some(1.0);
            }
        }
        Self { chances, exact: false, guess: None }
    }

    /// The hidden cells whose chance is exactly 0, or exactly 1.
    pub fn certain(&self, board: &PlayerView, chance: f64) -> Vec<Cell> {
        board.hidden().filter(|&cell| self.chances[cell] == Some(chance)).collect()
    }

    /// The certainties that are news, or else the best guess.
    pub fn summary(&self, board: &PlayerView) -> String {
        if board.beginning == Beginning::Anywhere {
            return "No mine is placed yet, so the first cell that you open is safe.".into();
        }
        let (mut safe, mut mines) = (self.certain(board, 0.0), self.certain(board, 1.0));
        mines.retain(|&cell| !board.flags[cell]);
        let wrong: Vec<Cell> = safe.iter().copied().filter(|&cell| board.flags[cell]).collect();
        nearest_first(board, &mut safe);
        nearest_first(board, &mut mines);
        let mut sentences = Vec::from_iter((!self.exact).then(|| TANGLED.to_owned()));
        if !safe.is_empty() {
            sentences.push(format!("{}.", board.are_safe(&safe)));
        } else if let Some(guess) = self.guess {
            let (name, risk) = (board.name(guess.cell), percent(guess.risk));
            sentences.push(format!("No cell is provably safe. The safest is {name}, at {risk}."));
        }
        sentences.extend((!mines.is_empty()).then(|| format!("{}.", board.are_mines(&mines))));
        let wrongly = board.claim(&wrong, "is wrongly flagged.", "are wrongly flagged.");
        sentences.extend((!wrong.is_empty()).then_some(wrongly));
        sentences.join(" ")
    }

    /// What the heat map shows of the uncertain cells, the safest first.
    pub fn spoken(&self, board: &PlayerView) -> Vec<String> {
        let chance = |cell: Cell| Some((whole_percent(self.chances[cell]?), cell));
        let mut cells: Vec<(u8, Cell)> = board.hidden().filter_map(chance).collect();
        cells.retain(|(percent, _)| (1..100).contains(percent));
        cells.sort_unstable();
        let groups = cells.chunk_by(|a, b| a.0 == b.0);
        let say = |group: &[(u8, Cell)]| {
            let mut cells: Vec<Cell> = group.iter().map(|pair| pair.1).collect();
            nearest_first(board, &mut cells);
            format!("{}%: {}.", group[0].0, board.names(&cells))
        };
        let most = if board.names_all { usize::MAX } else { SPOKEN_GROUPS };
        let mut lines: Vec<String> = groups.clone().take(most).map(say).collect();
        let certain = [0.0, 1.0].map(|chance| self.certain(board, chance).len());
        let longest = groups.clone().map(<[_]>::len).chain(certain).max();
        if !board.names_all && (groups.count() > most || longest > Some(LONGEST_LIST)) {
            lines.push("`odds all` says every cell, and `odds CELL` any one.".into());
        }
        lines
    }

    pub fn of_cell(&self, board: &PlayerView, cell: Cell) -> String {
        let name = board.name(cell);
        match self.chances[cell] {
            _ if !board.hidden().any(|hidden| hidden == cell) => format!("{name} is open."),
            None => format!("The plain rules do not settle {name}."),
            Some(0.0) => format!("{name} is certainly safe."),
            Some(1.0) => format!("{name} is certainly a mine."),
            Some(chance) => format!("{name} has a risk of {}.", percent(chance)),
        }
    }
}

/// A long list is cut short, so it should start where the player is.
fn nearest_first(board: &PlayerView, cells: &mut [Cell]) {
    cells.sort_by_cached_key(|&cell| board.distance(cell));
}

/// A chance in percent, of which only a certainty is 0 or 100.
pub fn whole_percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0).round() as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

pub fn percent(chance: f64) -> String {
    match whole_percent(chance) {
        1 if chance < 0.005 => "under 1%".into(),
        99 if chance >= 0.995 => "over 99%".into(),
        whole => format!("{whole}%"),
    }
}
