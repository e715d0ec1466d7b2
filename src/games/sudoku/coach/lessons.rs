//! `help TECHNIQUE`.

use std::sync::LazyLock;

use super::example::Example;
use crate::games::sudoku::drill::course;
use crate::games::sudoku::formats;
use crate::games::sudoku::model::{Problem, Variant};
use crate::games::sudoku::techniques::Technique;
use crate::puzzle::text::{beside, list};
use crate::puzzle::{Choice, Line, Role, Scene};
use crate::teach;

/// A paragraph for each of [`Technique::ALL`], in order. Its lines are the names, the range of
/// ratings, the explanation and the example's puzzle. The first name is the technique's own in
/// lower case. Words after a `;` lead to the lesson, but are not shown as names of it.
const LESSONS: &str = include_str!("../../../../assets/help/sudoku-techniques.txt");

/// The topic that lists the others.
const INDEX: &str = "techniques";
/// The topic with the rules of the variants, and their own techniques.
const VARIANTS: &str = "variants";
const VARIANT_RULES: &str = include_str!("../../../../assets/help/sudoku-variants.txt");

pub struct Lesson {
    pub technique: Technique,
    pub names: &'static str,
    pub ratings: &'static str,
    pub text: &'static str,
    pub example: Option<&'static str>,
}

impl Lesson {
    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.names.split([',', ';']).map(str::trim)
    }

    pub fn puzzle(&self) -> Option<Problem> {
        Some(formats::one(self.example?).ok()?.puzzle())
    }

    /// Only a variant's ID has a colon.
    pub fn is_for_variants(&self) -> bool {
        self.example.is_some_and(|example| example.contains(':'))
    }

    fn other_names(&self) -> Option<&'static str> {
        Some(self.names.split(';').next()?.split_once(", ")?.1)
    }
}

pub fn lessons() -> impl Iterator<Item = Lesson> {
    let mut lines = LESSONS.lines();
    Technique::ALL.iter().map_while(move |&technique| {
        let mut paragraph = lines.by_ref().take_while(|line| !line.is_empty());
        let (names, ratings, text) = (paragraph.next()?, paragraph.next()?, paragraph.next()?);
        Some(Lesson { technique, names, ratings, text, example: paragraph.last() })
    })
}

pub fn topics() -> Vec<&'static str> {
    lessons().filter_map(|lesson| lesson.names().next()).chain([INDEX, VARIANTS]).collect()
}

/// A name without its spaces, hyphens and plural.
fn key(name: &str) -> String {
    let letters: String = name.chars().filter(|it| !" -_".contains(*it)).collect();
    letters.to_lowercase().trim_end_matches('s').to_owned()
}

pub fn lesson(name: &str) -> Option<Lesson> {
    let wanted = key(name);
    lessons().find(|lesson| lesson.names().any(|it| key(it) == wanted))
}

/// The technique that has this among its names.
pub fn technique_named(name: &str) -> Option<Technique> {
    lesson(name).map(|lesson| lesson.technique).filter(|&it| it != Technique::Beyond)
}

/// The techniques that have drills, each with all its names.
pub fn course() -> &'static [Choice] {
    static CHOICES: LazyLock<Vec<Choice>> = LazyLock::new(|| {
        let mut lessons: Vec<Lesson> = lessons().collect();
        lessons.retain(|lesson| course::place(lesson.technique).is_some());
        lessons.sort_by_key(|lesson| course::place(lesson.technique));
        let choice = |lesson: &Lesson| {
            let aliases = Vec::from_iter(lesson.names().skip(1)).leak();
            Choice::new(lesson.technique.name(), lesson.ratings).also(aliases)
        };
        lessons.iter().map(choice).collect()
    });
    &CHOICES
}

pub fn topic(name: &str, scene: &Scene) -> Option<Vec<Line>> {
    if key(name) == key(INDEX) {
        return Some(index());
    }
    if [VARIANTS].iter().chain(&Variant::NAMES[1..]).any(|it| key(it) == key(name)) {
        return Some(variants());
    }
    let lesson = lesson(name)?;
    let (name, about) = (lesson.technique.name(), format!("Sudoku, rated {}", lesson.ratings));
    let mut lines = teach::lesson(name, &about, lesson.other_names(), lesson.text);
    let example = lesson.puzzle().and_then(|puzzle| Example::find(puzzle, lesson.technique));
    lines.extend(example.map(|example| example.lines(&lines, scene)).unwrap_or_default());
    Some(lines)
}

/// Three columns, so that it fits a screen.
fn index() -> Vec<Line> {
    let taught = lessons()
        .filter(|lesson| lesson.technique != Technique::Beyond && !lesson.is_for_variants());
    let entry = |lesson: Lesson| format!("{} {}", &lesson.ratings[..3], lesson.technique.name());
    let entries: Vec<String> = taught.map(entry).collect();
    let height = entries.len().div_ceil(3);
    let columns =
        entries.chunks(height).map(|column| column.iter().cloned().map(Line::row).collect());
    let rows = columns.reduce(|left, right| beside(left, right, 1)).unwrap_or_default();
    teach::index("Sudoku techniques, by their lowest Sudoku Explainer rating", rows, "x-wing")
}

pub fn variants() -> Vec<Line> {
    let names =
        lessons().filter(Lesson::is_for_variants).filter_map(|lesson| lesson.names().next());
    let names = list(names.map(|name| format!("`help {name}`")), "and");
    let title = Line::styled("Sudoku variants", Role::Strong);
    let lessons = Line::prose(format!("Their own techniques have lessons: {names}."));
    [title].into_iter().chain(VARIANT_RULES.lines().map(Line::prose)).chain([lessons]).collect()
}
