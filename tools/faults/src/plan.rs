//! What happens in one night.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

/// The actions of `mission/actions.inc.sqf`, each with its weight.
const ACTIONS: [(&str, usize); 23] = [
    ("kill", 12),
    ("askShield", 16),
    ("zeus", 3),
    ("respawnEarly", 3),
    ("lag", 6),
    ("repeat", 6),
    ("stall", 3),
    ("join", 1),
    ("leave", 2),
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

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Plan {
    pub seed: u64,
    pub players: usize,
    pub hosted: bool,
    pub relayed: bool,
    pub ace: bool,
    pub latency: u64,
    /// The mission is first cut off after so many seconds, and starts again on the same libraries.
    pub restart_after: Option<f32>,
    pub steps: Vec<Step>,
}

impl Plan {
    pub fn random(seed: u64) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let bag: Vec<_> = ACTIONS
            .iter()
            .flat_map(|(name, weight)| vec![*name; *weight])
            .collect();
        let hundredths = |rng: &mut Rng| f32::from(rng.u8(..100)) / 100.0;
        // Races need actions in the same frame, and the slow phases need seconds between them.
        let step = |rng: &mut Rng| {
            let pause = [0.0, 0.0, 0.1, 0.3, 1.0, 2.0, 6.0][rng.usize(..7)];
            Step(
                pause,
                bag[rng.usize(..bag.len())].into(),
                rng.u8(..4),
                rng.u8(..4),
                hundredths(rng),
            )
        };
        Self {
            seed,
            players: rng.usize(2..=3),
            hosted: rng.u8(..4) == 0,
            relayed: rng.bool(),
            ace: rng.bool(),
            latency: [20, 50, 150, 400][rng.usize(..4)],
            restart_after: (rng.u8(..8) == 0).then(|| rng.u8(2..20).into()),
            steps: (0..rng.usize(10..40)).map(|_| step(rng)).collect(),
        }
    }

    /// Every action once, with time for each to work.
    pub fn tour() -> Self {
        let step = |(name, _): &(&str, usize)| Step(3.0, (*name).into(), 1, 0, 0.4);
        Self {
            players: 3,
            hosted: false,
            restart_after: None,
            steps: ACTIONS.iter().map(step).collect(),
            ..Self::random(0)
        }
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
