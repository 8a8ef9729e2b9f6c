//! What happens in one night.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::themes::{self, THEMES, Theme};

/// The actions of `mission/actions.inc.sqf`, each with its weight.
const ACTIONS: &[(&str, usize)] = &[
    ("kill", 12),
    ("askShield", 16),
    ("zeus", 3),
    ("respawnEarly", 3),
    ("lag", 6),
    ("repeat", 6),
    ("stall", 3),
    ("join", 1),
    ("leave", 2),
    ("rejoin", 2),
    ("reconnect", 2),
    ("hideBody", 1),
    ("bagBody", 1),
    ("deleteBody", 2),
    ("spoilAltar", 2),
    ("spoilCallback", 3),
    ("saveLoad", 2),
    ("failCalls", 4),
    ("loseReplies", 4),
    ("panic", 4),
    ("gas", 3),
    ("horde", 2),
    ("music", 2),
    ("gear", 2),
    ("killLibrary", 1),
];

/// The pause before it, the action, two players, and a number from 0 to 1 that picks a variant or
/// a length.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Step(pub f32, pub String, pub u8, pub u8, pub f32);

/// One night. The mission reads it as `test_plan`.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Plan {
    /// Of the stage's own chance.
    pub seed: u64,
    /// So many are there from the start.
    pub players: usize,
    /// Player 0 plays on the server's machine.
    pub hosted: bool,
    /// Only the server can load the library.
    pub relayed: bool,
    /// ACE is loaded.
    pub ace: bool,
    /// One way, in milliseconds.
    pub latency: u64,
    /// So many headless clients are there from the start.
    pub headless: usize,
    /// Zombies move as WebKnight's do. Otherwise they stand still.
    pub zombies_move: bool,
    /// The names of the stage's variants.
    pub variants: Vec<String>,
    /// The mission is first cut off after so many seconds, and starts again on the same libraries.
    pub restart_after: Option<f32>,
    /// The names of the themes that add their actions and promises.
    pub themes: Vec<String>,
    /// So many far zones are in every machine's config.
    pub config_zones: usize,
    /// A config variable, a key and its value.
    pub settings: Vec<(String, String, serde_json::Value)>,
    /// What happens, in order.
    pub steps: Vec<Step>,
}

impl Plan {
    /// The night of this seed. To stay cheap it has at most two themes.
    pub fn random(seed: u64) -> Self {
        Self::with_theme(seed, None)
    }

    /// The same, but with only this theme if one is named.
    pub fn with_theme(seed: u64, name: Option<&str>) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let mut themes: Vec<_> = THEMES.iter().collect();
        rng.shuffle(&mut themes);
        themes.truncate([0, 1, 1, 1, 1, 2][rng.usize(..6)]);
        if let Some(name) = name {
            themes = themes::named(name).into_iter().collect();
        }
        let mut plan = Self {
            seed,
            players: rng.usize(2..=3),
            hosted: rng.u8(..4) == 0,
            relayed: rng.u8(..4) != 0,
            ace: rng.bool(),
            latency: [20, 50, 150, 400][rng.usize(..4)],
            restart_after: (rng.u8(..8) == 0).then(|| rng.u8(2..20).into()),
            ..Self::default()
        };
        let mut actions = ACTIONS.to_vec();
        for theme in themes {
            plan.add(theme, rng);
            actions.extend(theme.actions);
        }
        let bag: Vec<_> = actions
            .iter()
            .flat_map(|(name, weight)| vec![*name; *weight])
            .collect();
        // Races need actions in the same frame, and the slow phases need seconds between them.
        let step = |rng: &mut Rng| {
            let pause = [0.0, 0.0, 0.1, 0.3, 1.0, 2.0, 6.0][rng.usize(..7)];
            let action = bag[rng.usize(..bag.len())].into();
            Step(
                pause,
                action,
                rng.u8(..4),
                rng.u8(..4),
                f32::from(rng.u8(..100)) / 100.0,
            )
        };
        plan.steps = (0..rng.usize(10..40)).map(|_| step(rng)).collect();
        plan
    }

    /// A night for the common actions and one for each theme, with each action once and time for it
    /// to work.
    pub fn tours() -> Vec<Self> {
        let tour = |actions: &[(&str, usize)]| Self {
            players: 3,
            relayed: true,
            ace: true,
            latency: 50,
            steps: actions
                .iter()
                .map(|(name, _)| Step(3.0, (*name).into(), 1, 0, 0.4))
                .collect(),
            ..Self::default()
        };
        let themed = THEMES
            .iter()
            .filter(|theme| !theme.actions.is_empty())
            .map(|theme| {
                let mut plan = tour(theme.actions);
                plan.add(theme, &mut Rng::with_seed(0));
                plan
            });
        [tour(ACTIONS)].into_iter().chain(themed).collect()
    }

    fn add(&mut self, theme: &Theme, rng: &mut Rng) {
        self.themes.push(theme.name.into());
        (theme.arrange)(self, rng);
    }

    /// Gives a key of a config this value on every machine.
    pub fn set(&mut self, config: &str, key: &str, value: impl Into<serde_json::Value>) {
        self.settings
            .push((config.into(), key.into(), value.into()));
    }

    /// As SQF pairs. JSON's arrays, numbers and plain strings are SQF too.
    pub(crate) fn to_sqf(&self) -> String {
        serde_json::json!([
            ["relayed", self.relayed],
            ["configZones", self.config_zones],
            ["settings", self.settings],
            ["steps", self.steps],
        ])
        .to_string()
    }

    /// The smallest plan within this one that still fails.
    pub fn shrink(mut self, fails: impl Fn(&Self) -> bool) -> Self {
        loop {
            let before = self.steps.len();
            for index in (0..before).rev() {
                let mut smaller = self.clone();
                smaller.steps.remove(index);
                if fails(&smaller) {
                    self = smaller;
                }
            }
            if self.steps.len() == before {
                let plain = Self {
                    restart_after: None,
                    ..self.clone()
                };
                return if fails(&plain) { plain } else { self };
            }
        }
    }
}
