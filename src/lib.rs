//! The FF Horror extension: it makes every decision, and the SQF shim observes and applies.
//!
//! Read [`System`] and [`Table`] first. A system is a plain state machine that is handed
//! observations and time steps. The table makes its methods into commands that take and answer
//! JSON, and keeps a session of it for each player.

pub mod boundary;
pub mod cbrn;
pub mod director;
pub mod geometry;
pub mod ground;
pub mod settings;
pub mod soul;
mod system;
mod warnings;

use arma_rs::{Extension, arma};

pub use boundary::Table;
pub use system::{Refusal, RunsFor, System};
pub use warnings::Warnings;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Every command besides `version`, `reset` and `drop`, which each table has.
pub fn commands(table: Table) -> Table {
    table
        .command("director.sense", director::Sensor::sense)
        .command("director.step", director::Director::step)
        .command("director.measure", director::Director::measure)
        .command("director.list", director::Director::list)
        .command("soul.step", soul::Sequence::step)
        .command("soul.shieldRequest", soul::Ledger::request)
        .command("soul.shieldConfirm", soul::Ledger::confirm)
        .command("cbrn.tick", cbrn::Cbrn::tick)
        .command("cbrn.danger", cbrn::Cbrn::danger)
        .command("cbrn.checkArea", cbrn::Cbrn::check_area)
        .command("cbrn.changeAreas", cbrn::Cbrn::change_areas)
        .command("cbrn.handleGear", cbrn::Cbrn::handle_gear)
        .command("horde.classes", director::Spawner::classes)
        .command("horde.plan", director::Spawner::plan)
        .command("horde.place", director::Spawner::place)
}

#[arma]
fn init() -> Extension {
    commands(Table::new(boundary::Log::in_game())).finish()
}
