//! What many zones cost the server's library and the line to it.

use anyhow::Result;

use super::{Group, Kind};
use crate::{
    Budget::{self, AtMost},
    Row,
    meter::{self, Run},
    missions::{CBRN, Setup},
};

const PLAYERS: usize = 100;
const ZONES: usize = 10_000;
const MEMORY: Budget = AtMost(25.0);
/// Whether the zones are in the config, and how a row says so.
const SOURCES: [(bool, &str); 2] = [(false, "added"), (true, "in the config")];

pub const UPLOAD: Group = Group {
    name: "upload",
    title: "Zone data that clients send",
    method: "All that a player sends in the seconds after joining, with 1,010 zones less the same with 10.\n\
        The server has added the zones, or every machine has them in its config. The budget is none,\n\
        taken as a byte a zone: a zone's own data is about a hundred.",
    kind: Kind::Quick,
    rows: upload,
};

pub const ESTIMATE: Group = Group {
    name: "memory",
    title: "The library's memory, estimated",
    method: "The peak with 10,000 zones and two players, plus 98 times what the second player added.\n\
        This is the form that a test can afford.",
    kind: Kind::Quick,
    rows: estimate,
};

pub const FULL: Group = Group {
    name: "memory-full",
    title: "The library's memory with 100 players",
    method: "The peak with 10,000 added zones, once every player has felt the last of them.",
    kind: Kind::Long,
    rows: full,
};

fn play(players: usize, zones: usize, is_in_config: bool) -> Result<Run> {
    let mut setup = Setup::new(include_str!("../../sqf/missions/many_zones.sqf"))
        .players(players)
        .define("ADDED_ZONES", if is_in_config { 0 } else { zones });
    if is_in_config {
        let zones =
            format!("({zones} call bench_fnc_zonesWithOneNear) apply {{_x call bench_fnc_toZone}}");
        setup = setup.set(CBRN, "zones", zones);
    }
    meter::play(setup.rehearsal())
}

fn upload() -> Result<Vec<Row>> {
    let row = |(is_in_config, source)| {
        let sent = |zones| {
            let run = play(1, zones, is_in_config)?;
            let joiner = run
                .outcome
                .counters
                .last()
                .map(|(_, counters)| counters.bytes_sent);
            anyhow::Ok(joiner.unwrap_or_default() as f64)
        };
        let (few, many) = (sent(10)?, sent(1010)?);
        let measure = format!("Sent for each zone that the server has, {source}");
        Ok(Row::new(measure, (many - few) / 1000.0, " B", AtMost(1.0))
            .detail(format!("{many} against {few} bytes")))
    };
    SOURCES.into_iter().map(row).collect()
}

fn estimate() -> Result<Vec<Row>> {
    let row = |(is_in_config, source)| {
        let run = play(1, ZONES, is_in_config)?;
        let (one, two) = (
            run.window("before the join")?,
            run.window("after the join")?,
        );
        let each = (two.held_megabytes - one.held_megabytes).max(0.0);
        let megabytes = two.peak_megabytes + each * (PLAYERS - 2) as f64;
        Ok(Row::new(
            format!("100 players, 10,000 zones {source}"),
            megabytes,
            " MB",
            MEMORY,
        )
        .detail(format!(
            "{:.1} MB, and {:.1} kB a player",
            two.peak_megabytes,
            each * 1e3
        )))
    };
    SOURCES.into_iter().map(row).collect()
}

fn full() -> Result<Vec<Row>> {
    let run = play(PLAYERS - 1, ZONES, false)?;
    let megabytes = run.window("after the join")?.peak_megabytes;
    Ok(vec![Row::new(
        "100 players, 10,000 zones",
        megabytes,
        " MB",
        MEMORY,
    )])
}
