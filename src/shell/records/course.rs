//! How far a player has come in a game's course, worked out from the results of their drills.

use jiff::{SignedDuration, Timestamp};
use serde::Serialize;

use crate::puzzle::{Choice, Spec};
use crate::store::Summary;

/// How many drills in a row must be solved unaided for a technique to be learned.
pub const RUN_TO_LEARN: usize = 2;

/// A learned technique is due again after this. Each further unaided drill doubles it, up to
/// [`MOST_DOUBLINGS`] times.
const FIRST_REST: SignedDuration = SignedDuration::from_hours(7 * 24);
const MOST_DOUBLINGS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    New,
    Learning,
    Learned,
    /// Learned, and then left for long enough to go over it.
    Due,
}

impl Stage {
    pub fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Learning => "learning",
            Self::Learned => "learned",
            Self::Due => "due",
        }
    }
}

/// One technique, and the player's drills of it.
#[derive(Clone, Copy)]
pub struct Standing {
    pub technique: &'static Choice,
    /// The drills that had a move or a hint.
    pub tried: usize,
    /// Those solved at the first try and without help, and how many of the latest were.
    pub unaided: usize,
    pub run: usize,
    last: Option<Timestamp>,
}

impl Standing {
    /// `history` is a player's games of every kind.
    pub fn of_course(spec: &Spec, history: &[Summary]) -> Vec<Self> {
        let mut course: Vec<Self> = (spec.course.techniques)().iter().map(Self::new).collect();
        let mut games: Vec<_> = history.iter().filter(|game| game.kind == spec.kind).collect();
        // After a merge, the save numbers no longer follow the order of play.
        games.sort_by_key(|game| game.played_at);
        for Summary { drill, progress, played_at, .. } in games {
            let is_it = |standing: &&mut Self| Some(standing.technique.name) == drill.as_deref();
            if let Some(standing) = course.iter_mut().find(is_it)
                && (progress.begun || progress.assisted)
            {
                standing.add(progress.record, *played_at);
            }
        }
        course
    }

    pub fn new(technique: &'static Choice) -> Self {
        Self { technique, tried: 0, unaided: 0, run: 0, last: None }
    }

    pub fn add(&mut self, unaided: bool, time: Timestamp) {
        self.tried += 1;
        self.unaided += usize::from(unaided);
        self.run = if unaided { self.run + 1 } else { 0 };
        self.last = self.last.max(Some(time));
    }

    pub fn stage(&self, now: Timestamp) -> Stage {
        let Some(last) = self.last else { return Stage::New };
        match self.run.checked_sub(RUN_TO_LEARN) {
            None => Stage::Learning,
            Some(more)
                if now.duration_since(last) >= FIRST_REST * (1 << more.min(MOST_DOUBLINGS)) =>
            {
                Stage::Due
            }
            Some(_) => Stage::Learned,
        }
    }
}

/// What to practise: the easiest technique that is being learned, is due, or is new and harder
/// than all that are learned. After that come the new ones that were skipped, and then the one
/// that has rested longest.
pub fn next(course: &[Standing], now: Timestamp) -> Option<&Standing> {
    let hardest = course.iter().rposition(|standing| standing.run >= RUN_TO_LEARN);
    let is_wanted = |(index, standing): &(usize, &Standing)| match standing.stage(now) {
        Stage::Learning | Stage::Due => true,
        Stage::New => Some(*index) > hardest,
        Stage::Learned => false,
    };
    let wanted = course.iter().enumerate().find(is_wanted).map(|(_, standing)| standing);
    wanted.or_else(|| course.iter().min_by_key(|standing| standing.last))
}
