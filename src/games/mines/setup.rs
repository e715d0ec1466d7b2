//! Starting positions: from the options of `new`, and from the first reveal.

use super::board::{Cell, Content};
use super::layout::{Layout, content_name};
use super::notation::{cell_name, parse_cell};
use super::options::Options;
use super::paper::deal::Paper;
use super::paper::level::Level;
use super::patterns::Pattern;
use super::rules::{Field, Mines, Origin, Win};
use super::spec::{
    FILE, GUESS, ID, LAYOUT, MINES, PAPER, SCANNERS, SHIELDS, SIZE, SMOKE, SPEC, START, WIN,
};
use super::{deal, drill, files};
use crate::puzzle::{Code, Deal, Dice, Host, Key, Request, Result};

/// What `new mines` asks for.
pub fn start(request: &Request, host: &dyn Host) -> Result<Deal<Mines>> {
    if let Some(pattern) = request.drill(&SPEC)?.and_then(|it| Pattern::find(it.name)) {
        let (layout, drill) = drill::deal::deal(pattern, request.seed)?;
        return Ok(Mines::drilling(layout, drill).into());
    }
    if let Some(level) = paper_level(request)? {
        return Ok(Mines::from(Paper::deal(level, request.seed)?).into());
    }
    let win = request.get(&WIN).unwrap_or(Win::Either);
    let start = |size| request.get(&START).map(|name| parse_cell(size, &name)).transpose();
    if let Some((layout, own_start)) = given_board(request, host)? {
        let start = start(layout.size)?.or(own_start);
        let mut deal = Deal::from(Mines::new(layout, win, Origin::Given { start })?);
        let unfair = "A given board is played as it is, so it may need a guess.";
        deal.warnings.extend((request.get(&GUESS) == Some(true)).then(|| unfair.into()));
        deal.warnings.extend(request.unused_seed());
        return Ok(deal);
    }
    let options = Options::from_request(request)?;
    let game = match start(options.size)? {
        Some(start) => Mines::dealt(options, win, request.seed, start, true),
        None => Mines::pending(options, win, request.seed),
    };
    game.map(Deal::from)
}

/// The level of `paper=`, which settles all but the seed.
pub fn paper_level(request: &Request) -> Result<Option<Level>> {
    let mut others = SPEC.options.to_vec();
    others.retain(|option| option.name != PAPER.opt.name);
    request.excludes(&PAPER, &others)?;
    match (request.get(&PAPER), request.preset) {
        (Some(_), Some(preset)) => {
            Err(Code::BadArgument.because(format!("Give `paper` or `{preset}`, not both.")))
        }
        (level, _) => Ok(level),
    }
}

impl Mines {
    pub fn new(layout: Layout, win: Win, origin: Origin) -> Result<Self> {
        let mut game = Self { field: Field::new(layout, win), origin, seed: None, attempt: None };
        let (start, opened) = match origin {
            Origin::Dealt { start, opened, .. } => (start, opened),
            Origin::Given { start: Some(start) } => (start, true),
            Origin::Given { start: None } | Origin::Pending { .. } | Origin::Paper(_) => {
                return Ok(game);
            }
        };
        let content = game.field.layout().contents()[start];
        if content != Content::Plain {
            let (name, content) = (cell_name(game.field.size(), start), content_name(content));
            let message = format!("The game cannot start at {name}, which holds a {content}.");
            return Err(Code::BadArgument.because(message));
        }
        if opened {
            game.field.reveal(start);
        }
        Ok(game)
    }

    pub(super) fn pending(options: Options, win: Win, seed: u64) -> Result<Self> {
        let Options { size, totals, fair } = options;
        let game = Self::new(Layout::unplaced(size, totals), win, Origin::Pending { seed, fair })?;
        Ok(Self { seed: Some(seed), ..game })
    }

    fn dealt(options: Options, win: Win, seed: u64, start: Cell, opened: bool) -> Result<Self> {
        let Options { size, totals, fair } = options;
        let contents = deal::place(size, totals, start, fair, &mut Dice::new(seed, 0))?;
        let origin = Origin::Dealt { fair, start, opened };
        Ok(Self { seed: Some(seed), ..Self::new(Layout::new(size, contents), win, origin)? })
    }

    /// The start that a first reveal of `cell` leads to, if the mines are still to be placed.
    pub fn placed_around(&self, cell: Cell) -> Result<Option<Self>> {
        let Origin::Pending { seed, fair } = self.origin else { return Ok(None) };
        Self::dealt(self.options(fair), self.field.win(), seed, cell, false).map(Some)
    }

    fn options(&self, fair: bool) -> Options {
        Options { size: self.field.size(), totals: self.field.layout().totals, fair }
    }

    /// The preset that this board was dealt as, or `custom`.
    pub(super) fn level(&self) -> &'static str {
        let preset = match self.origin {
            Origin::Pending { fair, .. } | Origin::Dealt { fair, .. } => {
                self.options(fair).preset_name()
            }
            Origin::Paper(level) => Some(level.label()),
            Origin::Given { .. } => None,
        };
        preset.unwrap_or("custom")
    }
}

/// The board that the request brings, if it does, and that board's own first cell.
fn given_board(request: &Request, host: &dyn Host) -> Result<Option<(Layout, Option<Cell>)>> {
    let alone = |key: &Key<String>| -> Result<Option<String>> {
        let Some(value) = request.get(key) else { return Ok(None) };
        let others = [
            LAYOUT.opt,
            FILE.opt,
            ID.opt,
            SIZE.opt,
            MINES.opt,
            SHIELDS.opt,
            SMOKE.opt,
            SCANNERS.opt,
        ];
        let (name, mut others) = (key.opt.name, others.to_vec());
        others.retain(|other| other.name != name);
        request.excludes(key, &others)?;
        match request.preset {
            Some(preset) => {
                Err(Code::BadArgument.because(format!("Give `{name}` or `{preset}`, not both.")))
            }
            None => Ok(Some(value)),
        }
    };
    Ok(if let Some(rows) = alone(&LAYOUT)? {
        Some((files::parse_layout(&rows)?, None))
    } else if let Some(path) = alone(&FILE)? {
        Some(files::read_file(&path, &host.read(&path)?)?)
    } else {
        alone(&ID)?.map(|id| files::parse_word(&id)).transpose()?
    })
}
