//! The commands of the director.

use serde_json::{Value as Json, json};

use crate::{Table, director, journal};

pub fn add(table: Table) -> Table {
    table
        .command("director.sense", director::Sensor::sense)
        .session_command("director.step", journal::director::step)
        .command("director.audiences", director::Director::audiences)
        .session_command("director.measure", journal::director::measure)
        .command("director.list", director::Director::list)
}

pub fn constants() -> Vec<(&'static str, Json)> {
    vec![
        ("MOST_CONTACTS", json!(director::MOST_CONTACTS)),
        ("LONGEST_CUE", json!(director::LONGEST_CUE)),
    ]
}
