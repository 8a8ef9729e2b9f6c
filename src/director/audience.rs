//! Players who share one mood and one timeline.

use serde::{Deserialize, Serialize};

use super::{
    Catalog, Cause, Levels, Music, Pace, Phase, Playback, Reports, Situation, Strain, Threat,
    grouping::Spread, roster::Roster,
};
use crate::{
    settings::{DirectorSettings, Mood},
    units::{MachineId, Seconds},
};

/// Names an audience for as long as it lasts. No id is given twice in a mission.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct AudienceId(pub u32);

/// Counts the changes that the shim must hear of. Each change of an audience takes the next number.
pub type Revision = u32;

/// The numbers behind an audience's automatic mood.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Readings {
    /// The mood under the overrides.
    pub automatic: Mood,
    /// Why that last changed.
    pub cause: Cause,
    /// From 0 to 100.
    pub threat: f64,
    /// The threat gained a second.
    pub slope: f64,
    /// The gunfire charge.
    pub charge: f64,
    /// Of the strongest report, as are the next four.
    pub pressure: f64,
    /// Aware enemies.
    pub aware: f64,
    /// All enemies.
    pub raw: f64,
    /// The weighted danger.
    pub danger: f64,
    /// Shots a second.
    pub shots: f64,
    /// The reports that count now.
    pub reporters: usize,
}

/// All that the shim learns of an audience. It hands this back when a session was lost.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct AudienceView {
    /// Which audience.
    pub id: AudienceId,
    /// Its players' machines.
    pub members: Vec<MachineId>,
    /// The machines that hear it. With none given, all do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listeners: Option<Vec<MachineId>>,
    /// When it last changed.
    pub revision: Revision,
    /// What they hear.
    pub music: Music,
    /// Differs whenever the music must be announced again.
    pub music_revision: Revision,
    /// Why they hear it.
    pub readings: Readings,
    /// When they get a horde.
    pub pace: Pace,
}

/// One audience's state.
#[derive(Clone, Debug, Default)]
pub(super) struct Audience {
    pub id: AudienceId,
    /// In rising order.
    pub members: Vec<MachineId>,
    /// `None` for every machine.
    pub listeners: Option<Vec<MachineId>>,
    pub spread: Spread,
    pub threat: Threat,
    pub playback: Playback,
    pub pace: Pace,
    /// A curator has sent it the advised horde, which has not gone out yet.
    pub is_horde_ordered: bool,
    pub revision: Revision,
    /// Members whose hordes are paused only because they have joined others whose hordes are.
    paused_by_joining: Vec<MachineId>,
    situation: Situation,
    music_revision: Revision,
    told: Told,
}

/// What the shim was last told of an audience, besides the music.
#[derive(Clone, Debug, Default, PartialEq)]
struct Told {
    members: Vec<MachineId>,
    listeners: Option<Vec<MachineId>>,
    automatic: Mood,
    phase: Phase,
    is_due: bool,
    is_paused: bool,
}

impl Audience {
    pub fn new(id: AudienceId, playback: Playback) -> Self {
        Self {
            id,
            playback,
            ..Self::default()
        }
    }

    /// Goes on from a view that is `age` old, and the last step's levels.
    pub fn resume(view: AudienceView, age: Seconds, levels: &[Levels]) -> Self {
        let own = levels.iter().find(|Levels(id, ..)| *id == view.id);
        let Levels(_, threat, charge, intensity) = own.copied().unwrap_or(Levels(view.id, 0, 0, 0));
        let mut playback = Playback::resume(view.music);
        playback.advance(age.max(Seconds::ZERO));
        let mut pace = view.pace;
        pace.advance(age.max(Seconds::ZERO));
        pace.intensity = intensity.into();
        pace.hindrance.clear();
        Self {
            id: view.id,
            spread: Spread::together(&view.members),
            members: view.members,
            listeners: view.listeners,
            revision: view.revision,
            threat: Threat::resume(threat.into(), charge.into(), view.readings.automatic),
            playback,
            pace,
            ..Self::default()
        }
    }

    /// The mood that is heard.
    pub fn mode(&self) -> Mood {
        self.playback.music().mode
    }

    pub fn has_any(&self, players: &[MachineId]) -> bool {
        players
            .iter()
            .any(|id| self.members.binary_search(id).is_ok())
    }

    pub fn add(&mut self, players: &[MachineId]) {
        // Where a pause is meant for only some members, it is not meant for newcomers.
        if !self.paused_by_joining.is_empty() {
            self.paused_by_joining.extend(players);
        }
        self.members.extend(players);
        self.members.sort_unstable();
    }

