//! The state of one shell: who is playing, what is open and how it looks.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use super::files;
use crate::input::tokens;
use crate::puzzle::text::{cite, list};
use crate::puzzle::{
    BareWord, Code, Draft, Effect, Game, Line, Refusal, Registry, Reply, Result, Scene, Spec, Takes,
};
use crate::render::{Look, json};
use crate::shell::records::database::Database;
use crate::shell::records::open_game::{OpenGame, Records};
use crate::store::{Player, Store, Summary};

/// What the command line and the environment decide.
#[derive(Clone, Debug, Default)]
pub struct Config {
    pub database: Option<PathBuf>,
    pub player: Option<String>,
    /// From `PARLOR_PASSWORD`.
    pub password: Option<String>,
    pub look: Look,
    /// `--color` or `NO_COLOR` has decided, or the output is no terminal.
    pub color_is_fixed: bool,
    pub json: bool,
    pub quiet: bool,
    pub bail: bool,
}

/// The commands of the shell that can change a score, give help or move the bookmark. In a game of words they always
/// need their `_`.
pub const COSTLY: [&str; 8] =
    ["bookmark", "back", "recover", "undo", "redo", "restart", "giveup", "answers"];

/// What is being pasted, a line at a time.
#[derive(Default)]
pub(super) struct Pasting {
    pub draft: Option<OpenDraft>,
    pub share: Option<PastedShare>,
}

pub struct OpenDraft {
    pub game: &'static dyn Game,
    /// The other words of its `new`.
    pub options: Vec<String>,
    pub draft: Box<dyn Draft>,
}

/// A share whose title has been read.
#[derive(Clone, Copy)]
pub(super) struct PastedShare {
    pub spec: &'static Spec,
    pub lines_left: usize,
}

pub struct Session {
    pub(super) games: Registry,
    pub(super) config: Config,
    pub(super) database: Database,
    pub(super) player: Option<Player>,
    /// The choices that the player has made, by name.
    pub(super) settings: BTreeMap<String, String>,
    pub look: Look,
    pub(super) game: Option<OpenGame>,
    pub(super) pasting: Pasting,
    /// The keys of the unsaved puzzles whose solutions this shell has seen.
    seen: HashSet<i64>,
    /// What was printed last, for `again`.
    last: Reply,
    quitting: bool,
}

impl Session {
    pub fn new(games: Registry, config: Config) -> Self {
        Self {
            games,
            database: Database::new(games, config.database.clone()),
            player: None,
            settings: BTreeMap::new(),
            look: config.look,
            game: None,
            pasting: Pasting::default(),
            seen: HashSet::new(),
            last: Reply::default(),
            quitting: false,
            config,
        }
    }

    pub(super) fn quit(&mut self) {
        self.quitting = true;
    }

    pub(super) fn is_quitting(&self) -> bool {
        self.quitting
    }

