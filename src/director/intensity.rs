//! How hard one player has had it lately, from 0 to 100.

use crate::{settings::DirectorSettings, units::Seconds};

/// The highest intensity, which a death brings.
const FULL_INTENSITY: f64 = 100.0;

/// What happened to a player in one step.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ordeal {
    /// The game's `damage` in percent; `None` while they are out of play.
    pub damage: Option<f64>,
    /// ACE's wounds since the last step, in percent. They do not show in `damage`.
    pub wounds: f64,
    pub is_down: bool,
    pub has_died: bool,
    /// An aware enemy is within its urgency radius.
    pub is_engaged: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Intensity {
    pub value: f64,
    /// They died or went down in this step.
    pub is_shock: bool,
    last: Ordeal,
}

impl Intensity {
    pub fn resume(value: f64) -> Self {
        Self {
            value: value.min(FULL_INTENSITY),
            ..Self::default()
        }
    }

    pub fn is_down(&self) -> bool {
        self.last.is_down
    }

    pub fn step(&mut self, dt: Seconds, now: Ordeal, settings: &DirectorSettings) {
        let before = std::mem::replace(&mut self.last, now);
        if !now.is_engaged {
            self.value = (self.value - settings.intensity_fall_rate * dt.0).max(0.0);
        }
        self.is_shock = false;

        // What a player brings into play, or suffers outside it, is no news.
        let Some(damage_before) = before.damage else {
            return;
        };
        let damage = now.damage.map_or(0.0, |damage| damage - damage_before);
        let health_lost = damage.max(0.0) + now.wounds;
        self.value += settings.wound_intensity * health_lost;
        if now.is_down && !before.is_down {
            self.value += settings.downed_intensity;
            self.is_shock = true;
        }
        if now.has_died {
            self.value = FULL_INTENSITY;
            self.is_shock = true;
        }
        self.value = self.value.min(FULL_INTENSITY);
    }
}
