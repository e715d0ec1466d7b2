//! Checks that hold for every game, through the traits alone.

mod fifth_game;
mod lights;
mod lines;
mod mutations;
mod practice;
mod properties;
mod secrets;

use std::path::Path;

use parlor::internals::exercise::run;
use parlor::internals::puzzle::Registry;
use parlor::internals::shell::Config;
use serde_json::Value;

/// The JSON replies to a script that runs as a player, if there is a database.
fn play(games: Registry, database: Option<&Path>, script: &str) -> Vec<Value> {
    let (player, database) = (database.map(|_| "ann".into()), database.map(Into::into));
    let config = Config { json: true, player, database, ..Config::default() };
    let (out, _) = run(games, config, script.as_bytes());
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