    pub(super) fn find_game(&self, name: &str) -> Result<&'static dyn Game> {
        self.games.find(name).ok_or_else(|| self.no_such_game(name))
    }

    pub(super) fn no_such_game(&self, name: &str) -> Refusal {
        let kinds = self.games.iter().map(|game| game.spec().kind);
        let all = list(kinds.clone().map(|kind| format!("`{kind}`")), "or");
        Code::BadArgument.because(match tokens::nearest(name, kinds) {
            _ if name.is_empty() => format!("Name the game: {all}."),
            Some(kind) => format!("There is no game {}. Did you mean `{kind}`?", cite(name)),
            None => format!("There is no game {}. Choose {all}.", cite(name)),
        })
    }

    /// Every game that the player has had, or none without a player.
    pub(super) fn history(&self) -> Result<Vec<Summary>> {
        self.account()?.map_or(Ok(Vec::new()), |(store, player)| store.history(player))
    }

    /// One of the player's saves, with a warning if it is damaged.
    pub(super) fn load(&self, number: i64) -> Result<Option<(OpenGame, Option<String>)>> {
        let Some((store, player)) = self.account()? else { return Ok(None) };
        store.load(player, number)?.map(|save| OpenGame::load(self.games, save)).transpose()
    }

    /// Where the player's games are kept.
    pub(super) fn records(&self) -> Result<Records<'_>> {
        Ok(self.account()?.map_or(Records::Unsaved(&self.seen), |(store, _)| Records::Saved(store)))
    }

    /// The keys of the puzzles of a kind that the player has had. Without a player, they are the open
    /// puzzle and those whose solutions this shell has seen.
    pub(super) fn puzzles_had(&self, kind: &str) -> Result<HashSet<i64>> {
        let open = self.game.iter().map(|game| game.puzzle.content());
        match self.account()? {
            Some((store, player)) => store.content_keys(player, kind),
            None => Ok(self.seen.iter().copied().chain(open).collect()),
        }
    }

    /// Notes that the player has seen the solution of a puzzle without playing it.
    pub(super) fn note_shown(&mut self, game: &OpenGame) -> Result<()> {
        match self.account()? {
            Some((store, player)) => store.note_shown(player, &game.as_new())?,
            None => self.seen.extend(game.puzzle.each()),
        }
        Ok(())
    }

    /// Whether another shell changed the open game before the last line, so that it was loaded again.
    pub(super) fn was_overtaken(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.was_overtaken)
    }

    /// The store and the player, when someone is logged in.
    pub(super) fn account(&self) -> Result<Option<(&Store, &Player)>> {
        self.player.as_ref().map(|player| Ok((self.database.store()?, player))).transpose()
    }

    pub(super) fn game(&self) -> Result<&OpenGame> {
        self.game.as_ref().ok_or_else(no_game)
    }

    pub(super) fn open_kind(&self) -> Option<&'static dyn Game> {
        self.games.find(self.game.as_ref()?.play.spec().kind)
    }

    /// Refuses once the open game is over, and says what to type next.
    pub(super) fn require_playing(&self) -> Result<()> {
        if !self.game()?.play.status().is_over() {
            return Ok(());
        }
        let ways = ["new", "undo", "restart", "review"].map(|name| self.typed(name));
        Err(Code::GameOver.because(format!("This game is over. Type {}.", list(ways, "or"))))
    }

    /// The open game, and where the player's games are kept.
    pub(super) fn game_and_records(&mut self) -> Result<(&mut OpenGame, Records<'_>)> {
        let records = match self.player {
            Some(_) => Records::Saved(self.database.store()?),
            None => Records::Unsaved(&self.seen),
        };
        Ok((self.game.as_mut().ok_or_else(no_game)?, records))
    }

    pub(super) fn close_game(&mut self) {
        let Some(game) = self.game.take() else { return };
        if let (Some(reading), Ok(Some((store, _)))) = (game.clock(), self.account()) {
            reading.save(store);
        }
        if game.key.is_none() && game.progress.knows_solution() {
            self.seen.extend(game.puzzle.each());
        }
    }

    pub(super) fn scene(&self) -> Scene {
        let Some(game) = &self.game else { return self.look.scene() };
        Scene { style: self.style(game.play.spec()), ..game.scene(&self.look) }
    }

    /// The board, unless nobody would see it.
    pub fn board(&self) -> Vec<Line> {
        let unseen = self.config.quiet || (self.config.json && !self.look.spoken);
        self.game
            .as_ref()
            .filter(|_| !unseen)
            .map_or_else(Vec::new, |game| game.play.board(&self.scene()))
    }

    /// Keeps what a line led to, for `again`.
    pub(super) fn remember(&mut self, result: Result<Reply>) {
        self.last = match result {
            Ok(reply) => Reply { fields: Vec::new(), warnings: Vec::new(), ..reply },
            Err(refusal) => {
                let lines = refusal.message.lines().map(|line| Line::prose(line.to_owned()));
                lines.collect::<Vec<_>>().into()
            }
        };
    }

    pub(super) fn game_json(&self) -> Option<json::Game<'_>> {
        self.game.as_ref().map(|game| json::Game::new(&*game.play, game.progress.assisted))
    }

    pub(super) fn last_reply(&self) -> Reply {
        self.last.clone()
    }

    /// Whether the name of a command, alone and without `_`, is a move of the open game.
    pub(super) fn needs_underscore(&self, name: &str) -> bool {
        let Some(OpenGame { play, .. }) = &self.game else { return false };
        let is_costly = || {
            COSTLY.iter().any(|costly| costly.eq_ignore_ascii_case(name))
                || play.named(&[name.to_owned()]).is_some_and(|call| {
                    call.effect == Effect::Hint || call.verb.takes == Takes::Places
                })
        };
        match play.bare_word(name) {
            _ if name.starts_with('_') => false,
            BareWord::Move => true,
            BareWord::BadMove => is_costly(),
            // A player who tries the game's own name as a word does not mean to leave it.
            BareWord::NoMove => {
                play.spec().is_named(name) && play.implied(&[name.to_owned()]).is_some()
            }
        }
    }

    /// A command in backticks, with the `_` that it needs in the open game.
    pub(super) fn typed(&self, name: &str) -> String {
        format!("`{}{name}`", if self.needs_underscore(name) { "_" } else { "" })
    }

    /// The file that a player means by `path`.
    pub(super) fn path(&self, path: &str) -> Result<PathBuf> {
        let path = files::expand(path);
        if self.database.owns(&path) {
            return Err(Code::BadFile.because(format!("{} is the database.", path.display())));
        }
        Ok(path)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.close_game();
    }
}

fn no_game() -> Refusal {
    Code::NoGame.because("No game is open. Type `resume` to carry on, or `new` to start one.")
}
