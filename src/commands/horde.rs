//! The commands of hordes.

use serde_json::Value as Json;

use crate::{Table, director};

pub fn add(table: Table) -> Table {
    table
        .command("horde.classes", director::Spawner::classes)
        .command("horde.plan", director::Spawner::plan)
        .command("horde.place", director::Spawner::place)
}

pub fn constants() -> Vec<(&'static str, Json)> {
    vec![]
}
