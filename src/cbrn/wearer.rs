//! What time in gas does to supplies and to the body.

use super::{
    AgentId, Air, Gear, Mode, Protection, Unit,
    unit::{amount, is_rounding_of},
};
use crate::{
    Warnings,
    settings::CbrnSettings,
    units::{Minutes, Seconds},
};

/// Sums of many steps fall short of a round figure by less than this share.
const ROUNDING: f64 = 1e-9;
/// Only a script's own value of the exposure, or an extreme setting, gives more in one step.
const MOST_WOUNDS: f64 = 100.0;

/// What one step did.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Harm {
    /// Each of `damageAmount`.
    pub wounds: u32,
    /// On ACE's scale.
    pub pain: f64,
    /// The agent that it felt most, as the step ended.
    pub agent: Option<AgentId>,
    /// Gas got into its lungs, as the step ended.
    pub is_choking: bool,
    /// Its dose rose, and is at `collapseDose`.
    pub collapses: bool,
    /// Its dose rose, and is at `lethalDose`.
    pub dies: bool,
}

/// What gas has done to a unit so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Body {
    /// Towards the next wound.
    pub exposure: f64,
    /// Exposure in all. It is counted only where a setting needs it.
    pub dose: f64,
    /// From 0 to 1.
    pub stress: f64,
    /// What has stayed on it.
    pub contamination: Air,
}

/// A unit in its gear.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wearer {
    /// What it wears.
    pub gear: Gear,
    /// How it is.
    pub body: Body,
    /// No gas acts on it, and its supplies are not used.
    pub is_sheltered: bool,
    /// The air outside does not reach it, though what it brought along may.
    pub is_enclosed: bool,
}

impl Wearer {
    /// At a time of the mission. Warns of variables that a script has written wrongly.
    pub fn of(unit: &Unit, settings: &CbrnSettings, now: Seconds, warnings: &mut Warnings) -> Self {
        let variables = &unit.variables;
        let body = Body {
            exposure: amount("Exposure", &variables.exposure, warnings),
            dose: amount("Dose", &variables.dose, warnings),
            stress: amount("BreathStress", &variables.stress, warnings).min(1.0),
            contamination: variables.contamination(settings, warnings),
        };
        let is_enclosed = unit.cover.encloses(settings);
        Self {
            gear: Gear::of(unit, settings, warnings),
            is_sheltered: unit.cover.spares(settings, now)
                || is_enclosed && body.contamination.is_clean(),
            is_enclosed,
            body,
        }
    }

    /// Takes back the digits that its numbers have lost in the game since the last step. Otherwise a
    /// short step would drain a long supply by too much, or not at all.
    pub fn restore_digits(&mut self, last: &Self) {
        let restore = |given: &mut f64, exact: f64| {
            if is_rounding_of(*given, exact) {
                *given = exact;
            }
        };
        restore(&mut self.body.exposure, last.body.exposure);
        restore(&mut self.body.dose, last.body.dose);
        restore(&mut self.body.stress, last.body.stress);
        if let Some((air, exact)) = self.gear.air.as_mut().zip(last.gear.air) {
            restore(&mut air.0, exact.0);
        }
        if let Some((filter, exact)) = self.gear.filter.as_mut().zip(last.gear.filter.as_ref()) {
            restore(&mut filter.minutes.0, exact.minutes.0);
        }
    }

    /// The gas that reaches its gear: the air around it after shelter, and what has stayed on it.
    pub fn reached_by(&self, ambient: &Air) -> Air {
        let mut air = Air::default();
        if !self.is_sheltered {
            let outside = ambient.agents().filter(|_| !self.is_enclosed);
            for (agent, danger) in outside.chain(self.body.contamination.agents()) {
                air.add(agent, danger);
            }
        }
        air
    }

    /// Spends some time in the air. The step is split where a supply runs out, so that its length
    /// does not change the result.
    pub fn advance(&mut self, settings: &CbrnSettings, ambient: &Air, mut time: Seconds) -> Harm {
        let air = self.reached_by(ambient);
        for (agent, danger) in air.agents() {
            self.body
                .contamination
                .add(agent, danger * agent.get(settings).lingers);
        }
        let drains_filter = air
            .agents()
            .any(|(agent, _)| agent.get(settings).drains_filter);
        let mut harm = Harm::default();
        while time > Seconds::ZERO {
            let protection = self.gear.protection();
            let span = self.drain(protection.mode, drains_filter, time);
            self.body
                .breathe(settings, &air, protection, span, &mut harm);
            time -= span;
        }
        harm
    }

    /// Returns how much of the time passes before the mode changes.
    fn drain(&mut self, mode: Mode, drains_filter: bool, time: Seconds) -> Seconds {
        let minutes = match (mode, &mut self.gear.air, &mut self.gear.filter) {
            (Mode::Air, Some(air), _) if !self.is_sheltered => air,
            (Mode::Filter, _, Some(filter)) if drains_filter => &mut filter.minutes,
            _ => return time,
        };
        let left = Seconds::from(*minutes);
        *minutes = match left - time {
            rest if rest > time * ROUNDING => rest.into(),
            _ => Minutes::ZERO,
        };
        time.min(left)
    }
}

impl Body {
    fn breathe(
        &mut self,
        settings: &CbrnSettings,
        air: &Air,
        protection: Protection,
        span: Seconds,
        harm: &mut Harm,
    ) {
        // The agent that does most harm counts, so that a mild one never shields from a worse.
        let felt = air.agents().map(|(id, danger)| {
            let agent = id.get(settings);
            let felt = danger / settings.max_danger * agent.felt_share(protection, settings);
            (id, felt * agent.exposure, felt)
        });
        let worst = felt
            .filter(|(.., felt)| *felt > 0.0)
            .max_by(|a, b| a.1.total_cmp(&b.1).then(a.2.total_cmp(&b.2)));
        let is_breathed = |id: AgentId| id.get(settings).is_breathed(protection, settings);
        harm.agent = worst.map(|(id, ..)| id);
        harm.is_choking = air.agents().any(|(id, _)| is_breathed(id));

        match worst.filter(|(_, rate, _)| *rate > 0.0) {
            Some((id, rate, felt)) => {
                self.expose(settings, rate * span.0, harm);
                if is_breathed(id) || settings.missing_suit_pain_enabled {
                    harm.pain += settings.pain_rate * felt * span.0;
                }
            }
            None => {
                let recovered = settings.recovery_rate * span.0;
                self.exposure = (self.exposure - recovered).max(0.0);
                self.dose = (self.dose - recovered).max(0.0);
            }
        }
        let ramp = match harm.is_choking {
            true => settings.stress_rise_time,
            false => -settings.stress_fall_time,
        };
        self.stress = (self.stress + span / ramp).clamp(0.0, 1.0);
    }

    fn expose(&mut self, settings: &CbrnSettings, amount: f64, harm: &mut Harm) {
        let threshold = settings.damage_threshold;
        self.exposure += amount;
        let wounds = (self.exposure / threshold + ROUNDING).floor();
        self.exposure = (self.exposure - wounds * threshold).clamp(0.0, threshold);
        harm.wounds += wounds.min(MOST_WOUNDS) as u32;

        if settings.collapse_dose > 0.0 || settings.lethal_dose > 0.0 {
            self.dose += amount;
        }
        let has_reached = |limit: f64| limit > 0.0 && self.dose >= limit;
        harm.collapses |= has_reached(settings.collapse_dose);
        harm.dies |= has_reached(settings.lethal_dose);
    }
}
