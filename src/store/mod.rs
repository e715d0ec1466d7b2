//! The SQLite repository: players, saves and the puzzle library. It knows no game.
//!
//! Every write is one `BEGIN IMMEDIATE` transaction that is on disk when its method returns.
//! Between transactions the database is one whole file, and SQLite holds no lock on it.

mod backup;
mod failure;
pub mod files;
mod history;
mod journal;
mod kept_moves;
mod keys;
mod library;
mod lineage;
mod merge;
pub mod migrate;
pub mod open;
mod password;
mod players;
mod progress;
mod saves;
mod snapshot;
mod stray;
mod transaction;

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
#[cfg(unix)]
use std::sync::atomic::Ordering;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use files::{default_path, is_part_of};
pub use history::path as history_path;
pub use keys::PuzzleKeys;
use lineage::Write;
pub use merge::{MergeReport, MergeSource, PlayerReport};
use migrate::MIGRATIONS;
use open::Opened;
pub use players::Player;
pub use progress::Progress;
use rusqlite::Connection;
pub use saves::{NewGame, Save, SaveKey, Summary, Written};
use transaction::Mode;

use crate::disk::{FileId, Lock};
use crate::puzzle::Result;

pub struct Store {
    path: PathBuf,
    /// The file that was at `path` when it was opened.
    file: Option<FileId>,
    /// This shell's name in the table `writes`.
    writer: i64,
    /// Behind a lock, because the thread that waits for signals uses it too.
    state: Mutex<State>,
}

type Work<'a> = Box<dyn FnOnce(&Connection) -> rusqlite::Result<()> + 'a>;

struct State {
    opened: Opened,
    last_seen: Option<Write>,
    /// Tells `restore` that the database is open. A read-only folder has none.
    #[cfg_attr(windows, expect(dead_code, reason = "it is only held"))]
    in_use: Option<Lock>,
}

/// Puts a copy of `backup` in the place of `database`, and gives the new name of what was there.
pub fn restore(backup: &Path, database: &Path) -> Result<Option<PathBuf>> {
    let backup = snapshot::take_checked(backup, MIGRATIONS.len())
        .map_err(|refusal| refusal.and("It was not restored."))?;
    backup::restore(&backup, database)
}

fn mark_in_use(path: &Path) -> Option<Lock> {
    path.is_file().then(|| Lock::shared(&files::resolved(path)).ok())?
}

impl Store {
    /// Opens the database, creating or upgrading it if need be.
    pub fn open(path: &Path) -> Result<Self> {
        files::create_if_missing(path).map_err(|error| failure::unopenable(path, error))?;
        if path.is_file()
            && !files::is_whole(path)
            && let Ok(_alone) = Lock::exclusive_if_free(&files::resolved(path))
        {
            stray::set_aside(path).map_err(|error| failure::unopenable(path, error))?;
        }
        let in_use = mark_in_use(path);
        let file = FileId::at(path);
        let state = State { opened: Opened::new(path, MIGRATIONS)?, last_seen: None, in_use };
        let writer = RandomState::new().hash_one(std::process::id()) as i64;
        Ok(Self { path: path.to_owned(), file, writer, state: Mutex::new(state) })
    }

    /// Writes the database as it stands at one moment to `target`, replacing any file there.
    pub fn backup(&self, target: &Path) -> Result<()> {
        let (Opened::File(connection) | Opened::Copy { connection, .. }) = &self.lock().opened;
        backup::copy(connection, target)
    }

    /// Does `last_write` without waiting long, and keeps every other thread from using the
    /// database while `end_process` runs.
    #[cfg(unix)]
    pub fn close_for(&self, last_write: impl FnOnce(), end_process: impl FnOnce()) {
        transaction::CLOSING.store(true, Ordering::Relaxed);
        last_write();
        let mut state = self.lock();
        state.in_use = None;
        end_process();
        // The signal was one that this process ignores.
        state.in_use = mark_in_use(&self.path);
        transaction::CLOSING.store(false, Ordering::Relaxed);
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        self.transaction(Mode::Read, work)
    }

    fn read_if_free<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        self.transaction(Mode::ReadIfFree, work)
    }

    fn write<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        self.transaction(Mode::Write, work)
    }

    fn write_if_free<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        self.transaction(Mode::WriteIfFree, work)
    }

    fn transaction<T>(
        &self,
        mode: Mode,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let mut value = None;
        self.transact(mode, Box::new(|db| work(db).map(|done| value = Some(done))))?;
        Ok(value.expect("a transaction that succeeds has done its work"))
    }

    /// Not generic, so that it is compiled once and not for every query.
    fn transact(&self, mode: Mode, work: Work) -> Result<()> {
        let failed = |error| failure::from_sqlite(&self.path, &error);
        let State { opened, last_seen, .. } = &mut *self.lock();
        // Even a read could take the journal of the file that is there now for its own.
        self.require_same_file()?;
        // What kept it from being written may have been mended since.
        if mode == Mode::Write && !opened.is_writable() {
            *opened = Opened::new(&self.path, MIGRATIONS)?;
        }
        let connection = match opened {
            Opened::File(connection) => connection,
            Opened::Copy { why_unwritable, .. } if mode.writes() => {
                return Err(why_unwritable.clone());
            }
            Opened::Copy { connection, .. } => return work(connection).map_err(failed),
        };
        let checked_work = |db: &Connection| {
            if let Some(write) = last_seen
                && !write.is_in(db)?
            {
                return Ok(None);
            }
            let changes = db.total_changes();
            work(db)?;
            if db.total_changes() != changes {
                Write::add(db, self.writer)?;
            }
            Write::latest(db).map(Some)
        };
        connection.busy_handler(Some(mode.patience())).map_err(failed)?;
        // SQLite would trust its cache if a file that was copied in had had as many writes.
        connection.execute_batch("PRAGMA shrink_memory").map_err(failed)?;
        let result = transaction::run(connection, mode, checked_work);
        // A write counts only if its file was still in place when it ended.
        self.require_same_file()?;
        let write = result.map_err(failed)?.ok_or_else(|| failure::replaced(&self.path))?;
        *last_seen = Some(write);
        Ok(())
    }

    fn require_same_file(&self) -> Result<()> {
        if FileId::at(&self.path) == self.file {
            Ok(())
        } else {
            Err(failure::replaced(&self.path))
        }
    }
}
