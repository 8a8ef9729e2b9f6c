//! `ff-rehearse run`

use std::{
    io::{Write, stdout},
    path::PathBuf,
    time::Duration,
};

use ff_rehearse::{Blocked, Library, Rehearsal, content};
use ff_stage::{Mission, Options, Outcome, Without};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum OtherMod {
    Ace,
    Zen,
    Tfar,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// A mission folder [default: the built-in demo]
    mission: Option<PathBuf>,
    /// Players at the start [default: 2]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Player 0 hosts, in place of a dedicated server
    #[arg(long)]
    hosted: bool,
    /// Ends after this much simulated time [default: with rehearsal.sqf, or else 60]
    #[arg(long, value_name = "S")]
    seconds: Option<f64>,
    /// The same seed gives the same run
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Mods to leave out
    #[arg(long, value_name = "MODS", value_delimiter = ',', ignore_case = true)]
    without: Vec<OtherMod>,
    /// One way, between a client and the server
    #[arg(long, value_name = "MS", default_value_t = 50)]
    latency: u64,
    /// Where the library fails to load, as under BattlEye
    #[arg(long, value_name = "WHERE", ignore_case = true)]
    blocked: Option<Blocked>,
    /// Loads this built library through the C ABI, in place of the linked one
    #[arg(long, value_name = "FILE")]
    extension: Option<PathBuf>,
}

impl Arguments {
    fn into_rehearsal(self) -> Rehearsal {
        Rehearsal {
            options: Options {
                players: self.players,
                hosted: self.hosted,
                seconds: self.seconds,
                seed: self.seed,
                without: Without {
                    ace: self.without.contains(&OtherMod::Ace),
                    zen: self.without.contains(&OtherMod::Zen),
                    tfar: self.without.contains(&OtherMod::Tfar),
                },
                latency: Duration::from_millis(self.latency),
                ..Options::default()
            },
            library: self.extension.map_or(Library::Linked, Library::File),
            blocked: self.blocked,
            ..Rehearsal::new(
                self.mission
                    .map_or_else(content::demo, Mission::from_folder),
            )
        }
    }
}

/// Returns whether the run passed.
pub fn execute(arguments: Arguments) -> anyhow::Result<bool> {
    let mut out = stdout().lock();
    // A reader that has gone, as `head` does, must not change the exit code.
    let outcome = arguments.into_rehearsal().play(|event| {
        let _ = writeln!(out, "{event}");
    })?;
    for failure in outcome.errors.iter().chain(&outcome.failed_expectations) {
        eprintln!("\n{}", failure.report.trim_end());
    }
    let _ = writeln!(out, "\n{}", summary(&outcome));
    Ok(outcome.passed())
}

fn summary(outcome: &Outcome) -> String {
    format!(
        "{} after {:.0} simulated seconds. Script errors: {}. Failed expectations: {}.",
        if outcome.passed() { "Passed" } else { "Failed" },
        outcome.seconds,
        outcome.errors.len(),
        outcome.failed_expectations.len()
    )
}
