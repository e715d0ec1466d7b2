//! A step as data: what it proves and the pattern that proves it. The coach puts it into words.

use super::candidates::{Candidate, Candidates, Group, Slot};
use super::supposition::Supposition;
use super::technique::Technique;
use crate::games::sudoku::model::{Cage, Cell, Cells, Digit, Digits, Unit, Units};

/// The rating of a step that is past the ladder. It is above every real rating.
pub const UNRATED: u8 = u8::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    /// In tenths on the Sudoku Explainer scale.
    pub rating: u8,
    pub place: Option<Candidate>,
    pub eliminate: Candidates,
    pub pattern: Pattern,
}

impl Step {
    /// Whether the step places only what a solution has, and removes nothing that it has.
    #[cfg(feature = "internals")]
    pub fn agrees_with(&self, solution: &crate::games::sudoku::model::Grid) -> bool {
        let is_true = |it: Candidate| solution.get(it.cell) == Some(it.digit);
        self.place.is_none_or(is_true) && !self.eliminate.iter().any(is_true)
    }

    pub fn placing(technique: Technique, rating: u8, place: Candidate, pattern: Pattern) -> Self {
        Self { technique, rating, place: Some(place), eliminate: Candidates::NONE, pattern }
    }

    pub fn removing(technique: Technique, rating: u8, out: Candidates, pattern: Pattern) -> Self {
        Self { technique, rating, place: None, eliminate: out, pattern }
    }
}

/// The first of the hardest steps.
pub fn hardest(steps: &[Step]) -> Option<&Step> {
    steps.iter().rev().max_by_key(|step| step.rating)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// A slot with one candidate left.
    Single(Slot),
    /// In `base`, the digit can go only in `cells`, which all lie in `cover`. If the step is
    /// direct, that leaves it one place in the unit `then`.
    Locked { digit: Digit, base: Unit, cover: Unit, cells: Cells, then: Option<Unit> },
    /// Cells that hold nothing but as many digits.
    Naked(Subset),
    /// Digits that have no places but as many cells.
    Hidden(Subset),
    /// In the `bases`, a set of lines, the digit can go only in as many `covers`.
    Fish { digit: Digit, bases: Units, covers: Units, cells: Cells },
    /// Strong links on one digit, each of which ends in sight of the start of the next.
    Links { digit: Digit, links: Vec<StrongLink>, ring: bool },
    /// Whichever of `digits` the pivot holds, the matching pincer holds `shared`. In an
    /// XYZ-wing the pivot may hold `shared` itself.
    Wing { pivot: Cell, pincers: [Cell; 2], digits: [Digit; 2], shared: Digit },
    /// A cell of two candidates, and a set with one digit more than it has cells. The cell sees
    /// all of the set's places for `link`, and in a ring also those for `shared`.
    SetWing { cell: Cell, set: Subset, link: Digit, shared: Digit, ring: bool },
    /// Cells that would allow two solutions, or none, but for the `extras`. `pair` holds the two
    /// digits of a rectangle or loop, and is empty when the cells are the whole of a BUG.
    Deadly { cells: Cells, pair: Digits, extras: Candidates, escape: WayOut },
    /// Whatever the `partners` hold, a removed candidate of `cell` would empty one of `witnesses`.
    Aligned { cell: Cell, partners: Cells, witnesses: Cells },
    /// Strong links, each of which ends on a rival of the start of the next.
    Chain { links: Vec<ChainLink>, ring: bool },
    /// An assumption that leaves a slot with no candidate.
    Contradiction { branch: Branch, empty: Slot },
    /// Cases that agree. They are the candidates of `split`, or else one candidate true and false.
    Cases { split: Option<Slot>, branches: Vec<Branch> },
    /// A fish whose bases also have the digit in `fins`, outside the covers.
    Finned { digit: Digit, bases: Units, covers: Units, cells: Cells, fins: Cells },
    /// Cells of the same two candidates, an even number of them, each in sight of the next.
    RemotePair { cells: Vec<Cell>, pair: Digits },
    /// Two cells that hold `digit` or `shared`, each in sight of one end of a link on `digit`.
    WWing { ends: [Cell; 2], link: StrongLink, digit: Digit, shared: Digit },
    /// One cluster, or two of which the first colour of the first sees the first colour of the
    /// second. With `wraps`, that first colour is false, and otherwise cells outside lose the digit.
    Colours { digit: Digit, clusters: Vec<Cluster>, wraps: bool },
    /// A rectangle in two of whose `lines` one digit of the pair has no places but its corners.
    Corners { cells: Cells, pair: Digits, digit: Digit, lines: Units },
    /// Cells of a line and of a box, some of them in both, that use up the digits of each.
    SueDeCoq { line: Subset, block: Subset },
    /// Strong links between groups, each of which ends on a rival of the start of the next.
    Groups { links: Vec<GroupLink>, ring: bool },
    /// Each digit of the stem takes that digit from an almost locked set, which then holds `shared`.
    Blossom { stem: Cell, petals: Vec<(Digit, Subset)>, shared: Digit },
    /// All the candidates of a slot but one, each with the cases that show it to be false.
    Trial { slot: Slot, cases: Vec<Case> },
    /// Candidates of one cell of a killer, each with the cases in which the sums refute it.
    Refuted(Vec<Supposition>),
    /// Empty cells that must make a sum. Unless it `needs_marks`, the step follows from the sum and
    /// the filled cells alone.
    Sum { source: SumOrigin, rest: Cage, needs_marks: bool },
    /// Every combination that fits a cage has the digit, which has only these places there.
    Needed { cage: Cage, digit: Digit, cells: Cells },
    /// A unit's places for a digit. Some other cells see them all.
    Confined { unit: Unit, digit: Digit, cells: Cells },
    /// Lines, and as many regions. What only the lines have, and what only the regions have, hold
    /// the same digits.
    Leftovers { lines: Units, regions: Units },
    /// A pattern of an earlier position, which has lost some of its candidates since.
    Earlier(Box<Pattern>),
    /// No reasoning: the digit comes from the solution.
    Revealed,
}

