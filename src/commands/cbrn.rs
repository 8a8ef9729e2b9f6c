//! The commands of CBRN.

use serde_json::{Value as Json, json};

use crate::{
    Table,
    cbrn::{self, Cbrn},
};

pub fn add(table: Table) -> Table {
    table
        .sharing_command("cbrn.tick", Cbrn::tick)
        .sharing_command("cbrn.danger", Cbrn::danger)
        .sharing_command("cbrn.upload", Cbrn::upload)
        .sharing_command("cbrn.addArea", Cbrn::add_area)
        .sharing_command("cbrn.changeField", Cbrn::change_field)
        .sharing_command("cbrn.upkeep", Cbrn::upkeep)
        .command("cbrn.handleGear", Cbrn::handle_gear)
}

pub fn constants() -> Vec<(&'static str, Json)> {
    vec![
        ("CBRN_MOST_AREAS", json!(cbrn::MOST_AREAS)),
        ("CBRN_LONGEST_ID", json!(cbrn::LONGEST_ID)),
        ("CBRN_SMALLEST_PAGE", json!(cbrn::SMALLEST_PAGE)),
        ("CBRN_LARGEST_PAGE", json!(cbrn::LARGEST_PAGE)),
        ("CBRN_FARTHEST_REST", json!(cbrn::FARTHEST_REST)),
        ("CBRN_FOG_SLACK", json!(cbrn::FOG_SLACK)),
        ("CBRN_NEVER_USED", json!(cbrn::NEVER_USED)),
    ]
}
