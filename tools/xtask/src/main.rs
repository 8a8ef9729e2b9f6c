//! The project's own chores: `cargo xtask --help`.

mod generate;
mod release;

use std::path::Path;

use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Rewrites the files that follow from the settings and the version
    Generate,
    /// Builds the library and ff-rehearse for Windows and Linux, into target/binaries
    Binaries,
    /// Makes the signed release with HEMTT, into releases/
    Dist,
}

fn root() -> &'static Path {
    let mut upwards = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    upwards.nth(2).expect("xtask is in tools/xtask")
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Generate => generate::write_all(root()),
        Task::Binaries => release::binaries::build(root()).map(drop),
        Task::Dist => release::make(root()),
    }
}
