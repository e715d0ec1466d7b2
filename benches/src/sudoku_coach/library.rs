//! How many cases of HoDoKu's technique library the coach finds.
//!
//! A positive case lists what a technique must remove or place. A negative case, whose code ends
//! in `-x`, is a position in which the technique must not be found.

use std::collections::BTreeMap;

use parlor::internals::games::sudoku::model::{CLASSIC, Cell, Digit, Grid, UnitKind};
use parlor::internals::games::sudoku::techniques::Technique::*;
use parlor::internals::games::sudoku::techniques::candidates::{Candidate, Candidates};
use parlor::internals::games::sudoku::techniques::{Board, Rung, Step, Technique};

use crate::harness::Table;

const TWO_LINKS: &[Technique] = &[Skyscraper, Kite, TurbotFish, EmptyRectangle, GroupedLinks];

/// The variants of grouped chains that pass through almost locked sets.
const WITH_SETS: [&str; 5] = ["0709-2", "0710-3", "0710-4", "0711-3", "0711-4"];

/// Our techniques for one of the library's codes, whatever its variant. The two divide some
/// families differently.
fn techniques(code: &str) -> &'static [Technique] {
    match code.split_once('-').map_or(code, |(technique, _variant)| technique) {
        "0000" => &[LastCell],
        "0002" => &[HiddenSingle],
        "0003" => &[NakedSingle],
        "0100" => &[Pointing],
        "0101" => &[Claiming],
        "0200" | "0110" => &[NakedPair],
        "0201" | "0111" => &[NakedTriple],
        "0202" => &[NakedQuad],
        "0210" => &[HiddenPair],
        "0211" => &[HiddenTriple],
        "0212" => &[HiddenQuad],
        "0300" => &[XWing],
        "0301" => &[Swordfish],
        "0302" => &[Jellyfish],
        "0310" => &[FinnedXWing],
        "0311" | "03111" => &[FinnedSwordfish],
        "0312" | "03121" => &[FinnedJellyfish],
        "0320" => &[SashimiXWing],
        "0321" | "03211" => &[SashimiSwordfish],
        "0322" | "03221" => &[SashimiJellyfish],
        "0400" => &[Skyscraper],
        "0401" | "0404" => &[Kite],
        "0402" | "0403" | "0405" => TWO_LINKS,
        "0500" | "0501" => &[SimpleColouring],
        "0502" | "0503" => &[MultiColouring],
        "0600" | "0601" | "0602" | "0603" | "0604" => &[UniqueRectangle, IncompleteRectangle],
        "0605" => &[TypeSixRectangle],
        "0606" => &[HiddenRectangle],
        "0607" | "0608" => &[AvoidableRectangle],
        "0610" => &[Bug],
        "0701" => &[XChain],
        "0702" => &[XyChain],
        "0703" => &[RemotePair],
        "0706" | "0707" | "0708" => &[XChain, XyChain, AlternatingChain],
        "0709" | "0710" | "0711" if WITH_SETS.contains(&code) => &[AlsAic],
        "0709" | "0710" | "0711" => &[GroupedChain],
        "0800" => &[XyWing],
        "0801" => &[XyzWing],
        "0803" => &[WWing],
        "0901" => &[AlsXz],
        "0902" => &[AlsXyWing],
        "0903" => &[AlsChain],
        "0904" => &[DeathBlossom],
        "1101" => &[SueDeCoq],
        _ => &[],
    }
}

/// Triples of digit, row and column.
fn candidates(field: &str) -> Candidates {
    field.split_whitespace().fold(Candidates::NONE, |all, triple| {
        let at = |index: usize| triple.as_bytes()[index] - b'0';
        let (row, column) = (UnitKind::Row.numbered(at(1)), UnitKind::Column.numbered(at(2)));
        let cell = Cell::at(column.unwrap(), row.unwrap());
        all | Candidate { cell, digit: Digit::from_number(at(0)).unwrap() }.into()
    })
}

struct Case<'a> {
    code: &'a str,
    board: Board,
    removed: Candidates,
    placed: Candidates,
}

