//! The time of one call through the C ABI. The requests are those that the shim made on the stage.

use std::time::Instant;

use anyhow::{Result, ensure};
use ff_rehearse::Rehearsal;

use crate::{
    Row,
    Target::{self, AtMost},
    abi::{Abi, Call},
    missions::{self, Conduct, Field, SETTLED},
};

const ROUNDS: usize = 300;

/// One machine's session, whose last calls of one command are timed.
struct Replay {
    abi: Abi,
    before: Vec<Call>,
    timed: Vec<Call>,
    /// For one call, in the quickest round.
    microseconds: f64,
}

impl Replay {
    fn new(library: &str, before: Vec<Call>, timed: Vec<Call>) -> Result<Self> {
        Ok(Self {
            abi: Abi::load(library)?,
            before,
            timed,
            microseconds: f64::INFINITY,
        })
    }

    /// Plays a mission, and takes the calls of a player's machine, or of the server.
    fn record(
        mut rehearsal: Rehearsal,
        seconds: f64,
        player: Option<usize>,
        command: &str,
        timed: usize,
    ) -> Result<Self> {
        let tape = missions::intercept(
            &mut rehearsal,
            (player, Vec::new()),
            |(wanted, calls), player, command, args| {
                let is_real = !command.starts_with("stopwatch");
                if is_real && player == *wanted {
                    calls.push(Call::new(command, args.first().map(String::as_str)));
                }
                is_real
            },
        );
        missions::play_until(&rehearsal, seconds)?;
        let mut calls = std::mem::take(&mut tape.borrow_mut().1);
        let is_timed = |call: &Call| call.command.as_bytes() == command.as_bytes();
        let places: Vec<_> = (0..calls.len())
            .filter(|place| is_timed(&calls[*place]))
            .collect();
        ensure!(
            places.len() > timed,
            "{command} was called only {} times",
            places.len()
        );
        let mut timed = calls.split_off(places[places.len() - timed]);
        timed.retain(is_timed);
        Self::new("ff_horror", calls, timed)
    }

    fn round(&mut self) -> Result<()> {
        self.abi.run(&self.before)?;
        let start = Instant::now();
        self.abi.run(&self.timed)?;
        let each = start.elapsed().as_secs_f64() * 1e6 / self.timed.len() as f64;
        self.microseconds = self.microseconds.min(each);
        Ok(())
    }

    fn against(&self, other: &Self, measure: &str, target: Target) -> Row {
        let bytes = self.timed.iter().map(Call::bytes).sum::<usize>() / self.timed.len();
        Row::new(measure, self.microseconds / other.microseconds, "×", target)
            .detail(format!("{:.2} µs, {bytes} bytes in", self.microseconds))
    }
}

pub fn rows() -> Result<Vec<Row>> {
    let tick = |zones| {
        Replay::record(
            missions::tick(zones, Conduct::Walking, 0),
            SETTLED + 60.0,
            Some(0),
            "cbrn.tick",
            120,
        )
    };
    let horde = Field {
        zombies: 200,
        ..Field::CALM
    };
    let crowd = Field {
        players: 100,
        zombies: 20,
        ..Field::CALM
    };
    let mut steps = Replay::record(crowd.rehearsal(), SETTLED, None, "director.step", 20)?;
    // The players scan together, so every second step has all their reports, and the others none.
    let largest = steps
        .timed
        .iter()
        .map(Call::bytes)
        .max()
        .unwrap_or_default();
    steps.timed.retain(|call| call.bytes() > largest / 2);
    let mut replays = [
        Replay::new(
            "ff_bench_empty",
            Vec::new(),
            vec![Call::new("empty", None); 500],
        )?,
        tick(1)?,
        tick(100)?,
        tick(1000)?,
        Replay::record(horde.rehearsal(), SETTLED, Some(0), "director.sense", 10)?,
        steps,
    ];
    // In turns, so that a busy machine slows them all alike.
    for _ in 0..ROUNDS {
        replays.iter_mut().try_for_each(Replay::round)?;
    }
    let [empty, one, hundred, thousand, sensor, director] = &replays;
    Ok(vec![
        Row::new(
            "An empty arma-rs command",
            empty.microseconds * 1e3,
            " ns",
            Target::None,
        ),
        hundred.against(
            empty,
            "CBRN tick, 100 zones, against the empty command",
            AtMost(25.0),
        ),
        thousand.against(one, "CBRN tick, 1,000 zones, against 1 zone", AtMost(1.5)),
        sensor.against(
            empty,
            "Sensor, 200 contacts, against the empty command",
            AtMost(500.0),
        ),
        director.against(
            empty,
            "Director step, 100 reports, against the empty command",
            AtMost(250.0),
        ),
    ])
}
