//! What the shim and the library agree on: the commands, and the constants that both need.

mod cbrn;
mod director;
mod horde;
mod soul;

use serde_json::{Value as Json, json};

use crate::{Table, WarningKind};

/// Every command besides `version`, `reset` and `drop`, which each table has.
pub fn commands(table: Table) -> Table {
    let systems = [cbrn::add, director::add, horde::add, soul::add];
    let table = table.journal_command("journal.write");
    systems.into_iter().fold(table, |table, add| add(table))
}

/// What `cargo xtask generate` defines for the shim, by name.
pub fn shim_constants() -> Vec<(&'static str, Json)> {
    let kinds = WarningKind::CONSTANTS.map(|(name, kind)| (name, json!(kind)));
    [
        kinds.into(),
        cbrn::constants(),
        director::constants(),
        horde::constants(),
        soul::constants(),
    ]
    .concat()
}
