//! A line of several moves equals those moves made one by one, in every game.

use parlor::internals::games::GAMES;
use parlor::internals::puzzle::Dice;
use serde_json::Value;

use super::{play, properties};

fn position(reply: &Value) -> [&Value; 3] {
    ["id", "status", "view"].map(|field| &reply["game"][field])
}

/// For each game and a few seeds: the deal, and single moves that are accepted one after another.
fn games() -> impl Iterator<Item = (String, Vec<String>, Dice)> {
    GAMES.iter().flat_map(|game| (1..=6).map(move |seed| (game.spec(), seed))).map(
        |(spec, seed)| {
            let deal = format!("new {} seed={seed}", spec.kind);
            let script = properties::script(GAMES, spec, &(deal.clone(), seed));
            let is_move = |line: &&str| !["_undo", "_redo", "_restart", "_giveup"].contains(line);
            let script: Vec<&str> = script.lines().filter(is_move).collect();
            let replies = play(GAMES, None, &script.join("\n"));
            let accepted =
                script.iter().zip(replies).skip(1).filter(|(_, reply)| reply["ok"] == true);
            (deal, accepted.map(|(line, _)| line.to_string()).collect(), Dice::new(seed, 2))
        },
    )
}

#[test]
fn moves_joined_by_semicolons_are_those_moves() {
    let mut joined = 0;
    for (deal, moves, mut dice) in games() {
        let singly = play(GAMES, None, &[std::slice::from_ref(&deal), &moves].concat().join("\n"));
        let (mut script, mut ends) = (deal, vec![0]);
        while let Some(from) = ends.last().copied().filter(|&from| from < moves.len()) {
            let to = moves.len().min(from + 1 + dice.below(5));
            script += &format!("\n{}", moves[from..to].join(["; ", ";", " ; "][dice.below(3)]));
            joined += usize::from(to > from + 1);
            ends.push(to);
        }
        let replies = play(GAMES, None, &format!("{script}\n_export"));
        for (reply, &end) in replies.iter().zip(&ends) {
            assert_eq!(position(reply), position(&singly[end]), "{script}");
        }
        let exported = replies.last().unwrap();
        let replayed = play(GAMES, None, exported["script"].as_str().unwrap());
        assert_eq!(replayed.last().unwrap()["game"], exported["game"], "{script}");
    }
    assert!(joined > 100, "{joined}");
}

#[test]
fn the_arguments_of_one_verb_are_that_verb_on_each() {
    let mut merged = 0;
    for (deal, moves, _) in games() {
        // A flag on one cell is the only move that means something else among others.
        let verb = |line: &str| line.split_once(' ').map(|(verb, _)| verb.to_owned());
        let is_mergeable = |verb: &String| {
            ["_place", "_note", "_erase", "_swap", "_guess", "_unflag"].contains(&&**verb)
        };
        let runs = moves
            .chunk_by(|a, b| verb(a).is_some_and(|it| is_mergeable(&it)) && verb(a) == verb(b));
        let lines = runs.map(|run| {
            merged += run.len() - 1;
            run[1..]
                .iter()
                .fold(run[0].clone(), |line, next| line + &next[next.find(' ').unwrap()..])
        });
        let script = lines.fold(deal.clone(), |script, line| script + "\n" + &line);
        let singly = play(GAMES, None, &format!("{deal}\n{}", moves.join("\n")));
        assert_eq!(
            position(play(GAMES, None, &script).last().unwrap()),
            position(singly.last().unwrap()),
            "{script}"
        );
    }
    assert!(merged > 50, "{merged}");
}

#[test]
fn a_range_of_minesweeper_is_each_of_its_cells_that_has_something_to_do() {
    for seed in 0..60 {
        let mut dice = Dice::new(seed, 3);
        let deal =
            format!("new mines {} seed={seed} start=E4", ["beginner", "medium"][seed as usize % 2]);
        let (mut ranges, mut singles) = (deal.clone(), deal);
        for verb in ["flag", "unflag", "reveal"] {
            let [left, top] = [0; 2].map(|_| dice.below(6) as u8);
            let [right, bottom] = [left, top].map(|from| from + dice.below(3) as u8);
            let name = |column: u8, row: u8| format!("{}{row}", char::from(b'a' + column));
            ranges += &format!("\n{verb} {}-{}", name(left, top), name(right, bottom));
            let before = play(GAMES, None, &singles).pop().unwrap()["game"]["view"]["rows"].take();
            let rows = before.as_array().unwrap();
            for (row, column) in
                (top..=bottom).flat_map(|row| (left..=right).map(move |it| (row, it)))
            {
                let face = rows[rows.len() - 1 - usize::from(row)].as_str().unwrap().as_bytes()
                    [usize::from(column)];
                if face == if verb == "unflag" { b'F' } else { b'_' } {
                    singles += &format!("\n{verb} {}", name(column, row));
                }
            }
        }
        let end = |script: &str| play(GAMES, None, script).pop().unwrap();
        assert_eq!(position(&end(&ranges)), position(&end(&singles)), "{ranges}");
    }
}

#[test]
fn auto_never_loses_whatever_is_flagged_and_leaves_nothing_to_do() {
    let mut worked = 0;
    for seed in 0..120 {
        let mut dice = Dice::new(seed, 4);
        let preset = ["intermediate", "easy", "medium", "hard"][seed as usize % 4];
        let mut script = format!("new mines {preset} guess=maybe seed={seed} start=E4");
        for _ in 0..12 {
            script +=
                &format!("\nflag {}{}", char::from(b'a' + dice.below(10) as u8), dice.below(10));
        }
        let replies = play(GAMES, None, &(script.clone() + "\nauto\nauto"));
        let [.., before, first, second] = &replies[..] else { unreachable!() };
        let mines_hit = first["game"]["view"]["rows"].to_string().matches('*').count();
        assert!(mines_hit == 0 && second["ok"] == false, "{script}");
        assert_eq!(first["ok"] == true, position(first) != position(before), "{script}");
        worked += usize::from(first["ok"] == true);
    }
    assert!(worked > 90, "{worked}");
}
