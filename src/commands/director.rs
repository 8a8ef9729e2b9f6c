//! The commands of the director.

use serde_json::Value as Json;

use crate::{Table, director};

pub fn add(table: Table) -> Table {
    table
        .command("director.sense", director::Sensor::sense)
        .command("director.step", director::Director::step)
        .command("director.measure", director::Director::measure)
        .command("director.list", director::Director::list)
}

pub fn constants() -> Vec<(&'static str, Json)> {
    vec![]
}
