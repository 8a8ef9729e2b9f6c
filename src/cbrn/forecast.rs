//! What the settings mean, for tools that explain a mission.

use super::{Mode, Protection};
use crate::settings::CbrnSettings;

/// A kind of gear, with full supplies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outfit {
    pub name: &'static str,
    pub has_filter: bool,
    pub has_air: bool,
    pub has_suit: bool,
}

impl Outfit {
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

/// For a rested unit that stays in constant danger while its supplies run out. `None` is never.
pub fn seconds_to_first_damage(
    settings: &CbrnSettings,
    danger: f64,
    outfit: Outfit,
) -> Option<f64> {
    let stages = [
        (outfit.has_air, Mode::Air, settings.air_minutes),
        (outfit.has_filter, Mode::Filter, settings.filter_minutes),
        (true, Mode::None, f64::INFINITY),
    ];
    let share = (danger / settings.max_danger).clamp(0.0, 1.0);
    let (mut elapsed, mut missing) = (0.0, settings.damage_threshold);
    for (_, mode, minutes) in stages.into_iter().filter(|(is_worn, ..)| *is_worn) {
        let felt = share
            * Protection {
                mode,
                minutes,
                suit: outfit.has_suit,
            }
            .felt_share(settings);
        let seconds = minutes * 60.0;
        if felt > 0.0 && missing / felt <= seconds {
            return (settings.damage_amount > 0.0).then_some(elapsed + missing / felt);
        }
        missing -= felt * seconds;
        elapsed += seconds;
    }
    None
}
