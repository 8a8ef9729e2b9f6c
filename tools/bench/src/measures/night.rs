//! The budgets of a public server, under the night preset.

use anyhow::{Result, ensure};

use super::{
    Group, Kind, journal,
    relayed::{self, IDLE_MESSAGES, PLAYERS},
};
use crate::{Row, meter::Run, missions::Setup};

/// The preset turns the journal on, which lets an idle player send a message this often.
const JOURNAL_SECONDS: f64 = 30.0;

pub const NIGHT: Group = Group {
    name: "night",
    title: "The same under the night preset",
    method: "The four missions above. The preset turns the journal on, for which each idle player may add one\n\
        message in 30 s.",
    kind: Kind::Quick,
    rows,
};

fn play(setup: Setup) -> Result<Run> {
    let (run, journal) = journal::record(setup.set_all("preset", r#""night""#).rehearsal())?;
    ensure!(!journal.is_empty(), "no journal was written");
    Ok(run)
}

fn rows() -> Result<Vec<Row>> {
    let most_messages = IDLE_MESSAGES + PLAYERS as f64 / JOURNAL_SECONDS;
    let groups = [
        relayed::idle(play, most_messages)?,
        relayed::followers(play)?,
        relayed::horde(play)?,
        relayed::deaths(play)?,
    ];
    Ok(groups.concat())
}
