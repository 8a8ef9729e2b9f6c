//! What the journal costs a server, and how fast a debrief replays it.

use std::{fs, time::Instant};

use anyhow::{Context, Result, ensure};
use ff_horror::journal::{
    MOST_BYTES,
    format::{Line, Record},
};
use ff_horror::units::Seconds;
use ff_rehearse::{Library, Rehearsal, debrief::Debrief, journals};
use tempfile::TempDir;

use super::{Group, Kind, relayed::PLAYERS};
use crate::{
    Budget::{self, AtLeast, AtMost},
    Row,
    meter::{self, Run},
    missions::Setup,
    row::rounded,
};

const NIGHT: Seconds = Seconds(2.0 * 3600.0);
/// The stretch of the busy mission that is repeated. By its start the squads have parted.
const SAMPLE: (Seconds, Seconds) = (Seconds(20.0), Seconds(50.0));
const RUNS: usize = 3;

pub const COST: Group = Group {
    name: "journal",
    title: "What the journal adds",
    method: "The forty idle players, played with the journal and without.",
    kind: Kind::Quick,
    rows: cost,
};

pub const REPLAY: Group = Group {
    name: "debrief",
    title: "The journal of a busy night, and its replay",
    method: "Under the night preset, 40 relayed players in four squads all walk and shoot among zombies, so\n\
        that every sensor reports at every scan. Thirty seconds of that journal are repeated to make two\n\
        hours, and twenty. Each time is the least of three, for reading the file, replaying it with\n\
        `combatEnter` at 60 and making the text.",
    kind: Kind::Timed,
    rows: replay,
};

/// The run, and the journal that it wrote.
pub fn record(mut rehearsal: Rehearsal) -> Result<(Run, Vec<u8>)> {
    let folder = TempDir::new()?;
    rehearsal.library = Library::Logging(folder.path().into());
    Ok((meter::play(rehearsal)?, journals::joined(folder.path())?))
}

fn cost() -> Result<Vec<Row>> {
    let play = |has_journal: bool| {
        let setup = Setup::new(include_str!("../../sqf/missions/idle.sqf")).players(PLAYERS);
        let (run, journal) = record(setup.set_all("journal", has_journal).rehearsal())?;
        ensure!(
            journal.is_empty() != has_journal,
            "the journal is not as it was set"
        );
        Ok(run)
    };
    let (with, without) = (play(true)?, play(false)?);
    let (with, without) = (with.window("idle")?, without.window("idle")?);
    let messages = |window: &meter::Window| window.sum(|it| it.messages) + window.server.messages;
    let added = (messages(with) - messages(without)) * 30.0 / PLAYERS as f64;
    Ok(vec![
        (with.server).added_row(
            &without.server,
            "The journal of 40 players: server's commands",
            AtMost(300.0),
        ),
        (with.busiest_client()).added_row(
            without.busiest_client(),
            "The journal: an idle client's commands",
            AtMost(5.0),
        ),
        Row::new(
            "The journal: an idle player's messages in 30 s",
            added,
            "",
            AtMost(1.0),
        ),
    ])
}

/// The journal up to the sample, and then the sample again and again.
fn lengthened(journal: &str, length: Seconds) -> Result<String> {
    let (header, rest) = journal.split_once('\n').context("the journal is empty")?;
    let lines: Vec<Line> = rest
        .lines()
        .map(serde_json::from_str)
        .collect::<Result<_, _>>()?;
    let (from, to) = SAMPLE;
    let sample: Vec<_> = lines
        .iter()
        .filter(|line| (from..to).contains(&line.t))
        .collect();
    let reports = |line: &&Line| match &line.record {
        Record::Step(step) => step.reports.len(),
        _ => 0,
    };
    let rate = sample.iter().map(reports).sum::<usize>() as f64 / (to - from).0;
    ensure!(
        rate >= 0.45 * PLAYERS as f64,
        "only {rate} reports came in a second"
    );

    let again = |turn: u32| {
        sample.iter().map(move |line| Line {
            t: Seconds(((line.t + (to - from) * turn.into()).0 * 10.0).round() / 10.0),
            record: line.record.clone(),
        })
    };
    let start = lines.iter().take_while(|line| line.t < from).cloned();
    let mut text = format!("{header}\n");
    for line in start
        .chain((0..).flat_map(again))
        .take_while(|line| line.t <= length)
    {
        text += &serde_json::to_string(&line)?;
        text.push('\n');
    }
    Ok(text)
}

fn replay() -> Result<Vec<Row>> {
    let setup = Setup::new(include_str!("../../sqf/missions/busy_night.sqf")).players(PLAYERS);
    let setup = setup
        .define("SECONDS", SAMPLE.1)
        .set_all("preset", r#""night""#);
    let journal = String::from_utf8(record(setup.rehearsal())?.1)?;
    let (folder, overrides) = (TempDir::new()?, ["director.combatEnter=60".parse()?]);
    let measure = |length| -> Result<(f64, f64)> {
        let (file, text) = (
            folder.path().join("night.jsonl"),
            lengthened(&journal, length)?,
        );
        fs::write(&file, &text)?;
        let mut least = f64::INFINITY;
        for _ in 0..RUNS {
            let start = Instant::now();
            let printed = Debrief::open(&file, &overrides)?.to_string();
            least = least.min(start.elapsed().as_secs_f64());
            ensure!(
                printed.contains("40 players in 4 squads") && printed.contains("  replayed"),
                "{printed}"
            );
        }
        Ok((text.len() as f64, least))
    };
    let ((bytes, time), (_, long_time)) = (measure(NIGHT)?, measure(NIGHT * 10.0)?);
    let hours = MOST_BYTES as f64 / (bytes * 100.0 / PLAYERS as f64) * 2.0;
    Ok(vec![
        Row::new(
            "The journal of two busy hours of 40 players",
            bytes / 1e6,
            " MB",
            AtMost(20.0),
        ),
        Row::new(
            "At that rate, 100 players reach the size limit after",
            hours,
            " h",
            Budget::None,
        ),
        Row::new(
            "Replaying two hours: faster than they were played",
            NIGHT.0 / time,
            "×",
            AtLeast(1000.0),
        )
        .detail(format!("{} s", rounded(time))),
        Row::new(
            "Replaying ten times the length: time",
            long_time / time,
            "×",
            AtMost(12.0),
        )
        .detail(format!("{} s", rounded(long_time))),
    ])
}
