//! Keys and values, as the extension judges them, and whatever else the mod has warned of.

use ff_horror::{
    Warnings,
    director::conflicts,
    settings::{Section, sections},
};
use ff_stage::Probe;

use super::{Findings, places, soul};
use crate::{
    setup::{Configured, Setup},
    shim::{self, MODULE_LAYER},
};

const MACHINES: [Option<usize>; 2] = [None, Some(0)];

pub fn check(game: Probe, setup: &Setup, findings: &mut Findings) {
    let mut told = [
        check_layers(game, &setup.soul, findings),
        check_layers(game, &setup.cbrn, findings),
        check_layers(game, &setup.director, findings),
    ]
    .concat();
    for conflict in conflicts(&setup.director.settings) {
        let conflict = conflict.to_string();
        findings.warn(&conflict, places::of_warning(game, &conflict));
        told.push(conflict);
    }
    told.extend(
        setup
            .catalog
            .iter()
            .flat_map(|catalog| catalog.warnings())
            .map(|warning| warning.to_string()),
    );
    check_variables(game, findings);

    for machine in MACHINES {
        let warnings = shim::warnings(game, machine);
        for text in warnings
            .iter()
            .filter(|text| !told.contains(text) && !soul::covers(text))
        {
            let place = places::of_warning(game, text);
            if let Some((_, rest)) = text.split_once("there is no marker \"") {
                let marker = rest.split('"').next().unwrap_or_default();
                findings.absence(
                    text.clone(),
                    game.places_of(marker).into_iter().next().or(place),
                );
            } else if is_of_rejected_value(text) {
                findings.error(text, place);
            } else {
                findings.warn(text, place);
            }
        }
    }
}

fn is_of_rejected_value(warning: &str) -> bool {
    let is_of_area = ["zone \"", "safe area \"", "safeArea \""]
        .iter()
        .any(|start| warning.starts_with(start));
    is_of_area || warning.contains(": expected ") || warning.contains(": unknown key ")
}

/// Returns the extension's own words for what it found.
fn check_layers<S: Section>(
    game: Probe,
    given: &Configured<S>,
    findings: &mut Findings,
) -> Vec<String> {
    let mut told = Vec::new();
    for (index, layer) in given.layers.iter().enumerate() {
        let mut warnings = Warnings::default();
        S::read(std::slice::from_ref(layer), &mut warnings);
        for text in warnings.take_lines() {
            if index == MODULE_LAYER {
                let key = text.split(['.', ':', '[']).nth(1).unwrap_or_default();
                findings.error(
                    format!("{text} (set by a module)"),
                    places::of_module(game, key),
                );
            } else {
                findings.error(&text, places::of_warning(game, &text));
            }
            told.push(text);
        }
    }
    told
}

/// A variable that is misspelt, or set on the wrong machine, does nothing and says nothing.
fn check_variables(game: Probe, findings: &mut Findings) {
    let names = MACHINES.map(|machine| game.global_names(machine)).concat();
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
            [false, false] => {
                let is_near = |name: &&String| {
                    strsim::osa_distance(&name.to_lowercase(), &variable.to_lowercase()) <= 2
                };
                if let Some(name) = names.iter().find(is_near) {
                    findings.error(
                        format!("the mod does not read `{name}`; did you mean `{variable}`?"),
                        places::of_word(game, name),
                    );
                }
                continue;
            }
            _ => continue,
        };
        findings.absence(
            format!("{variable} {text}; set it in init.sqf"),
            places::of_word(game, &variable),
        );
    }
}
