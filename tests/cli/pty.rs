//! The binary on a pseudo-terminal of 80 × 24, and what its screen shows.

use std::io::{Read, Write};
use std::process::Child;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use nix::sys::signal::{SigHandler, Signal, signal};
use nix::sys::termios::{LocalFlags, tcgetattr};
use pty_process::Size;
use pty_process::blocking::{Command, Pty};

use crate::sandbox::{BINARY, Sandbox};

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// The shell turns on bracketed paste each time that it has drawn a new prompt.
const PROMPT: &str = "\x1b[?2004h";
/// The live board ends each redraw with this.
const DRAWN: &str = "\x1b[?2026l";
const WHERE_IS_THE_CURSOR: &str = "\x1b[6n";
const PASTE: &str = "\x1b[200~";

fn side(length: u16) -> std::num::NonZero<u16> {
    length.try_into().unwrap()
}

/// A job in the background, or under `nohup`, ignores these, and would pass that on to the shell.
fn with_default_signals(command: Command) -> Command {
    // SAFETY: `signal` may be called between `fork` and `exec`, and no handler is installed.
    unsafe {
        command.pre_exec(|| {
            for ignored in [Signal::SIGHUP, Signal::SIGINT, Signal::SIGQUIT, Signal::SIGTERM] {
                signal(ignored, SigHandler::SigDfl)?;
            }
            Ok(())
        })
    }
}

pub struct Terminal {
    pub child: Child,
    pty: Arc<Pty>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// Every byte that was printed.
    pub printed: Vec<u8>,
}

impl Terminal {
    /// Starts the shell and waits for its first prompt, which ends in `prompt`.
    pub fn start(sandbox: &Sandbox, prompt: &str) -> Self {
        Self::start_with(sandbox, &[], &[], prompt)
    }

    pub fn start_with(
        sandbox: &Sandbox,
        args: &[&str],
        variables: &[(&str, &str)],
        prompt: &str,
    ) -> Self {
        Self::start_program(sandbox, BINARY, args, variables, prompt)
    }

