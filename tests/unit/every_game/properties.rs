//! Random play of every game: what must hold whatever is typed.

use parlor::internals::games::GAMES;
use parlor::internals::puzzle::{Dice, Effect, Game, Kind, Registry, Spec};
use serde_json::Value;

use super::lights::Lights;
use super::play;

const LINES: usize = 120;

/// Every game, with every preset and two seeds, and a script that plays it at random.
fn scripts() -> impl Iterator<Item = (Registry, String)> {
    const LIGHTS: Registry = Registry(&[Kind::<Lights>::GAME]);
    let games =
        [GAMES, LIGHTS].into_iter().flat_map(|games| games.iter().map(move |game| (games, game)));
    games.flat_map(|(games, game)| {
        deals(game).map(move |deal| (games, script(games, game.spec(), &deal)))
    })
}

fn deals(game: &dyn Game) -> impl Iterator<Item = (String, u64)> + use<> {
    let spec = game.spec();
    let presets = spec.presets.iter().map(|preset| preset.name).chain([""]);
    // Forms such as a variant are words that follow the game's name too.
    let forms = spec.forms.iter().map(|form| form.choice.name);
    (1..)
        .zip(presets.chain(forms))
        .map(|(seed, preset)| (format!("new {} {preset} seed={seed}", spec.kind), seed))
}

pub(super) fn script(games: Registry, spec: &Spec, (deal, seed): &(String, u64)) -> String {
    let solution =
        play(games, None, &format!("{deal}\n_giveup")).remove(1)["game"]["solution"].take();
    let words: Vec<&str> =
        solution.as_array().into_iter().flatten().filter_map(Value::as_str).collect();
    let game = games.find(spec.kind).unwrap();
    let mut moves = game.verbs();
    moves.retain(|verb| {
        let words: Vec<String> = verb.name.split(' ').map(Into::into).collect();
        game.named(&words).unwrap().effect == Effect::Move
    });
    let mut dice = Dice::new(*seed, 1);
    let mut script = deal.clone();
    for _ in 0..LINES {
        let line = match dice.below(40) {
            0..=3 => "undo".to_owned(),
            4..=5 => "redo".to_owned(),
            6..=7 => "restart".to_owned(),
            8 => "giveup\n_undo".to_owned(),
            _ => {
                let verb = dice.pick(&moves).unwrap();
                let args = verb.example.split(' ').skip(verb.name.split(' ').count());
                args.fold(verb.name.to_owned(), |line, arg| {
                    line + " " + &vary(arg, &words, &mut dice)
                })
            }
        };
        script += &format!("\n_{line}");
    }
    script
}

/// An argument of the same form as one in a verb's example.
fn vary(example: &str, words: &[&str], dice: &mut Dice) -> String {
    if example.len() > 3 {
        return dice.pick(words).unwrap_or(&example).to_string();
    }
    let mut other = |character: char| match character {
        '0'..='9' => char::from(b'0' + dice.below(10) as u8),
        _ if dice.below(3) == 0 => char::from(b'a' + dice.below(26) as u8),
        _ => char::from(b'a' + dice.below(8) as u8),
    };
    example.chars().map(&mut other).collect()
}

/// All of `game` that moves decide. Whether undo was used is not in an export.
fn position(reply: &Value) -> Value {
    let mut game = reply["game"].clone();
    game["assisted"].take();
    game
}

#[test]
fn a_refused_line_changes_nothing() {
    for (games, script) in scripts() {
        let replies = play(games, None, &script);
        let refused: Vec<_> = replies.windows(2).filter(|pair| pair[1]["ok"] == false).collect();
        assert!((5..LINES - 10).contains(&refused.len()), "{} refused in {script}", refused.len());
        for pair in &refused {
            assert_eq!(pair[0]["game"], pair[1]["game"], "{script}");
        }
        let is_accepted = |(_, reply): &(&str, &Value)| reply["ok"] == true;
        let accepted: Vec<_> =
            script.lines().zip(&replies).filter(is_accepted).map(|pair| pair.0).collect();
        let without = play(games, None, &accepted.join("\n"));
        assert_eq!(without.last().unwrap()["game"], replies.last().unwrap()["game"], "{script}");
    }
}

#[test]
fn undo_then_redo_is_the_identity() {
    for (games, script) in scripts() {
        let end = play(games, None, &script).pop().unwrap();
        let moves = end["game"]["moves"].as_u64().unwrap() as usize;
        let there_and_back = "\n_undo".repeat(moves) + &"\n_redo".repeat(moves);
        let replies = play(games, None, &(script.clone() + &there_and_back));
        let walk: Vec<Value> =
            replies[replies.len() - 2 * moves - 1..].iter().map(position).collect();
        assert_eq!(walk[moves]["moves"], 0);
        assert!(walk.iter().eq(walk.iter().rev()), "{script}");
    }
}

#[test]
fn a_resumed_game_and_a_replayed_export_equal_the_live_one() {
    for (games, script) in scripts() {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("parlor.db");
        let script = script + "\n_restart\n_undo\n_undo\n_export";
        let live = play(games, Some(&database), &script).pop().unwrap();
        let resumed = play(games, Some(&database), "resume 1\n_redo");
        assert_eq!(resumed[0]["game"], live["game"], "{script}");
        let redone = play(games, None, &(script.clone() + "\n_redo")).pop().unwrap();
        assert_eq!(resumed[1]["game"], redone["game"], "{script}");
        let replayed = play(games, None, live["script"].as_str().unwrap());
        assert!(replayed.iter().all(|reply| reply["ok"] == true), "{script}");
        assert_eq!(position(replayed.last().unwrap()), position(&live), "{script}");
    }
}
