//! Dailies, the course and the clock.

use std::collections::HashSet;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use parlor::internals::games::GAMES;
use parlor::internals::puzzle::dailies::line_for;
use parlor::internals::puzzle::{Action, Choice, Request, Result, Spec};
use parlor::internals::shell::commands::answers::open_past;
use parlor::internals::shell::commands::daily;
use parlor::internals::shell::records::awards::{Day, Past};
use parlor::internals::shell::records::course::{Standing, next};
use parlor::internals::shell::records::edition::Edition;
use parlor::internals::shell::records::open_game::{OpenGame, Records};
use parlor::internals::shell::{Config, FileHost, Session};
use parlor::internals::store::Store;

#[test]
fn a_daily_begun_on_its_day_may_be_finished_until_three() {
    let at = |time: &str| Day {
        date: "2027-01-31".parse().unwrap(),
        now: format!("{time}-10:00").parse().unwrap(),
        zone: TimeZone::fixed(jiff::tz::offset(-10)),
    };
    let deadline = at("2027-01-31T23:50").deadline();
    assert!(at("2027-02-01T00:05").is_in_time(deadline));
    assert!(at("2027-02-01T03:00").is_in_time(deadline));
    assert!(!at("2027-02-01T03:01").is_in_time(deadline));
    assert!(!at("2027-01-30T23:59").is_in_time(deadline));
    for other_day in ["2027-01-30T23:59", "2027-02-01T00:01"] {
        assert!(!at("2027-02-01T00:05").is_in_time(at(other_day).deadline()));
    }
}

const COURSE: &[Choice] = &[Choice::new("a", ""), Choice::new("b", ""), Choice::new("c", "")];

fn day(number: i64) -> Timestamp {
    Timestamp::from_second(number * 24 * 3600).unwrap()
}

/// What comes next on `today`, after results such as `a+` (unaided) and `b-`, one a day.
fn after(results: &str, today: i64) -> &'static str {
    let mut course: Vec<Standing> = COURSE.iter().map(Standing::new).collect();
    for (number, result) in (0..).zip(results.split_whitespace()) {
        let standing = course.iter_mut().find(|it| result.starts_with(it.technique.name));
        standing.unwrap().add(result.ends_with('+'), day(number));
    }
    next(&course, day(today)).unwrap().technique.name
}

#[test]
fn a_technique_stays_next_until_it_is_solved_unaided_twice_in_a_row() {
    let results = ["", "a+", "a+ a- a+", "a- a+ a+", "a+ a+ a-", "c-"];
    assert_eq!(results.map(|results| after(results, 4)), ["a", "a", "a", "b", "a", "a"]);
}

#[test]
fn a_player_who_starts_further_on_goes_on_from_there() {
    assert_eq!(after("b+ b+", 2), "c");
    assert_eq!(after("b+ b+ c+ c+", 4), "a");
    assert_eq!(after("b+ b+ c+ c+ a+ a+", 6), "b");
}

#[test]
fn what_is_learned_comes_back_after_a_rest_that_grows() {
    assert_eq!([7, 8].map(|today| after("a+ a+", today)), ["b", "a"]);
    assert_eq!([15, 16].map(|today| after("a+ a+ a+", today)), ["b", "a"]);
}

#[test]
fn a_week_runs_from_monday_to_sunday() {
    const SPEC: Spec = Spec { weekly: Some("big"), ..Spec::BLANK };
    let monday = |day| Edition::all(&SPEC, day).last().unwrap().date;
    assert_eq!(monday(date(2026, 12, 28)), date(2026, 12, 28));
    assert_eq!(monday(date(2027, 1, 3)), date(2026, 12, 28));
    assert_eq!(monday(date(2027, 1, 4)), date(2027, 1, 4));
}

#[test]
fn the_clock_stops_after_five_idle_minutes_in_a_pause_and_at_the_end() {
    let kind = GAMES.0[0];
    let request = Request::parse(kind.spec(), &["seed=1"], 0).unwrap();
    let mut game = OpenGame::new(kind.deal(&request, &FileHost).unwrap().puzzle, None);
    let start = game.counted;
    let seconds_after = |game: &mut OpenGame, seconds| {
        game.tick(start + Duration::from_secs(seconds));
        game.progress.elapsed_ms / 1000
    };
    assert_eq!(seconds_after(&mut game, 20), 20);
    assert_eq!(seconds_after(&mut game, 4000), 320);
    assert_eq!(seconds_after(&mut game, 4005), 325);
    game.is_paused = true;
    assert_eq!(seconds_after(&mut game, 4050), 325);
    assert_eq!(seconds_after(&mut game, 4051), 326);
    game.act(Action::GiveUp, Records::Unsaved(&HashSet::new())).unwrap();
    assert_eq!(seconds_after(&mut game, 4100), 326);
}

#[test]
fn a_list_goes_round_from_the_first_day_and_other_seeds_have_no_line() {
    let line = |seed, days| line_for(seed, "# Three lines.\na\nb\nc\n", days);
    assert_eq!([20251229, 20251231, 20260101].map(|it| line(it, 1)), ["a", "c", "a"].map(Some));
    assert_eq!([20260105, 20260106].map(|it| line(it, 7)), [Some("b"), None]);
    for seed in [0, 101, 20251228, 20270229, 20271301, 100000101, u64::MAX] {
        assert_eq!(line(seed, 1), None, "{seed}");
    }
}

/// The list of hives starts again on the second of these days.
const FIRST: Date = date(2025, 12, 29);
const REPEAT: Date = date(2027, 9, 4);

fn look_up(today: Date) -> Result<OpenGame> {
    let game = GAMES.find("bee").unwrap();
    let [past, current] = [FIRST, today].map(|date| daily::choose(game, None, date).unwrap());
    open_past(&Session::new(GAMES, Config::default()), game, past, current)
}

#[test]
fn a_past_puzzle_stays_hidden_on_a_day_that_repeats_it() {
    assert!(look_up(REPEAT).is_err_and(|refusal| refusal.message.contains("today's puzzle")));
    assert!(look_up(date(2026, 3, 2)).is_ok());
}

#[test]
fn a_look_is_noted_once_and_costs_only_the_streak_of_its_own_date() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("parlor.db")).unwrap();
    let (ann, past) = (store.register("ann", None).unwrap(), look_up(date(2026, 1, 28)).unwrap());
    (0..2).for_each(|_| store.note_shown(&ann, &past.as_new()).unwrap());
    let history = store.history(&ann).unwrap();
    let [own, repeat] = [FIRST, REPEAT].map(|day| Past::new(&history, 1, Some(day)));
    assert_eq!(history.len(), 1);
    assert!(own.known && own.known_for_streak && repeat.known && !repeat.known_for_streak);
}
