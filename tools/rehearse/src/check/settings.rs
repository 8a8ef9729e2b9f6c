//! The settings that the mod holds once the start has been played, and what it has warned of.

use std::collections::HashSet;

use ff_horror::{
    Warning, WarningKind, Warnings,
    director::conflicts,
    settings::{LAYERS, Record, Section, sections},
};
use ff_sqf::Value;
use ff_stage::Probe;
use serde_json::Value as Json;

use super::{Code, Findings, Place, places, warnings};
use crate::{
    setup::{Configured, Setup, respawn::TEMPLATE},
    shim,
};

const MACHINES: [Option<usize>; 2] = [None, Some(0)];

/// Pairs of keys of which the first should not be above the second, and what comes of it.
const ORDERED: [(&str, &str, &str); 7] = [
    (
        "tensionEnter",
        "combatEnter",
        "combat begins with no tension before it",
    ),
    (
        "tensionExit",
        "combatExit",
        "tension has ended by the time that combat does",
    ),
    (
        "audienceJoin",
        "audienceSplit",
        "players would join an audience at a distance at which they leave it",
    ),
    (
        "hordeMinDistance",
        "hordeSearchRadius",
        "a horde has little or no ground to spawn on",
    ),
    (
        "fogDangerStart",
        "fogDangerFull",
        "the danger does not rise with the fog",
    ),
    (
        "criticalSupplySeconds",
        "lowSupplySeconds",
        "the last warning comes before the first",
    ),
    (
        "collapseDose",
        "lethalDose",
        "a unit dies before it can collapse",
    ),
];

pub fn check(game: Probe, setup: &Setup, findings: &mut Findings) {
    let mut judged: HashSet<_> = setup
        .catalog
        .iter()
        .flat_map(|catalog| catalog.warnings())
        .collect();
    judged.extend(check_layers(game, &setup.soul, findings));
    judged.extend(check_layers(game, &setup.cbrn, findings));
    judged.extend(check_layers(game, &setup.director, findings));
    let has_respawn_fault = findings.has(|known| known.code == Code::Respawn);
    let raised = MACHINES
        .into_iter()
        .flat_map(|machine| shim::warnings(game, machine));
    for warning in conflicts(&setup.director.settings)
        .into_iter()
        .chain(raised)
    {
        // That the soul stays off has been said, with the line to change.
        let is_said = has_respawn_fault
            && warning.kind == WarningKind::Setup
            && (["", "soul"].contains(&&*warning.path) || warning.text.contains(TEMPLATE));
        if !is_said && judged.insert(warning.clone()) {
            warnings::grade(
                game,
                &warning,
                true,
                places::of_warning(game, &warning),
                findings,
            );
        }
    }
    check_order(game, &setup.cbrn, findings);
    check_order(game, &setup.director, findings);
    check_machines(game, findings);
}

/// Each layer is judged alone, so that a wrong value is traced to where it was set.
fn check_layers<S: Section>(
    game: Probe,
    given: &Configured<S>,
    findings: &mut Findings,
) -> Vec<Warning> {
    let mut judged = Vec::new();
    for (name, layer) in LAYERS.into_iter().zip(&given.layers) {
        let mut found = Warnings::default();
        S::read(std::slice::from_ref(layer), &mut found);
        for warning in found.take(usize::MAX) {
            judged.push(warning.clone());
            if warning.kind == WarningKind::BadValue && is_about_unknown(layer, &warning.path) {
                continue;
            }
            let key = warnings::steps(&warning.path).nth(1).unwrap_or_default();
            let (origin, place) = match name {
                "module" => (" (set by a module)", places::of_module(game, key)),
                "override" => (" (set by --set)", Place::default()),
                _ => ("", places::of_warning(game, &warning)),
            };
            let text = format!("{}{origin}", warning.text);
            warnings::grade(
                game,
                &Warning { text, ..warning },
                origin.is_empty(),
                place,
                findings,
            );
        }
    }
    judged
}

/// Whether the value at a path holds something that the stage could not work out.
fn is_about_unknown(layer: &Json, path: &str) -> bool {
    let mut value = layer;
    for step in warnings::steps(path).skip(1) {
        let mut entries = Record::entries(value).into_iter().flatten();
        let by_key = entries.rfind(|(key, _)| key.eq_ignore_ascii_case(step));
        match by_key
            .map(|(_, inner)| inner)
            .or_else(|| value.get(step.parse::<usize>().ok()?))
        {
            Some(inner) => value = inner,
            None => break,
        }
    }
    value.to_string().contains(Value::UNKNOWN_TYPE)
}

fn check_order<S: Section>(game: Probe, given: &Configured<S>, findings: &mut Findings) {
    let variable = S::HEADING.variable();
    for (low, high, outcome) in ORDERED {
        let Some((first, second)) = given.number(low).zip(given.number(high)) else {
            continue;
        };
        let is_said = findings.has(|known| {
            known.code == Code::Conflict
                && known.message.contains(low)
                && known.message.contains(high)
        });
        // A lethal dose of 0 is none.
        if first > second && (high != "lethalDose" || second > 0.0) && !is_said {
            let text = format!("{low} ({first}) is above {high} ({second}), so {outcome}");
            let warning = Warning::new(WarningKind::Conflict, &variable, text);
            findings.warn(
                Code::Conflict,
                warning.to_string(),
                places::of_warning(game, &warning),
            );
        }
    }
}

/// A variable that is set on the wrong machine does nothing and says nothing.
fn check_machines(game: Probe, findings: &mut Findings) {
    for (heading, _) in sections() {
        let variable = heading.variable();
        let is_server_side = heading.name == "director";
        let text = match MACHINES.map(|machine| game.global(machine, &variable).is_some()) {
            [true, false] if !is_server_side => {
                "is set on the server only, but each player's machine reads its own"
            }
            [false, true] if is_server_side => {
                "is set for players only, but the server reads its own"
            }
            _ => continue,
        };
        let text = format!("{variable} {text}; set it in init.sqf");
        findings.absence(Code::WrongMachine, text, places::of_word(game, &variable));
    }
}
