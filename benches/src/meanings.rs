//! What the dictionary costs: the time of a look-up, and the size of the package.

use std::path::Path;
use std::process::Command;

use parlor::internals::words::lexicon::ANSWERS;
use parlor::internals::words::meanings;

use crate::harness::{Bench, Table};
use crate::scripts::Folder;

pub fn run(bench: &Bench, table: &mut Table) {
    let answers: Vec<&str> = ANSWERS.words().collect();
    let sample = answers.iter().step_by(answers.len() / bench.sample(1000));
    let known = sample.filter(|word| meanings::define(word).is_ok());
    let folder = Folder::on_disk(bench);
    let times = |time: &dyn Fn(&str) -> f64| known.clone().map(|word| time(word)).collect();
    let cases = [
        ("the tool".to_owned(), times(&|word| folder.time(&["define", word], ""))),
        ("a script".to_owned(), times(&|word| folder.time(&[], &format!("define {word}")))),
    ];
    table.latency("`define` from the start of a process to its end", cases, 10e-3);

    let share = |has: fn(&str) -> bool| {
        100.0 * answers.iter().filter(|word| has(word)).count() as f64 / answers.len() as f64
    };
    let defined = share(|word| meanings::define(word).is_ok());
    let clued = share(|word| meanings::clue(word).is_some());
    table.note("All answers with a meaning; with a clue", format!("{defined:.1}%; {clued:.1}%"));

    let size = package_size(folder.path());
    table.check("The `.crate` file", format!("{size:.1} MB"), "under 8 MB", size < 8.0);
}

/// In megabytes.
fn package_size(scratch: &Path) -> f64 {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    cargo.args(["package", "--quiet", "--no-verify", "--allow-dirty", "--target-dir"]).arg(scratch);
    assert!(cargo.status().expect("cargo starts").success(), "{cargo:?}");
    let files = scratch.join("package").read_dir().expect("a package").flatten();
    let mut crates = files.filter(|file| file.path().extension().is_some_and(|it| it == "crate"));
    crates.next().and_then(|file| file.metadata().ok()).expect("a .crate file").len() as f64 / 1e6
}
