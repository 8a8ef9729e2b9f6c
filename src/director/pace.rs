//! One audience's cycle of build, peak, fade and rest, after the director of Left 4 Dead.

use serde::{Deserialize, Serialize};

use super::playback::give_or_take_half;
use crate::{
    settings::{DirectorSettings, Pacing},
    units::Seconds,
};

/// However long it has been calm, a horde is at most this many times its usual size.
const LARGEST_SCALE: f64 = 2.0;
/// An ordered horde of which nothing more is heard counts as lost after this.
const LONGEST_SPAWN: Seconds = Seconds(120.0);

/// Where an audience is in its cycle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Hordes fall due, until the intensity reaches a peak.
    #[default]
    Build,
    /// The height of a fight.
    Peak,
    /// The fight dies down.
    Fade,
    /// Nothing is sent.
    Rest,
}

/// What an audience is going through, in one step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Strain {
    /// That of its highest member.
    pub intensity: f64,
    /// A member has just died or gone down.
    pub is_shock: bool,
    /// A member's sensor holds an enemy, aware or not.
    pub is_enemy_near: bool,
}

/// An audience's pace. The shim hands it back whole when a session was lost.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Pace {
    /// It stays at build while pacing is off.
    pub phase: Phase,
    /// The time since the phase began.
    pub seconds: Seconds,
    /// From 0 to 100.
    pub intensity: f64,
    /// It is time for a horde.
    pub is_due: bool,
    /// A curator has paused automatic hordes for it.
    pub is_paused: bool,
    /// Why a horde that is due has not come, or `""`.
    pub hindrance: String,
    /// The time since the last peak, or since pacing began.
    since_peak: Seconds,
    /// The time counted towards the next horde, and the share of `hordeInterval` that it must
    /// reach. That is 0 until it has been drawn.
    waited: Seconds,
    interval_share: f64,
    /// A horde has come in this build, so only time with no enemy near counts.
    has_had_horde: bool,
    /// No horde is ordered before this has passed.
    retry_in: Seconds,
    /// What is left of the rest of players who have joined. No horde is due before its end.
    rest_owed: Seconds,
}

impl Pace {
    /// Lets `dt` pass.
    pub fn step(
        &mut self,
        dt: Seconds,
        strain: Strain,
        settings: &DirectorSettings,
        random: &mut fastrand::Rng,
    ) {
        let was_high = self.intensity >= settings.peak_intensity;
        self.intensity = strain.intensity;
        if settings.pacing == Pacing::Off {
            *self = Self {
                intensity: self.intensity,
                is_paused: self.is_paused,
                ..Self::default()
            };
            return;
        }

        self.advance(dt);
        if self.has_had_horde && strain.is_enemy_near {
            self.waited = Seconds::ZERO;
        }
        if let Some(next) = self.next_phase(was_high && !strain.is_shock, settings) {
            (self.phase, self.seconds) = (next, Seconds::ZERO);
            self.start_interval(false);
        }
        if self.phase == Phase::Peak {
            self.since_peak = Seconds::ZERO;
        }
        if self.phase == Phase::Build && self.interval_share <= 0.0 {
            self.interval_share = give_or_take_half(random);
        }
        self.is_due = self.phase == Phase::Build && self.due_in(settings) <= Seconds::ZERO;
        if !self.is_due {
            self.hindrance.clear();
        }
    }

    /// Moves the clocks on, as for the age of a view that it was kept in.
    pub(super) fn advance(&mut self, dt: Seconds) {
        self.seconds += dt;
        self.since_peak += dt;
        self.waited += dt;
        self.retry_in = (self.retry_in - dt).max(Seconds::ZERO);
        self.rest_owed = (self.rest_owed - dt).max(Seconds::ZERO);
    }

    /// `is_old_news` says that a high intensity is only what is left of the last peak.
    fn next_phase(&self, is_old_news: bool, settings: &DirectorSettings) -> Option<Phase> {
        let is_high = self.intensity >= settings.peak_intensity;
        // Any higher, and a rest would end in a peak at once.
        let calm = settings.rest_intensity.min(settings.peak_intensity);
        match self.phase {
            Phase::Build | Phase::Rest if is_high => Some(Phase::Peak),
            Phase::Peak | Phase::Fade if is_high && !is_old_news => Some(Phase::Peak),
            Phase::Peak if self.seconds >= settings.peak_seconds => Some(Phase::Fade),
            Phase::Fade if self.intensity < calm => Some(Phase::Rest),
            Phase::Rest if self.seconds >= settings.rest_seconds => Some(Phase::Build),
            _ => None,
        }
    }

    fn due_in(&self, settings: &DirectorSettings) -> Seconds {
        (settings.horde_interval * self.interval_share - self.waited).max(self.rest_owed)
    }

    fn start_interval(&mut self, has_had_horde: bool) {
        (self.waited, self.interval_share) = (Seconds::ZERO, 0.0);
        (self.has_had_horde, self.is_due) = (has_had_horde, false);
        self.retry_in = Seconds::ZERO;
    }

    /// A horde has been spawned to hunt this audience, whoever sent it.
    pub fn note_horde(&mut self) {
        self.start_interval(true);
    }

    /// A horde has been ordered, and no other should be while it is spawned.
    pub(super) fn note_order(&mut self) {
        self.retry_in = LONGEST_SPAWN;
        self.hindrance.clear();
    }

    /// The ordered horde did not come.
    pub(super) fn note_failure(&mut self, cause: String, settings: &DirectorSettings) {
        (self.retry_in, self.hindrance) = (settings.horde_retry_seconds, cause);
    }

    /// A horde is due, and none has just been tried.
    pub(super) fn wants_horde(&self) -> bool {
        self.is_due && self.retry_in <= Seconds::ZERO
    }

    /// What multiplies the size of its next horde: more, the longer since its last peak.
    pub fn scale(&self, settings: &DirectorSettings) -> f64 {
        let intervals = self.since_peak.max(Seconds::ZERO) / settings.horde_interval;
        (1.0 + settings.horde_ramp * intervals).min(LARGEST_SCALE)
    }

    /// For a copy that leaves: squads that set out together should not all be due in one second.
    pub(super) fn redraw_interval(&mut self) {
        if !self.is_due {
            self.interval_share = 0.0;
        }
    }

    /// Those who join bring along the rest that they are still owed.
    pub(super) fn absorb(&mut self, other: &Self, settings: &DirectorSettings) {
        let owed = match other.phase {
            Phase::Build => other.rest_owed,
            Phase::Peak | Phase::Fade => settings.rest_seconds,
            Phase::Rest => settings.rest_seconds - other.seconds,
        };
        self.rest_owed = self.rest_owed.max(owed);
    }
}