impl<'a> Case<'a> {
    /// `:code:digits:grid:struck:eliminations:placements:extra`
    fn parse(line: &'a str) -> Self {
        let fields: Vec<_> = line.split(':').collect();
        let grid = Grid::parse(&fields[3].replace('+', "")).unwrap();
        // A `+` stands before each digit that is no given.
        let mut runs = fields[3].split('+');
        let start = runs.next().unwrap().to_owned();
        let givens = Grid::parse(&runs.fold(start, |givens, run| givens + "." + &run[1..]));
        let mut board = Board::under_way(&givens.unwrap().into(), &grid);
        board.eliminate(candidates(fields[4]));
        Self {
            code: fields[1],
            board,
            removed: candidates(fields[5]),
            placed: candidates(fields[6]),
        }
    }

    fn is_negative(&self) -> bool {
        self.code.ends_with("-x")
    }

    /// Whether the coach has the case's technique.
    fn is_taught(&self) -> bool {
        !techniques(self.code).is_empty()
    }

    fn steps(&self) -> impl Iterator<Item = Step> {
        techniques(self.code).iter().flat_map(|&it| Rung::of(it).steps(&self.board))
    }

    /// Whether the technique's steps make, between them, all that a positive case expects.
    fn is_found(&self) -> bool {
        let (mut removed, mut placed) = (Candidates::NONE, Candidates::NONE);
        for step in self.steps() {
            removed |= step.eliminate;
            placed |= step.place.map_or(Candidates::NONE, Into::into);
        }
        if self.code == "0707-1" {
            // The library's loop proves a candidate true. The ladder takes the same chain without
            // its last link, and then the hidden single that this leaves.
            let mut board = self.board.clone();
            board.eliminate(removed);
            let singles = Rung::of(HiddenSingle).steps(&board);
            singles
                .iter()
                .filter_map(|step| step.place)
                .for_each(|it| removed |= it.rivals(&CLASSIC));
        }
        (self.removed - removed).is_empty() && (self.placed - placed).is_empty()
    }

    /// Whether the coach sees the technique that a negative case rules out.
    fn is_wrongly_found(&self) -> bool {
        // The library's BUG is only the one with a single extra candidate, which is rated 5.6.
        self.steps().any(|step| step.technique != Bug || step.rating == 56)
    }
}

/// As in "; missed 0600-2 (9), 0601-2 (2)", or nothing if there are no cases.
fn by_code(label: &str, cases: &[&Case]) -> String {
    let mut counts = BTreeMap::<&str, usize>::new();
    cases.iter().for_each(|case| *counts.entry(case.code).or_default() += 1);
    let counts: Vec<_> = counts.iter().map(|(code, count)| format!("{code} ({count})")).collect();
    if counts.is_empty() { String::new() } else { format!("; {label} {}", counts.join(", ")) }
}

pub fn run(table: &mut Table, text: &str) {
    let cases = text.lines().filter(|line| line.starts_with(':')).map(Case::parse);
    let (negative, positive): (Vec<_>, Vec<_>) = cases.partition(Case::is_negative);

    let taught = positive.iter().filter(|case| case.is_taught());
    let (found, missed): (Vec<_>, Vec<_>) = taught.partition(|case| case.is_found());
    let (found, all) = (found.len(), positive.len() + negative.len());
    let lacking: Vec<_> = positive.iter().filter(|case| !case.is_taught()).collect();
    let (missed, lacking) = (by_code("missed", &missed), lacking.len());
    let measured = format!("{found} of {all}{missed}; no technique for {lacking}");
    table.check("Cases of the technique library found", measured, "1,000", found >= 1000);

    let (tried, untried): (Vec<_>, Vec<_>) = negative.iter().partition(|case| case.is_taught());
    let wrong: Vec<_> = tried.iter().copied().filter(|case| case.is_wrongly_found()).collect();
    let (named, lacking) = (by_code("found", &wrong), by_code("no technique for", &untried));
    let measured = format!("{} of {}{named}{lacking}", wrong.len(), tried.len());
    table.check("Negative cases wrongly found", measured, "none", wrong.is_empty());
}
