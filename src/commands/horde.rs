//! The commands of hordes.

use serde_json::{Value as Json, json};

use crate::{Table, director::horde::Hordes, journal, settings::MOST_SANCTUARIES};

pub fn add(table: Table) -> Table {
    table
        .command("horde.pools", Hordes::pools)
        .command("horde.plan", Hordes::plan)
        .command("horde.place", Hordes::place)
        .session_command("horde.step", journal::director::step_hordes)
        .command("horde.sanctuaries", Hordes::sanctuaries)
        .command("horde.readSanctuary", Hordes::read_sanctuary)
        .command("horde.sheltered", Hordes::sheltered)
}

pub fn constants() -> Vec<(&'static str, Json)> {
    vec![("MOST_SANCTUARIES", json!(MOST_SANCTUARIES))]
}
