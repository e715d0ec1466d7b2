//! A quick, seeded version of the fuzzer: good inputs with a few bytes changed.

use parlor::internals::exercise;
use parlor::internals::games::GAMES;
use parlor::internals::puzzle::{Dice, id};

use super::{play, properties};

/// How the mutants of some samples fared. Those that equal their sample are left out.
#[derive(Debug, Default)]
struct Mutants {
    accepted: usize,
    refused: usize,
}

impl Mutants {
    fn try_on(&mut self, sample: &[u8], rounds: u64, is_accepted: impl Fn(&[u8]) -> bool) {
        let first = (self.accepted + self.refused) as u64;
        let mutants = (first..first + rounds).map(|round| mutant(sample, round));
        for mutant in mutants.filter(|mutant| mutant != sample) {
            if is_accepted(&mutant) {
                self.accepted += 1;
            } else {
                self.refused += 1;
            }
        }
    }

    /// If every mutant is refused at the door, nothing behind the door has been tested.
    fn assert_some_got_in(&self, what: &str) {
        assert!(self.accepted > 0, "{what}: {self:?}");
    }
}

fn mutate(what: &str, sample: &[u8], rounds: u64, is_accepted: impl Fn(&[u8]) -> bool) {
    let mut mutants = Mutants::default();
    mutants.try_on(sample, rounds, is_accepted);
    mutants.assert_some_got_in(what);
}

fn mutant(sample: &[u8], round: u64) -> Vec<u8> {
    const ODD: [&str; 12] =
        ["\"", ";", ",", "=", "\n", "\r", "é", "🚀", "\u{1b}", "\0", "-1", "99999999999999999999"];
    let (mut dice, mut bytes) = (Dice::new(round, sample.len() as u64), sample.to_vec());
    // An id is a string of bits, and seldom survives a byte more or less.
    if round % 2 == 1 {
        bytes[dice.below(sample.len())] ^= 1 << dice.below(8);
        return bytes;
    }
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len() + 1);
        let end = bytes.len().min(at + dice.below(3));
        let new = match dice.below(4) {
            0 => Vec::new(),
            1 => vec![dice.bits() as u8],
            2 => vec![sample[dice.below(sample.len())]],
            _ => dice.pick(&ODD).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(at..end, new);
    }
    bytes
}

/// The number and kind of each game, and the first moves of a random play of it.
fn samples() -> impl Iterator<Item = (u8, &'static str, String)> {
    (0..).zip(GAMES.iter()).map(|(number, game)| {
        let spec = game.spec();
        let script = properties::script(GAMES, spec, &(format!("new {} seed=1", spec.kind), 1));
        let moves = script.lines().filter(|line| !["_undo", "_restart", "_giveup"].contains(line));
        (number, spec.kind, accepted_lines(Vec::from_iter(moves), 12))
    })
}

/// A script of the first lines that are not refused.
fn accepted_lines(lines: Vec<&str>, most: usize) -> String {
    let replies = play(GAMES, None, &lines.join("\n"));
    let accepted = lines.into_iter().zip(replies).filter(|(_, reply)| reply["ok"] == true);
    Vec::from_iter(accepted.map(|(line, _)| line).take(most)).join("\n")
}

#[test]
fn no_command_line_breaks_the_shell() {
    for (_, kind, script) in samples() {
        let script = script
            + "\n_undo\n_redo\n_hint\n_show b 2\n_read row 2\n_giveup\n_review\n_share\n_replay\n_help new";
        let script = accepted_lines(script.lines().collect(), usize::MAX);
        let mut mutants = Mutants::default();
        for style in [0, 1, 2, 4, 0x18, 0xa8] {
            mutants.try_on(script.as_bytes(), 15, |bytes| {
                exercise::commands(&[&[style], bytes].concat())
            });
        }
        mutants.assert_some_got_in(kind);
    }
}

#[test]
fn no_crafted_id_or_damaged_save_breaks_a_game() {
    for (number, kind, script) in samples() {
        let end = play(GAMES, None, &(script + "\n_log")).pop().unwrap();
        let packed = id::unseal(kind, end["game"]["id"].as_str().unwrap()).unwrap();
        mutate(kind, &packed, 200, |bytes| exercise::puzzle_id(&[&[number], bytes].concat()));
        let moves = end["log"].as_array().unwrap().iter().map(|command| command.as_str().unwrap());
        let save = moves.fold("seed=1".to_owned(), |save, command| save + "\n" + command);
        mutate(kind, save.as_bytes(), 40, |bytes| exercise::save(&[&[number], bytes].concat()));
    }
}

