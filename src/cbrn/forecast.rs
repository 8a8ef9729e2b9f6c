//! What the settings mean, for tools that explain a mission.

use super::{AgentId, Mode, Protection};
use crate::{
    settings::CbrnSettings,
    units::{Minutes, Seconds},
};

/// A kind of gear, with full supplies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outfit {
    /// For people.
    pub name: &'static str,
    /// A mask with a filter.
    pub has_filter: bool,
    /// A connected pack.
    pub has_air: bool,
    /// A suit.
    pub has_suit: bool,
}

impl Outfit {
    /// From the least to the most.
    pub const ALL: [Self; 6] = [
        Self::new("nothing", false, false, false),
        Self::new("suit", false, false, true),
        Self::new("filter", true, false, false),
        Self::new("filter and suit", true, false, true),
        Self::new("air and filter", true, true, false),
        Self::new("air, filter and suit", true, true, true),
    ];

    const fn new(name: &'static str, has_filter: bool, has_air: bool, has_suit: bool) -> Self {
        Self {
            name,
            has_filter,
            has_air,
            has_suit,
        }
    }
}

/// For a rested unit that stays in one agent's constant danger while its supplies run out. `None`
/// is never.
pub fn seconds_to_first_damage(
    settings: &CbrnSettings,
    (agent, danger): (AgentId, f64),
    outfit: Outfit,
) -> Option<Seconds> {
    let agent = agent.get(settings);
    let filter_life = match agent.drains_filter {
        true => settings.filter_minutes,
        false => Minutes::INFINITY,
    };
    let stages = [
        (outfit.has_air, Mode::Air, settings.air_minutes),
        (outfit.has_filter, Mode::Filter, filter_life),
        (true, Mode::None, Minutes::INFINITY),
    ];
    let full_rate = (danger / settings.max_danger).clamp(0.0, 1.0) * agent.exposure;
    let (mut elapsed, mut missing) = (Seconds::ZERO, settings.damage_threshold);
    for (_, mode, minutes) in stages.into_iter().filter(|(is_worn, ..)| *is_worn) {
        let protection = Protection {
            mode,
            minutes,
            suit: outfit.has_suit,
        };
        let (rate, span) = (
            full_rate * agent.felt_share(protection, settings),
            Seconds::from(minutes),
        );
        if rate > 0.0 && Seconds(missing / rate) <= span {
            return (settings.damage_amount > 0.0).then_some(elapsed + Seconds(missing / rate));
        }
        if span == Seconds::INFINITY {
            break;
        }
        missing -= rate * span.0;
        elapsed += span;
    }
    None
}
