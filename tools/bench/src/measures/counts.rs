//! Commands and messages with all three systems on. These are the same in every run.

use anyhow::Result;
use ff_rehearse::Blocked;

use crate::{
    Row,
    Target::AtMost,
    missions::{self, Field, SETTLED, Steady},
};

const CLIENT: usize = 1;
const SECONDS: f64 = 20.0;
const SCAN_SECONDS: f64 = 2.0;
const HORDE: Field = Field {
    zombies: 200,
    ..Field::CALM
};

pub fn idle() -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for zones in [1, 1000] {
        let mut rehearsal = Field {
            zones,
            ..Field::CALM
        }
        .rehearsal();
        rehearsal.options.frames_counted_from = Some(SETTLED);
        let steady = Steady::over(SECONDS, &rehearsal)?;
        let commands = steady.rate(CLIENT, |it| it.sqf_commands);
        let frames = steady.rate(CLIENT, |it| it.working_frames);
        rows.extend([
            Row::new(
                format!("Idle client, zones: {zones}: commands"),
                commands,
                "/s",
                AtMost(400.0),
            ),
            Row::new(
                format!("Idle client, zones: {zones}: frames with any command"),
                frames,
                "/s",
                AtMost(10.0),
            )
            .detail("of 20 frames; per-frame work would fill them all".into()),
        ]);
    }
    Ok(rows)
}

pub fn scan() -> Result<Vec<Row>> {
    let calm = Steady::over(SECONDS, &Field::CALM.rehearsal())?;
    let horde = Steady::over(SECONDS, &HORDE.rehearsal())?;
    let mut whole = HORDE.rehearsal();
    // The zombies come after this, so that the first sight of their classes counts.
    whole.options.frames_counted_from = Some(3.0);
    let whole = missions::play_until(&whole, SETTLED)?;
    let mut rows = Vec::new();
    for (machine, name) in [(CLIENT, "client"), (Steady::SERVER, "server")] {
        let [without, with] = [&calm, &horde].map(|run| run.rate(machine, |it| it.sqf_commands));
        let each = (with - without) * SCAN_SECONDS / HORDE.zombies as f64;
        let busiest = whole.counters[machine].1.busiest_frame as f64;
        rows.extend([
            Row::new(
                format!("Scan of 200 zombies, {name}: commands a zombie"),
                each,
                "",
                AtMost(25.0),
            ),
            Row::new(
                format!("Scan of 200 zombies, {name}: busiest frame"),
                busiest,
                "",
                AtMost(1500.0),
            ),
        ]);
    }
    Ok(rows)
}

pub fn network() -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for zombies in [0, 200, 1000] {
        let steady = Steady::over(
            SECONDS,
            &Field {
                zombies,
                ..Field::CALM
            }
            .rehearsal(),
        )?;
        let messages = steady.rate(CLIENT, |it| it.messages_sent);
        let size = steady.rate(CLIENT, |it| it.bytes_sent) / messages;
        let server = steady.rate(Steady::SERVER, |it| it.messages_sent);
        rows.extend([
            Row::new(
                format!("Own library, {zombies} zombies: client's messages"),
                messages,
                "/s",
                AtMost(0.5),
            ),
            Row::new(
                format!("Own library, {zombies} zombies: size of one"),
                size,
                " B",
                AtMost(250.0),
            ),
            Row::new(
                format!("Own library, {zombies} zombies: server's messages"),
                server,
                "/s",
                AtMost(0.0),
            ),
        ]);
    }
    Ok(rows)
}

pub fn relay() -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (is_dead, life, most) in [(false, "alive", 4.0), (true, "dead", 6.0)] {
        // A second player keeps the dead one waiting for a shield, and would add to the server's bytes.
        let players = 1 + usize::from(is_dead);
        let mut rehearsal = Field {
            players,
            is_dead,
            is_in_gas: true,
            ..HORDE
        }
        .rehearsal();
        rehearsal.blocked = Some(Blocked::Clients);
        let steady = Steady::over(SECONDS, &rehearsal)?;
        let requests = steady.rate(CLIENT, |it| it.messages_sent);
        rows.push(Row::new(
            format!("Relayed in gas, 200 zombies, {life}: requests"),
            requests,
            "/s",
            AtMost(most),
        ));
        if !is_dead {
            let [up, down] =
                [CLIENT, Steady::SERVER].map(|machine| steady.rate(machine, |it| it.bytes_sent));
            let row = Row::new(
                "Relayed in gas, 200 zombies: traffic",
                up + down,
                " B/s",
                AtMost(4000.0),
            );
            rows.push(row.detail(format!("{up:.0} up, {down:.0} down")));
        }
    }
    Ok(rows)
}

pub fn rows() -> Result<Vec<Row>> {
    Ok([idle()?, scan()?, network()?, relay()?].concat())
}
