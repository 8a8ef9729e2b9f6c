//! The rows as text for a terminal, and as the page `docs/performance.md`.

use crate::{Row, measures::Group, row::rounded};

const PROFILED_FILES: usize = 12;

/// A group for the terminal, with or without the files that ran the most commands.
pub fn text(group: &Group, rows: &[Row], with_profile: bool) -> String {
    let mut text = format!("{} [{}]\n", group.title, group.name);
    for row in rows {
        text += &format!("  {row}\n");
        for (file, commands) in row.profile.iter().take(PROFILED_FILES) {
            if with_profile {
                text += &format!("    {:>9}  {file}\n", rounded(*commands));
            }
        }
    }
    text
}

/// The start of the page, which names the machine that this runs on.
pub fn markdown_head() -> String {
    let cpus = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = cpus
        .lines()
        .find_map(|line| line.strip_prefix("model name")?.split_once(": "))
        .map_or(std::env::consts::ARCH, |(_, model)| model);
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let machine = format!("{cores} cores ({model}, {})", std::env::consts::OS);
    include_str!("../performance.md").replace("{machine}", &machine)
}

/// A group as a section of the page.
pub fn markdown(group: &Group, rows: &[Row]) -> String {
    let Group {
        name,
        title,
        method,
        ..
    } = group;
    let mut text = format!("## {title}\n\n`cargo ff-bench {name}`. {method}\n\n");
    text += "| Measure | Figure | Budget | | From |\n|---|--:|--:|---|---|\n";
    for row in rows {
        text += &format!("| {} |\n", row.cells().join(" | "));
    }
    text
}
