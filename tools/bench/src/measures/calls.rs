//! The time of calls through the C ABI. The requests are those that the shim made on the stage.

use anyhow::Result;

use super::{Group, Kind, relayed::horde_mission, tick};
use crate::{
    Budget::{self, AtMost},
    Row,
    recording::Recording,
};

pub const CALLS: Group = Group {
    name: "calls",
    title: "Time in the library",
    method: "The requests are recorded from the shim on the stage, and replayed into the built library through the\n\
        C ABI. The unit is a library whose one arma-rs command does nothing. Each time is the mean call of the\n\
        quickest of 100 interleaved rounds.",
    kind: Kind::Timed,
    rows,
};

fn against(ours: &Recording, other: &Recording, measure: &str, budget: Budget) -> Row {
    let microseconds = ours.microseconds_a_call();
    Row::new(
        measure,
        microseconds / other.microseconds_a_call(),
        "×",
        budget,
    )
    .detail(format!(
        "{microseconds:.2} µs, {} bytes in",
        ours.bytes_a_call()
    ))
}

fn rows() -> Result<Vec<Row>> {
    let tick = |zones| {
        Recording::of(
            tick::mission(zones).rehearsal(),
            "Walking",
            Some(0),
            "cbrn.",
        )
    };
    let own = |players| horde_mission(players).own_libraries().rehearsal();
    let relayed = |players| Recording::of(horde_mission(players).rehearsal(), "fight", None, "");
    let mut recordings = [
        Recording::empty()?,
        tick(1)?,
        tick(100)?,
        tick(1000)?,
        Recording::of(own(1), "fight", Some(0), "director.")?,
        Recording::of(own(100), "fight", None, "director.")?,
        relayed(10)?,
        relayed(100)?,
    ];
    Recording::time_all(&mut recordings)?;
    let [empty, one, hundred, thousand, sensor, director, few, many] = &recordings;
    let growth = many.microseconds() / few.microseconds();
    Ok(vec![
        Row::new(
            "An empty command",
            empty.microseconds_a_call() * 1e3,
            " ns",
            Budget::None,
        ),
        against(
            hundred,
            empty,
            "CBRN tick, 100 zones, against the empty command",
            AtMost(25.0),
        ),
        against(
            thousand,
            one,
            "CBRN tick, 1,000 zones, against 1 zone",
            AtMost(1.5),
        ),
        against(
            sensor,
            empty,
            "Sensor, 200 contacts, against the empty command",
            AtMost(500.0),
        ),
        against(
            director,
            empty,
            "Director step, 100 players, against the empty command",
            AtMost(250.0),
        ),
        Row::new(
            "All calls of 100 relayed players in a fight, against 10",
            growth,
            "×",
            AtMost(12.0),
        )
        .detail(format!(
            "{:.0} against {:.0} µs",
            many.microseconds(),
            few.microseconds()
        )),
    ])
}
