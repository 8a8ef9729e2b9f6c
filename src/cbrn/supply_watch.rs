//! When to warn of a draining supply, and when to tell other machines of it.

use super::{Gear, Mode};
use crate::{
    settings::CbrnSettings,
    units::{Minutes, Seconds},
};

/// Between two broadcasts of a draining supply.
const PUBLISH_GAP: Seconds = Seconds(30.0);
/// The share by which a supply can grow on its way through the game's numbers.
const JSON_ERROR: f64 = 1e-5;
/// A warning that would come with more of a new supply left than this is put off.
const EARLIEST_WARNING: f64 = 0.75;
/// The shares of a short supply that are left at the two warnings instead.
const LATER_WARNINGS: [f64; 2] = [1.0 / 3.0, 0.1];

/// What the filter and the pack have left.
pub(super) type Supplies = [(Mode, Minutes); 2];

pub(super) fn supplies(gear: &Gear) -> Supplies {
    let filter = gear.filter.as_ref().map(|filter| filter.minutes);
    [(Mode::Filter, filter), (Mode::Air, gear.air)]
        .map(|(mode, left)| (mode, left.unwrap_or_default()))
}

/// What a new filter or pack has.
pub(super) fn full_supply(settings: &CbrnSettings, mode: Mode) -> Minutes {
    match mode {
        Mode::Air => settings.air_minutes,
        _ => settings.filter_minutes,
    }
}

/// The last warning of a supply.
#[derive(Clone, Copy, Default)]
struct Warned {
    /// How many of the two warnings and "empty" were passed.
    level: usize,
    left: Minutes,
}

/// What a session remembers of its player's supplies.
#[derive(Default)]
pub(super) struct SupplyWatch {
    unpublished: Seconds,
    warned: [Warned; 2],
}

impl SupplyWatch {
    /// Other machines know all that has drained.
    pub fn is_published(&self) -> bool {
        self.unpublished == Seconds::ZERO
    }

    /// Whether to broadcast the supplies: now and then while they drain, and when that ends.
    pub fn should_publish(&mut self, is_draining: bool, step: Seconds) -> bool {
        let has_stopped = !is_draining && step > Seconds::ZERO && !self.is_published();
        if is_draining {
            self.unpublished += step;
        }
        let is_due = has_stopped || self.unpublished >= PUBLISH_GAP;
        if is_due {
            self.unpublished = Seconds::ZERO;
        }
        is_due
    }

    /// Warns once at each level, and only of a supply that is draining. A supply above its last
    /// warning arms it again: it was refilled, or the reply with that warning was never applied.
    pub fn warnings(
        &mut self,
        settings: &CbrnSettings,
        before: Supplies,
        after: Supplies,
    ) -> Vec<(Mode, Seconds)> {
        let mut due = Vec::new();
        for ((warned, (_, before)), (mode, left)) in self.warned.iter_mut().zip(before).zip(after) {
            let full = Seconds::from(full_supply(settings, mode));
            let wanted = [
                settings.low_supply_seconds,
                settings.critical_supply_seconds,
            ];
            let marks = wanted.into_iter().zip(LATER_WARNINGS).map(|(mark, later)| {
                match mark > full * EARLIEST_WARNING {
                    true => full * later,
                    false => mark,
                }
            });
            let is_passed = |mark: &Seconds| Seconds::from(left) <= *mark;
            let level = marks.chain([Seconds::ZERO]).filter(is_passed).count();
            if before > warned.left * (1.0 + JSON_ERROR) {
                warned.level = 0;
            }
            if level > warned.level && left < before {
                due.push((mode, left.into()));
                *warned = Warned { level, left };
            }
            warned.level = level.min(warned.level);
        }
        due
    }
}
