//! What only some nights have: more actions, other settings, and the promises that go with them.

use fastrand::Rng;

use crate::Plan;

/// One subject of the campaign.
pub struct Theme {
    /// What plans and `--theme` call it.
    pub name: &'static str,
    /// Adds the theme's actions and promises to the mission.
    pub script: &'static str,
    /// Each with its weight. The common ones weigh about 100 together.
    pub actions: &'static [(&'static str, usize)],
    /// Chooses the night's settings.
    pub arrange: fn(&mut Plan, &mut Rng),
}

/// Those that the mod does not pass. They are played only by name.
const FAILING: &[&str] = &["overwriting"];

/// Those that a night is given by chance.
pub fn in_use() -> impl Iterator<Item = &'static Theme> {
    THEMES.iter().filter(|theme| !FAILING.contains(&theme.name))
}

/// The theme of this name.
pub fn named(name: &str) -> Option<&'static Theme> {
    THEMES.iter().find(|theme| theme.name == name)
}

/// Every theme.
pub const THEMES: &[Theme] = &[
    Theme {
        name: "largeConfig",
        script: include_str!("../mission/themes/large_config.inc.sqf"),
        actions: &[("editNumber", 10), ("editZone", 10), ("replaceConfig", 4)],
        // The largest is dear, so it is rare.
        arrange: |plan, rng| plan.config_zones = if rng.u8(..25) == 1 { 2000 } else { 150 },
    },
    Theme {
        name: "overwriting",
        script: include_str!("../mission/themes/overwriting.inc.sqf"),
        actions: &[("overwriteGlobals", 12), ("overwriteOnUnits", 6)],
        arrange: |_, _| {},
    },
];
