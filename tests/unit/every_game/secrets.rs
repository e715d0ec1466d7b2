//! A refused line costs nothing, so two puzzles that look alike must answer it alike.

use parlor::internals::games::GAMES;
use parlor::internals::puzzle::Dice;
use serde_json::Value;

use super::play;

/// Plays the same lines in two games for as long as they look alike, and counts the refusals.
fn refusals_alike(deals: [String; 2], lines: &[String]) -> usize {
    let [ours, theirs] =
        deals.clone().map(|deal| play(GAMES, None, &format!("{deal}\n{}", lines.join("\n"))));
    assert!(ours[0]["ok"] == true && theirs[0]["ok"] == true, "{deals:?}");
    let look = |reply: &Value| [reply["game"]["view"].clone(), reply["game"]["status"].clone()];
    let mut refused = 0;
    for (before, line) in lines.iter().enumerate() {
        if look(&ours[before]) != look(&theirs[before]) {
            break;
        }
        let [one, other] = [&ours[before + 1], &theirs[before + 1]];
        // That a chord is refused for its flags is a rule of the game.
        if !line.starts_with("chord") && (one["ok"] == false || other["ok"] == false) {
            assert_eq!(
                (&one["ok"], &one["message"]),
                (&other["ok"], &other["message"]),
                "{deals:?} {lines:?} {line}"
            );
            refused += 1;
        }
    }
    refused
}

fn lines(dice: &mut Dice, part: impl Fn(&mut Dice) -> String) -> Vec<String> {
    let line = |dice: &mut Dice| {
        let parts = (0..1 + dice.below(4))
            .map(|_| if dice.below(12) == 0 { "zz".into() } else { part(dice) });
        parts.collect::<Vec<_>>().join("; ")
    };
    (0..12).map(|_| line(dice)).collect()
}

#[test]
fn in_minesweeper() {
    let mut refused = 0;
    for seed in 0..600 {
        let mut dice = Dice::new(seed, 5);
        // The top row is the same in both, so that they can look alike with a number and a shield.
        let mut cells: Vec<char> = "**......".chars().collect();
        let deals = [0; 2].map(|_| {
            dice.shuffle(&mut cells);
            let [upper, lower] = [&cells[..4], &cells[4..]].map(String::from_iter);
            format!("new mines layout=S.../{upper}/{lower}")
        });
        let cell =
            |dice: &mut Dice| format!("{}{}", ['a', 'b', 'c', 'd'][dice.below(4)], dice.below(3));
        let mut lines = lines(&mut dice, |dice| {
            let verb = ["reveal", "flag", "flag", "unflag", "chord"][dice.below(5)];
            match dice.below(4) {
                0 => format!("{verb} {} {}", cell(dice), cell(dice)),
                1 => format!("{verb} {}-{}", cell(dice), cell(dice)),
                _ => format!("{verb} {}", cell(dice)),
            }
        });
        lines.insert(0, "reveal a2".into());
        refused += refusals_alike(deals, &lines);
    }
    assert!(refused > 500, "{refused}");
}

#[test]
fn in_griddle() {
    const PUZZLE: &str = "MEVAERRSEPUTUSAALAESL";
    const SOLUTION: &str = "MAUVEESATRUSSARELAPEL";
    let mut refused = 0;
    for seed in 0..600 {
        let mut dice = Dice::new(seed, 6);
        let mut other: Vec<char> = SOLUTION.chars().collect();
        other.swap(dice.below(21), dice.below(21));
        let deals = [SOLUTION.into(), String::from_iter(other)]
            .map(|it| format!("new griddle puzzle={PUZZLE} solution={it}"));
        let cell = |dice: &mut Dice| char::from(b'a' + dice.below(25) as u8);
        let lines = lines(&mut dice, |dice| {
            let [a, b, c] = [0; 3].map(|_| cell(dice));
            if dice.below(2) == 0 { format!("{a} {b}") } else { format!("{a} {b} {a} {c}") }
        });
        refused += refusals_alike(deals, &lines);
    }
    assert!(refused > 300, "{refused}");
}

/// A Sudoku's givens decide its solution, so here it is the digit that is right or wrong.
#[test]
fn in_sudoku() {
    for mistakes in ["wrong", "clashes", "off"] {
        for seed in 1..4 {
            let deal = format!("new sudoku seed={seed} mistakes={mistakes}");
            let givens = play(GAMES, None, &deal).remove(0)["game"]["view"]["givens"].take();
            let name = |at: usize| format!("r{}c{}", at / 9 + 1, at % 9 + 1);
            let blank = name(givens.as_str().unwrap().find('.').unwrap());
            let given = name(givens.as_str().unwrap().find(|it| it != '.').unwrap());
            for rest in [
                format!("fill {blank}; zz"),
                format!("fill {blank}; erase {given}"),
                format!("erase {given}"),
            ] {
                let is_refused = |digit| {
                    play(GAMES, None, &format!("{deal}\n{blank} {digit}; {rest}"))[1]["ok"] == false
                };
                let refused = (1..=9).filter(|&digit| is_refused(digit)).count();
                assert!(refused == 0 || refused == 9, "{deal}: {blank} N; {rest}");
            }
        }
    }
}