/// Why some cells make a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SumOrigin {
    /// They are what is left of a cage.
    Cage(Cage),
    /// They are in these units, and in cages that reach out of them.
    Innies(Units),
    /// They are where cages reach out of these units.
    Outies(Units),
}

/// Some cells of one unit, and their digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subset {
    pub unit: Unit,
    pub cells: Cells,
    pub digits: Digits,
}

/// A unit in which a digit is either somewhere in `from` or somewhere in `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrongLink {
    pub unit: Unit,
    pub from: Cells,
    pub to: Cells,
}

/// What follows from the fact that one of a deadly pattern's extra candidates is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOut {
    /// They are all in one cell.
    OneCell,
    /// They are all of one digit.
    OneDigit,
    /// They act as one more cell of a naked subset.
    Naked(Subset),
    /// Their cells offer a hidden subset only one place between them.
    Hidden(Subset),
    /// A digit has no places in a unit but their two cells.
    Locked { unit: Unit, digit: Digit },
}

/// A slot with two candidates: if `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChainLink {
    pub slot: Slot,
    pub from: Candidate,
    pub to: Candidate,
}

/// An assumption, and the candidates that it forces in turn, each as the last one of its slot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub assumed: Candidate,
    pub holds: bool,
    pub forced: Vec<(Candidate, Slot)>,
}

/// The places of a digit that strong links join, in two colours. One colour holds the digit in all
/// of its cells, and the other in none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cluster {
    pub colours: [Cells; 2],
    /// The units of the links.
    pub units: Units,
}

/// A strong link: if `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GroupLink {
    pub from: Group,
    pub to: Group,
    pub through: LinkReason,
}

/// What makes a link strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkReason {
    /// The unit has no other place for the digit.
    Unit(Unit),
    /// An almost locked set can do without only one of its digits. It may be a single cell.
    Set(Subset),
}

/// An assumption that fails: at once, or in every case that it leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub branch: Branch,
    /// The slot that the branch leaves with only the candidates that `cases` assume, if any.
    pub slot: Slot,
    pub cases: Vec<Case>,
}
