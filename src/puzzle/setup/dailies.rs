//! The seed of a daily is its date's digits, as in 20270131.

use jiff::civil::{Date, date};

/// The day on which the word games' lists of dailies begin. It is a Monday.
const FIRST_DAY: Date = date(2025, 12, 29);

/// The date whose digits a seed is, if there is one.
pub fn date_of_seed(seed: u64) -> Option<Date> {
    let year = (seed / 10_000).try_into().ok()?;
    Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}

/// The line for the seed's date in a list that has one for every so many `days`, and starts again
/// when it runs out. Lines that start with `#` are comments.
pub fn line_for(seed: u64, list: &'static str, days: usize) -> Option<&'static str> {
    let day = usize::try_from((date_of_seed(seed)? - FIRST_DAY).get_days()).ok()?;
    let lines: Vec<&str> = entries(list).collect();
    day.is_multiple_of(days).then(|| lines[day / days % lines.len()])
}

pub fn entries(list: &'static str) -> impl Iterator<Item = &'static str> {
    list.lines().filter(|line| !line.starts_with('#'))
}
