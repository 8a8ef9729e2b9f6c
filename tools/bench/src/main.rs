//! `cargo ff-bench`

use clap::{Parser, ValueEnum};
use ff_bench::{
    heap::Counting,
    measures::{calls, counts, soak, tick},
};

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Calls,
    Tick,
    Counts,
    Soak,
}

/// Measures what FF Horror costs, and prints each figure beside its target
#[derive(Parser)]
struct Arguments {
    /// The parts to run [default: all]
    parts: Vec<Part>,
}

fn main() -> anyhow::Result<()> {
    let Arguments { parts } = Arguments::parse();
    anyhow::ensure!(
        !cfg!(debug_assertions),
        "times need a release build: run `cargo ff-bench`"
    );
    let mut missed = 0;
    for part in Part::value_variants() {
        if !parts.is_empty() && !parts.contains(part) {
            continue;
        }
        let (title, rows) = match part {
            Part::Calls => ("One call through the C ABI", calls::rows()?),
            Part::Tick => (
                "A whole CBRN tick against plain SQF. Stage time is not the game's time.",
                tick::rows()?,
            ),
            Part::Counts => ("All systems on, on the stage", counts::rows()?),
            Part::Soak => (
                "A server of relayed players, through the extension",
                soak::rows()?,
            ),
        };
        println!("{title}");
        rows.iter().for_each(|row| println!("  {row}"));
        println!();
        missed += rows.iter().filter(|row| !row.is_met()).count();
    }
    println!("Targets missed: {missed}");
    Ok(())
}
