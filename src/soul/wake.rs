//! The wake bar, and the ways in which a body comes to count as shielded without an item.

use serde::Deserialize;

use crate::{
    Warnings,
    settings::{SoulSettings, WakeMode},
};

/// The keyboard. The counts run from the death, so that a lost request loses no press.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Keys {
    pub presses: u32,
    /// Of any key, down or up.
    pub events: u32,
    pub is_held: bool,
}

/// The seconds in which a shielded player fills an empty bar, pressing at this rate. `None` if the
/// bar loses as much as it gains. Holding and automatic waking press at `assisted_press_rate`.
pub fn time_to_wake(settings: &SoulSettings, presses_a_second: f64) -> Option<f64> {
    let rate = presses_a_second.min(settings.max_press_rate);
    let gain = rate * settings.wake_per_press - settings.wake_decay;
    (gain > 0.0).then(|| settings.wake_goal / gain)
}

#[derive(Debug, Default)]
pub(super) struct Bar {
    progress: f64,
    seen: Keys,
    /// Presses that the rate limit allowed and that were not made, up to one.
    spare_presses: f64,
    seconds_without_keys: f64,
    has_turned_automatic: bool,
}

impl Bar {
    pub fn share(&self, settings: &SoulSettings) -> f64 {
        (self.progress / settings.wake_goal).min(1.0)
    }

    pub fn mode(&self, settings: &SoulSettings) -> WakeMode {
        if self.has_turned_automatic {
            WakeMode::Automatic
        } else {
            settings.wake_mode
        }
    }

    /// Returns whether the soul wakes.
    pub fn step(
        &mut self,
        settings: &SoulSettings,
        keys: Keys,
        is_shielded: bool,
        dt: f64,
        warnings: &mut Warnings,
    ) -> bool {
        let is_silent = keys.events == self.seen.events && !keys.is_held;
        run_while(&mut self.seconds_without_keys, is_shielded && is_silent, dt);
        self.has_turned_automatic |= self.seconds_without_keys >= settings.no_keys_timeout;

        let gain = self.count_presses(settings, keys, dt) * settings.wake_per_press;
        let (decay, cap) = if is_shielded {
            (self.shielded_decay(settings, warnings), 1.0)
        } else {
            let growing = settings.unshielded_decay * self.share(settings);
            (settings.wake_decay + growing, settings.unshielded_cap)
        };
        self.progress = (self.progress + gain - decay * dt).clamp(0.0, cap * settings.wake_goal);
        is_shielded && self.progress >= settings.wake_goal
    }

    fn count_presses(&mut self, settings: &SoulSettings, keys: Keys, dt: f64) -> f64 {
        let allowed = self.spare_presses + settings.max_press_rate * dt;
        let made = f64::from(keys.presses.saturating_sub(self.seen.presses)).min(allowed.floor());
        self.spare_presses = (allowed - made).min(1.0);
        self.seen = keys;

        let assisted = settings.assisted_press_rate.min(settings.max_press_rate) * dt;
        match self.mode(settings) {
            WakeMode::Mash => made,
            WakeMode::Hold if !keys.is_held => 0.0,
            WakeMode::Automatic if settings.wake_mode == WakeMode::Mash => made.max(assisted),
            WakeMode::Hold | WakeMode::Automatic => assisted,
        }
    }

    /// Settings under which the bar cannot be filled would hold a shielded player for ever.
    fn shielded_decay(&self, settings: &SoulSettings, warnings: &mut Warnings) -> f64 {
        let best_rate = match self.mode(settings) {
            WakeMode::Mash => settings.max_press_rate,
            WakeMode::Hold | WakeMode::Automatic => settings.assisted_press_rate,
        };
        if time_to_wake(settings, best_rate).is_some() {
            return settings.wake_decay;
        }
        warnings.add(
            crate::WarningKind::Conflict,
            "FF_horror_config",
            format!(
                "{best_rate} presses a second of wakePerPress {} cannot beat \
             wakeDecay {}, so the shielded bar does not decay",
                settings.wake_per_press, settings.wake_decay
            ),
        );
        0.0
    }
}

/// How long a body has gone without a shield, or without any hope of one.
#[derive(Debug, Default)]
pub(super) struct Vigil {
    dead: f64,
    alone: f64,
    unreachable: f64,
}

impl Vigil {
    /// Returns whether the wait is over.
    pub fn step(
        &mut self,
        settings: &SoulSettings,
        is_alone: bool,
        is_unreachable: bool,
        dt: f64,
    ) -> bool {
        self.dead += dt;
        run_while(&mut self.alone, is_alone, dt);
        run_while(&mut self.unreachable, is_unreachable, dt);
        let is_past = |seconds: f64, limit: f64| limit > 0.0 && seconds >= limit;
        (is_alone && self.alone >= settings.wipe_timeout)
            || is_past(self.dead, settings.unshielded_timeout)
            || is_past(self.unreachable, settings.unreachable_timeout)
    }
}

/// Counts the seconds for which a condition has held without a break.
pub(super) fn run_while(seconds: &mut f64, holds: bool, dt: f64) {
    *seconds = if holds { *seconds + dt } else { 0.0 };
}
