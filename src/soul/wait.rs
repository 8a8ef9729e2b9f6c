//! The ways in which a body comes to count as shielded without an item.

use super::Observation;
use crate::{settings::SoulSettings, units::Seconds};

/// How long a body has gone without a shield, or without any hope of one.
#[derive(Debug, Default)]
pub(super) struct ShieldWait {
    dead: Seconds,
    alone: Seconds,
    unreachable: Seconds,
}

impl ShieldWait {
    /// Returns whether the wait is over.
    pub fn step(&mut self, settings: &SoulSettings, seen: &Observation, dt: Seconds) -> bool {
        let is_unreachable = seen.body.is_some_and(|body| body.is_unreachable(settings));
        self.dead += dt;
        count_while(&mut self.alone, seen.is_alone, dt);
        count_while(&mut self.unreachable, is_unreachable, dt);
        let is_past = |time: Seconds, limit: Seconds| limit > Seconds::ZERO && time >= limit;
        (seen.is_alone && self.alone >= settings.wipe_timeout)
            || is_past(self.dead, settings.unshielded_timeout)
            || is_past(self.unreachable, settings.unreachable_timeout)
    }
}

/// Counts the time for which a condition has held without a break.
pub(super) fn count_while(time: &mut Seconds, holds: bool, dt: Seconds) {
    *time = if holds { *time + dt } else { Seconds::ZERO };
}
