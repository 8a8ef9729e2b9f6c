//! What it costs to give each squad its own music.

use anyhow::{Result, ensure};

use super::{Group, Kind, relayed::PLAYERS};
use crate::{
    Budget::AtMost,
    Row, meter,
    missions::{CBRN, DIRECTOR, Setup},
    recording::Recording,
};

/// A change reaches its players within this many seconds of being sent.
const DELIVERY_SECONDS: f64 = 1.0;

pub const COMMANDS: Group = Group {
    name: "audiences",
    title: "Twenty-five audiences: the server's commands",
    method: "Only the director is on. Squads of four stand 1 km apart, each among four zombies. They are one\n\
        audience under the scope `\"all\"`, and one each under `\"proximity\"`.",
    kind: Kind::Quick,
    rows: commands,
};

pub const TIME: Group = Group {
    name: "audiences-time",
    title: "Twenty-five audiences: time in the library",
    method: "The director's steps in the same missions, replayed through the C ABI.",
    kind: Kind::Timed,
    rows: time,
};

pub const QUIET: Group = Group {
    name: "quiet",
    title: "A quiet server",
    method: "Only the director is on, for four minutes. Forty players in four audiences meet nobody.",
    kind: Kind::Quick,
    rows: quiet,
};

/// 100 players in 25 audiences, the same in one, and 10 players in three.
fn missions() -> [Setup; 3] {
    [
        (100, "proximity", 25),
        (100, "all", 1),
        (10, "proximity", 3),
    ]
    .map(|(players, scope, audiences)| {
        Setup::new(include_str!("../../sqf/missions/audiences.sqf"))
            .players(players)
            .without(CBRN)
            .set(DIRECTOR, "scope", format!("{scope:?}"))
            .define("AUDIENCES", audiences)
    })
}

fn compare([many, one, few]: [f64; 3], unit: &str) -> Vec<Row> {
    let row = |measure, other: f64, most| {
        Row::new(measure, many / other, "×", AtMost(most))
            .detail(format!("{many:.0} against {other:.0} {unit}"))
    };
    vec![
        row("100 players: 25 audiences against one", one, 3.0),
        row("100 players against 10", few, 15.0),
    ]
}

fn commands() -> Result<Vec<Row>> {
    let [many, one, few] = missions().map(|setup| {
        let run = meter::play(setup.rehearsal())?;
        anyhow::Ok(run.window("skirmish")?.server.commands)
    });
    Ok(compare([many?, one?, few?], "commands a second"))
}

fn time() -> Result<Vec<Row>> {
    let [many, one, few] =
        missions().map(|setup| Recording::of(setup.rehearsal(), "skirmish", None, "director.step"));
    let mut recordings = [many?, one?, few?];
    Recording::time_all(&mut recordings)?;
    Ok(compare(recordings.map(|it| it.microseconds_a_call()), "µs"))
}

fn quiet() -> Result<Vec<Row>> {
    let setup = Setup::new(include_str!("../../sqf/missions/quiet.sqf"))
        .players(PLAYERS)
        .without(CBRN)
        .set(DIRECTOR, "scope", r#""proximity""#);
    let run = meter::play(setup.rehearsal())?;
    let (sent_at, changes) = (
        &run.window("quiet")?.server.sent_at,
        run.notes("track changed"),
    );
    ensure!(!changes.is_empty(), "no track ended");
    let is_for_a_change = |sent: &&f64| {
        changes
            .iter()
            .any(|(heard, _)| (0.0..=DELIVERY_SECONDS).contains(&(heard - *sent)))
    };
    let needless = sent_at.len() - sent_at.iter().filter(is_for_a_change).count();
    let row = Row::new(
        "Frames in which the server sends, and no track changes",
        needless as f64,
        "",
        AtMost(0.0),
    );
    Ok(vec![
        row.detail(format!("it sends in {} frames", sent_at.len())),
    ])
}
