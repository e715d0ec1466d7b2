//! What holds for the course of every game that has one.

use parlor::internals::games::GAMES;
use parlor::internals::puzzle::{Game, Registry};
use parlor::internals::shell::dispatch::parser;
use parlor::internals::shell::parser::completion::complete;
use parlor::internals::shell::{Config, Session};

use super::play;

fn teachers() -> impl Iterator<Item = &'static dyn Game> {
    GAMES.iter().filter(|game| !game.spec().course.is_empty())
}

#[test]
fn every_name_means_one_technique_and_has_a_lesson() {
    for spec in teachers().map(|game| game.spec()) {
        for technique in (spec.course.techniques)() {
            for name in [technique.name].iter().chain(technique.aliases) {
                assert_eq!(spec.course.find(name).map(|it| it.name), Some(technique.name));
                assert!(GAMES.find(name).is_none() && *name != "next", "{name}");
            }
            let lesson = (spec.topics.page)(&technique.name.to_lowercase(), &Default::default());
            assert!(lesson.is_some(), "{}", technique.name);
        }
    }
}

#[test]
fn every_technique_opens_a_drill_that_its_id_opens_again() {
    for spec in teachers().map(|game| game.spec()) {
        for name in (spec.course.techniques)().iter().map(|technique| technique.name) {
            let game =
                play(GAMES, None, &format!("practice {} {name} seed=1", spec.kind))[0]["game"]
                    .take();
            assert_eq!(
                (game["view"]["drill"].as_str(), game["status"].as_str()),
                (Some(name), Some("playing"))
            );
            let again = play(GAMES, None, &format!("new {}", game["id"].as_str().unwrap()));
            assert_eq!(again[0]["game"], game);
        }
    }
}

#[test]
fn a_name_in_two_games_needs_its_game_unless_that_is_open() {
    let twins = Registry(vec![GAMES.find("mines").unwrap(); 2].leak());
    let replies = play(twins, None, "practice 1-1\npractice mines 1-1 seed=1\npractice 1-1 seed=1");
    assert!(replies[0]["message"].as_str().unwrap().contains("`practice mines 1-1` or"));
    assert_eq!((&replies[1]["ok"], &replies[2]["ok"]), (&true.into(), &true.into()));
}

#[test]
fn names_are_completed_a_word_at_a_time() {
    let session = Session::new(GAMES, Config::default());
    let completed = |text: &str| -> Vec<String> {
        complete(parser(&session), text).1.into_iter().map(|pair| pair.replacement).collect()
    };
    assert_eq!(completed("practice min"), ["mine ", "mines "]);
    assert_eq!(completed("practice mine "), ["count "]);
    assert_eq!(completed("practice mines 1-2-"), ["1-2-1 ", "1-2-2-1 "]);
    assert_eq!(completed("practice mines ne"), ["next "]);
    assert_eq!(completed("practice mine count "), ["seed="]);
    assert_eq!(completed("new mines drill=mi"), ["drill=mine-count "]);
}
