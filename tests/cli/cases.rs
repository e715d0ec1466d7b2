//! Plays the scripts in `tests/cases`, whose comments say what each reply must hold.
//!
//! ```text
//! #? game.view.rows = ["_1"]       the field of the reply above equals this JSON
//! #? error ~ bad_file|not_found    it is a string that this pattern matches whole
//! #? game.view.letters changed     it differs from the reply before (or: unchanged)
//! #! restart                       a new process goes on, with the same database
//! #! args --player ann             more arguments for the next process
//! #! env PARLOR_PASSWORD=secret    variables for it
//! ```
//!
//! A command must be accepted unless `error` is expected, and a refused one changes nothing.

use std::fs;
use std::path::Path;

use regex_lite::Regex;
use serde_json::Value;

use crate::sandbox::{Sandbox, finish};

fn lookup(reply: &Value, path: &str) -> Value {
    path.split('.').fold(reply.clone(), |value, key| match (&value, key.parse::<usize>()) {
        (Value::Array(items), _) if key == "length" => items.len().into(),
        (Value::Array(_), Ok(index)) => value[index].clone(),
        _ => value[key].clone(),
    })
}

fn holds(expectation: &str, reply: &Value, before: &Value) -> bool {
    let (path, test) = expectation.split_once(' ').unwrap();
    let found = lookup(reply, path);
    match test.split_once(' ').unwrap_or((test, "")) {
        ("=", json) => found == serde_json::from_str::<Value>(json).unwrap(),
        ("~", pattern) => {
            let pattern = Regex::new(&format!("^(?:{pattern})$")).unwrap();
            found.as_str().is_some_and(|text| pattern.is_match(text))
        }
        ("changed", _) => found != lookup(before, path),
        ("unchanged", _) => found == lookup(before, path),
        _ => panic!("no such test: {expectation}"),
    }
}

fn check_process(sandbox: &Sandbox, name: &str, script: &str) {
    let directive = |word: &'static str| {
        script
            .lines()
            .filter_map(move |line| line.strip_prefix(word))
            .flat_map(str::split_whitespace)
    };
    let mut command = sandbox.command(&["--json"]);
    command
        .args(directive("#! args"))
        .envs(directive("#! env").filter_map(|pair| pair.split_once('=')));
    let run = finish(&mut command, script);
    let replies = run.replies();
    let mut commands: Vec<(&str, Vec<&str>)> = Vec::new();
    for line in script.lines().filter(|line| !line.is_empty()) {
        match line.strip_prefix("#? ") {
            Some(expectation) => commands.last_mut().unwrap().1.push(expectation),
            None if line.starts_with('#') => {}
            None => commands.push((line, Vec::new())),
        }
    }
    assert_eq!(replies.len(), commands.len(), "{name}: {}", run.err);
    let mut before = &Value::Null;
    for ((line, expectations), reply) in commands.iter().zip(&replies) {
        let implied = if expectations.iter().any(|expectation| expectation.starts_with("error ")) {
            ["ok = false", "game unchanged"].as_slice()
        } else {
            &["ok = true"]
        };
        for expectation in expectations.iter().chain(implied) {
            assert!(
                holds(expectation, reply, before),
                "{name}: after `{line}`, {expectation}: {reply}"
            );
        }
        before = reply;
    }
    assert_eq!(run.code, Some(replies.iter().any(|reply| reply["ok"] == false).into()), "{name}");
}

#[test]
fn every_case_gets_its_expected_replies() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let files = |folder: &Path| {
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.is_file())
    };
    assert!(files(&folder).count() > 0);
    for case in files(&folder) {
        let sandbox = Sandbox::new();
        fs::create_dir(sandbox.path("files")).unwrap();
        for file in files(&folder.join("files")) {
            fs::copy(&file, sandbox.path("files").join(file.file_name().unwrap())).unwrap();
        }
        for script in fs::read_to_string(&case).unwrap().split("#! restart\n") {
            check_process(&sandbox, &case.display().to_string(), script);
        }
    }
}
