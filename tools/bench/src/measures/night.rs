//! The budgets of a public server, under the night preset.

use anyhow::Result;

use super::{
    Group, Kind,
    relayed::{self, IDLE_MESSAGES, PLAYERS, Tuning},
};
use crate::Row;

/// The preset turns the journal on, which lets an idle player send a message this often.
const JOURNAL_SECONDS: f64 = 30.0;
const PRESET: Tuning = |setup| setup.set_all("preset", r#""night""#);

pub const NIGHT: Group = Group {
    name: "night",
    title: "The same under the night preset",
    method: "The four missions above. The preset turns the journal on, for which each idle player may add one\n\
        message in 30 s.",
    kind: Kind::Quick,
    rows,
};

fn rows() -> Result<Vec<Row>> {
    let most_messages = IDLE_MESSAGES + PLAYERS as f64 / JOURNAL_SECONDS;
    let groups = [
        relayed::idle(PRESET, most_messages)?,
        relayed::followers(PRESET)?,
        relayed::horde(PRESET)?,
        relayed::deaths(PRESET)?,
    ];
    Ok(groups.concat())
}
