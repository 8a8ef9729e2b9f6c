//! The server's session: reports in, the shared programme and the readings out.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{
    Catalog, Cause, MOST_PLAYERS, Order, Playback, Programme, Rejections, Remembered, Report,
    Reports, Situation, Threat, Track, conflicts,
};
use crate::{
    Refusal, RunsFor, System, Warnings,
    settings::{DirectorSettings, Mood},
};

const MOST_REPORTS: usize = 8 * MOST_PLAYERS;
/// So many of the longest names fit in one reply.
const NAMES_A_PAGE: usize = 16;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Step {
    pub dt: f64,
    /// The machines whose players are alive and on a player side.
    pub living: Vec<u32>,
    pub reports: Vec<Report>,
    /// Reports that the shim could not pass on, for their shape or their number.
    pub unreadable: u32,
    pub overflowed: u32,
    pub order: Option<Order>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Stepped {
    pub readings: Readings,
    /// To be published.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub programme: Option<Programme>,
    /// Why the order was not carried out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<String>,
    /// The catalog waits for [`Director::measure`]. Until then no music is chosen, and an order
    /// must be given again.
    pub needs_lengths: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Readings {
    pub automatic: Mood,
    pub cause: Cause,
    pub threat: f64,
    pub pressure: f64,
    pub slope: f64,
    pub charge: f64,
    pub aware: f64,
    pub raw: f64,
    pub danger: f64,
    pub shots: f64,
    pub reporters: usize,
    pub rejected: Rejections,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Mirror {
    pub automatic: Mood,
    pub threat: f64,
    pub charge: f64,
    pub rejected: Rejections,
    pub music: Option<Remembered>,
}

pub struct Director {
    settings: DirectorSettings,
    is_checked: bool,
    reports: Reports,
    threat: Threat,
    playback: Playback,
    /// `None` until the lengths of the settings' tracks are known.
    catalog: Option<Catalog>,
    lengths: HashMap<String, f64>,
    /// The music of a lost session, which goes on once there is a catalog.
    remembered: Option<Remembered>,
    /// The time since the session was opened.
    age: f64,
}

impl System for Director {
    const RUNS_FOR: RunsFor = RunsFor::Server;
    type Settings = DirectorSettings;
    type Mirror = Mirror;

    fn open(settings: DirectorSettings, seed: u64, mirror: Mirror) -> Self {
        let mut reports = Reports::default();
        reports.rejections = mirror.rejected;
        Self {
            settings,
            is_checked: false,
            reports,
            threat: Threat::resume(mirror.threat, mirror.charge, mirror.automatic),
            playback: Playback::new(seed),
            catalog: None,
            lengths: HashMap::new(),
            remembered: mirror.music,
            age: 0.0,
        }
    }

    fn configure(&mut self, settings: DirectorSettings) {
        let old = std::mem::replace(&mut self.settings, settings);
        let new = &self.settings;
        if old.extra_tracks != new.extra_tracks || old.mood_pools != new.mood_pools {
            self.catalog = None;
            self.lengths.clear();
        }
        self.is_checked = false;
    }
}

impl Director {
    pub fn step(&mut self, step: Step, warnings: &mut Warnings) -> Result<Stepped, Refusal> {
        Refusal::check_limit("players", step.living.len(), MOST_PLAYERS)?;
        Refusal::check_limit("reports", step.reports.len(), MOST_REPORTS)?;
        let settings = &self.settings;
        if !std::mem::replace(&mut self.is_checked, true) {
            warnings.extend(conflicts(settings));
        }

        let dt = step.dt.max(0.0);
        let counts = &mut self.reports.rejections;
        counts.malformed = counts.malformed.saturating_add(step.unreadable);
        counts.too_frequent = counts.too_frequent.saturating_add(step.overflowed);
        let situation = self.reports.step(dt, &step.reports, step.living, settings);
        self.threat.step(dt, &situation, settings);
        self.playback.advance(dt);
        self.age += dt;

        let (mut programme, mut refusal) = (None, None);
        if let Some(catalog) = &self.catalog {
            if let Some(order) = &step.order {
                refusal = self.playback.obey(order, catalog, settings).err();
            }
            self.playback.choose(self.threat.mood, catalog, settings);
            programme = self.playback.take_news();
        }
        Ok(Stepped {
            readings: self.readings(&situation),
            programme,
            refusal: refusal.map(|Refusal(cause)| cause),
            needs_lengths: self.catalog.is_none(),
        })
    }

    /// Takes CfgMusic's lengths by class, 0 for none, and names more classes to look up. Once it
    /// names none, the catalog stands.
    pub fn measure(
        &mut self,
        lengths: Vec<(String, f64)>,
        warnings: &mut Warnings,
    ) -> Result<Vec<String>, Refusal> {
        Refusal::check_limit("lengths", lengths.len(), NAMES_A_PAGE)?;
        let mut unknown = Vec::new();
        let catalog = Catalog::new(&self.settings, |class| {
            if let Some((_, length)) = lengths.iter().find(|(given, _)| given == class) {
                self.lengths.insert(class.into(), *length);
            }
            let length = self.lengths.get(class).copied();
            if length.is_none() && unknown.len() < NAMES_A_PAGE {
                unknown.push(class.to_owned());
            }
            length
        });
        if unknown.is_empty() {
            warnings.extend(catalog.warnings());
            if let Some(old) = self.remembered.take() {
                self.playback.resume(&old, &catalog);
                self.playback.advance(self.age);
            }
            self.playback.adopt(&catalog);
            self.catalog = Some(catalog);
        }
        Ok(unknown)
    }

    /// A page of the catalog. Past the end it is empty.
    pub fn list(&mut self, first: usize, _: &mut Warnings) -> Result<Vec<Track>, Refusal> {
        let tracks = self.catalog.iter().flat_map(|catalog| &catalog.tracks);
        Ok(tracks.skip(first).take(NAMES_A_PAGE).cloned().collect())
    }

    fn readings(&self, situation: &Situation) -> Readings {
        let summary = situation.strongest.summary;
        Readings {
            automatic: self.threat.mood,
            cause: self.threat.cause,
            threat: self.threat.score,
            pressure: situation.strongest.pressure,
            slope: self.threat.slope,
            charge: self.threat.charge,
            aware: summary.aware,
            raw: summary.enemies,
            danger: summary.weighted_danger,
            shots: summary.shots_a_second,
            reporters: self.reports.reporters(),
            rejected: self.reports.rejections,
        }
    }
}
