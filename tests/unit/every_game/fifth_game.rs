//! A game that knows only the trait gets the whole shell.

use parlor::internals::exercise::run;
use parlor::internals::puzzle::{Aim, Kind, Place, Pointing, Presentation, Registry, Scene, Spot};
use parlor::internals::render::Look;
use parlor::internals::render::paper::puzzle_figure;
use parlor::internals::shell::dispatch::parser;
use parlor::internals::shell::output::Output;
use parlor::internals::shell::parser::completion::complete;
use parlor::internals::shell::{Config, Session, run_script};

use super::lights::Lights;
use super::play;

const GAMES: Registry = Registry(&[Kind::<Lights>::GAME]);

#[test]
fn it_gets_help() {
    let replies = play(GAMES, None, "help\nhelp lights\nhelp flip");
    let texts: Vec<_> = replies.iter().map(|reply| reply["message"].as_str().unwrap()).collect();
    assert!(texts[0].contains("new lights"));
    assert!(texts[1].contains("flips its neighbours"));
    assert!(texts[2].contains("flip B2"));
}

#[test]
fn it_gets_completion() {
    let mut session = Session::new(GAMES, Config::default());
    let completed = |session: &Session, text: &str| -> Vec<String> {
        complete(parser(session), text).1.into_iter().map(|pair| pair.replacement).collect()
    };
    assert_eq!(completed(&session, "new l"), ["lights "]);
    assert_eq!(completed(&session, "new lights "), ["seed=", "square "]);
    assert!(completed(&session, "fl").is_empty());
    let (mut out, mut err) = (Vec::new(), Vec::new());
    let mut output = Output { out: &mut out, err: &mut err, err_is_styled: false, numbered: true };
    assert!(run_script(&mut session, &b"new lights"[..], &mut output));
    assert_eq!(completed(&session, "fl"), ["flip "]);
}

#[test]
fn it_gets_undo_autosave_export_and_json() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("parlor.db");
    let live = play(GAMES, Some(&database), "new lights seed=1\nflip a1\nflip c2\nundo\nexport");
    let view = |reply: &serde_json::Value| reply["game"]["view"].clone();
    assert_ne!(view(&live[2]), view(&live[1]));
    assert_eq!(view(&live[3]), view(&live[1]));

    let resumed = play(GAMES, Some(&database), "resume\nredo\nstats");
    assert_eq!(resumed[0]["game"], live[3]["game"]);
    assert_eq!(view(&resumed[1]), view(&live[2]));
    assert_eq!(resumed[2]["stats"]["lights"]["played"], 1);

    let replayed = play(GAMES, None, live[4]["script"].as_str().unwrap());
    assert_eq!(replayed[1]["game"], live[1]["game"]);
}

#[test]
fn it_gets_speech_and_a_daily() {
    let script = "daily lights 2027-01-31\nflip b2\nread c3";
    let look = Look { spoken: true, ..Look::default() };
    let (spoken, _) = run(GAMES, Config { look, ..Config::default() }, script.as_bytes());
    let is_lit = play(GAMES, None, script)[1]["game"]["view"]["lit"][8] == true;
    assert!(spoken.ends_with(if is_lit { "C3 on.\n" } else { "C3 off.\n" }), "{spoken}");
    assert!(spoken.contains("Row 3: ") && !spoken.contains('|'), "{spoken}");
}

#[test]
fn it_gets_a_board_to_point_at() {
    let lights = Lights::from_bits(1);
    let (corner, mut aim) = (Spot { column: 0, row: 0 }, Aim::default());
    lights.aim(&["a1".into()], &mut aim);
    assert_eq!((aim.last(), lights.name(corner)), (Some(corner), Some("A1".into())));
    let spans = lights.draw(None, &Scene::default()).into_iter().flat_map(|line| line.spans);
    let text: String =
        spans.filter(|it| it.place == Place::Cell(corner)).map(|it| it.text).collect();
    assert_eq!(text, " #");
}

#[test]
fn it_gets_a_figure_to_print() {
    let figure = puzzle_figure(&Lights::from_bits(0b101).sheet().unwrap());
    assert_eq!(figure.texts().filter(|text| text.runs[0].text == "on").count(), 2);
}
