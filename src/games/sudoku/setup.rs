//! From the options of `new` to a position: dealt, typed, read from a file or from the library.

use super::deal;
use super::drill::{self, course};
use super::formats::{self, Reader};
use super::model::position::Position;
use super::model::theme::{THEMES, Theme};
use super::model::{Level, Problem, Variant, variant};
use super::play::rules::{Mistakes, Setup, Sudoku};
use super::solvers::playable;
use super::spec::{ENTER, FILE, LIBRARY, MISTAKES, PICK, PUZZLE, SPEC, TECHNIQUE, THEME, VARIANT};
use super::techniques::{Technique, grade};
use crate::puzzle::text::count;
use crate::puzzle::{Code, Deal, Host, Request, Result, bad};
use crate::stop;

/// Solves the givens and finds their level, or says why they cannot be played.
pub fn from_givens(puzzle: Problem, mistakes: Mistakes) -> Result<Setup> {
    let (solution, level) = (playable(&puzzle)?, grade::level(&puzzle));
    let Problem { givens, geometry } = puzzle;
    Ok(Setup {
        givens,
        geometry,
        solution,
        level,
        mistakes,
        is_first_release: false,
        progress: None,
    })
}

/// Like [`from_givens`], with the player's progress unless that leaves nothing to do.
pub fn from_position(position: Position, mistakes: Mistakes) -> Result<Setup> {
    let setup = from_givens(position.puzzle(), mistakes)?;
    let progress = position.progress.filter(|progress| progress.cells != setup.solution);
    Ok(Setup { progress, ..setup })
}

/// What `new sudoku` asks for.
pub fn new(request: &Request, host: &dyn Host) -> Result<Deal<Sudoku>> {
    request.excludes(&PUZZLE, &[FILE.opt, LIBRARY.opt])?;
    request.excludes(&FILE, &[LIBRARY.opt])?;
    request.excludes(&TECHNIQUE, &[PUZZLE.opt, FILE.opt, LIBRARY.opt])?;
    if let (true, Some(level)) = (request.has(&TECHNIQUE), request.preset) {
        return Err(bad(format!("Give `technique` or `{level}`, not both.")));
    }
    if request.has(&PICK) && !request.has(&FILE) {
        return Err(bad("`pick` chooses a puzzle of a file. Give `file=PATH` too."));
    }
    let variant = request.get(&VARIANT);
    if let (true, Some(variant)) =
        (request.has(&TECHNIQUE), variant.filter(|&it| it != Variant::Classic))
    {
        return Err(bad(format!(
            "`technique` deals a classic Sudoku, not a {} one.",
            variant.name()
        )));
    }
    let theme =
        |size| Theme::of_size(request.get(&THEME).as_deref().unwrap_or(THEMES[0].name), size);
    if let Some(technique) = request.drill(&SPEC)?.and_then(|it| course::named(it.name)) {
        let (givens, task) =
            drill::deal::task(technique, &mut drill::deal::dice(request.seed, technique))?;
        let theme = theme(9)?;
        let warnings = theme.warning().into_iter().collect();
        let puzzle =
            Sudoku::new(from_givens(givens.into(), Mistakes::Wrong)?, theme).drilling(task);
        return Ok(Deal { puzzle, notes: Vec::new(), warnings });
    }
    let level = Level::ALL.into_iter().find(|level| request.preset == Some(level.name()));
    let mut deal = match (&request.get(&PUZZLE), &request.get(&FILE)) {
        (Some(text), _) if !formats::is_one_line(text) => {
            from_text(text.as_bytes(), None, request)?
        }
        (Some(text), _) => formats::one_of(variant, text).map_err(bad)?.into(),
        (_, Some(path)) => from_text(&host.read(path)?, Some(path), request)?,
        _ if request.has(&ENTER) => return Err(bad("`enter` needs the rows.")),
        _ if request.has(&LIBRARY) => Position::from(from_library(variant, level, host)?).into(),
        _ => Position::from(fresh(level.unwrap_or(Level::Easy), request, host)?).into(),
    };
    let had_progress = deal.puzzle.progress.is_some();
    let setup = from_position(deal.puzzle, request.get(&MISTAKES).unwrap_or(Mistakes::Wrong))?;
    let theme = theme(setup.geometry.size())?;
    deal.notes.extend(had_progress.then(|| about_progress(&setup)));
    if Variant::of(&setup.geometry).is_none() {
        let (name, level) = (variant::name_of(&setup.geometry), setup.level.name());
        deal.notes.push(format!("This is a {name} Sudoku. Its level is {level}."));
    }
    if request.get(&TECHNIQUE).as_deref() == Some(Technique::XChain.name()) {
        deal.notes.push("The coach calls an X-chain of this length three strong links.".into());
    }
    let other_level = level.filter(|level| *level != setup.level);
    let other_level = other_level
        .map(|level| format!("This puzzle is {}, not {}.", setup.level.name(), level.name()));
    let other_variant =
        variant.filter(|&it| Some(it) != Variant::of(&setup.geometry)).map(|variant| {
            format!("This puzzle is {}, not {}.", variant::name_of(&setup.geometry), variant.name())
        });
    let is_given = request.has(&PUZZLE) || request.has(&FILE) || request.has(&LIBRARY);
    let unused_seed = request.unused_seed().filter(|_| is_given);
    let warnings = [theme.warning_on(&setup.geometry), other_variant, other_level, unused_seed];
    deal.warnings.extend(warnings.into_iter().flatten());
    Ok(Deal { puzzle: Sudoku::new(setup, theme), notes: deal.notes, warnings: deal.warnings })
}