    pub fn start_program(
        sandbox: &Sandbox,
        program: &str,
        args: &[&str],
        variables: &[(&str, &str)],
        prompt: &str,
    ) -> Self {
        let (pty, device) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let command = Command::new(program)
            .args(args)
            .current_dir(sandbox.path(""))
            .env_clear()
            .env("TERM", "xterm-256color")
            .envs(sandbox.variables())
            .envs(variables.iter().copied());
        let child = with_default_signals(command).spawn(device).unwrap();
        let (sender, output) = channel();
        let pty = Arc::new(pty);
        let reader = Arc::clone(&pty);
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = (&*reader).read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let parser = vt100::Parser::new(side(24), side(80), 1000);
        let mut terminal = Self { child, pty, output, parser, printed: Vec::new() };
        let is_plain = program != BINARY || variables.contains(&("TERM", "dumb"));
        terminal.wait(prompt, |it| {
            it.cursor_line().ends_with(prompt) && (is_plain || it.since(0).contains(PROMPT))
        });
        terminal
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// The rows that have scrolled off the top, and then the screen.
    pub fn history(&mut self) -> String {
        let screen = self.parser.screen_mut();
        screen.set_scrollback(usize::MAX);
        let mut text = String::new();
        for back in (1..=screen.scrollback()).rev() {
            screen.set_scrollback(back);
            text += &(screen.rows(0, u16::MAX).next().unwrap() + "\n");
        }
        screen.set_scrollback(0);
        text + &self.text()
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.pty.resize(Size::new(rows, cols)).unwrap();
        self.parser.screen_mut().set_size(side(rows), side(cols));
    }

    /// The line that the cursor is on.
    pub fn cursor_line(&self) -> String {
        let row = self.screen().cursor_position().0.into();
        self.screen().rows(0, u16::MAX).nth(row).unwrap().trim_end().to_owned()
    }

    pub fn press(&mut self, keys: impl AsRef<[u8]>) {
        (&*self.pty).write_all(keys.as_ref()).unwrap();
    }

    /// Types keys, and waits until the cursor's line ends in `ending`.
    pub fn type_until(&mut self, keys: &str, ending: &str) {
        let before = self.printed.len();
        let needs_prompt = keys.ends_with('\x03') && self.since(0).contains(PROMPT);
        self.press(keys);
        self.wait(ending, |terminal| {
            let is_ready = !needs_prompt || terminal.since(before).contains(PROMPT);
            terminal.printed.len() > before && is_ready && terminal.cursor_line().ends_with(ending)
        });
    }

    /// Types lines, waits for the prompt that follows the last one, and checks that `reply` was
    /// printed on the way.
    pub fn enter(&mut self, lines: &str, reply: &str) {
        let (before, is_edited) = (self.printed.len(), self.since(0).contains(PROMPT));
        let typed = if lines.contains(PASTE) { 1 } else { lines.split('\r').count() };
        self.press(format!("{lines}\r"));
        self.wait("the next prompt", |terminal| {
            let new = terminal.since(before);
            let is_answered = if is_edited {
                new.matches(PROMPT).count() >= typed
            } else {
                new.contains('\n') && new.ends_with(' ')
            };
            is_answered && terminal.cursor_line().ends_with(['>', ':'])
        });
        let new = self.since(before);
        let answer = new.split_once('\n').map_or("", |(_, answer)| answer);
        // What was on the screen already is not printed again.
        assert!(
            answer.contains(reply) || self.text().contains(reply),
            "no {reply:?} in the reply:\n{}",
            self.text()
        );
    }

    /// Types keys that enter a line, and waits until the next prompt has been drawn in full.
    pub fn answer(&mut self, keys: &str, prompt: &str) {
        let before = self.printed.len();
        self.type_until(keys, prompt);
        self.wait("the next prompt", |terminal| terminal.since(before).contains(PROMPT));
    }

    /// Types keys, and waits for the live board to be drawn again.
    pub fn redraw(&mut self, keys: &str) {
        let before = self.printed.len();
        self.press(keys);
        self.wait("a redraw", |terminal| {
            terminal.since(before).contains(DRAWN) && terminal.is_at_rest()
        });
    }

    /// Whether no redraw is half done.
    pub fn is_at_rest(&self) -> bool {
        let tail = self.since(self.printed.len().saturating_sub(64));
        [DRAWN, PROMPT].iter().any(|end| tail.ends_with(end))
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait(text, |terminal| terminal.text().contains(text) && terminal.is_at_rest());
    }

    /// The row and the column of each character in reverse video, in reading order.
    pub fn reversed(&self) -> Vec<(u16, u16)> {
        let (rows, columns) = self.screen().size();
        let all =
            (0..rows.get()).flat_map(|row| (0..columns.get()).map(move |column| (row, column)));
        all.filter(|&(row, column)| self.screen().cell(row, column).unwrap().inverse()).collect()
    }

    /// Where a cell is on the screen: where the names of its row and column light up when it is typed.
    pub fn locate(&mut self, name: &str) -> (u16, u16) {
        self.press(format!("_show {name}"));
        self.wait(name, |terminal| {
            terminal.cursor_line().ends_with(&format!("_show {name}")) && terminal.is_at_rest()
        });
        let lit = self.reversed();
        let place = (lit.iter().min_by_key(|place| place.1).unwrap().0, lit[0].1);
        self.press("\x15");
        self.wait("an empty line", |terminal| {
            terminal.cursor_line().ends_with('>') && terminal.is_at_rest()
        });
        place
    }

    /// Where a text starts, on the last row that has it.
    pub fn find(&self, text: &str) -> (u16, u16) {
        let rows: Vec<String> = self.screen().rows(0, u16::MAX).collect();
        let row = rows.iter().rposition(|row| row.contains(text));
        let row = row.unwrap_or_else(|| panic!("no {text:?} on the screen:\n{}", self.text()));
        (row as u16, rows[row].split(text).next().unwrap().chars().count() as u16)
    }

    pub fn reports_mouse(&self) -> bool {
        self.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    }

    /// Whether the system echoes keys and edits lines, as a shell expects to find it.
    pub fn is_cooked(&self) -> bool {
        tcgetattr(&self.pty).unwrap().local_flags.contains(LocalFlags::ICANON | LocalFlags::ECHO)
    }

    /// What was printed from this byte on.
    pub fn since(&self, start: usize) -> String {
        String::from_utf8_lossy(&self.printed[start..]).into_owned()
    }

    pub fn wait(&mut self, what: &str, is_there: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_there(self) {
            let bytes =
                self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let bytes =
                bytes.unwrap_or_else(|_| panic!("no {what:?} on the screen:\n{}", self.text()));
            self.parser.process(&bytes);
            self.printed.extend(bytes);
            if self.printed.ends_with(WHERE_IS_THE_CURSOR.as_bytes()) {
                let (row, column) = self.screen().cursor_position();
                self.press(format!("\x1b[{};{}R", row + 1, column + 1));
            }
        }
    }

    /// Types keys that end the shell, and gives its exit code, unless a signal ended it.
    pub fn leave(&mut self, keys: &str) -> Option<i32> {
        self.press(keys);
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status.code();
            }
            assert!(Instant::now() < deadline, "the shell is still there:\n{}", self.text());
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
