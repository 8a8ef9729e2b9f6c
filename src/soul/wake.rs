//! The wake bar.

use serde::Deserialize;

use super::wait::count_while;
use crate::{
    WarningKind, Warnings,
    settings::{SoulSettings, WakeMode},
    units::Seconds,
};

/// The keyboard. The counts run from the death, so that a lost request loses no press.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Keys {
    /// Of the wake key.
    pub presses: u32,
    /// Of any key, down or up.
    pub events: u32,
    /// The wake key is down.
    pub is_held: bool,
}

/// The time in which a shielded player fills an empty bar, pressing at this rate. `None` if the
/// bar loses as much as it gains. Holding and automatic waking press at `assisted_press_rate`.
pub fn time_to_wake(settings: &SoulSettings, presses_a_second: f64) -> Option<Seconds> {
    let rate = presses_a_second.min(settings.max_press_rate);
    let gain = rate * settings.wake_per_press - settings.wake_decay;
    (gain > 0.0).then(|| Seconds(settings.wake_goal / gain))
}

#[derive(Debug, Default)]
pub(super) struct Bar {
    progress: f64,
    seen: Keys,
    /// Presses that the rate limit allowed and that were not made, up to one.
    spare_presses: f64,
    time_without_keys: Seconds,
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
        dt: Seconds,
        warnings: &mut Warnings,
    ) -> bool {
        let is_silent = keys.events == self.seen.events && !keys.is_held;
        count_while(&mut self.time_without_keys, is_shielded && is_silent, dt);
        self.has_turned_automatic |= self.time_without_keys >= settings.no_keys_timeout;

        let gain = self.count_presses(settings, keys, dt) * settings.wake_per_press;
        let (decay, cap) = if is_shielded {
            (self.shielded_decay(settings, warnings), 1.0)
        } else {
            let growing = settings.unshielded_decay * self.share(settings);
            (settings.wake_decay + growing, settings.unshielded_cap)
        };
        self.progress = (self.progress + gain - decay * dt.0).clamp(0.0, cap * settings.wake_goal);
        is_shielded && self.progress >= settings.wake_goal
    }

    fn count_presses(&mut self, settings: &SoulSettings, keys: Keys, dt: Seconds) -> f64 {
        let allowed = self.spare_presses + settings.max_press_rate * dt.0;
        let made = f64::from(keys.presses.saturating_sub(self.seen.presses)).min(allowed.floor());
        self.spare_presses = (allowed - made).min(1.0);
        self.seen = keys;

        let assisted = settings.assisted_press_rate.min(settings.max_press_rate) * dt.0;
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
        let text = format!(
            "{best_rate} presses a second of wakePerPress {} cannot beat wakeDecay {}, so the \
             shielded bar does not decay",
            settings.wake_per_press, settings.wake_decay
        );
        warnings.add(WarningKind::Conflict, "FF_horror_config", text);
        0.0
    }
}