    /// A copy for the members who leave, with the same mood and the same second of the same track.
    pub fn split_off(&self, id: AudienceId, members: Vec<MachineId>) -> Self {
        let mut part = Self {
            id,
            members,
            ..self.clone()
        };
        part.playback.announce_again();
        part.pace.redraw_interval();
        part
    }

    /// Takes in another audience's players, and its threat if that is the higher.
    pub fn absorb(&mut self, other: &Self, settings: &DirectorSettings) {
        // A curator's pause holds for those whom it was meant for, and so for all who are with them.
        let not_meant = |audience: &Self| match audience.pace.is_paused {
            true => audience.paused_by_joining.clone(),
            false => audience.members.clone(),
        };
        let not_meant = [not_meant(self), not_meant(other)].concat();
        self.add(&other.members);
        self.pace.is_paused |= other.pace.is_paused;
        if self.pace.is_paused {
            self.paused_by_joining = not_meant;
        }

        self.spread = Spread::together(&self.members);
        self.pace.absorb(&other.pace, settings);
        if (other.threat.mood, other.threat.score) > (self.threat.mood, self.threat.score) {
            self.threat = other.threat.clone();
        }
    }

    /// Pauses automatic hordes for all its members, or resumes them.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.pace.is_paused = is_paused;
        self.paused_by_joining.clear();
    }

    /// Ends a pause once all whom it was meant for have left.
    fn review_pause(&mut self) {
        let members = &self.members;
        self.paused_by_joining.retain(|id| members.contains(id));
        if !members.is_empty() && self.paused_by_joining.len() == members.len() {
            self.set_paused(false);
        }
    }

    /// Moves the threat on by `dt`, under its members' reports.
    pub fn weigh_reports(&mut self, dt: Seconds, reports: &Reports, settings: &DirectorSettings) {
        self.situation = reports.situation(&self.members, settings);
        self.threat.step(dt, &self.situation, settings);
    }

    /// Moves the pace on by `dt`, under its members' intensities.
    pub fn keep_pace(
        &mut self,
        dt: Seconds,
        roster: &mut Roster,
        settings: &DirectorSettings,
        random: &mut fastrand::Rng,
    ) {
        self.review_pause();
        let (intensity, is_shock) = roster.share_threat(&self.members, self.threat.score);
        let strain = Strain {
            intensity,
            is_shock,
            is_enemy_near: self.situation.enemy_age.is_some(),
        };
        self.pace.step(dt, strain, settings, random);
    }

    /// Brings the music in line with the mood.
    pub fn choose_music(
        &mut self,
        catalog: &Catalog,
        settings: &DirectorSettings,
        random: &mut fastrand::Rng,
    ) {
        self.playback
            .choose(self.threat.mood, catalog, settings, random);
    }

    /// Takes the number after `latest` if the shim needs a new view.
    pub fn revise(&mut self, latest: &mut Revision) {
        let is_music_new = self.playback.take_news();
        let now = Told {
            members: self.members.clone(),
            listeners: self.listeners.clone(),
            automatic: self.threat.mood,
            phase: self.pace.phase,
            is_due: self.pace.is_due,
            is_paused: self.pace.is_paused,
        };
        if is_music_new || now != self.told {
            *latest = latest.saturating_add(1);
            self.revision = *latest;
            self.told = now;
        }
        if is_music_new {
            self.music_revision = *latest;
        }
    }

    /// `None` while all are 0.
    pub fn levels(&self) -> Option<Levels> {
        let levels = [self.threat.score, self.threat.charge, self.pace.intensity];
        let [threat, charge, intensity] = levels.map(|it| it.round() as u8);
        Some(Levels(self.id, threat, charge, intensity))
            .filter(|_| intensity.max(threat).max(charge) > 0)
    }

    fn readings(&self) -> Readings {
        let strongest = &self.situation.strongest;
        Readings {
            automatic: self.threat.mood,
            cause: self.threat.cause,
            threat: self.threat.score,
            slope: self.threat.slope,
            charge: self.threat.charge,
            pressure: strongest.pressure,
            aware: strongest.summary.aware,
            raw: strongest.summary.enemies,
            danger: strongest.summary.weighted_danger,
            shots: strongest.summary.shots_a_second,
            reporters: self.situation.reporters,
        }
    }

    pub fn view(&self) -> AudienceView {
        AudienceView {
            id: self.id,
            members: self.members.clone(),
            listeners: self.listeners.clone(),
            revision: self.revision,
            music: self.playback.music().clone(),
            music_revision: self.music_revision,
            readings: self.readings(),
            pace: self.pace.clone(),
        }
    }
}
