//! The respawn templates of each side.

use ff_sqf::{Config, Value};
use ff_stage::Probe;

/// The class in `CfgRespawnTemplates`.
pub const TEMPLATE: &str = "FF_Horror_Soul";

/// The `respawnTemplates` that hold for one side.
pub struct List {
    pub side: &'static str,
    pub entry: Config,
    pub names: Vec<String>,
}

impl List {
    /// In any letter case.
    pub fn has(&self, wanted: &str) -> bool {
        self.names
            .iter()
            .any(|name| name.eq_ignore_ascii_case(wanted))
    }
}

/// One for each playable side.
pub fn lists(game: Probe) -> Vec<List> {
    let list = |side: &'static str| {
        let suffix = if side == "LOGIC" { "Virtual" } else { side };
        let own = Some(game.mission_entry(&format!("respawnTemplates{suffix}")))
            .filter(|entry| !entry.is_null());
        let entry = own.unwrap_or_else(|| game.mission_entry("respawnTemplates"));
        let names = entry
            .array()
            .iter()
            .map(Value::to_plain_string)
            .chain([entry.text()])
            .collect();
        List { side, entry, names }
    };
    game.playable_sides().into_iter().map(list).collect()
}

/// Whether any playable side respawns as a soul.
pub fn has_soul_template(game: Probe) -> bool {
    lists(game).iter().any(|list| list.has(TEMPLATE))
}
