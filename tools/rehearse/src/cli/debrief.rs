//! `ff-rehearse debrief`

use std::{
    io::{Write, stdout},
    path::PathBuf,
};

use ff_rehearse::{Override, debrief::Debrief, report::Report};

#[derive(clap::Args)]
pub struct Arguments {
    /// A journal_*.jsonl from the server's logs/ff_horror, or what `run --journal` wrote
    journal: PathBuf,
    /// Writes the night, with a map and a time slider, as one page
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Prints JSON in place of text
    #[arg(long)]
    json: bool,
    /// Runs the director again on the recorded reports, with this setting; may be repeated
    #[arg(long = "set", value_name = "director.KEY=VALUE")]
    overrides: Vec<Override>,
}

/// Findings are advice, so any journal that can be read passes.
pub fn execute(arguments: Arguments) -> anyhow::Result<bool> {
    let debrief = Debrief::open(&arguments.journal, &arguments.overrides)?;
    // A reader that has gone, as `head` does, must not change the exit code.
    let _ = match arguments.json {
        true => writeln!(stdout(), "{:#}", debrief.to_json()),
        false => write!(stdout(), "{debrief}"),
    };
    if let Some(file) = &arguments.report {
        anyhow::ensure!(
            file.canonicalize().ok() != arguments.journal.canonicalize().ok() || !file.exists(),
            "--report would overwrite the journal"
        );
        Report::of_debrief(&debrief).write(file)?;
    }
    Ok(true)
}
