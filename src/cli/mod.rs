//! The command line: flags, and the choice between the shell and a batch tool.

mod args;
mod backup;
mod batch;
mod bee;
mod define;
pub mod environment;
mod flags;
mod griddle;
mod manual;
mod merge;
mod mines;
mod print;
mod sudoku;
mod unused;

use std::io::{self, BufReader, IsTerminal};
use std::process::ExitCode;

use args::{Args, Tool};
use batch::Batch;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use crate::games::GAMES;
use crate::shell::output::{self, Output};
use crate::shell::{self, Session, files};

pub fn run() -> ExitCode {
    let mut args = Args::parse();
    // Past a quota on file size, a write should fail as on a full disk, and not kill the process.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    let succeeded = match args.tool.take() {
        Some(_) if args.script.is_some() => Args::command()
            .error(ErrorKind::ArgumentConflict, "give a script or a tool, not both")
            .exit(),
        Some(tool) => run_tool(tool, &args),
        None => run_shell(&args),
    };
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run_tool(tool: Tool, args: &Args) -> bool {
    unused::warn(&args.flags, Some(&tool), false);
    Batch::run(&args.flags, |batch| match tool {
        Tool::Sudoku(tool) => sudoku::run(tool, batch),
        Tool::Mines(tool) => mines::run(tool, batch),
        Tool::Bee(tool) => bee::run(tool, batch),
        Tool::Griddle(tool) => griddle::run(tool, batch),
        Tool::Print(pack) => print::print_pack(pack, batch),
        Tool::Define { word } => define::run(&word, &args.flags, batch),
        Tool::Backup { path, force } => backup::backup(&path, force, batch),
        Tool::Restore { backup } => backup::restore(&backup, batch),
        Tool::Merge { other } => merge::merge(&other, batch),
        Tool::Completions { shell } => manual::completions(shell, batch),
        Tool::Man => manual::man(batch),
    })
}

fn run_shell(args: &Args) -> bool {
    let mut session = Session::new(GAMES, environment::config(&args.flags));
    let (mut out, mut err) = (output::stdout(), output::stderr());
    let err_is_styled = io::stderr().is_terminal() && io::stdout().is_terminal();
    let at_terminal =
        args.script.is_none() && io::stdin().is_terminal() && io::stdout().is_terminal();
    unused::warn(&args.flags, None, at_terminal);
    let mut output = Output { out: &mut out, err: &mut err, err_is_styled, numbered: true };
    match args.script.as_deref().filter(|path| path.as_os_str() != "-").map(files::open) {
        Some(Ok(file)) => shell::run_script(&mut session, BufReader::new(file), &mut output),
        Some(Err(refusal)) => {
            output::complain(&refusal.message);
            false
        }
        None if at_terminal => {
            shell::run_terminal(session, &mut Output { numbered: false, ..output })
        }
        None => shell::run_script(&mut session, io::stdin().lock(), &mut output),
    }
}
