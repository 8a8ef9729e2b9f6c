//! Hordes that come by themselves: what they cost a second, and what they leave after a long night.

use anyhow::Result;
use ff_stage::Zombies;

use super::{
    Group, Kind,
    relayed::{PLAYERS, SERVER_FRAME},
};
use crate::{
    Budget::AtMost,
    Row, meter,
    missions::{DIRECTOR, Setup},
};

const HOUR: f64 = 3600.0;
const HOURS: f64 = 8.0;

pub const PACING: Group = Group {
    name: "pacing",
    title: "Pacing and steering",
    method: "Forty players in four audiences, with pacing on `\"auto\"` and 200 horde units, of which half have\n\
        arrived. Subtracted is the same with pacing off, and plain zombies in the units' places.",
    kind: Kind::Quick,
    rows: pacing,
};

pub const LONG_NIGHT: Group = Group {
    name: "long-night",
    title: "Eight hours on automatic pacing",
    method: "Four squads of two under the night preset, against WBK's zombies. They kill what comes near, and\n\
        move on every 20 minutes. Every 10 minutes a player dies, and every hour one reconnects. A figure is\n\
        the number at the end over its peak in the first hour.",
    kind: Kind::Long,
    rows: long_night,
};

fn pacing() -> Result<Vec<Row>> {
    let setup = Setup::new(include_str!("../../sqf/missions/pacing.sqf"))
        .players(PLAYERS)
        .set(DIRECTOR, "scope", r#""proximity""#)
        .set(DIRECTOR, "pacing", r#""auto""#)
        .set(DIRECTOR, "maxHordeUnits", 200);
    let run = meter::play(setup.rehearsal())?;
    let [spawning, paced, plain] = ["spawning", "paced", "plain"]
        .map(|name| Ok::<_, anyhow::Error>(&run.window(name)?.server));
    let (spawning, paced, plain) = (spawning?, paced?, plain?);
    Ok(vec![
        paced.added_row(plain, "Commands added on the server", AtMost(1000.0)),
        spawning.busiest_frame_row("Its busiest frame while the hordes spawn", SERVER_FRAME),
        paced.busiest_frame_row("Its busiest frame afterwards", SERVER_FRAME),
    ])
}

fn long_night() -> Result<Vec<Row>> {
    let setup = Setup::new(include_str!("../../sqf/missions/long_night.sqf"))
        .players(8)
        .set_all("preset", r#""night""#)
        .set(DIRECTOR, "pacing", r#""auto""#)
        .define("MINUTES", HOURS * 60.0);
    let mut rehearsal = setup.rehearsal();
    rehearsal.options.zombies = Zombies::Wbk;
    rehearsal.options.seconds = Some((HOURS + 1.0) * HOUR);
    let run = meter::play(rehearsal)?;
    let mut rows = Vec::new();
    for name in ["Units", "Groups", "Corpses"] {
        let counts = run.notes(name);
        let peak = |until| {
            counts
                .iter()
                .filter(|(second, _)| *second <= until)
                .map(|(_, count)| *count)
                .fold(0.0, f64::max)
        };
        let (early, last) = (
            peak(HOUR),
            counts.last().map_or(f64::NAN, |(_, count)| *count),
        );
        let detail = format!(
            "{last} against {early}; at most {} all night",
            peak(f64::INFINITY)
        );
        rows.push(Row::new(name, last / early, "×", AtMost(1.1)).detail(detail));
    }
    let (early, last) = (
        run.window("first hour")?.peak_megabytes,
        run.window("end")?.held_megabytes,
    );
    let row = Row::new("The library's memory", last / early, "×", AtMost(1.1));
    rows.push(row.detail(format!("{last:.3} against {early:.3} MB")));
    Ok(rows)
}
