//! What the flags and the environment say about how to run.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anstream::AutoStream;
use clap::ColorChoice;

use super::flags::Flags;
use crate::render::Look;
use crate::shell::{Config, terminal_size};

fn variable(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

pub fn database(flags: &Flags) -> Option<PathBuf> {
    flags
        .db
        .clone()
        .or_else(|| env::var_os("PARLOR_DB").filter(|path| !path.is_empty()).map(Into::into))
}

pub fn config(flags: &Flags) -> Config {
    Config {
        database: database(flags),
        player: flags.player.clone(),
        password: variable("PARLOR_PASSWORD"),
        look: look(flags),
        color_is_fixed: flags.color != ColorChoice::Auto
            || variable("NO_COLOR").is_some()
            || !io::stdout().is_terminal(),
        json: flags.json,
        quiet: flags.quiet,
        bail: flags.bail,
    }
}

pub fn look(flags: &Flags) -> Look {
    let color = match flags.color {
        ColorChoice::Always => true,
        ColorChoice::Never => false,
        ColorChoice::Auto => AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
    };

    Look {
        color,
        ascii: !flags.json && lacks_unicode(),
        spoken: flags.spoken,
        dumb: takes_no_escape_codes(),
        size: (io::stdout().is_terminal() && !flags.json).then(terminal_size),
        ..Look::default()
    }
}

fn takes_no_escape_codes() -> bool {
    #[cfg(windows)]
    if io::stdout().is_terminal() && !crossterm::ansi_support::supports_ansi() {
        return true;
    }
    variable("TERM").is_some_and(|term| ["dumb", "cons25", "emacs"].contains(&&*term))
}

/// A locale that is not set at all, as in many containers, says nothing about the terminal.
fn lacks_unicode() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    variable("TERM").is_some_and(|term| term == "dumb")
        || locale.is_some_and(|locale| !is_unicode(&locale))
}

/// For a name of the form `LANGUAGE[_TERRITORY][.CHARSET][@MODIFIER]`.
pub fn is_unicode(locale: &str) -> bool {
    match locale.split('@').next().unwrap_or_default().split_once('.') {
        Some((_, charset)) => charset.replace('-', "").eq_ignore_ascii_case("utf8"),
        None => !matches!(locale, "C" | "POSIX"),
    }
}
