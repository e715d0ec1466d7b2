//! Which source file imports which, read from the text of `src`.

use std::collections::{BTreeMap, BTreeSet};

use regex_lite::Regex;

/// A module's path below `crate`, or a path as the code writes it.
type Path = Vec<String>;

/// A name that a `use` brings in.
struct Use {
    name: String,
    path: Path,
    is_public: bool,
}

#[derive(Default)]
struct File {
    uses: Vec<Use>,
    /// The paths and lone names in the rest of the code.
    mentions: BTreeSet<Path>,
}

impl File {
    fn read(text: &str, tokens: &Regex) -> Self {
        let tokens = tokens.find_iter(text).map(|token| token.as_str());
        let mut tokens = tokens.filter(|token| !token.starts_with("//")).peekable();
        let (mut file, mut last) = (Self::default(), "");
        while let Some(token) = tokens.next() {
            if token == "use" && tokens.peek() != Some(&"<") {
                let tree = tokens.by_ref().take_while(|token| *token != ";");
                file.add_uses(tree, last.starts_with("pub"));
            } else if last != "." {
                file.mentions.insert(segments(token));
            }
            last = token;
        }
        file
    }

    /// Reads a tree such as `crate::{shell, store::{self, Store as Shelf}}`.
    fn add_uses<'a>(&mut self, mut tree: impl Iterator<Item = &'a str>, is_public: bool) {
        let mut prefixes = vec![Path::new()];
        while let Some(token) = tree.next() {
            let mut path = [prefixes.last().unwrap().clone(), segments(token)].concat();
            match token {
                "," => {}
                "}" => drop(prefixes.pop()),
                "as" => self.uses.last_mut().unwrap().name = tree.next().unwrap().into(),
                _ if token.ends_with('{') => prefixes.push(path),
                _ => {
                    path.pop_if(|last| last == "self");
                    self.uses.push(Use { name: path.last().unwrap().clone(), path, is_public });
                }
            }
        }
    }
}

fn segments(token: &str) -> Path {
    token.split("::").filter(|segment| *segment != "{").map(Into::into).collect()
}

pub struct Modules(BTreeMap<Path, File>);

impl Modules {
    /// `sources` are the path below `src` and the text of each file.
    pub fn read(sources: impl IntoIterator<Item = (String, String)>) -> Self {
        let skipped = r##"//.*|r#"(?s:.*?)"#|"(?s:\\.|[^"\\])*"|'(?:\\.|[^'\\])'"##;
        let tokens = Regex::new(&format!(r"{skipped}|pub\(\w+\)|\w+(?:::(?:\w+|[*{{]))*|\S"));
        let tokens = tokens.unwrap();
        let files = sources.into_iter().map(|(path, text)| {
            let folders = path.trim_end_matches(".rs").split(['/', '\\']);
            let module = folders.filter(|name| !["mod", "lib"].contains(name)).map(Into::into);
            (module.collect(), File::read(&text, &tokens))
        });
        Self(files.collect())
    }

    /// The module in which a path ends, through any re-exports, and whether it ends at an item.
    fn resolve(&self, from: &Path, path: &[String]) -> Option<(Path, bool)> {
        let mut module = from.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [&module[..], &path[index..=index]].concat();
            match name.as_str() {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ => {
                    let mut uses = self.0.get(&module)?.uses.iter();
                    return match uses.find(|it| it.name == *name && it.path[0] != *name) {
                        Some(it) => self.resolve(&module, &[&it.path, &path[index + 1..]].concat()),
                        None => (index > 0).then_some((module, true)),
                    };
                }
            }
        }
        Some((module, false))
    }

    /// Each module with each one that it names, as `games/bee/rules`.
    pub fn imports(&self) -> BTreeSet<(String, String)> {
        let mut imports = BTreeSet::new();
        for (module, file) in &self.0 {
            let paths = file.mentions.iter().filter(|path| path.len() > 1);
            for path in paths.chain(file.uses.iter().map(|it| &it.path)) {
                let other = self.resolve(module, path);
                imports.extend(other.map(|(other, _)| (module.join("/"), other.join("/"))));
            }
        }
        imports
    }

    /// The modules whose items this one needs. To declare a child or pass an item on is no need.
    fn needs(&self, module: &Path) -> BTreeSet<Path> {
        let file = &self.0[module];
        let private = file.uses.iter().filter(|it| !it.is_public).map(|it| &it.path);
        let targets = file.mentions.iter().chain(private).filter_map(|it| self.resolve(module, it));
        targets.filter(|(other, is_item)| *is_item && other != module).map(|it| it.0).collect()
    }

    /// The shortest circle through each file that is in one, as `a -> b -> a`.
    pub fn circles(&self) -> BTreeSet<String> {
        let needs: BTreeMap<_, _> = self.0.keys().map(|it| (it, self.needs(it))).collect();
        let shortest = |start: &Path| {
            let (mut ways, mut seen, mut done) = (vec![vec![start.clone()]], BTreeSet::new(), 0);
            while let Some(way) = ways.get(done).cloned() {
                done += 1;
                for next in &needs[way.last()?] {
                    if next == start {
                        return Some(way);
                    } else if seen.insert(next) {
                        ways.push([way.clone(), vec![next.clone()]].concat());
                    }
                }
            }
            None
        };
        let written = self.0.keys().filter_map(shortest).map(|circle| {
            let mut names: Vec<String> = circle.iter().map(|module| module.join("/")).collect();
            let first = (0..names.len()).min_by_key(|&index| &names[index]).unwrap();
            names.rotate_left(first);
            format!("{} -> {}", names.join(" -> "), names[0])
        });
        written.collect()
    }
}

fn sample(files: &[(&str, &str)]) -> Modules {
    Modules::read(files.iter().map(|&(path, text)| (path.into(), text.into())))
}

#[test]
fn every_way_to_import_is_seen() {
    for (text, is_import) in [
        ("use crate::{shell, stop};", true),
        ("use crate::{\n stop::{self, check},\n shell::Session as Other,\n};", true),
        ("use super::super::shell::*;", true),
        ("fn f() { let quote = '\"'; crate::shell::run(\"\") }", true),
        ("// crate::shell\nfn f(shell: u8) { g(\"crate::shell\") }", false),
    ] {
        let modules = sample(&[("lib.rs", ""), ("shell/mod.rs", ""), ("store/a.rs", text)]);
        let import = ("store/a".into(), "shell".into());
        assert_eq!(modules.imports().contains(&import), is_import, "{text}");
    }
}

#[test]
fn a_circle_is_found_through_re_exports_which_make_none_themselves() {
    let circles = |parent, second| {
        let first = "use super::{Second, Shared}; pub struct First;";
        let files =
            [("lib.rs", ""), ("a/mod.rs", parent), ("a/first.rs", first), ("a/second.rs", second)];
        Vec::from_iter(sample(&files).circles())
    };
    let parent = "mod first; mod second; pub use first::First; pub use second::Second;";
    assert!(circles(parent, "").is_empty());
    assert_eq!(circles(parent, "use crate::a::First;").len(), 1);
    assert_eq!(circles(&format!("{parent} pub struct Shared(First);"), ""), ["a -> a/first -> a"]);
}
