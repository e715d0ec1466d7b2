//! Saves of Simon Tatham's Portable Puzzle Collection, which all of its games write alike: a
//! record a line, as `KEY:LENGTH:VALUE`.

use crate::refusal::{Code, Refusal, Result};

/// Whether this is the first line of such a save.
pub fn begins_save(line: &str) -> bool {
    line.trim_start().starts_with("SAVEFILE:")
}

/// Whether a line has the shape of a record.
pub fn is_record(line: &str) -> bool {
    fields(line).is_some()
}

fn fields(line: &str) -> Option<(&str, usize, &str)> {
    let (key, rest) = line.trim().split_once(':')?;
    let (length, value) = rest.split_once(':')?;
    let key = key.trim_end();
    let is_key = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_uppercase());
    Some((key, length.parse().ok()?, value)).filter(|_| is_key)
}

/// Something that the player did, and has not undone.
#[derive(Debug, PartialEq, Eq)]
pub enum Played<'a> {
    /// In the game's own notation.
    Move(&'a str),
    /// The program was asked for the solution.
    Solve,
    Restart,
}

/// A save that is read line by line. It keeps none of the steps.
pub struct Save {
    /// The name of the game that it should be a save of.
    game: &'static str,
    parameters: Option<String>,
    description: Option<String>,
    /// How many of the steps still to come lead to the saved position. The rest were undone.
    steps_left: usize,
}

impl Save {
    pub fn of(game: &'static str) -> Self {
        Self { game, parameters: None, description: None, steps_left: 0 }
    }

    /// Reads a line, and gives the step that it holds. A line that is no record is passed over.
    pub fn read<'a>(&mut self, line: &'a str) -> Result<Option<Played<'a>>> {
        let Some((key, length, value)) = fields(line) else { return Ok(None) };
        let whole = || match value.len() {
            found if found == length => Ok(value),
            found => Err(bad(format!("{key} should have {length} characters, and has {found}."))),
        };
        match key {
            "GAME" if whole()? != self.game => {
                return Err(bad(format!("This is a save of {value:.20}, not of {}.", self.game)));
            }
            // `PARAMS` are for the next deal, if `CPARAMS` follow with those of this one.
            "PARAMS" | "CPARAMS" => self.parameters = Some(whole()?.into()),
            "DESC" => self.description = Some(whole()?.into()),
            "STATEPOS" => {
                let position = whole()?.parse::<usize>().ok().and_then(|at| at.checked_sub(1));
                self.steps_left = position.ok_or_else(|| bad("STATEPOS is not a count."))?;
            }
            "MOVE" | "SOLVE" | "RESTART" if self.steps_left > 0 => {
                self.steps_left -= 1;
                return Ok(Some(match key {
                    "MOVE" => Played::Move(whole()?),
                    "SOLVE" => Played::Solve,
                    _ => Played::Restart,
                }));
            }
            _ => {}
        }
        Ok(None)
    }

    /// The game ID of the puzzle.
    pub fn id(&self) -> Result<String> {
        match (&self.parameters, &self.description) {
            (Some(parameters), Some(description)) => Ok(format!("{parameters}:{description}")),
            _ => Err(bad("This save lacks its PARAMS or its DESC.")),
        }
    }

    /// Whether steps that lead to the saved position have not been read.
    pub fn lacks_steps(&self) -> bool {
        self.steps_left > 0
    }
}

fn bad(message: impl Into<String>) -> Refusal {
    Code::BadFile.because(message)
}
