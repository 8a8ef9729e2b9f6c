//! The commands of CBRN.

use serde_json::Value as Json;

use crate::{Table, cbrn};

pub fn add(table: Table) -> Table {
    table
        .command("cbrn.tick", cbrn::Cbrn::tick)
        .command("cbrn.danger", cbrn::Cbrn::danger)
        .command("cbrn.checkArea", cbrn::Cbrn::check_area)
        .command("cbrn.changeAreas", cbrn::Cbrn::change_areas)
        .command("cbrn.handleGear", cbrn::Cbrn::handle_gear)
}

pub fn constants() -> Vec<(&'static str, Json)> {
    vec![]
}
