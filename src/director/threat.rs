//! Threat, gunfire charge, and the mood that follows from them.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::Situation;
use crate::{
    settings::{DirectorSettings, Mood},
    units::Seconds,
};

/// A steep rise can last a tenth of a second, and must not fall between two steps.
const SLICE: Seconds = Seconds(0.05);
/// This near the pressure, threat is at it. It would otherwise never reach an equal threshold.
const ARRIVED: f64 = 0.01;
/// After a longer stall, the reports say nothing of most of it.
const LONGEST_STEP: Seconds = Seconds(5.0);

/// Why the automatic mood last changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    /// It has not changed yet.
    #[default]
    Start,
    /// Threat crossed a threshold.
    Threat,
    /// The gunfire charge did.
    Gunfire,
    /// Threat rose fast.
    SteepRise,
    /// A large horde, and heavy fire.
    Jump,
    /// No enemy has been near for a while.
    NoEnemies,
}

/// One audience's threat, and its automatic mood.
#[derive(Clone, Debug, Default)]
pub struct Threat {
    /// From 0 to 100.
    pub score: f64,
    /// The gunfire charge.
    pub charge: f64,
    /// The mood under the overrides.
    pub mood: Mood,
    /// Why that last changed.
    pub cause: Cause,
    /// Threat gained a second, over the steep rise's window.
    pub slope: f64,
    since_enemy: Seconds,
    /// The score after each slice, the newest last.
    history: VecDeque<f64>,
    /// What was left of the last step, too short for a slice.
    spare_time: Seconds,
}

impl Threat {
    /// Goes on from a lost session's numbers.
    pub fn resume(score: f64, charge: f64, mood: Mood) -> Self {
        Self {
            score: score.clamp(0.0, 100.0),
            charge: charge.clamp(0.0, 100.0),
            mood,
            ..Self::default()
        }
    }

    /// Lets `dt` pass in one situation.
    pub fn step(&mut self, dt: Seconds, situation: &Situation, settings: &DirectorSettings) {
        self.since_enemy = situation.enemy_age.unwrap_or(self.since_enemy + dt);
        let time = dt.min(LONGEST_STEP) + self.spare_time;
        let slices = (time / SLICE).round().max(0.0);
        self.spare_time = time - SLICE * slices;

        let pressure = situation.strongest.pressure;
        let rise = 1.0 - (-SLICE / settings.threat_rise_time).exp();
        for _ in 0..slices as usize {
            let before = self.score;
            self.score = if pressure > before + ARRIVED {
                before + (pressure - before) * rise
            } else {
                (before - settings.threat_fall_rate * SLICE.0).max(pressure)
            };
            let gain = situation.gunfire / slices - settings.charge_fall_rate * SLICE.0;
            self.charge = (self.charge + gain).clamp(0.0, settings.max_charge);
            self.measure_slope(before, settings.steep_window);
            if let Some(change) = self.next_mood(situation, settings) {
                (self.mood, self.cause) = change;
            }
        }
    }

    fn measure_slope(&mut self, before: f64, window: Seconds) {
        let length = (window / SLICE).round() as usize;
        self.history.push_back(before);
        self.history
            .drain(..self.history.len().saturating_sub(length));
        self.slope = (self.score - self.history[0]) / window.0;
    }

    fn next_mood(&mut self, now: &Situation, settings: &DirectorSettings) -> Option<(Mood, Cause)> {
        // An exit above its entry would change the mood at every step.
        let tension_exit = settings.tension_exit.min(settings.tension_enter);
        let combat_exit = settings.combat_exit.min(settings.combat_enter);
        let is_steep = self.score >= settings.steep_threat.max(tension_exit)
            && self.slope >= settings.steep_slope;
        let is_clear = now.enemy_age.is_none() && self.since_enemy >= settings.combat_exit_delay;

        Some(match self.mood {
            Mood::Quiet | Mood::Tension if now.is_overwhelming => {
                self.score = self.score.max(settings.combat_enter);
                (Mood::Combat, Cause::Jump)
            }
            Mood::Quiet | Mood::Tension if self.score >= settings.combat_enter => {
                (Mood::Combat, Cause::Threat)
            }
            Mood::Quiet if self.score >= settings.tension_enter => (Mood::Tension, Cause::Threat),
            Mood::Quiet if self.charge >= settings.tension_enter => (Mood::Tension, Cause::Gunfire),
            Mood::Quiet if is_steep => (Mood::Tension, Cause::SteepRise),
            Mood::Tension if self.score.max(self.charge) < tension_exit => {
                (Mood::Quiet, Cause::Threat)
            }
            Mood::Combat if is_clear => {
                // Any higher, and combat could start again at once.
                self.score = self.score.min(combat_exit - 1.0);
                (Mood::Tension, Cause::NoEnemies)
            }
            Mood::Combat if self.score < combat_exit && !now.is_overwhelming => {
                (Mood::Tension, Cause::Threat)
            }
            _ => return None,
        })
    }
}
