//! The rules of `docs/architecture.md` that the compiler does not know.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::modules::Modules;

/// Each may import only those after it.
const LAYERS: [&str; 10] =
    ["cli", "shell", "store", "render", "games", "teach", "words", "grid", "puzzle", "input"];

/// The folder of each game in the registry.
fn games() -> Vec<&'static str> {
    let entries = include_str!("../../src/games/mod.rs").split("Kind::<").skip(1);
    let games: Vec<_> = entries.map(|entry| entry.split("::").next().unwrap()).collect();
    assert!(games.len() >= 4, "{games:?}");
    games
}

/// Every source file below `src/FOLDER`.
fn sources(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder);
    let read = |path: PathBuf| match fs::read_to_string(&path) {
        Ok(text) => vec![(path, text)],
        Err(_) => sources(path),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

fn assert_absent(folder: &str, needles: impl IntoIterator<Item = String>) {
    let sources = sources(folder);
    for needle in needles {
        for (path, text) in &sources {
            assert!(!text.contains(&needle), "{path:?} has {needle}");
        }
    }
}

static MODULES: LazyLock<Modules> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let below_root = |path: PathBuf| path.strip_prefix(&root).unwrap().display().to_string();
    Modules::read(sources("").into_iter().map(|(path, text)| (below_root(path), text)))
});

#[test]
fn imports_point_one_way() {
    let games = games();
    let layer = |module: &str| LAYERS.iter().position(|it| module.split('/').next() == Some(it));
    let game = |module: &str| {
        let folder = module.strip_prefix("games/")?.split('/').next();
        games.iter().position(|game| Some(*game) == folder)
    };
    let imports = MODULES.imports();
    assert!(imports.iter().any(|(from, to)| from.starts_with("cli") && game(to).is_some()));
    for (from, to) in imports {
        let (Some(above), Some(below)) = (layer(&from), layer(&to)) else { continue };
        assert!(above <= below, "{from} imports {to}, which is above it");
        if let (Some(one), Some(other)) = (game(&from), game(&to)) {
            assert_eq!(one, other, "{from} imports {to}, of another game");
        }
        let is_general = ["shell", "store", "render"].contains(&LAYERS[above]);
        assert!(!(is_general && LAYERS[below] == "games"), "{from} imports {to}");
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = Vec::from_iter(MODULES.circles());
    assert!(circles.is_empty(), "\n{}", circles.join("\n"));
}

#[test]
fn the_shell_the_store_and_the_renderer_name_no_game() {
    let games = games();
    for layer in ["shell", "store", "render"] {
        for (path, text) in sources(layer) {
            let text = text.to_lowercase();
            let mut words = text.split(|character: char| !character.is_alphabetic());
            assert!(!words.any(|word| games.contains(&word)), "{path:?}");
        }
    }
}

#[test]
fn rules_touch_no_file_terminal_or_clock() {
    for layer in ["games", "teach", "words", "grid", "puzzle", "input"] {
        assert_absent(
            layer,
            ["std::fs", "std::env", "std::time", "println!", "io::std", "crate::disk"]
                .map(String::from),
        );
    }
}

#[test]
fn the_reasoning_imports_neither_the_game_nor_its_layout() {
    let coach = sources("games/mines/coach");
    for name in ["drills", "explain", "hint", "judge", "nudge", "odds", "paper", "player_view"] {
        let (_, text) = coach.iter().find(|(path, _)| path.file_stem().unwrap() == name).unwrap();
        assert!(!["::rules", "::layout", "Mines"].iter().any(|it| text.contains(it)), "{name}");
    }
}

/// The library is not built for testing, so a test in it would never run. `tests/unit` is its place.
#[test]
fn src_holds_no_test() {
    assert_absent("", ["#[test]", "cfg(test)"].map(String::from));
}

/// A Windows console prints escape codes as text unless they pass through `shell::output`.
#[test]
fn the_shell_writes_to_no_bare_stream() {
    for (path, text) in ["shell", "cli"].into_iter().flat_map(sources) {
        let is_bare = |line: &&str| {
            ["io::stdout()", "io::stderr()"].iter().any(|stream| line.contains(stream))
                && !["is_terminal", "AutoStream"].iter().any(|use_| line.contains(use_))
        };
        // The tools print no colour, and crossterm sets the modes of a Windows console by its calls.
        let is_exempt = path.ends_with("batch.rs") || path.ends_with("modes.rs");
        assert_eq!(text.lines().find(is_bare).filter(|_| !is_exempt), None, "{path:?}");
    }
}
