//! Answers a mission maker's questions about a set of settings, by running the rules.

use super::{Encounter, MOST_CONTACTS, Profile, Situation, Summary, Threat};
use crate::{
    Warning, WarningKind,
    settings::{DirectorSettings, Mood},
    units::{Metres, Seconds},
};

/// The fewest aware walkers at `distance` that bring one player, who does not shoot, to `mood` or
/// above. `None` if no number does.
pub fn walkers_to_reach(
    mood: Mood,
    distance: Metres,
    settings: &DirectorSettings,
) -> Option<usize> {
    let counts: Vec<_> = (0..=MOST_CONTACTS).collect();
    let is_too_few = |count: &usize| seconds_to_reach(mood, *count, distance, settings).is_none();
    counts.get(counts.partition_point(is_too_few)).copied()
}

/// How long that takes with so many walkers, from the first report. `None` if it never happens.
pub fn seconds_to_reach(
    mood: Mood,
    walkers: usize,
    distance: Metres,
    settings: &DirectorSettings,
) -> Option<Seconds> {
    let enemies = if distance <= settings.scan_radius {
        walkers as f64
    } else {
        0.0
    };
    let summary = Summary {
        enemies,
        aware: enemies,
        weighted_danger: enemies * Profile::WALKER.danger_at(distance, settings),
        ..Summary::default()
    };
    let strongest = Encounter::new(summary, 1, settings);
    let situation = Situation {
        strongest,
        gunfire: 0.0,
        is_overwhelming: strongest.is_overwhelming(settings),
        enemy_age: Some(Seconds::ZERO),
        reporters: 1,
    };
    // Ten time constants bring threat to the pressure.
    let patience = (10.0 * settings.threat_rise_time.0).ceil() as u32 + 1;
    let mut threat = Threat::default();
    let has_arrived = |_: &u32| {
        let has_arrived = threat.mood >= mood;
        threat.step(Seconds(1.0), &situation, settings);
        has_arrived
    };
    (0..=patience)
        .find(has_arrived)
        .map(|seconds| Seconds(seconds.into()))
}

/// Settings that are each in range, but do not go together.
pub fn conflicts(settings: &DirectorSettings) -> Vec<Warning> {
    let thresholds = [
        ("tension", settings.tension_exit, settings.tension_enter),
        ("combat", settings.combat_exit, settings.combat_enter),
    ];
    let mut found: Vec<_> = thresholds
        .into_iter()
        .filter(|(_, exit, enter)| exit > enter)
        .map(|(mood, exit, enter)| {
            format!("{mood}Exit ({exit}) is above {mood}Enter, and counts as {enter}")
        })
        .collect();
    if settings
        .player_sides
        .iter()
        .any(|side| settings.enemy_sides.contains(side))
    {
        found.push("a side is in both playerSides and enemySides, so its players are a threat to each other".into());
    }
    let (join, split) = (settings.audience_join, settings.audience_split);
    if split < join {
        found.push(format!(
            "audienceSplit ({split}) is below audienceJoin, and counts as {join}"
        ));
    }
    let warning = |text| Warning::new(WarningKind::Conflict, "FFATM_config", text);
    found.into_iter().map(warning).collect()
}
