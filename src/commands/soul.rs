//! The commands of soul respawn.

use serde_json::Value as Json;

use crate::{Table, journal, soul};

pub fn add(table: Table) -> Table {
    table
        .command("soul.step", soul::Sequence::step)
        .session_command("soul.book", journal::soul::book)
}

pub fn constants() -> Vec<(&'static str, Json)> {
    vec![
        ("SOUL_CANDIDATES", soul::MOST_CANDIDATES.into()),
        ("SOUL_PATH_POINTS", soul::MOST_PATH_POINTS.into()),
    ]
}
