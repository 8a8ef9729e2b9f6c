//! Files that follow from the Rust source.

mod reference;
mod shim;

use std::{fs, path::Path};

use anyhow::Context;
use ff_horror::{VERSION, settings};

const NOTICE: &str = "Written by `cargo xtask generate`. Do not edit.";

fn files() -> Vec<(String, String)> {
    let sections = settings::sections();
    let mut files = vec![
        ("addons/main/script_version.hpp".into(), version()),
        ("addons/main/script_constants.hpp".into(), constants()),
        (
            "addons/settings/stringtable.xml".into(),
            shim::stringtable(&sections),
        ),
        ("docs/settings.md".into(), reference::page(&sections)),
    ];
    for (heading, settings) in &sections {
        let path = format!("addons/settings/{}.inc.sqf", heading.name);
        files.push((path, shim::section(heading, settings)));
    }
    files
}

fn version() -> String {
    let parts = ["MAJOR", "MINOR", "PATCH"].iter().zip(VERSION.split('.'));
    let defines: String = parts
        .map(|(name, number)| format!("#define {name} {number}\n"))
        .collect();
    format!("// {NOTICE}\n{defines}#define VERSION_TEXT \"{VERSION}\"\n")
}

fn constants() -> String {
    let defines = ff_horror::shim_constants().into_iter();
    let defines: String = defines
        .map(|(name, value)| format!("#define {name} {value}\n"))
        .collect();
    format!("// {NOTICE}\n{defines}")
}

pub fn write_all(root: &Path) -> anyhow::Result<()> {
    for (path, text) in files() {
        fs::write(root.join(&path), text).with_context(|| format!("cannot write {path}"))?;
    }
    Ok(())
}

#[test]
fn generated_files_are_current() {
    for (path, text) in files() {
        let stored = fs::read_to_string(crate::root().join(&path)).unwrap_or_default();
        assert!(
            stored == text,
            "{path} is stale: run `cargo xtask generate`"
        );
    }
}
