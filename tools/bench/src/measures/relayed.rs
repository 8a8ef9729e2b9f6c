//! A public server, whose players are all relayed.

use anyhow::Result;

use super::{Group, Kind};
use crate::{
    Budget::{self, AtMost},
    Row,
    meter::{self, Run},
    missions::Setup,
};

pub const PLAYERS: usize = 40;
pub const IDLE_CLIENT: Budget = AtMost(170.0);
pub const IDLE_MESSAGES: f64 = 4.0;
pub const SERVER_FRAME: Budget = AtMost(2500.0);

/// Plays a mission, perhaps under other settings.
pub type Play = fn(Setup) -> Result<Run>;
const AS_IT_COMES: Play = |setup| meter::play(setup.rehearsal());

pub const IDLE: Group = Group {
    name: "idle",
    title: "Forty players with nothing near",
    method: "They stand together for a minute. Then a zone is added on them, which they must feel.",
    kind: Kind::Quick,
    rows: || idle(AS_IT_COMES, IDLE_MESSAGES),
};

pub const FOLLOWERS: Group = Group {
    name: "followers",
    title: "Far zones that follow objects",
    method: "One player, and 100 zones that each follow an object moving at 1.5 m/s. Then one object\n\
        jumps onto the player, who must feel its zone.",
    kind: Kind::Quick,
    rows: || followers(AS_IT_COMES),
};

pub const HORDE: Group = Group {
    name: "horde",
    title: "Forty players among 200 zombies",
    method: "Every player has every zombie in range. The zombies are of 20 classes and belong to the\n\
        server, and half of them know of the players.",
    kind: Kind::Quick,
    rows: || horde(AS_IT_COMES),
};

pub const DEATHS: Group = Group {
    name: "deaths",
    title: "Thirty-nine of forty die in one frame",
    method: "The bodies lie around the survivor. The frames are those of the next five seconds.",
    kind: Kind::Quick,
    rows: || deaths(AS_IT_COMES),
};

pub fn idle(play: Play, most_messages: f64) -> Result<Vec<Row>> {
    let setup = Setup::new(include_str!("../../sqf/missions/idle.sqf"));
    let run = play(setup.players(PLAYERS))?;
    let idle = run.window("idle")?;
    let (up, down) = (idle.sum(|it| it.messages), idle.server.messages);
    Ok(vec![
        idle.busiest_client()
            .commands_row("An idle client: commands", IDLE_CLIENT),
        idle.server
            .commands_row("The server with 40 idle players: commands", AtMost(1500.0)),
        Row::new(
            "All their messages, both ways",
            up + down,
            "/s",
            AtMost(most_messages),
        )
        .detail(format!("{up:.2} up, {down:.2} down")),
    ])
}

pub fn followers(play: Play) -> Result<Vec<Row>> {
    let setup = Setup::new(include_str!("../../sqf/missions/followers.sqf"));
    let run = play(setup)?;
    let window = run.window("moving")?;
    Ok(vec![
        window.clients[0].commands_row("A client, 100 following zones: commands", AtMost(200.0)),
        window
            .server
            .commands_row("The server, 100 following zones: commands", Budget::None),
    ])
}

/// So many players among 200 zombies, with the window `fight`.
pub fn horde_mission(players: usize) -> Setup {
    Setup::new(include_str!("../../sqf/missions/horde.sqf")).players(players)
}

pub fn horde(play: Play) -> Result<Vec<Row>> {
    let run = play(horde_mission(PLAYERS))?;
    let fight = run.window("fight")?;
    let kilobytes = fight.sum(|it| it.bytes) / 1e3;
    Ok(vec![
        fight
            .server
            .commands_row("The server among 200 zombies: commands", AtMost(10_000.0)),
        Row::new(
            "Bytes to the server among 200 zombies",
            kilobytes,
            " kB/s",
            AtMost(45.0),
        ),
        fight
            .server
            .busiest_frame_row("The server's busiest frame among 200 zombies", SERVER_FRAME),
        fight
            .busiest_client()
            .commands_row("A client among 200 zombies: commands", Budget::None),
    ])
}

pub fn deaths(play: Play) -> Result<Vec<Row>> {
    let setup = Setup::new(include_str!("../../sqf/missions/deaths.sqf"));
    let run = play(setup.players(PLAYERS))?;
    let deaths = run.window("deaths")?;
    Ok(vec![
        deaths.clients[0].busiest_frame_row(
            "The survivor's busiest frame after 39 deaths",
            AtMost(3000.0),
        ),
        deaths
            .server
            .busiest_frame_row("The server's busiest frame after 39 deaths", Budget::None),
    ])
}
