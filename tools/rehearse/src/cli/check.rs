//! `ff-rehearse check`

use std::{
    io::{Write, stdout},
    path::PathBuf,
};

use ff_rehearse::{
    Rehearsal,
    check::{self, Checked},
    content,
    report::Report,
};
use ff_stage::Mission;

use super::progress::Progress;

#[derive(clap::Args)]
pub struct Arguments {
    /// A mission folder or .pbo [default: the built-in demo]
    mission: Option<PathBuf>,
    /// Wins over the mission's own setting; may be repeated. The value is SQF, or a bare word
    #[arg(long = "set", value_name = "SECTION.KEY=VALUE")]
    overrides: Vec<ff_rehearse::Override>,
    /// Runs this one file in place of the mission's scripts
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// How much of the mission's start is played
    #[arg(long, value_name = "S", default_value_t = check::DEFAULT_SECONDS)]
    seconds: f64,
    /// Writes the result, with a map of the danger, as one page
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Prints the result as JSON, for other programs
    #[arg(long)]
    json: bool,
}

/// Returns whether the mission has no error.
pub fn execute(arguments: Arguments) -> anyhow::Result<bool> {
    let mut mission = arguments
        .mission
        .map_or_else(content::demo, Mission::from_folder);
    if let Some(file) = arguments.config {
        mission = mission.with_sole_script(file);
    }
    let mut rehearsal = Rehearsal::new(mission.clone());
    rehearsal.set(&arguments.overrides)?;
    rehearsal.options.seconds = Some(arguments.seconds);
    let progress = Progress::new(Some(arguments.seconds));
    let checked = check::check(rehearsal, arguments.report.is_some(), &mut |seconds| {
        progress.reach(seconds)
    });
    drop(progress);
    let checked = match checked {
        Err(cause) if arguments.json => Checked::of_failure(mission.name(), &format!("{cause:#}")),
        checked => checked?,
    };
    // A reader that has gone, as `head` does, must not change the exit code.
    let _ = match arguments.json {
        true => writeln!(stdout(), "{:#}", checked.to_json()),
        false => write!(stdout(), "{checked}"),
    };
    if let Some(file) = &arguments.report {
        Report::of_check(&mission, &checked).write(file)?;
    }
    Ok(checked.has_passed())
}
