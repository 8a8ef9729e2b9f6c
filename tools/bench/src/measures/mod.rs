//! The groups of rows, with their budgets.

mod audiences;
mod calls;
mod check;
mod clouds;
mod journal;
mod memory;
mod night;
mod one_player;
mod pacing;
mod relayed;
pub mod tick;

use anyhow::{Context, Result};

use crate::Row;

/// Every group, in the order of the report.
pub const GROUPS: &[Group] = &[
    relayed::IDLE,
    relayed::FOLLOWERS,
    relayed::HORDE,
    relayed::DEATHS,
    night::NIGHT,
    memory::UPLOAD,
    memory::ESTIMATE,
    memory::FULL,
    tick::TICK,
    one_player::RELAYED,
    one_player::OWN_LIBRARY,
    audiences::COMMANDS,
    audiences::TIME,
    audiences::QUIET,
    pacing::PACING,
    pacing::LONG_NIGHT,
    clouds::CLOUDS,
    clouds::AI,
    calls::CALLS,
    journal::COST,
    journal::REPLAY,
    check::CHECK,
];

/// What it takes to measure a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Counts that take seconds in a debug build. A test holds them to their budgets.
    Quick,
    /// Counts that take too long for a test.
    Long,
    /// Times, which need a release build.
    Timed,
}

/// Rows that are measured together.
pub struct Group {
    /// What the command line calls it.
    pub name: &'static str,
    /// Its heading.
    pub title: &'static str,
    /// How it is measured, as Markdown.
    pub method: &'static str,
    /// What it takes to measure.
    pub kind: Kind,
    rows: fn() -> Result<Vec<Row>>,
}

impl Group {
    /// Plays the group's missions.
    pub fn measure(&self) -> Result<Vec<Row>> {
        (self.rows)().with_context(|| format!("cannot measure `{}`", self.name))
    }
}
