//! Telling a script's own mistakes from what the stage does not model.

use ff_sqf::{Error, ErrorKind, Location};
use ff_stage::{Failure, Outcome, Probe};

use super::{Findings, Severity};
use crate::text::counted;

/// The game's and the common mods' variables start with these tags.
const FOREIGN_TAGS: [&str; 8] = ["bis", "bin", "cba", "ace", "acex", "zen", "tf", "tfar"];
const OWN_TAGS: [&str; 2] = ["ff", "ffatm"];

pub fn judge(game: Probe, outcome: &Outcome, findings: &mut Findings) {
    let (of_scripts, of_editor): (Vec<_>, Vec<_>) =
        outcome.gaps.iter().partition(|gap| !gap.file.is_empty());
    for gap in of_scripts {
        findings.is_partial = true;
        findings.warn(&gap.message, gap.error.location.as_deref().cloned());
    }
    if let Some(first) = of_editor.first() {
        let text = format!(
            "mission.sqm has {} that the stage lacks; for one, {}",
            counted(of_editor.len(), "type"),
            first.message
        );
        findings.add(Severity::Note, text, None);
    }
    // A variable may be undefined only because the script that sets it has ended early.
    let is_undefined =
        |failure: &&Failure| matches!(failure.error.kind, ErrorKind::UndefinedVariable(_));
    let is_explained =
        |failure: &&Failure| !is_undefined(failure) || lack(game, &failure.error).is_some();
    let (first, later): (Vec<_>, Vec<_>) = outcome.errors.iter().partition(is_explained);
    for failure in first.into_iter().chain(later) {
        judge_one(game, &failure.error, findings);
    }
    note_waiting(game, findings);
}

pub fn judge_one(game: Probe, error: &Error, findings: &mut Findings) {
    let place = error.location.as_deref();
    let is_in_mission = place.is_none_or(|place| game.is_missions(place));
    if !is_in_mission {
        // The mod's function has refused what the mission gave it.
        let caller = error.trace.iter().find(|place| game.is_missions(place));
        return match caller.zip(place) {
            Some((caller, place)) => findings.error(
                format!("{} (in {place})", error.message),
                Some(caller.clone()),
            ),
            None => findings.script_error(error),
        };
    }
    let consequence = match &error.kind {
        ErrorKind::UndefinedVariable(name)
            if findings.is_partial && !name.starts_with('_') && !is_own(name) =>
        {
            Some(format!(
                "`{name}` is undefined (perhaps because another script ended early)"
            ))
        }
        _ => None,
    };
    match lack(game, error).or(consequence) {
        Some(reason) => {
            findings.is_partial = true;
            findings.warn(
                format!("{reason}, so this script ends here"),
                place.cloned(),
            );
        }
        None => {
            // One misspelt variable must not excuse the next.
            findings.is_partial |= !matches!(error.kind, ErrorKind::UndefinedVariable(_));
            findings.script_error(error);
        }
    }
}

/// When the run could not start or go on, the last failure says why.
pub fn judge_last(failures: &[Failure], findings: &mut Findings) {
    findings.is_partial = true;
    failures
        .last()
        .into_iter()
        .for_each(|last| findings.script_error(&last.error));
}

fn tag(name: &str) -> Option<String> {
    let (tag, _) = name.split_once('_')?;
    Some(tag.to_lowercase()).filter(|tag| !tag.is_empty())
}

fn is_own(name: &str) -> bool {
    tag(name).is_some_and(|tag| OWN_TAGS.contains(&tag.as_str()))
}

/// What the stage lacks, if that is the cause of the error.
fn lack(game: Probe, error: &Error) -> Option<String> {
    match &error.kind {
        ErrorKind::Unmodelled(name) => {
            Some(format!("the stage does not model the command `{name}`"))
        }
        ErrorKind::MissingFile(path) if game.is_foreign_path(path) => {
            Some(format!("the stage has no file {path}"))
        }
        ErrorKind::UndefinedVariable(name) if is_of_another_mod(game, name) => {
            let what = if name.to_lowercase().contains("_fnc_") {
                "function"
            } else {
                "variable"
            };
            Some(format!("the stage does not model the {what} `{name}`"))
        }
        ErrorKind::NilOperand => Some(format!(
            "{}; the game would skip the command, and the stage cannot",
            error.message
        )),
        // The stage speaks of itself only to own up to a limit.
        ErrorKind::Other if error.message.contains("the stage") => Some(error.message.clone()),
        _ => None,
    }
}

/// A function is the mission's own if it defines any other with that tag.
fn is_of_another_mod(game: Probe, name: &str) -> bool {
    let name = name.to_lowercase();
    let is_unheard_of = |(family, _): (&str, &str)| {
        let start = format!("{family}_fnc_");
        let mut known = [None, Some(0)]
            .into_iter()
            .flat_map(|machine| game.global_names(machine));
        !known.any(|other| other.starts_with(&start))
    };
    tag(&name).is_some_and(|tag| FOREIGN_TAGS.contains(&tag.as_str()))
        || !is_own(&name) && name.split_once("_fnc_").is_some_and(is_unheard_of)
}

fn note_waiting(game: Probe, findings: &mut Findings) {
    const MOST_NAMED: usize = 5;
    let mut places: Vec<_> = game
        .waiting_scripts()
        .iter()
        .map(Location::to_string)
        .collect();
    places.sort();
    places.dedup();
    if !places.is_empty() {
        let text = format!(
            "after {} s, {} still waiting, and anything that comes later is not checked (--seconds plays longer): {}",
            game.seconds(),
            if places.len() == 1 {
                "a script is".to_owned()
            } else {
                format!("{} scripts are", places.len())
            },
            places[..places.len().min(MOST_NAMED)].join(", ")
        );
        findings.add(Severity::Note, text, None);
    }
}
