//! One file for each subcommand.

pub mod check;
mod progress;
pub mod run;
