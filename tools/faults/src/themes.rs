//! What only some nights have: more actions, other settings, and the promises that go with them.

use fastrand::Rng;
use ff_stage::Variant;
use serde_json::json;

use crate::Plan;

const CBRN: &str = "FF_cbrn_config";
const DIRECTOR: &str = "FFATM_config";
const SOUL: &str = "FF_horror_config";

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
    Theme {
        name: "variant",
        script: "",
        actions: &[],
        arrange: |plan, rng| plan.variants.push(pick(rng, Variant::ALL).name().into()),
    },
    Theme {
        name: "audiences",
        script: include_str!("../mission/themes/audiences.inc.sqf"),
        actions: &[("travel", 30), ("regroup", 10), ("musicFor", 10)],
        arrange: |plan, rng| {
            plan.players = rng.usize(3..=4);
            plan.set(
                DIRECTOR,
                "scope",
                pick(rng, &["all", "group", "proximity", "proximity"]),
            );
            plan.set(DIRECTOR, "quietGap", pick(rng, &[0, 0, 6]));
            // With no log folder, the journal is asked for and writes no file.
            plan.set(DIRECTOR, "journal", true);
            plan.set(DIRECTOR, "minMoodSeconds", pick(rng, &[0, 5]));
        },
    },
    Theme {
        name: "hordes",
        script: include_str!("../mission/themes/hordes.inc.sqf"),
        actions: &[
            ("spawnHorde", 20),
            ("dropHeadless", 8),
            ("joinHeadless", 5),
            ("cullHorde", 5),
            ("removeHorde", 4),
            ("sanctuary", 3),
        ],
        arrange: |plan, rng| {
            plan.headless = rng.usize(1..=2);
            plan.zombies_move = rng.bool();
            plan.set(DIRECTOR, "maxHordeUnits", 8);
            plan.set(DIRECTOR, "hordeSize", 2);
            plan.set(DIRECTOR, "hordeInterval", 30);
            plan.set(
                DIRECTOR,
                "hordeOwner",
                pick(rng, &["headless", "headless", "server"]),
            );
            plan.set(DIRECTOR, "hordeCue", pick(rng, &["spawn", "contact"]));
            plan.set(DIRECTOR, "hordeApproach", pick(rng, &["hidden", "behind"]));
            plan.set(DIRECTOR, "pacing", pick(rng, &["off", "auto"]));
        },
    },
    Theme {
        name: "clouds",
        script: include_str!("../mission/themes/clouds.inc.sqf"),
        actions: &[
            ("throwGrenade", 15),
            ("changeWind", 12),
            ("addCloud", 6),
            ("barrage", 3),
            ("maskPatient", 3),
        ],
        arrange: |plan, rng| {
            plan.headless = plan.headless.max(rng.usize(..=1));
            let cloud = |agent| {
                json!([
                    ["radius", 20],
                    ["duration", 12],
                    ["drift", "wind"],
                    ["agent", agent]
                ])
            };
            plan.set(
                CBRN,
                "gasAmmo",
                json!([
                    ["FF_Horror_GasGrenade", cloud("toxic")],
                    ["FF_Horror_TearGrenade", cloud("tear")],
                    ["NoSuchAmmo", cloud("nerve")]
                ]),
            );
            plan.set(CBRN, "affectAI", true);
            plan.set(CBRN, "gasSounds", rng.bool());
        },
    },
    Theme {
        name: "lives",
        script: include_str!("../mission/themes/lives.inc.sqf"),
        actions: &[
            ("killAll", 10),
            ("quitInPhase", 14),
            ("addLives", 6),
            ("loot", 5),
        ],
        arrange: |plan, rng| {
            plan.set(SOUL, "lives", pick(rng, &[0, 1, 1, 2, 3]));
            plan.set(SOUL, "livesScope", pick(rng, &["player", "group", "side"]));
            plan.set(SOUL, "rememberDead", rng.u8(..4) != 0);
        },
    },
];

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}