#[test]
fn no_file_breaks_a_game() {
    let sudoku =
        "050703060007000800000816000000030000005000100730040086906000204840572093000409000";
    let rows: Vec<&[u8]> = sudoku.as_bytes().chunks(9).collect();
    let starter = "[M],_E_,(V),(A),[E]\n_R_,___,(R),___,(S)\n(E),_P_,[U],(T),_U_\n_S_,___,_A_,___,(A)\n[L],[A],(E),_S_,[L]";
    let solution = "[M],[A],[U],[V],[E]\n[E],___,[S],___,[A]\n[T],[R],[U],[S],[S]\n[A],___,[R],___,[E]\n[L],[A],[P],[E],[L]";
    let samples = [
        ("mines", "file=a", b"*..S\n....\nB.R*\n".to_vec()),
        ("mines", "file=a.mbf", vec![4, 3, 0, 2, 0, 0, 3, 2]),
        ("sudoku", "file=a", sudoku.into()),
        ("sudoku", "file=a", rows.join(&b'\n')),
        ("bee", "letters=EACLNOW words=a", b"allowance\nlane\nocean\n".to_vec()),
        (
            "griddle",
            "starter=a solution=b",
            [starter.as_bytes(), solution.as_bytes()].join(&[0xff; 2][..]),
        ),
    ];
    for (kind, options, sample) in samples {
        mutate(kind, &sample, 150, |bytes| exercise::files(kind, options, bytes));
    }
}

#[test]
fn no_crafted_id_of_a_drill_breaks_a_game() {
    for (number, spec) in (0..).zip(GAMES.iter().map(|game| game.spec())) {
        let mut mutants = Mutants::default();
        for technique in (spec.course.techniques)().iter().step_by(8) {
            let opening = format!("practice {} {} seed=1", spec.kind, technique.name);
            let id = play(GAMES, None, &opening)[0]["game"]["id"].take();
            let packed = id::unseal(spec.kind, id.as_str().unwrap()).unwrap();
            mutants.try_on(&packed, 60, |bytes| exercise::puzzle_id(&[&[number], bytes].concat()));
        }
        if !(spec.course.techniques)().is_empty() {
            mutants.assert_some_got_in(spec.kind);
        }
    }
}

/// The fuzzer's seeds for a parser.
fn seeds(parser: &str) -> Vec<Vec<u8>> {
    let folder = format!("{}/fuzz/seeds/{parser}", env!("CARGO_MANIFEST_DIR"));
    let files = std::fs::read_dir(folder).unwrap();
    files.map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect()
}

#[test]
fn no_other_programs_file_breaks_a_game() {
    for (parser, kind, options) in [
        ("sudoku", "sudoku", "file=a"),
        ("mines", "mines", "file=a"),
        ("hunspell", "bee", "letters=EACLNUDS words=a.dic"),
    ] {
        let mut mutants = Mutants::default();
        for seed in seeds(parser) {
            assert!(exercise::files(kind, options, &seed), "{}", String::from_utf8_lossy(&seed));
            mutants.try_on(&seed, 25, |bytes| exercise::files(kind, options, bytes));
        }
        mutants.assert_some_got_in(parser);
    }
    let [mut options, mut pastes, mut colors] = <[Mutants; 3]>::default();
    for seed in seeds("sudoku") {
        options.try_on(&seed, 10, |bytes| exercise::option("sudoku", "puzzle", bytes));
        pastes.try_on(&seed, 10, |bytes| exercise::commands(&[b"0", bytes].concat()));
    }
    for seed in seeds("colors") {
        colors.try_on(&seed, 100, exercise::colors);
    }
    options.assert_some_got_in("puzzle=");
    pastes.assert_some_got_in("a paste");
    colors.assert_some_got_in("colours");
}

#[test]
fn no_crafted_id_of_a_variant_breaks_a_game() {
    for (number, spec) in (0..).zip(GAMES.iter().map(|game| game.spec())) {
        for form in spec.forms {
            let opening = format!("new {} {} seed=1", spec.kind, form.choice.name);
            let id = play(GAMES, None, &opening)[0]["game"]["id"].take();
            let packed = id::unseal(spec.kind, id.as_str().unwrap()).unwrap();
            mutate(&opening, &packed, 200, |bytes| {
                exercise::puzzle_id(&[&[number], bytes].concat())
            });
        }
    }
}
