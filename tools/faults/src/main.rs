//! `cargo faults`

use std::{process::ExitCode, sync::Mutex, thread};

use clap::{Parser, builder::PossibleValuesParser};
use ff_faults::{Campaign, Plan, requests, themes::THEMES};

fn theme_names() -> PossibleValuesParser {
    PossibleValuesParser::new(THEMES.iter().map(|theme| theme.name))
}

#[derive(Parser)]
enum Command {
    /// Plays random nights with faults through the shipped SQF
    Nights {
        count: u64,
        #[arg(long, default_value_t = 0)]
        first_seed: u64,
        /// Gives every night this theme, and no other
        #[arg(long, value_parser = theme_names())]
        theme: Option<String>,
    },
    /// Prints one night's timeline and, if it fails, its smallest failing plan
    Replay {
        /// A seed, or a plan as JSON
        night: String,
        /// Gives the night this theme, and no other
        #[arg(long, value_parser = theme_names())]
        theme: Option<String>,
    },
    /// Sends generated requests to the extension, a thousand for each seed
    Requests {
        count: u64,
        #[arg(long, default_value_t = 0)]
        first_seed: u64,
    },
}

/// Tries the seeds on all cores, and returns how many failed. Each thread makes its own trial.
fn try_seeds<Trial: Fn(u64) -> Result<(), String>>(
    first: u64,
    count: u64,
    make: impl Fn() -> Trial + Sync,
) -> usize {
    let seeds = Mutex::new(first..first.saturating_add(count));
    let work = || {
        let trial = make();
        let failures = std::iter::from_fn(|| seeds.lock().ok()?.next())
            .filter_map(|seed| Some((seed, trial(seed).err()?)));
        failures
            .inspect(|(seed, fault)| println!("seed {seed}: {fault}"))
            .count()
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .map(|worker| worker.join().unwrap_or(1))
            .sum()
    })
}

fn replay(night: &str, theme: Option<&str>) -> usize {
    let plan = night
        .parse()
        .map(|seed| Plan::with_theme(seed, theme))
        .or_else(|_| serde_json::from_str(night));
    let Ok(mut plan) = plan.inspect_err(|error| eprintln!("expected a seed or a plan: {error}"))
    else {
        return 1;
    };
    let campaign = Campaign::default();
    let fails = |plan: &Plan| !campaign.play(plan, |_| {}).is_empty();
    if fails(&plan) {
        plan = plan.shrink(fails);
    }
    let broken = campaign.play(&plan, |event| println!("{event}"));
    println!("\n{}\n{}", serde_json::json!(plan), broken.join("\n"));
    broken.len()
}

fn main() -> ExitCode {
    let failures = match Command::parse() {
        Command::Replay { night, theme } => replay(&night, theme.as_deref()),
        Command::Nights {
            count,
            first_seed,
            theme,
        } => {
            let theme = theme.as_deref();
            let failures = try_seeds(first_seed, count, || {
                let campaign = Campaign::default();
                move |seed| {
                    campaign
                        .play(&Plan::with_theme(seed, theme), |_| {})
                        .into_iter()
                        .next()
                        .map_or(Ok(()), Err)
                }
            });
            let flag = theme
                .map(|name| format!(" --theme {name}"))
                .unwrap_or_default();
            println!(
                "{failures} of {count} nights failed. Replay one with `cargo faults replay SEED{flag}`."
            );
            failures
        }
        Command::Requests { count, first_seed } => {
            let (batches, accepted) = (count.div_ceil(requests::BATCH), &Mutex::new(0));
            let failures = try_seeds(first_seed, batches, || {
                let generator = requests::Generator::default();
                move |seed| {
                    generator
                        .try_batch(seed)
                        .map(|count| *accepted.lock().expect("no holder panics") += count)
                }
            });
            let (sent, accepted) = (
                batches * requests::BATCH,
                accepted.lock().expect("no holder panics"),
            );
            println!(
                "{failures} of {batches} seeds failed. Of {sent} requests, {accepted} were carried out."
            );
            failures
        }
    };
    ExitCode::from(u8::from(failures > 0))
}