fn about_progress(setup: &Setup) -> String {
    match setup.progress {
        Some(_) => "Your entries and marks are kept, so it sets no record. `restart` drops them.",
        None => "That game was finished, so it starts from its givens.",
    }
    .into()
}

fn fresh(level: Level, request: &Request, host: &dyn Host) -> Result<Problem> {
    /// A player could run out of small grids.
    const MOST_TRIES: usize = 100;
    let variant = request.get(&VARIANT).unwrap_or(Variant::Classic);
    let technique = request.get(&TECHNIQUE).and_then(|name| course::named(&name));
    let by_technique = technique.map(|technique| drill::deal::dice(request.seed, technique));
    let mut dice = by_technique.unwrap_or_else(|| deal::dice(request.seed, variant, level));
    let mut deal = || match technique {
        Some(technique) => drill::deal::puzzle(technique, &mut dice).map(Problem::from),
        None => deal::puzzle(variant, level, &mut dice),
    };
    for _ in 1..MOST_TRIES {
        let puzzle = deal()?;
        if request.seeded || !host.has_played(&puzzle.stored_text())? {
            return Ok(puzzle);
        }
    }
    deal()
}

fn from_library(
    variant: Option<Variant>,
    level: Option<Level>,
    host: &dyn Host,
) -> Result<Problem> {
    let labels = match (variant, level) {
        (None, None) => vec![None],
        (Some(variant), None) => Level::ALL.map(|level| Some(variant.label(level))).into(),
        (None, Some(level)) => Variant::ALL.map(|variant| Some(variant.label(level))).into(),
        (Some(variant), Some(level)) => vec![Some(variant.label(level))],
    };
    let entry = labels.into_iter().find_map(|label| host.next_imported(label).transpose());
    let entry = entry.transpose()?.ok_or_else(|| {
        let words = variant.map(Variant::name).into_iter().chain(level.map(Level::name));
        Code::NotFound.because(format!(
            "The library has no {}puzzle that you have not had. \
             Add some with `parlor sudoku import FILE`.",
            words.flat_map(|word| [word, " "]).collect::<String>()
        ))
    })?;
    let position = formats::one(&entry).map(|position| position.puzzle());
    position.map_err(|_| Code::Storage.because("A puzzle in the library is damaged."))
}

/// A position from a file at `path`, or from pasted lines. Puzzles that cannot be read are counted
/// too, so that `pick=N` is the Nth that the file shows.
fn from_text(bytes: &[u8], path: Option<&str>, request: &Request) -> Result<Deal<Position>> {
    let (pick, variant) = (request.get(&PICK), request.get(&VARIANT));
    let name = path.unwrap_or("The pasted text");
    let (mut total, mut picked) = (0, None);
    for mut puzzle in Reader::of(variant, bytes) {
        stop::check()?;
        total += 1;
        if total == pick.unwrap_or(1) {
            let damage = puzzle.damage.take();
            // A refusal need not wait for the rest of a large file.
            let position =
                puzzle.with_position(|position| playable(&position.puzzle()).map(|_| position));
            let mut deal = Deal::from(position.map_err(|refusal| refusal.within(name))?);
            if let Some(damage) = damage {
                deal.puzzle.progress = None;
                deal.warnings.push(damage.within(name).and("Only the givens are taken.").message);
            }
            picked = Some(deal);
            if pick.is_some() {
                break;
            }
        }
    }
    stop::check()?;
    let mut deal = picked.ok_or_else(|| match total {
        0 => formats::nothing_found().within(name),
        _ => bad(format!("{name} has {}, so `pick` is 1 to {total}.", count(total, "puzzle"))),
    })?;
    if pick.is_none() && total > 1 {
        let advice = if path.is_some() { " `pick=N` takes another." } else { "" };
        deal.notes.push(format!("This is the first of {total} puzzles.{advice}"));
    }
    Ok(deal)
}
