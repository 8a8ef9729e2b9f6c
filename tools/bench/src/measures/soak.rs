//! Eight hours of a server whose players are all relayed, through the extension alone.

use std::time::Duration;

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;

use crate::{
    Row,
    Target::AtMost,
    abi::Abi,
    heap::Usage,
    server::{BEAT_SECONDS, Server, start_director},
};

const SECONDS: usize = 8 * 3600;
const WARM_UP_SECONDS: usize = 600;

/// A server with a library of its own, and the time that this has taken.
struct Timed {
    server: Server,
    abi: Abi,
    spent: Duration,
}

pub fn rows() -> Result<Vec<Row>> {
    let timed = |players| {
        anyhow::Ok(Timed {
            server: Server::new(players),
            abi: Abi::load("ff_horror")?,
            spent: Duration::ZERO,
        })
    };
    let (mut few, mut many) = (timed(10)?, timed(100)?);
    let (mut counted, mut usage) = (Abi::linked(), Usage::default());
    start_director(&mut few.abi)?;
    start_director(&mut many.abi)?;
    usage.charge(|| start_director(&mut counted))?;
    let (mut warm, mut halfway, mut calls_made) = (usage, usage, 0);
    for second in (0..SECONDS).step_by(BEAT_SECONDS) {
        match second {
            WARM_UP_SECONDS => warm = usage,
            _ if second == SECONDS / 2 => halfway = usage,
            _ => {}
        }
        let [of_few, calls] = [&mut few, &mut many].map(|timed| {
            let calls = timed.server.beat();
            let start = ThreadTime::now();
            timed.abi.run(&calls)?;
            timed.spent += start.elapsed();
            anyhow::Ok(calls)
        });
        let calls = of_few.and(calls)?;
        usage.charge(|| counted.run(&calls))?;
        calls_made += calls.len();
    }
    ensure!(warm.peak > 0, "the counting allocator is not in use");
    let megabytes = |usage: Usage| usage.peak as f64 / 1e6;
    let growth = (megabytes(usage) / megabytes(warm) - 1.0) * 100.0;
    let [few, many] = [few, many].map(|timed| timed.spent.as_secs_f64());
    Ok(vec![
        Row::new(
            "100 players, 500 zombies, 8 h: peak memory",
            megabytes(usage),
            " MB",
            AtMost(20.0),
        )
        .detail(format!("{calls_made} calls")),
        Row::new(
            "Its growth after the first 10 minutes",
            growth,
            "%",
            AtMost(1.0),
        )
        .detail(format!(
            "{:.3} MB at 10 min, {:.3} at 4 h, {:.3} at 8 h",
            megabytes(warm),
            megabytes(halfway),
            megabytes(usage)
        )),
        Row::new(
            "Time for 100 players, against 10",
            many / few,
            "×",
            AtMost(12.0),
        )
        .detail(format!("{many:.1} s against {few:.2} s of CPU time")),
    ])
}
