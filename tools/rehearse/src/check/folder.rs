//! Whether the folder is a mission, and whether the game will find its files.

use ff_stage::Sources;

use super::{Code, Findings, Place, Severity, reading::Names};

/// What the game, CBA or a rehearsal reads from the top of a mission, unasked.
pub const ENTRY_FILES: [&str; 20] = [
    "mission.sqm",
    "description.ext",
    "init.sqf",
    "initServer.sqf",
    "initPlayerLocal.sqf",
    "initPlayerServer.sqf",
    "initIntro.sqf",
    "init3DEN.sqf",
    "initJIPcompatible.sqf",
    "onPlayerKilled.sqf",
    "onPlayerRespawn.sqf",
    "onPlayerRespawnAsSeagull.sqf",
    "onPlayerRespawnOtherUnit.sqf",
    "onPlayerResurrect.sqf",
    "onFlare.sqf",
    "exit.sqf",
    "teamSwitch.sqf",
    "cba_settings.sqf",
    "stringtable.xml",
    "rehearsal.sqf",
];
/// Other names are too rare, or too short, for a near miss to mean anything.
const OFTEN_MISNAMED: usize = 6;

/// Each file at the top whose name is nearly that of an absent entry file, with that name, and
/// whether it only has one ending too many.
fn misnamed(sources: &Sources) -> Vec<(&str, &'static str, bool)> {
    let mut found = Vec::new();
    for path in sources
        .mission_paths()
        .into_iter()
        .filter(|path| !path.contains('\\'))
    {
        let absent = ENTRY_FILES
            .iter()
            .enumerate()
            .filter(|(_, entry)| !sources.files().exists(entry));
        for (index, entry) in absent {
            let lower = entry.to_lowercase();
            let is_extended = path
                .strip_prefix(&lower)
                .is_some_and(|rest| [".txt", ".sqf", ".ext"].contains(&rest));
            let stem = lower.split('.').next().unwrap_or_default();
            let is_near = path == format!("{stem}.txt")
                || lower.len() > 10 && strsim::osa_distance(path, &lower) == 1;
            if is_extended || is_near && index < OFTEN_MISNAMED {
                found.push((path, *entry, is_extended));
            }
        }
    }
    found
}

/// A file that the mission names in a string is meant to be called as it is.
pub fn check_names(sources: &Sources, names: &Names, findings: &mut Findings) {
    if sources
        .files()
        .read("mission.sqm")
        .is_ok_and(|text| text.is_empty())
    {
        let text = "this file is empty, so nothing is placed and nobody has a slot; save it again in the editor";
        findings.warn(
            Code::NotAMission,
            text,
            sources.files().locate("mission.sqm", 1),
        );
    }
    for (path, entry, is_extended) in misnamed(sources) {
        if is_extended || !names.may_be_set(path.split('.').next().unwrap_or_default()) {
            let hint = if is_extended {
                "; Windows may hide the last ending"
            } else {
                ""
            };
            let text =
                format!("the game reads {entry}, and will not find it under this name{hint}");
            findings.add(
                Severity::error_if(is_extended),
                Code::MisnamedFile,
                text,
                sources.files().locate(path, 1),
            );
        }
    }
}

/// Returns whether there is a mission to check.
pub fn check(sources: &Sources, name: &str, findings: &mut Findings) -> bool {
    let files = sources.files();
    if sources.sole_script().is_some()
        || ENTRY_FILES.iter().any(|entry| files.exists(entry))
        || misnamed(sources)
            .iter()
            .any(|(_, _, is_extended)| *is_extended)
    {
        return true;
    }
    let paths = sources.mission_paths();
    let shown = |path: &str| files.display_path(path).unwrap_or(path).to_owned();
    let is_entry = |path: &&&str| {
        let last = path.rsplit('\\').next().unwrap_or_default();
        ENTRY_FILES[..3].contains(&last) || last.ends_with(".pbo")
    };
    let nearest = paths
        .iter()
        .filter(is_entry)
        .min_by_key(|path| path.matches('\\').count());
    let text = match nearest.map(|path| shown(path)) {
        Some(file) => {
            let is_packed = file.to_lowercase().ends_with(".pbo");
            let folder = file
                .rsplit_once('/')
                .filter(|_| !is_packed)
                .map_or(&*file, |(folder, _)| folder);
            format!("this is no mission, but there is one inside it; check {folder}")
        }
        None if paths.is_empty() => "this folder is empty; a mission has a mission.sqm".to_owned(),
        None => "this is no mission: it has no mission.sqm, description.ext or init.sqf".to_owned(),
    };
    findings.error(Code::NotAMission, text, Place::file(name));
    false
}
