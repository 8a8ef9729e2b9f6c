//! The `ff-rehearse` command.

mod cli;

use std::process::ExitCode;

use clap::Parser;

/// Plays FF Horror missions without the game. A rehearsal is evidence, not proof, that a mission
/// works in Arma 3.
#[derive(Parser)]
#[command(name = "ff-rehearse", version)]
enum Command {
    /// Plays a mission and prints what happens to whom
    Run(cli::run::Arguments),
    /// Says what is wrong with a mission, and what its settings mean
    Check(cli::check::Arguments),
    /// Tells the story of a night from its journal, and replays the music under other settings
    Debrief(cli::debrief::Arguments),
}

fn main() -> ExitCode {
    let passed = match Command::parse() {
        Command::Run(arguments) => cli::run::execute(arguments),
        Command::Check(arguments) => cli::check::execute(arguments),
        Command::Debrief(arguments) => cli::debrief::execute(arguments),
    };
    match passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
