//! Feeds arbitrary bytes to each parser. The fuzzer and the seeded tests both call these, and
//! each panics if the program breaks a promise. Each says whether the bytes were accepted.

use crate::games::GAMES;
use crate::games::griddle::colors::parse_colors;
use crate::games::griddle::grid::Size;
use crate::input::tokens;
use crate::puzzle::text::is_control;
use crate::puzzle::{
    Action, Effect, Game, Host, Part, Play, Recap, Registry, Request, Result, Scene, id,
};
use crate::render::Look;
use crate::shell::output::Output;
use crate::shell::{Config, Session, run_script};

/// Words with which a script could reach a file or the database.
const REACHING: [&str; 8] =
    ["export", "log", "file", "words", "starter", "solution", "register", "players"];

/// What a script prints on stdout, and whether every line was accepted.
pub fn run(games: Registry, config: Config, script: &[u8]) -> (String, bool) {
    let (mut out, mut err) = (Vec::new(), Vec::new());
    let mut output = Output { out: &mut out, err: &mut err, err_is_styled: false, numbered: true };
    let accepted = run_script(&mut Session::new(games, config), script, &mut output);
    (String::from_utf8(out).expect("the shell prints UTF-8"), accepted)
}

/// Runs bytes as a script. The first byte picks the look, and one refused line refuses them.
pub fn commands(bytes: &[u8]) -> bool {
    let letters: String = bytes
        .iter()
        .filter(|byte| byte.is_ascii_alphabetic())
        .map(|&byte| char::from(byte | 32))
        .collect();
    let reaches = REACHING.iter().any(|word| letters.contains(word));
    let Some((&style, script)) = bytes.split_first().filter(|_| !reaches) else { return false };
    let size =
        (style & 8 > 0).then_some((usize::from(style >> 4) * 8, usize::from(style >> 4) * 2));
    let look = Look { spoken: style & 1 > 0, ascii: style & 2 > 0, size, ..Look::default() };
    let config = Config { look, json: style & 4 > 0, ..Config::default() };
    let (out, accepted) = run(GAMES, config, script);
    assert!(!out.contains(|character| character != '\n' && is_control(character)), "{out:?}");
    accepted
}

/// Opens bytes as the contents of an id, past its checksum. The first byte picks the game.
pub fn puzzle_id(bytes: &[u8]) -> bool {
    let Some((game, packed)) = pick(bytes) else { return false };
    let Ok(play) = game.open(&id::seal(game.spec().kind, packed)) else { return false };
    inspect(game, play);
    true
}

/// Restores a save: the words of its deal on the first line, and a move on each other.
pub fn save(bytes: &[u8]) -> bool {
    let Some((game, text)) = pick(bytes) else { return false };
    let text = String::from_utf8_lossy(text);
    let mut lines = text.lines();
    let Some(mut play) = deal(game, lines.next().unwrap_or_default(), &[]) else { return false };
    let good = lines.filter(|line| play.restore(line).is_ok()).count();
    assert_eq!(play.log().len(), good);
    play.seek(good - good / 4);
    inspect(game, play);
    good > 0
}

/// Starts a game from files. `options` name them `a` and `b`, and 0xFF 0xFF parts the two. The
/// second is also the `.aff` file beside a dictionary.
pub fn files(kind: &str, options: &str, bytes: &[u8]) -> bool {
    let game = GAMES.find(kind).expect("the game exists");
    let Some(play) = deal(game, options, bytes) else { return false };
    inspect(game, play);
    true
}

/// Starts a game from the value of an option.
pub fn option(kind: &str, name: &str, bytes: &[u8]) -> bool {
    files(kind, &format!("{name}={}", tokens::quote(&String::from_utf8_lossy(bytes))), &[])
}

/// Reads bytes as the colours of a Griddle.
pub fn colors(bytes: &[u8]) -> bool {
    let mut accepted = false;
    for size in Size::ALL {
        if let Ok(colors) = parse_colors(&String::from_utf8_lossy(bytes), size) {
            assert_eq!(colors.len(), size.cells().len());
            accepted = true;
        }
    }
    accepted
}

fn pick(bytes: &[u8]) -> Option<(&'static dyn Game, &[u8])> {
    let (&first, rest) = bytes.split_first()?;
    Some((GAMES.0[usize::from(first) % GAMES.0.len()], rest))
}

struct Memory<'a>(&'a [u8]);

impl Host for Memory<'_> {
    fn read(&self, path: &str) -> Result<Vec<u8>> {
        let parting = self.0.windows(2).position(|pair| pair == [0xff, 0xff]);
        Ok(match parting {
            Some(at) if path == "b" || path.ends_with(".aff") => self.0[at + 2..].to_vec(),
            Some(at) => self.0[..at].to_vec(),
            None => self.0.to_vec(),
        })
    }

    fn has_played(&self, _: &str) -> Result<bool> {
        Ok(false)
    }

    fn next_imported(&self, _: Option<&str>) -> Result<Option<String>> {
        Ok(None)
    }
}

fn deal(game: &dyn Game, options: &str, files: &[u8]) -> Option<Box<dyn Play>> {
    let request = Request::parse(game.spec(), &tokens::split(options).ok()?, 1).ok()?;
    Some(game.deal(&request, &Memory(files)).ok()?.puzzle)
}

/// Whatever was accepted can be shown, hinted at, played, given up and replayed from its id.
fn inspect(game: &dyn Game, mut play: Box<dyn Play>) {
    for verb in game.verbs() {
        let example = if verb.example.is_empty() { verb.name } else { verb.example };
        let words = tokens::split(example).unwrap_or_default();
        let call = game.named(&words).expect("an example starts with its verb");
        let _ = match call.effect {
            Effect::Move => {
                let parts = [Part { text: example.into(), call }];
                play.proofread(&parts)
                    .and_then(|()| play.act(Action::Moves(&parts), &mut |_| Ok(())))
            }
            _ => play.answer(&call, &mut Scene::default()).map(drop),
        };
    }
    let _ = play.act(Action::GiveUp, &mut |_| Ok(()));
    for scene in [Scene::default(), Scene { spoken: true, resigned: true, ..Scene::default() }] {
        assert!(!play.board(&scene).is_empty());
    }
    play.review(Recap::default(), &Scene::default());
    play.share(Recap::default(), &Scene::default());
    let mut copy = game.open(play.id()).expect("an id that was printed opens");
    play.log().iter().for_each(|command| copy.restore(command).expect("a logged move replays"));
    assert_eq!((copy.id(), copy.json()), (play.id(), play.json()));
}
