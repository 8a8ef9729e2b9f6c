//! The ways in which a body comes to count as shielded without an item.

use serde::Deserialize;

use super::Observation;
use crate::{
    settings::{SoulSettings, WipeScope},
    units::{Metres, Seconds},
};

/// The players of a body's side who are in a state to shield it.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Help {
    /// How far the nearest of them is; `None` if there is none.
    pub nearest: Option<Metres>,
    /// One of them is in the dead player's group.
    pub is_in_group: bool,
}

impl Help {
    /// Whether none of them is within `wipeScope`.
    pub(super) fn is_absent(&self, settings: &SoulSettings) -> bool {
        match settings.wipe_scope {
            WipeScope::Side => self.nearest.is_none(),
            WipeScope::Group => !self.is_in_group,
            WipeScope::Nearby => self
                .nearest
                .is_none_or(|metres| metres > settings.help_radius),
        }
    }
}

/// How long a body has gone without a shield, or without any hope of one.
#[derive(Debug, Default)]
pub(super) struct ShieldWait {
    dead: Seconds,
    /// `None` while someone could help.
    alone: Option<Seconds>,
    /// `None` while the body can be reached.
    unreachable: Option<Seconds>,
}

impl ShieldWait {
    pub fn step(&mut self, settings: &SoulSettings, seen: &Observation, dt: Seconds) {
        let is_unreachable = seen.body.is_some_and(|body| body.is_unreachable(settings));
        let longer = |time: Option<Seconds>| time.unwrap_or_default() + dt;
        self.dead += dt;
        self.alone = seen.help.is_absent(settings).then(|| longer(self.alone));
        self.unreachable = is_unreachable.then(|| longer(self.unreachable));
    }

    pub fn is_alone(&self) -> bool {
        self.alone.is_some()
    }

    pub fn is_wiped(&self, settings: &SoulSettings) -> bool {
        self.alone.is_some_and(|time| time >= settings.wipe_timeout)
    }

    /// Until the body counts as shielded, if nothing changes. `None` if it never would.
    pub fn time_left(&self, settings: &SoulSettings) -> Option<Seconds> {
        let unless_zero = |limit: Seconds| (limit > Seconds::ZERO).then_some(limit);
        let timers = [
            (self.alone, Some(settings.wipe_timeout)),
            (Some(self.dead), unless_zero(settings.unshielded_timeout)),
            (self.unreachable, unless_zero(settings.unreachable_timeout)),
        ];
        let left = timers
            .into_iter()
            .filter_map(|(time, limit)| Some(limit? - time?));
        left.min_by(Seconds::total_cmp)
            .map(|left| left.max(Seconds::ZERO))
    }
}

/// Counts the time for which a condition has held without a break.
pub(super) fn count_while(time: &mut Seconds, holds: bool, dt: Seconds) {
    *time = if holds { *time + dt } else { Seconds::ZERO };
}
