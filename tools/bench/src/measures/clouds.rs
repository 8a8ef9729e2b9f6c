//! Drifting clouds, and AI that breathes.

use anyhow::Result;

use super::{
    Group, Kind,
    relayed::{IDLE_CLIENT, SERVER_FRAME},
};
use crate::{Budget::AtMost, Row, meter, missions::Setup};

pub const CLOUDS: Group = Group {
    name: "clouds",
    title: "Fifty clouds in a gusting wind",
    method: "The clouds are far from the one player, and the wind changes by up to 6 m/s every second. Broadcasts\n\
        are the server's messages less its answers to the player, in two minutes with the director off.",
    kind: Kind::Quick,
    rows: clouds,
};

pub const AI: Group = Group {
    name: "ai",
    title: "Three hundred AI that breathe",
    method: "The soldiers belong to the server, in 30 groups over 18 km. Subtracted is the same with `affectAI` off.",
    kind: Kind::Quick,
    rows: ai,
};

fn clouds() -> Result<Vec<Row>> {
    let run = meter::play(Setup::new(include_str!("../../sqf/missions/clouds.sqf")).rehearsal())?;
    let (all_on, gas_alone) = (run.window("all on")?, run.window("gas alone")?);
    let broadcasts =
        ((gas_alone.server.messages - gas_alone.clients[0].messages) * gas_alone.seconds).round();
    Ok(vec![
        Row::new(
            "Broadcasts in 30 s",
            broadcasts * 30.0 / gas_alone.seconds,
            "",
            AtMost(1.0),
        ),
        all_on.clients[0].commands_row("An idle client: commands", IDLE_CLIENT),
    ])
}

fn ai() -> Result<Vec<Row>> {
    let run = meter::play(Setup::new(include_str!("../../sqf/missions/ai.sqf")).rehearsal())?;
    let (off, clear, gassed) = (
        &run.window("off")?.server,
        &run.window("clear")?.server,
        &run.window("gassed")?.server,
    );
    Ok(vec![
        clear.added_row(
            off,
            "None near gas: commands added on the server",
            AtMost(500.0),
        ),
        gassed.added_row(
            off,
            "Fifty in gas: commands added on the server",
            AtMost(3000.0),
        ),
        run.window("attack")?
            .server
            .busiest_frame_row("Its busiest frame as the gas comes", SERVER_FRAME),
        gassed.busiest_frame_row("Its busiest frame afterwards", SERVER_FRAME),
    ])
}
