//! Migrations.

use std::path::Path;

use parlor::internals::store::Store;
use parlor::internals::store::files::format;
use parlor::internals::store::migrate::MIGRATIONS;
use parlor::internals::store::open::Opened;
use rusqlite::Connection;

fn format_and_players(path: &Path) -> (usize, i64) {
    let connection = Connection::open(path).unwrap();
    let players = connection.query_row("SELECT count(*) FROM players", [], |row| row.get(0));
    (format(&connection).unwrap(), players.unwrap())
}

#[test]
fn a_migration_runs_whole_or_not_at_all_after_a_backup() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.db");
    Store::open(&path).unwrap().register("ann", None).unwrap();
    let current = MIGRATIONS.len();
    let add = "INSERT INTO players (name, folded) VALUES ('bob', 'bob')";

    assert!(Opened::new(&path, &[MIGRATIONS, &[add, "NOT SQL"]].concat()).is_err());
    assert_eq!(format_and_players(&path), (current, 1));

    Opened::new(&path, &[MIGRATIONS, &[add]].concat()).unwrap();
    assert_eq!(format_and_players(&path), (current + 1, 2));
    let copy = folder.path().join(format!("old.db.format-{current}"));
    assert_eq!(format_and_players(&copy), (current, 1));
    assert!(Store::open(&path).is_err_and(|refusal| refusal.message.contains("newer")));
}
