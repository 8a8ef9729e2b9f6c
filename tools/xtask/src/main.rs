//! The project's own chores: `cargo xtask --help`.

mod generate;

use std::path::Path;

use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Rewrites the files that follow from the settings and the version
    Generate,
}

fn root() -> &'static Path {
    let mut upwards = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    upwards.nth(2).expect("xtask is in tools/xtask")
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Generate => generate::write_all(root()),
    }
}
