//! The FF Horror extension: it holds the rules, and the SQF shim observes and applies.
//!
//! Read [`System`] and [`Table`] first. A system is a plain state machine that is handed
//! observations and time steps. The table makes its methods into commands that take and answer
//! JSON, and keeps a session of it for each player.

pub mod areas;
pub mod boundary;
pub mod cbrn;
mod commands;
pub mod director;
pub mod geometry;
pub mod ground;
pub mod journal;
pub mod settings;
pub mod soul;
mod system;
pub mod units;
mod warnings;

use arma_rs::{Extension, arma};

pub use boundary::Table;
pub use commands::{commands, shim_constants};
pub use system::{Refusal, RunsFor, Shared, System};
pub use warnings::{Warning, WarningKind, Warnings};

/// The version that the addons must have too.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

#[arma]
fn init() -> Extension {
    commands(Table::new(boundary::Log::in_game())).finish()
}
