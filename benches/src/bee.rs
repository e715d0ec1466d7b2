//! The word lists against an editor's answers, and the dealing of hives.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use parlor::internals::games::bee::deal;
use parlor::internals::games::bee::english;
use parlor::internals::games::bee::letters::Letters;
use parlor::internals::games::bee::pool::NONE_PLAYED;
use parlor::internals::games::bee::size::{self, Size};
use serde_json::Value;

use crate::harness::{Bench, Table, lowest, time};

const SCOWL: &str = "/usr/share/dict/scowl";

pub fn run(bench: &Bench, table: &mut Table) {
    if let Some(records) = bench.records("words/bee_archive.jsonl") {
        word_lists(&records.iter().map(Edited::read).collect::<Vec<_>>(), table);
    }
    let pools = size::ALL.iter().map(|size| (size.letters, deal::built_in(size).hives()));
    let (letters, hives) = lowest(pools, |pool| pool.1.len() as f64);
    let sets: BTreeSet<u64> = hives.iter().map(|hive| hive.set).collect();
    let measured = format!("{letters} letters: {}, from {} sets", hives.len(), sets.len());
    table.check("Hives of the size that has the fewest", measured, "500", hives.len() >= 500);
    dealing(bench, table);
}

/// A published hive.
struct Edited {
    letters: Letters,
    answers: BTreeSet<String>,
}

impl Edited {
    fn read(record: &Value) -> Self {
        let text = |value: &Value| value.as_str().expect("text").to_ascii_uppercase();
        let centre = text(&record["center"]);
        let outer = text(&record["letters"]).replace(&centre, "");
        let letters = english::letters(&(centre + &outer)).expect("a hive");
        Self {
            letters,
            answers: record["answers"].as_array().expect("answers").iter().map(text).collect(),
        }
    }
}

/// Pooled over the archive, in percent: the share of a list's words that the editor has too,
/// and the share of the editor's that the list has.
fn agreement(archive: &[Edited], list: impl Fn(&Letters) -> Vec<String>) -> [f64; 2] {
    let (mut listed, mut edited, mut both) = (0, 0, 0);
    for hive in archive {
        let words = list(&hive.letters);
        listed += words.len();
        edited += hive.answers.len();
        both += words.iter().filter(|word| hive.answers.contains(*word)).count();
    }
    [listed, edited].map(|all| 100.0 * both as f64 / all as f64)
}

/// SCOWL's American words up to size 50, as they come.
fn plain_scowl() -> Option<BTreeSet<String>> {
    let mut words = BTreeSet::new();
    for category in ["english", "american", "variant_1"] {
        for size in [10, 20, 35, 40, 50] {
            let text = std::fs::read_to_string(format!("{SCOWL}/{category}-words.{size}")).ok()?;
            let plain =
                text.lines().filter(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()));
            words.extend(plain.map(str::to_ascii_uppercase));
        }
    }
    Some(words)
}

fn word_lists(archive: &[Edited], table: &mut Table) {
    let [precision, recall] = agreement(archive, english::answers);
    let [_, coverage] = agreement(archive, english::accepted);
    let peer = plain_scowl().map(|words| {
        agreement(archive, |letters| {
            words.iter().filter(|word| letters.allow(word)).cloned().collect()
        })
    });
    for (what, ours, peer, target) in [
        ("Our answers that the editor also accepted", precision, peer.map(|peer| peer[0]), 97.0),
        ("The editor's answers that are our answers", recall, peer.map(|peer| peer[1]), 83.0),
        ("The editor's answers that we accept in either tier", coverage, None, 98.5),
    ] {
        let peer = peer.map(|peer| format!("; SCOWL to size 50: {peer:.1}%")).unwrap_or_default();
        let what = format!("{what}, over {} hives", archive.len());
        table.check(&what, format!("{ours:.1}%{peer}"), &format!("{target}%"), ours >= target);
    }
}

/// Nothing is kept between deals, so each is timed whole, as `new bee` makes it.
fn dealing(bench: &Bench, table: &mut Table) {
    let seeds = |full| 0..bench.sample(full) as u64;
    let sizes = size::ALL.iter().map(|size| {
        // A pool of its own each time, as for the first deal of a run.
        let letters = |seed| deal::built_in(size).deal(seed, NONE_PLAYED).expect("a hive");
        let deal = |seed| english::answers(&letters(seed));
        (size.preset().to_owned(), seeds(500).map(|seed| time(|| deal(seed))).collect())
    });
    table.latency("Dealing the slowest size", sizes, 0.020);
    let daily = |day| time(|| deal::letters(Size::of(7), 20_270_201 + day % 28, NONE_PLAYED));
    table.latency("Dealing a daily", [("7-letter".into(), seeds(100).map(daily).collect())], 0.050);
    let script = |seed: u64| format!("new bee {} seed={seed}\n", 4 + seed % 5);
    let times = seeds(500).map(|seed| time(|| play(&bench.binary, &script(seed)))).collect();
    table.latency(
        "Starting parlor, dealing a hive and leaving",
        [("all sizes".into(), times)],
        0.020,
    );
}

fn play(binary: &Path, script: &str) {
    let mut command = Command::new(binary);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().expect("parlor");
    child.stdin.take().expect("a pipe").write_all(script.as_bytes()).expect("a pipe");
    assert!(child.wait().expect("parlor").success());
}
