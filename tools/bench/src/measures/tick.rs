//! A whole CBRN tick on the stage, against the plain-SQF baseline.

use std::time::Instant;

use anyhow::{Result, ensure};
use ff_rehearse::{Library, Rehearsal};

use crate::{
    Row,
    Target::AtLeast,
    abi::built_library,
    missions::{self, Conduct, SETTLED, Steady},
};

/// So many zones, and how many times cheaper than the baseline the mod must be.
const TARGETS: [(usize, f64); 3] = [(10, 1.0), (100, 5.0), (1000, 40.0)];
const TICKS_A_SECOND: f64 = 2.0;
/// Long enough for wounds, the supply bar and broadcasts to count at their usual rate.
const COUNTED_SECONDS: f64 = 60.0;
const TIMED_SECONDS: f64 = 400.0;

fn compare(
    what: &str,
    conduct: Conduct,
    costs: impl Fn(usize) -> Result<[f64; 3]>,
) -> Result<Vec<Row>> {
    let row = |(zones, target)| {
        let [with_mod, with_baseline, with_neither] = costs(zones)?;
        let (ours, theirs) = (with_mod - with_neither, with_baseline - with_neither);
        let measure = format!("{conduct:?}, {zones} zones: cheaper in {what}");
        Ok(Row::new(measure, theirs / ours, "×", AtLeast(target))
            .detail(format!("{ours:.1} against {theirs:.1}")))
    };
    TARGETS.into_iter().map(row).collect()
}

pub fn commands(conduct: Conduct) -> Result<Vec<Row>> {
    compare("commands", conduct, |zones| {
        let steady = Steady::over(COUNTED_SECONDS, &missions::tick(zones, conduct, 0))?;
        Ok([1, 2, 3].map(|machine| steady.rate(machine, |it| it.sqf_commands) / TICKS_A_SECOND))
    })
}

/// The microseconds of each player's ticks.
struct Stopwatch {
    start: Instant,
    laps: [Vec<f64>; 3],
}

/// Each player's quickest settled tick, which other programs have disturbed least.
fn quickest(mut rehearsal: Rehearsal) -> Result<[f64; 3]> {
    rehearsal.library = Library::File(built_library("ff_horror")?);
    let stopwatch = Stopwatch {
        start: Instant::now(),
        laps: Default::default(),
    };
    let stopwatch = missions::intercept(&mut rehearsal, stopwatch, |watch, player, command, _| {
        match (command, player) {
            ("stopwatch.start", _) => watch.start = Instant::now(),
            ("stopwatch.stop", Some(player)) => {
                watch.laps[player].push(watch.start.elapsed().as_secs_f64() * 1e6)
            }
            _ => return true,
        }
        false
    });
    missions::play_until(&rehearsal, SETTLED + TIMED_SECONDS)?;
    let laps = std::mem::take(&mut stopwatch.borrow_mut().laps);
    let timed = (TIMED_SECONDS * TICKS_A_SECOND) as usize;
    ensure!(
        laps.iter().all(|laps| laps.len() > timed),
        "some ticks were not timed"
    );
    Ok(laps.map(|laps| {
        laps.into_iter()
            .rev()
            .take(timed)
            .fold(f64::INFINITY, f64::min)
    }))
}

pub fn time(conduct: Conduct) -> Result<Vec<Row>> {
    compare("µs", conduct, |zones| {
        // Whoever goes first in a frame warms the processor's caches for the other, so they swap.
        let [ours_first, theirs_second, neither] = quickest(missions::tick(zones, conduct, 0))?;
        let [theirs_first, ours_second, neither_again] =
            quickest(missions::tick(zones, conduct, 1))?;
        Ok([
            ours_first.min(ours_second),
            theirs_first.min(theirs_second),
            neither.min(neither_again),
        ])
    })
}

pub fn rows() -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for conduct in [Conduct::Unprotected, Conduct::Masked, Conduct::Walking] {
        rows.extend(commands(conduct)?);
        rows.extend(time(conduct)?);
    }
    Ok(rows)
}
