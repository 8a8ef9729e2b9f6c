//! What time in danger does to supplies and to the body.

use super::{Gear, Mode, Unit};
use crate::settings::CbrnSettings;

/// Sums of many steps fall short of a round figure by less than this.
const ROUNDING: f64 = 1e-9;
/// More than the longest step can give at the lowest threshold. Only a script's own value of the
/// exposure reaches it.
const MOST_WOUNDS: f64 = 100.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Harm {
    pub wounds: u32,
    pub pain: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wearer {
    pub gear: Gear,
    pub exposure: f64,
    /// From 0 to 1.
    pub stress: f64,
    pub is_sheltered: bool,
}

impl Wearer {
    pub fn of(unit: &Unit, settings: &CbrnSettings) -> Self {
        Self {
            gear: Gear::of(unit, settings),
            exposure: unit.exposure.max(0.0),
            stress: unit.stress.clamp(0.0, 1.0),
            is_sheltered: unit.cover.shelters(settings),
        }
    }

    /// Spends `seconds` in `danger`. The step is split where a supply runs out, so that its length
    /// does not change the result.
    pub fn advance(&mut self, settings: &CbrnSettings, danger: f64, mut seconds: f64) -> Harm {
        let danger = if self.is_sheltered { 0.0 } else { danger };
        let mut harm = Harm::default();
        while seconds > 0.0 {
            let protection = self.gear.protection();
            let span = self.drain(protection.mode, danger, seconds);
            seconds -= span;

            let is_filtered = protection.mode != Mode::None;
            let felt = danger / settings.max_danger * protection.felt_share(settings);
            harm.wounds += self.expose(settings, felt, span);
            if !is_filtered || settings.missing_suit_pain_enabled {
                harm.pain += settings.pain_rate * felt * span;
            }
            let is_choking = danger > 0.0 && !is_filtered;
            let ramp = if is_choking {
                settings.stress_rise_time
            } else {
                -settings.stress_fall_time
            };
            self.stress = (self.stress + span / ramp).clamp(0.0, 1.0);
        }
        harm
    }

    /// Returns how many of the seconds pass before the mode changes.
    fn drain(&mut self, mode: Mode, danger: f64, seconds: f64) -> f64 {
        let minutes = match (mode, &mut self.gear.air, &mut self.gear.filter) {
            (Mode::Air, Some(air), _) if !self.is_sheltered => air,
            (Mode::Filter, _, Some(filter)) if danger > 0.0 => &mut filter.minutes,
            _ => return seconds,
        };
        let left = *minutes * 60.0;
        *minutes = if left - seconds > ROUNDING {
            (left - seconds) / 60.0
        } else {
            0.0
        };
        seconds.min(left)
    }

    /// Returns the wounds.
    fn expose(&mut self, settings: &CbrnSettings, felt: f64, seconds: f64) -> u32 {
        if felt <= 0.0 {
            self.exposure = (self.exposure - settings.recovery_rate * seconds).max(0.0);
            return 0;
        }
        let threshold = settings.damage_threshold;
        self.exposure += felt * seconds;
        let wounds = ((self.exposure + ROUNDING) / threshold).floor();
        self.exposure = (self.exposure - wounds * threshold).clamp(0.0, threshold);
        wounds.min(MOST_WOUNDS) as u32
    }
}
