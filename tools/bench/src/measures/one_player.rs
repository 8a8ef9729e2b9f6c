//! One player through calm, a horde, gas and death.

use anyhow::Result;

use super::{Group, Kind};
use crate::{Budget::AtMost, Row, meter, missions::Setup};

const SCAN_SECONDS: f64 = 2.0;
const ZOMBIES: f64 = 200.0;

pub const RELAYED: Group = Group {
    name: "one-relayed",
    title: "One relayed player at the worst",
    method: "The player stands in gas among 200 zombies, and then lies dead there, waiting for a shield.",
    kind: Kind::Quick,
    rows: relayed,
};

pub const OWN_LIBRARY: Group = Group {
    name: "own-library",
    title: "One player with a local library",
    method: "As without BattlEye. The player is idle, and then among 200 zombies. The busiest frames include\n\
        the first sight of their 20 classes.",
    kind: Kind::Quick,
    rows: own_library,
};

fn mission() -> Setup {
    Setup::new(include_str!("../../sqf/missions/one_player.sqf"))
}

fn relayed() -> Result<Vec<Row>> {
    let run = meter::play(mission().rehearsal())?;
    let (alive, dead) = (run.window("gas")?, run.window("dead")?);
    let (up, down) = (alive.clients[0].bytes, alive.server.bytes);
    Ok(vec![
        Row::new(
            "Alive: requests",
            alive.clients[0].messages,
            "/s",
            AtMost(4.0),
        ),
        Row::new("Alive: bytes, both ways", up + down, " B/s", AtMost(4000.0))
            .detail(format!("{up:.0} up, {down:.0} down")),
        Row::new(
            "Dead: requests",
            dead.clients[0].messages,
            "/s",
            AtMost(6.0),
        ),
    ])
}

fn own_library() -> Result<Vec<Row>> {
    let run = meter::play(mission().own_libraries().rehearsal())?;
    let (idle, arrival, horde) = (
        run.window("idle")?,
        run.window("arrival")?,
        run.window("horde")?,
    );
    let mut rows = vec![
        idle.clients[0].commands_row("Idle: commands", AtMost(400.0)),
        Row::new(
            "Idle: frames with any command",
            idle.clients[0].working_frames,
            "/s",
            AtMost(10.0),
        )
        .detail("of 20".into()),
    ];
    let of_client = [idle, arrival, horde].map(|window| &window.clients[0]);
    let of_server = [idle, arrival, horde].map(|window| &window.server);
    for (machine, [idle, arrival, horde]) in [("client", of_client), ("server", of_server)] {
        let each = (horde.commands - idle.commands) * SCAN_SECONDS / ZOMBIES;
        rows.extend([
            Row::new(
                format!("A scan, {machine}: commands a zombie"),
                each,
                "",
                AtMost(25.0),
            ),
            arrival.busiest_frame_row(&format!("A scan, {machine}: busiest frame"), AtMost(1500.0)),
        ]);
    }
    let client = &horde.clients[0];
    rows.extend([
        Row::new(
            "Among zombies: the client's messages",
            client.messages,
            "/s",
            AtMost(0.5),
        ),
        Row::new(
            "Among zombies: the size of one",
            client.bytes / client.messages,
            " B",
            AtMost(250.0),
        ),
        Row::new(
            "Among zombies: the server's messages",
            horde.server.messages,
            "/s",
            AtMost(0.0),
        ),
    ]);
    Ok(rows)
}
