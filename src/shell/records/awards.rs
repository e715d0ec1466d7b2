//! What a game earns: a streak, a grade and a best time.
//!
//! Each is decided once, by the move that reaches it, and is never taken back. Each needs a
//! puzzle that was new to the player.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use crate::puzzle::text::count;
use crate::puzzle::{Change, Spec, Status};
use crate::store::{Progress, Summary};

/// A daily that was begun on its date may be finished until this hour of the next.
const LAST_HOUR: i8 = 3;

/// What the player's other games of the same puzzle have told them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Past {
    /// One was won, or showed its solution.
    pub known: bool,
    /// One has had a move or a hint.
    pub tried: bool,
    /// One has had a hint.
    pub hinted: bool,
    /// As `known` and `tried`, for a streak. A later save does not spoil the first try, and
    /// nobody loses a streak because the calendar deals a puzzle twice.
    pub known_for_streak: bool,
    tried_before: bool,
}

impl Past {
    /// From the `others`, for the save with this number.
    pub fn new(others: &[Summary], number: i64, daily: Option<Date>) -> Self {
        let mut past = Self::default();
        for Summary { progress, daily: date, key, .. } in others {
            let known = progress.knows_solution();
            past.known |= known;
            past.tried |= progress.is_tried();
            past.hinted |= progress.hints > 0;
            let was_looked_up = progress.shown && !progress.begun;
            let was_another_day =
                *date != daily && (progress.deadline.is_some() || progress.streak || was_looked_up);
            past.known_for_streak |= known && !was_another_day;
            past.tried_before |= progress.begun && key.number < number && !was_another_day;
        }
        past
    }

    /// For a game without a player, whose solution this shell has or has not seen.
    pub fn unsaved(known: bool) -> Self {
        Self { known, tried: known, hinted: false, known_for_streak: known, tried_before: false }
    }
}

/// A daily, and the moment at which it is being played.
pub struct Day {
    pub date: Date,
    pub now: Timestamp,
    pub zone: TimeZone,
}

impl Day {
    fn today(&self) -> Date {
        self.zone.to_datetime(self.now).date()
    }

    /// Until when the daily may be finished, if it is today's.
    pub fn deadline(&self) -> Option<Timestamp> {
        let next = self.date.tomorrow().ok().filter(|_| self.date == self.today())?;
        self.zone.to_timestamp(next.at(LAST_HOUR, 0, 0, 0)).ok()
    }

    pub fn is_in_time(&self, deadline: Option<Timestamp>) -> bool {
        let today = self.today();
        today == self.date
            || (today == self.date.saturating_add(1.day())
                && deadline.is_some_and(|deadline| self.now <= deadline))
    }
}

/// Whether a change reaches anything that the game has not earned yet.
pub fn is_at_stake(progress: &Progress, change: &Change, spec: &Spec) -> bool {
    change.status == Status::Won
        || (change.outcome.streak && !progress.streak)
        || improves_grade(progress, change, spec)
        || change.score.points > progress.points
}

fn improves_grade(progress: &Progress, change: &Change, spec: &Spec) -> bool {
    let place = |grade: Option<&str>| spec.grades.iter().position(|name| Some(*name) == grade);
    place(change.score.grade) > place(progress.grade.as_deref())
}

/// Adds to `progress` what a change earns. If that is less than the player would expect of it,
/// this gives the sentence that says why.
pub fn award(
    progress: &mut Progress,
    change: &Change,
    spec: &Spec,
    past: Past,
    day: Option<&Day>,
) -> Option<String> {
    let (is_won, was_won) = (change.status == Status::Won, progress.won_ms.is_some());
    let mut remark = None;
    if let Some(day) = day.filter(|_| change.outcome.streak && !progress.streak) {
        let obstacle = obstacle_to_streak(progress, past, day);
        progress.streak = obstacle.is_none();
        remark = obstacle.map(|cause| format!("This adds no streak, because {cause}."));
    }
    let is_known = progress.shown || past.known;
    if !was_won && !is_known {
        if improves_grade(progress, change, spec) {
            progress.grade = change.score.grade.map(Into::into);
        }
        progress.points = progress.points.max(change.score.points);
    } else if progress.grade.is_none() && change.score.points.is_some() {
        progress.points.get_or_insert(0);
    }
    if is_won && !was_won {
        let had_help = progress.assisted || progress.restarted || is_known || past.tried;
        progress.won_ms = Some(progress.elapsed_ms);
        progress.pace = change.score.pace;
        progress.record = change.outcome.record && !had_help;
        progress.shown = is_known;
        progress.assisted |= past.hinted && !is_known && change.outcome.drill.is_none();
        if is_known && remark.is_none() && change.outcome.drill.is_none() {
            remark = Some("This win sets no record, because you had seen the solution.".into());
        } else if !had_help && change.score.mistakes > 0 {
            let mistakes = count(change.score.mistakes, "mistake");
            remark.get_or_insert(format!("This win sets no record, because it had {mistakes}."));
        }
    }
    remark
}

fn obstacle_to_streak(progress: &Progress, past: Past, day: &Day) -> Option<String> {
    let cause = if progress.knows_solution() || past.known_for_streak {
        "you had seen the solution".into()
    } else if progress.restarted {
        "the game was restarted".into()
    } else if past.tried_before {
        "you had played this puzzle before".into()
    } else if !day.is_in_time(progress.deadline) {
        format!("it is the puzzle of {}, not of today", day.date)
    } else {
        return None;
    };
    Some(cause)
}
