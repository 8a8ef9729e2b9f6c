//! The commands of CBRN.

use serde_json::{Value as Json, json};

use crate::{
    Table,
    cbrn::{self, Agents, Cbrn, GasAmmo},
    journal,
    settings::Kind,
};

pub fn add(table: Table) -> Table {
    table
        .session_command("cbrn.tick", journal::gas::tick)
        .sharing_command("cbrn.danger", Cbrn::danger)
        .sharing_command("cbrn.sift", Cbrn::sift)
        .sharing_command("cbrn.stepAi", Cbrn::step_ai)
        .sharing_command("cbrn.upload", Cbrn::upload)
        .sharing_command("cbrn.addArea", Cbrn::add_area)
        .sharing_command("cbrn.changeField", Cbrn::change_field)
        .sharing_command("cbrn.upkeep", Cbrn::upkeep)
        .sharing_command("cbrn.sights", Cbrn::sights)
        .command("cbrn.listAmmo", Cbrn::list_ammo)
        .command("cbrn.unknownAmmo", Cbrn::report_unknown_ammo)
        .command("cbrn.burst", Cbrn::burst)
        .command("cbrn.chooseHelp", Cbrn::choose_help)
        .command("cbrn.handleGear", Cbrn::handle_gear)
}

pub fn constants() -> Vec<(&'static str, Json)> {
    let agents = Agents.initial().into_iter().map(|agent| agent.name);
    let own_ammo = GasAmmo
        .initial()
        .into_iter()
        .map(|munition| munition.ammo.to_lowercase());
    vec![
        ("CBRN_AGENTS", agents.collect()),
        ("CBRN_OWN_AMMO", own_ammo.collect()),
        ("CBRN_MOST_CLOUDS", json!(cbrn::MOST_CLOUDS)),
        ("CBRN_SIGHT_RANGE", json!(cbrn::SIGHT_RANGE)),
        (
            "CBRN_FARTHEST_LOOK",
            json!(cbrn::SIGHT_RANGE + cbrn::LONGEST_LOOK.distance * 2.0),
        ),
        ("CBRN_MOST_AREAS", json!(cbrn::MOST_AREAS)),
        ("CBRN_MOST_SIFTED", json!(cbrn::MOST_SIFTED)),
        ("CBRN_MOST_STEPPED", json!(cbrn::MOST_STEPPED)),
        ("CBRN_LONGEST_ID", json!(cbrn::LONGEST_ID)),
        ("CBRN_SMALLEST_PAGE", json!(cbrn::SMALLEST_PAGE)),
        ("CBRN_LARGEST_PAGE", json!(cbrn::LARGEST_PAGE)),
        ("CBRN_FARTHEST_REST", json!(cbrn::FARTHEST_REST)),
        ("CBRN_FOG_SLACK", json!(cbrn::FOG_SLACK)),
        ("CBRN_NEVER_USED", json!(cbrn::NEVER_USED)),
    ]
}
