//! Respawn templates and destinations.

use ff_horror::{Warning, WarningKind, settings::SoulSettings, soul::time_to_wake};
use ff_sqf::{Config, Location, Value};
use ff_stage::{Inspector, Probe};

use super::{Code, Findings, places};
use crate::setup::{
    Setup,
    respawn::{TEMPLATE, lists},
};

const VARIABLE: &str = "FF_horror_config";

/// An entry that the editor has saved has no line of its own.
fn place_of(game: Probe, entry: &Config) -> Option<Location> {
    let line = entry.location().filter(|place| game.is_missions(place));
    line.or_else(|| {
        game.files()
            .locate("mission.sqm", 1)
            .filter(|_| !entry.is_null())
    })
}

pub fn check(game: &mut Inspector, setup: &Setup, terrain: Option<&str>, findings: &mut Findings) {
    if !setup.soul.settings.enabled {
        return;
    }
    if !setup.has_souls {
        return check_absence(game.probe(), setup, findings);
    }
    let respawn_type = game
        .evaluate(None, "0 call BIS_fnc_missionRespawnType", ())
        .unwrap_or_default();
    let game = game.probe();
    check_templates(game, &respawn_type, findings);
    check_destinations(game, setup, terrain, findings);
    check_waking(game, &setup.soul.settings, findings);
}

fn needs_souls(item: &Config) -> bool {
    let class = item.get("type").text();
    ["FF_Module_Night", "FF_Module_SoulAltar"]
        .iter()
        .any(|module| module.eq_ignore_ascii_case(&class))
}

fn check_absence(game: Probe, setup: &Setup, findings: &mut Findings) {
    let lists = lists(game);
    let is_near =
        |name: &&String| strsim::osa_distance(&name.to_lowercase(), &TEMPLATE.to_lowercase()) <= 3;
    for list in &lists {
        if let Some(name) = list.names.iter().find(is_near) {
            let text =
                format!("there is no respawn template \"{name}\"; did you mean \"{TEMPLATE}\"?");
            return findings.error(Code::Respawn, text, place_of(game, &list.entry));
        }
    }
    let general = game.mission_entry("respawnTemplates").array();
    let is_wanted = setup.soul.is_asked
        || !setup.altars.is_empty()
        || game.global(Some(0), VARIABLE).is_some()
        || general
            .iter()
            .any(|name| name.to_plain_string().eq_ignore_ascii_case(TEMPLATE));
    if is_wanted {
        let entry = lists
            .iter()
            .map(|list| &list.entry)
            .find(|entry| !entry.is_null());
        let text = format!(
            "the mission sets up soul respawn, but no playable side has its template; description.ext needs `{}[] = {{\"{TEMPLATE}\"}};`",
            entry.map_or("respawnTemplates", Config::name)
        );
        findings.error(
            Code::Respawn,
            text,
            entry
                .and_then(|entry| place_of(game, entry))
                .or_else(|| places::of_word(game, VARIABLE))
                .or_else(|| game.placed_at(needs_souls))
                .or_else(|| {
                    ["description.ext", "mission.sqm", "init.sqf"]
                        .iter()
                        .find_map(|path| game.files().locate(path, 1))
                }),
        );
    }
}

fn check_templates(game: Probe, respawn_type: &Value, findings: &mut Findings) {
    let template = game.config_file().get("CfgRespawnTemplates").get(TEMPLATE);
    let lists = lists(game);
    for list in &lists {
        let place = place_of(game, &list.entry);
        if !list.has(TEMPLATE) {
            if list.side != "LOGIC" {
                findings.warn(
                    Code::Respawn,
                    format!(
                        "players on the side {} do not have the template {TEMPLATE}",
                        list.side
                    ),
                    place,
                );
            }
            continue;
        }
        for other in template
            .get("ff_conflicts")
            .array()
            .iter()
            .map(Value::to_plain_string)
        {
            if list.has(&other) {
                let text = format!(
                    "the respawn template \"{other}\" clashes with {TEMPLATE}, which then stays off; remove one"
                );
                findings.error(Code::Respawn, text, place.clone());
            }
        }
        let cautions = template.get("ff_cautions").array();
        for other in cautions
            .iter()
            .map(Value::to_plain_string)
            .filter(|other| list.has(other))
        {
            let text = format!(
                "the respawn template \"{other}\" releases a soul's respawn once the game's tickets run out; use the setting `lives` in its place"
            );
            findings.warn(Code::Respawn, text, place.clone());
        }
    }
    if !template.get("respawnTypes").array().contains(respawn_type) {
        let entries = std::iter::once(game.mission_entry("respawn"))
            .chain(lists.into_iter().map(|list| list.entry));
        findings.error(Code::Respawn,
            format!("{TEMPLATE} needs `respawn = 3;` (BASE) or 2 (INSTANT), and the mission has {respawn_type}"),
            entries.filter_map(|entry| place_of(game, &entry)).next(),
        );
    }
}

fn check_destinations(game: Probe, setup: &Setup, terrain: Option<&str>, findings: &mut Findings) {
    let settings = &setup.soul.settings;
    if settings.find_destinations || !setup.altars.is_empty() || !setup.destinations.is_empty() {
        return;
    }
    let (cause, hope) = match settings.destination_classes.is_empty() {
        true => (
            "there is no altar, and neither destinationClasses nor findDestinations is set",
            "a church, chapel or cross",
        ),
        false => (
            "there is no altar, and no placed object matches destinationClasses",
            "such an object",
        ),
    };
    let place = places::of_key(game, VARIABLE, &["destinationClasses"])
        .or_else(|| place_of(game, &game.mission_entry("respawnTemplates")));
    let fate = format!(
        "a soul waits {} s and respawns where it died",
        settings.no_candidate_timeout
    );
    if terrain.is_some_and(|name| name.eq_ignore_ascii_case("VR")) {
        findings.absence(
            Code::NoDestination,
            format!("no destination: {cause}. The VR map is empty, so {fate}"),
            place,
        );
    } else {
        let radius = settings.search_radius;
        findings.warn(
            Code::NoDestination,
            format!("no destination: {cause}. Unless the map has {hope} within {radius} m, {fate}"),
            place,
        );
    }
}

fn check_waking(game: Probe, settings: &SoulSettings, findings: &mut Findings) {
    if time_to_wake(settings, settings.max_press_rate).is_none() {
        let text = format!(
            "{} presses a second of wakePerPress {} cannot beat wakeDecay {}, so the mod drops the decay",
            settings.max_press_rate, settings.wake_per_press, settings.wake_decay
        );
        let warning = Warning::new(WarningKind::Conflict, VARIABLE, text);
        findings.warn(
            Code::Conflict,
            warning.to_string(),
            places::of_warning(game, &warning),
        );
    }
}
