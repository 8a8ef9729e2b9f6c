//! Where journals lie, what they are called, and how many are kept.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

/// The newest journals that a folder keeps.
pub const FILES_KEPT: usize = 30;
const PREFIX: &str = "journal_";
const SUFFIX: &str = ".jsonl";
/// In the widest letters, the name still fits the 255 bytes that file systems allow.
const LONGEST_MISSION: usize = 50;
const MOST_TRIES: u32 = 99;

/// Makes a new file in `folder`, and never opens one that is there.
pub(super) fn create(folder: &Path, mission: &str, started: &str) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let plain = |letter: char| {
        if letter.is_alphanumeric() {
            letter
        } else {
            '-'
        }
    };
    let mission: String = mission.chars().take(LONGEST_MISSION).map(plain).collect();
    let stem = format!("{PREFIX}{mission}_{}", started.replace(':', "-"));
    let mut attempt = 1;
    loop {
        let name = match attempt {
            1 => format!("{stem}{SUFFIX}"),
            _ => format!("{stem}_{attempt:02}{SUFFIX}"),
        };
        match File::create_new(folder.join(name)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists && attempt < MOST_TRIES => {
                attempt += 1;
            }
            created => return created,
        }
    }
}

/// Whether [`create`] could have given this name. A copy or a renamed file is the user's to keep.
fn is_own_name(name: &str) -> bool {
    let stem = name
        .strip_prefix(PREFIX)
        .and_then(|it| it.strip_suffix(SUFFIX));
    let shape = |(_mission, time): (&str, &str)| time.replace(|it: char| it.is_ascii_digit(), "0");
    let shape = stem.and_then(|stem| stem.split_once('_')).map(shape);
    matches!(
        shape.as_deref(),
        Some("0000-00-00T00-00-00Z" | "0000-00-00T00-00-00Z_00")
    )
}

/// The journals in a folder, the one that was last written to at the end.
pub fn journals_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut found: Vec<_> = entries
        .filter(|entry| entry.file_name().to_str().is_some_and(is_own_name))
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    found.sort();
    found.into_iter().map(|(_, path)| path).collect()
}

/// Deletes the oldest journals, so that one more makes [`FILES_KEPT`].
pub(super) fn make_room(folder: &Path) {
    for path in journals_in(folder).iter().rev().skip(FILES_KEPT - 1) {
        // One that is open in another program stays until the next mission.
        let _ = fs::remove_file(path);
    }
}
