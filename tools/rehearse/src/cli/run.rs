//! `ff-rehearse run`

use std::{
    io::{Write, stdout},
    path::PathBuf,
    time::Duration,
};

use anyhow::Context;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ff_rehearse::{
    Blocked, BuiltMod, Library, Rehearsal, content,
    report::{Recorder, Report},
};
use ff_stage::{
    Event, Inspector, Mission, Options, Outcome, Probe, Radio, Variant, Watcher, Without, Zombies,
};
use serde_json::{Map, json};

use super::{journal_file::JournalFile, progress::Progress};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum OtherMod {
    Ace,
    Zen,
    Tfar,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Movement {
    /// No AI moves
    Still,
    /// AI follows move and doMove in a straight line
    Plain,
    /// Also, WebKnight's classes behave as that mod makes them
    Wbk,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum RadioMod {
    /// TFAR 1.0
    Tfar,
    /// TFAR 0.9
    #[value(name = "tfar-0.9")]
    OldTfar,
    /// ACRE2
    Acre,
}

fn variants() -> impl TypedValueParser<Value = Variant> {
    let all = Variant::ALL.iter();
    PossibleValuesParser::new(
        all.map(|variant| PossibleValue::new(variant.name()).help(variant.help())),
    )
    .try_map(|name| Variant::named(&name).ok_or("no such variant"))
}

#[derive(clap::Args)]
pub struct Arguments {
    /// A mission folder or .pbo [default: the built-in demo]
    mission: Option<PathBuf>,
    /// Players at the start [default: 2]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Player 0 hosts, in place of a dedicated server
    #[arg(long)]
    hosted: bool,
    /// Single player
    #[arg(long, conflicts_with_all = ["hosted", "headless"])]
    single: bool,
    /// Headless clients at the start, named headless0 and so on
    #[arg(long, value_name = "N", default_value_t = 0)]
    headless: usize,
    /// Players also take the slots of virtual curators and spectators
    #[arg(long)]
    virtual_slots: bool,
    /// Ends after this much simulated time [default: with rehearsal.sqf, or else 60]
    #[arg(long, value_name = "S")]
    seconds: Option<f64>,
    /// The same seed gives the same run
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Mods to leave out
    #[arg(long, value_name = "MODS", value_delimiter = ',', ignore_case = true)]
    without: Vec<OtherMod>,
    /// The radio mod that is loaded
    #[arg(long, value_name = "MOD", default_value = "tfar", ignore_case = true)]
    radio: RadioMod,
    /// How AI moves
    #[arg(long, value_name = "HOW", default_value = "still", ignore_case = true)]
    zombies: Movement,
    /// Another mod moves AI groups to the headless clients, unless they are blacklisted
    #[arg(long)]
    balancer: bool,
    /// Players own no DLC, and cannot pick up its gear
    #[arg(long)]
    no_dlc: bool,
    /// Tries another answer where the game's behaviour is unknown; may be repeated
    #[arg(long = "variant", value_name = "NAME", value_delimiter = ',', ignore_case = true, value_parser = variants())]
    variants: Vec<Variant>,
    /// One way, between a client and the server
    #[arg(long, value_name = "MS", default_value_t = 50)]
    latency: u64,
    /// Where the library fails to load, as under BattlEye
    #[arg(long, value_name = "WHERE", ignore_case = true)]
    blocked: Option<Blocked>,
    /// Loads this built library through the C ABI, in place of the linked one
    #[arg(long, value_name = "FILE")]
    extension: Option<PathBuf>,
    /// Loads a built mod folder with its own library, in place of the built-in addons
    #[arg(long = "mod", value_name = "DIR")]
    built_mod: Option<PathBuf>,
    /// Wins over the mission's own setting; may be repeated. The value is SQF, or a bare word
    #[arg(long = "set", value_name = "SECTION.KEY=VALUE")]
    overrides: Vec<ff_rehearse::Override>,
    /// Runs this one file in place of the mission's scripts, apart from rehearsal.sqf
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Writes a map and charts of the run, as one page
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Writes the journal there, with all three systems in it, for `debrief`
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,
    /// Writes what each machine executed and sent, as JSON
    #[arg(long, value_name = "FILE.json")]
    stats: Option<PathBuf>,
}

impl Arguments {
    fn rehearsal(&self) -> anyhow::Result<Rehearsal> {
        let mission = self.mission.as_ref();
        let mut rehearsal = Rehearsal {
            options: Options {
                players: self.players,
                hosted: self.hosted,
                single: self.single,
                headless: self.headless,
                virtual_slots: self.virtual_slots,
                seconds: self.seconds,
                seed: self.seed,
                without: Without {
                    ace: self.without.contains(&OtherMod::Ace),
                    zen: self.without.contains(&OtherMod::Zen),
                    tfar: self.without.contains(&OtherMod::Tfar),
                },
                radio: match self.radio {
                    RadioMod::Tfar => Radio::Tfar,
                    RadioMod::OldTfar => Radio::OldTfar,
                    RadioMod::Acre => Radio::Acre,
                },
                zombies: match self.zombies {
                    Movement::Still => Zombies::Still,
                    Movement::Plain => Zombies::Plain,
                    Movement::Wbk => Zombies::Wbk,
                },
                balancer: self.balancer,
                no_dlc: self.no_dlc,
                variants: self.variants.clone(),
                latency: Duration::from_millis(self.latency),
                ..Options::default()
            },
            blocked: self.blocked,
            ..Rehearsal::new(mission.map_or_else(content::demo, Mission::from_folder))
        };
        if let Some(file) = &self.config {
            rehearsal.mission = rehearsal.mission.with_sole_script(file);
        }
        if let Some(folder) = &self.built_mod {
            let built = BuiltMod::open(folder)?;
            rehearsal.addons = built.addons;
            rehearsal.library = built.library;
        }
        if let Some(file) = &self.extension {
            rehearsal.library = Library::File(file.clone());
        }
        let mut overrides = self.overrides.clone();
        if self.journal.is_some() {
            // One config that asks for it is enough, and asking starts no system.
            overrides.push("soul.journal=true".parse()?);
        }
        rehearsal.set(&overrides)?;
        Ok(rehearsal)
    }
}

/// Prints the timeline, and records it if a report is wanted.
struct Audience {
    progress: Progress,
    recorder: Option<Recorder>,
}

impl Watcher for Audience {
    fn event(&mut self, event: &Event) {
        // A reader that has gone, as `head` does, must not change the exit code.
        self.progress.around(|| drop(writeln!(stdout(), "{event}")));
    }

    fn frame(&mut self, game: Probe) {
        self.progress.reach(game.seconds());
        if let Some(recorder) = &mut self.recorder {
            recorder.frame(game);
        }
    }

    fn end(&mut self, game: &mut Inspector, outcome: &Outcome) {
        if let Some(recorder) = &mut self.recorder {
            recorder.end(game, outcome);
        }
    }
}

/// Returns whether the run passed.
pub fn execute(arguments: Arguments) -> anyhow::Result<bool> {
    let mut rehearsal = arguments.rehearsal()?;
    let journal = JournalFile::prepare(arguments.journal.as_deref(), &mut rehearsal)?;
    let recorder = arguments
        .report
        .as_ref()
        .map(|_| Recorder::attach(&mut rehearsal));
    let mut audience = Audience {
        progress: Progress::new(arguments.seconds),
        recorder: recorder.transpose()?,
    };
    let outcome = rehearsal.play_watched(&mut audience)?;
    drop(audience.progress);
    for failure in outcome.errors.iter().chain(&outcome.failed_expectations) {
        eprintln!("\n{}", failure.report.trim_end());
    }
    let _ = writeln!(stdout(), "\n{}", summary(&outcome));
    if let Some(journal) = journal {
        journal.save();
    }
    if let Some(file) = &arguments.stats {
        std::fs::write(file, stats(&outcome))
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    if let Some((file, mut recorder)) = arguments.report.zip(audience.recorder) {
        Report::of_run(
            &rehearsal.mission,
            &outcome,
            summary(&outcome),
            &mut recorder,
        )?
        .write(&file)?;
    }
    Ok(outcome.passed())
}

fn stats(outcome: &Outcome) -> String {
    let machines = outcome.counters.iter().map(|(name, counters)| {
        let figures = json!({
            "sqf_commands": counters.sqf_commands,
            "extension_calls": counters.extension_calls,
            "extension_bytes": counters.extension_bytes,
            "messages_sent": counters.messages_sent,
            "bytes_sent": counters.bytes_sent,
            "seconds": outcome.seconds,
        });
        (name.clone(), figures)
    });
    format!(
        "{:#}\n",
        json!({ "machines": machines.collect::<Map<_, _>>() })
    )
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
