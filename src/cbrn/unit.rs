//! A unit as the shim describes it. Its variables hold all its state, so a lost session or reply
//! loses nothing. Scripts may write them too, so each is checked here.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value as Json;

use super::{AgentId, Air, Cover};
use crate::{
    WarningKind, Warnings,
    settings::{CbrnSettings, Record, describe},
    units::Minutes,
};

/// Stands for the minutes of a pack that has no variable yet.
pub const NEVER_USED: f64 = -1.0;
/// Replies repeat the minutes of every family, so these are bounded.
const MOST_FAMILIES: usize = 24;
const LONGEST_FAMILY: usize = super::gear::LONGEST_CLASS;

/// Gear, cover and variables.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Unit {
    /// The class of its facewear.
    pub goggles: String,
    /// The class of its uniform.
    pub uniform: String,
    /// The class of its backpack.
    pub backpack: String,
    /// The classes of its assigned items.
    pub assigned: Vec<String>,
    /// It is connected to the pack that it wears now.
    pub is_connected: bool,
    /// What may shelter it.
    pub cover: Cover,
    /// Its state.
    pub variables: Variables,
}

/// What a unit's variables hold, which can be anything.
#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub struct Variables {
    /// Minutes by mask family.
    pub filters: Json,
    /// The minutes of its pack.
    pub air: Json,
    /// Towards the next wound.
    pub exposure: Json,
    /// Breathing stress.
    pub stress: Json,
    /// Exposure in all.
    pub dose: Json,
    /// Danger by the name of each agent that has stayed on it.
    pub contamination: Json,
}

impl Default for Variables {
    fn default() -> Self {
        Self {
            filters: Json::Array(Vec::new()),
            air: NEVER_USED.into(),
            exposure: 0.into(),
            stress: 0.into(),
            dose: 0.into(),
            contamination: Json::Array(Vec::new()),
        }
    }
}

/// Whether a number is what the game's JSON, with its six digits, makes of an exact one.
pub(super) fn is_rounding_of(given: f64, exact: f64) -> bool {
    (given - exact).abs() <= exact * 6e-6
}

fn warn(variable: &str, expected: &str, value: &Json, warnings: &mut Warnings) {
    let text = format!("expected {expected}, got {}", describe(value));
    warnings.add(
        WarningKind::BadValue,
        &format!("FF_horror_cbrn{variable}"),
        text,
    );
}

/// What is no number counts as 0, so that a mistake never protects anyone.
pub(super) fn amount(variable: &str, value: &Json, warnings: &mut Warnings) -> f64 {
    if !value.is_number() {
        warn(variable, "a number", value, warnings);
    }
    value.as_f64().unwrap_or_default().max(0.0)
}

/// Amounts by names, in lower case.
fn amounts(
    variable: &str,
    what: &str,
    value: &Json,
    warnings: &mut Warnings,
) -> Vec<(String, f64)> {
    let Some(mut entries) = Record::entries(value) else {
        warn(
            variable,
            &format!("{what}, as a HashMap or pairs"),
            value,
            warnings,
        );
        return Vec::new();
    };
    // The mod writes lower case, so the same name in another case is a script's, and newer.
    entries.sort_by_key(|(name, _)| name.bytes().any(|letter| letter.is_ascii_uppercase()));
    entries.retain(|(name, _)| name.len() <= LONGEST_FAMILY);
    let read = |(name, value): (&str, &Json)| {
        (name.to_ascii_lowercase(), amount(variable, value, warnings))
    };
    entries.into_iter().map(read).collect()
}

impl Variables {
    /// The minutes of each mask family that it has worn.
    pub(super) fn filters(&self, warnings: &mut Warnings) -> BTreeMap<String, Minutes> {
        let all = amounts(
            "MaskMinutes",
            "minutes by mask class",
            &self.filters,
            warnings,
        );
        all.into_iter()
            .map(|(family, minutes)| (family, Minutes(minutes)))
            .collect()
    }

    /// The minutes of its pack, unless that was never used.
    pub(super) fn air(&self, warnings: &mut Warnings) -> Option<Minutes> {
        let is_used = self.air.as_f64() != Some(NEVER_USED);
        is_used.then(|| Minutes(amount("Minutes", &self.air, warnings)))
    }

    /// What has stayed on it, of agents that the settings still know.
    pub(super) fn contamination(&self, settings: &CbrnSettings, warnings: &mut Warnings) -> Air {
        let mut air = Air::default();
        for (name, danger) in amounts(
            "Contamination",
            "danger by agent",
            &self.contamination,
            warnings,
        ) {
            if let Some(agent) = AgentId::find(&settings.agents, &name) {
                air.add(agent, danger.min(settings.max_danger));
            }
        }
        air
    }
}

/// Makes room in a reply by forgetting masks other than the one that is worn.
pub(super) fn forget_excess(filters: &mut BTreeMap<String, Minutes>) {
    while filters.len() >= MOST_FAMILIES {
        filters.pop_last();
    }
}
