//! The mod's own warnings, graded by their kind and path.

use ff_horror::{Warning, WarningKind};
use ff_sqf::Value;
use ff_stage::Probe;

use super::{Code, Findings, Place, Severity};

/// The code for a kind, and whether the mod then drops what the mission gave it.
pub fn code_of(kind: WarningKind) -> (Code, bool) {
    match kind {
        WarningKind::UnknownKey => (Code::UnknownKey, true),
        WarningKind::BadValue => (Code::BadValue, true),
        WarningKind::OverLimit => (Code::OverLimit, true),
        WarningKind::Missing => (Code::NotFound, false),
        WarningKind::Conflict => (Code::Conflict, false),
        _ => (Code::ModWarning, false),
    }
}

/// The keys and indexes of a path such as `FF_cbrn_config.zones[1].radius`.
pub fn steps(path: &str) -> impl Iterator<Item = &str> {
    path.split(['.', '[', ']']).filter(|step| !step.is_empty())
}

/// The first thing that a warning quotes, which is what the mission wrote.
pub fn quoted(warning: &Warning) -> Option<&str> {
    warning.text.split('"').nth(1)
}

/// Whether the path is that of a whole zone, safe area or sanctuary.
fn is_area(path: &str) -> bool {
    let is_added = ["zone \"", "safe area \"", "sanctuary \""]
        .iter()
        .any(|start| path.starts_with(start));
    let is_listed = [".zones[", ".safeAreas[", ".sanctuaries["]
        .iter()
        .any(|list| path.contains(list));
    is_added && path.ends_with('"') || is_listed && path.ends_with(']')
}

/// What an area follows is the mission's to supply. A class may be of a mod that the stage lacks.
fn is_about_marker(warning: &Warning) -> bool {
    let path = &warning.path;
    warning.kind == WarningKind::Missing
        && (path == "FF_cbrn_config" || path.ends_with(".position") || is_area(path))
}

/// `is_computed` is false for a value that no script had a hand in.
pub fn grade(
    game: Probe,
    warning: &Warning,
    is_computed: bool,
    place: Place,
    findings: &mut Findings,
) {
    let is_about_height = [".maxASL", ".position"]
        .iter()
        .any(|key| warning.path.ends_with(key));
    let (code, is_dropped) = match warning.kind {
        WarningKind::Setup if is_about_height || is_area(&warning.path) => {
            (Code::UnderGround, false)
        }
        kind => code_of(kind),
    };
    let line = warning.to_string();
    let is_known = |known: &super::Finding| {
        let quotes_alike = quoted(warning).is_some_and(|word| {
            warning.path.ends_with(".agent") && known.message.contains(&format!("agent \"{word}\""))
        });
        known.code == code
            && (known.message == line
                || known.place == place && (known.message.ends_with(&warning.text) || quotes_alike))
    };
    // The mod has refused the stage's stand-in for a value, and not the mission's value.
    if line.contains(Value::UNKNOWN_TYPE) {
        return;
    }
    let is_certain = code == Code::UnknownKey || !is_computed || !game.has_guessed();
    let severity = Severity::error_if(is_dropped && is_certain);
    // Reading has found it already, perhaps without knowing that the file is used.
    if findings.confirm(severity, &place, is_known) || findings.has(is_known) {
        return;
    }
    match is_about_marker(warning) {
        true => findings.absence(code, line, place),
        false => findings.add(severity, code, line, place),
    }
}
