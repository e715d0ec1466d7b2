//! Bringing a database up to the current format.

use std::path::Path;

use rusqlite::Connection;

use super::files::{self, APPLICATION_ID, Access, format};
use super::transaction::{self, Mode};
use super::{backup, failure, history};
use crate::disk::with_suffix;
use crate::puzzle::Result;

/// A database of format N has had the first N of these.
pub const MIGRATIONS: &[&str] = &[
    include_str!("../../sql/001_schema.sql"),
    include_str!("../../sql/002_records.sql"),
    include_str!("../../sql/003_history.sql"),
];

/// Runs the migrations that a database lacks.
pub fn upgrade(connection: &Connection, migrations: &[&str]) -> rusqlite::Result<()> {
    for migration in migrations.iter().skip(format(connection)?) {
        connection.execute_batch(migration)?;
    }
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    connection.pragma_update(None, "user_version", migrations.len() as i64)
}

/// Copies the database to `NAME.format-N`, then upgrades it in one transaction.
pub fn upgrade_file(connection: &Connection, path: &Path, migrations: &[&str]) -> Result<()> {
    let copy_and_upgrade = |connection: &Connection| {
        // Another shell may have been first. From here on, the lock keeps all others out.
        let format = format(connection)?;
        if format > migrations.len() {
            return Ok(Err(failure::too_new(path, format)));
        }
        if (1..migrations.len()).contains(&format) {
            // A connection cannot copy its database from inside a transaction.
            let reader = files::connect(path, Access::Normal)?;
            let copy = with_suffix(path, &format!(".format-{format}"));
            if let Err(refusal) = backup::copy(&reader, &copy) {
                return Ok(Err(refusal));
            }
            history::rename_numbered(connection, path)?;
        }
        upgrade(connection, migrations).map(Ok)
    };
    transaction::run(connection, Mode::Write, copy_and_upgrade)
        .map_err(|error| failure::from_sqlite(path, &error))?
}
