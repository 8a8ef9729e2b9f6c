//! One file for each subcommand.

pub mod check;
pub mod debrief;
mod journal_file;
mod progress;
pub mod run;
