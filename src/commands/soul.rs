//! The commands of soul respawn.

use serde_json::Value as Json;

use crate::{Table, soul};

pub fn add(table: Table) -> Table {
    table
        .command("soul.step", soul::Sequence::step)
        .command("soul.shieldRequest", soul::Ledger::request)
        .command("soul.shieldConfirm", soul::Ledger::confirm)
}

pub fn constants() -> Vec<(&'static str, Json)> {
    vec![]
}
