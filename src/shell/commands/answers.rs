//! The solution of a past daily or weekly, beside what the player made of it.

use jiff::ToSpan;
use serde::Serialize;
use serde_json::Value;

use super::{Call, daily};
use crate::puzzle::{Action, Code, Game, Line, Reply, Result, Role, Status};
use crate::shell::Session;
use crate::shell::records::calendar::{self, today};
use crate::shell::records::edition::Edition;
use crate::shell::records::open_game::OpenGame;

/// The `answers` field of a reply.
#[derive(Serialize)]
struct AnswersJson {
    kind: &'static str,
    date: String,
    /// As `game.solution`.
    solution: Value,
}

pub fn answers(session: &mut Session, call: Call) -> Result<Reply> {
    let (date, names) = daily::date_and_names(&call)?;
    let game = match names[..] {
        [name] | [name, _] => session.find_game(name)?,
        [] => session.open_kind().ok_or_else(|| call.verb.misused())?,
        _ => return Err(call.verb.misused()),
    };
    let edition_of = |date| daily::choose(game, names.get(1).copied(), date);
    let current = edition_of(today())?;
    let edition = edition_of(date.unwrap_or(current.date.saturating_sub(1.day())))?;
    let mut past = open_past(session, game, edition, current)?;
    // Commit, then print: a solution that could not be noted as seen is not shown.
    session.note_shown(&past)?;
    if let Some(saved) = saved_game(session, edition)? {
        past.play = saved.play;
    }
    // Only this copy is given up: the save can still be played on.
    if past.play.status() == Status::Playing {
        past.play.act(Action::GiveUp, &mut |_| Ok(()))?;
    }
    let (Edition { spec, date, .. }, (_, solution)) = (edition, past.play.json());
    let title = Line::styled(edition.title(), Role::Strong);
    let mut lines = vec![title.with(format!(", the answers of {date}"), Role::Plain)];
    lines.extend(past.play.board(&past.scene(&session.look)));
    lines.extend(past.play.afterword());
    let reply = Reply { warnings: Vec::from_iter(calendar::zone_warning()), ..lines.into() };
    Ok(reply.field("answers", AnswersJson { kind: spec.kind, date: date.to_string(), solution }))
}

/// The player's own game of an edition, if there is one that can be read.
fn saved_game(session: &Session, edition: Edition) -> Result<Option<OpenGame>> {
    let history = session.history()?;
    let loaded =
        daily::find(&history, edition).and_then(|save| session.load(save.key.number).ok()?);
    Ok(loaded.map(|(game, _)| game))
}

/// An edition, unless its solution would spoil the `current` one or one to come.
pub fn open_past(
    session: &Session,
    game: &dyn Game,
    edition: Edition,
    current: Edition,
) -> Result<OpenGame> {
    let refuse = |why: &str| {
        Code::BadArgument
            .because(format!("The {} {why}, so its answers stay hidden.", edition.name()))
    };
    if edition.date >= current.date {
        return Err(refuse("is not past"));
    }
    // The player's own save comes first, since a later release may deal a date differently.
    let open = |it| -> Result<OpenGame> {
        let play = match saved_game(session, it)? {
            Some(saved) => game.open(saved.play.id())?,
            None => daily::deal(session, game, it)?.puzzle,
        };
        Ok(OpenGame::new(play, Some(it)))
    };
    let past = open(edition)?;
    if past.puzzle.is_same(open(current)?.puzzle) {
        return Err(refuse("is today's puzzle too"));
    }
    Ok(past)
}
