//! `cargo ff-bench`

use clap::{Parser, builder::PossibleValuesParser};
use ff_bench::{
    measures::{GROUPS, Group, Kind},
    report,
};

/// Stands for every group that is quick in a debug build.
const COUNTS: &str = "counts";

/// Measures what FF Horror costs, and prints each figure beside its budget
#[derive(Parser)]
struct Arguments {
    /// The groups to run, where `counts` is all the quick ones [default: all]
    #[arg(value_parser = PossibleValuesParser::new(GROUPS.iter().map(|group| group.name).chain([COUNTS])))]
    groups: Vec<String>,
    /// Lists under each count the files that ran the most commands
    #[arg(long)]
    profile: bool,
    /// Prints the page docs/performance.md
    #[arg(long, conflicts_with = "profile")]
    markdown: bool,
}

impl Arguments {
    fn asks_for(&self, group: &Group) -> bool {
        let is_meant =
            |name: &String| name == group.name || (name == COUNTS && group.kind == Kind::Quick);
        self.groups.is_empty() || self.groups.iter().any(is_meant)
    }
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    let groups: Vec<_> = GROUPS
        .iter()
        .filter(|group| arguments.asks_for(group))
        .collect();
    if let Some(timed) = groups.iter().find(|group| group.kind == Kind::Timed) {
        anyhow::ensure!(
            !cfg!(debug_assertions),
            "`{}` needs a release build: run `cargo ff-bench`, or ask for `{COUNTS}`",
            timed.name
        );
    }
    if arguments.markdown {
        println!("{}", report::markdown_head());
    }
    // `check` stops a runaway by how much the process grows. Memory that other groups have freed
    // would hide some of that, so it is measured first, as in a process of its own.
    let is_check = |group: &Group| group.name == "check";
    let mut early = groups
        .iter()
        .find(|group| is_check(group))
        .map(|group| group.measure());
    let mut missed = 0;
    for group in groups {
        let rows = early
            .take_if(|_| is_check(group))
            .unwrap_or_else(|| group.measure())?;
        missed += rows.iter().filter(|row| !row.is_met()).count();
        if arguments.markdown {
            println!("{}", report::markdown(group, &rows));
        } else {
            println!("{}", report::text(group, &rows, arguments.profile));
        }
    }
    println!("Budgets missed: {missed}");
    Ok(())
}
