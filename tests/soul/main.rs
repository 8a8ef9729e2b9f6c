//! Soul respawn: its rules alone, and whole deaths through the shipped SQF.

#[path = "../common/mod.rs"]
mod common;
mod faults;
mod launch;
mod ledger;
mod lives;
mod missions;
mod nights;
mod rules;
