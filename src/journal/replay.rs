//! Runs the real director again on what a journal says it was told.

use serde::Deserialize;
use serde_json::{Map, Value as Json};

use super::{decisions::Decisions, format::Record, steps::Steps};
use crate::{
    Refusal, System, Warnings,
    director::{Director, Mirror},
    settings::{DirectorSettings, Section},
};

/// The director's keys that a recording can answer for. The others act in the sensors, before a
/// report is made, or in the game, after the director has decided.
pub const KEYS: &[&str] = &[
    "scope",
    "audienceJoin",
    "audienceSplit",
    "audienceDelay",
    "reportMaxAge",
    "crowdFloor",
    "dangerPressure",
    "shotPressure",
    "maxShotPressure",
    "threatRiseTime",
    "threatFallRate",
    "maxCharge",
    "chargeFallRate",
    "tensionEnter",
    "tensionExit",
    "combatEnter",
    "combatExit",
    "combatExitDelay",
    "steepThreat",
    "steepSlope",
    "steepWindow",
    "jumpEnemies",
    "jumpShots",
    "jumpPressure",
    "quietGap",
    "minMoodSeconds",
    "fadeOutDown",
    "fadeInDown",
    "fadeOutUp",
    "fadeInUp",
    "cueSeconds",
    "pacing",
    "hordeInterval",
    "peakIntensity",
    "peakSeconds",
    "restIntensity",
    "restSeconds",
    "woundIntensity",
    "downedIntensity",
    "intensityFallRate",
];

/// Takes a journal's records in order, and gives those that the director would have caused.
#[derive(Default)]
pub struct Replay {
    changes: Map<String, Json>,
    settings: DirectorSettings,
    director: Option<Director>,
    steps: Steps,
    decisions: Decisions,
}

impl Replay {
    /// `changes` win over the recorded settings. With none, the decisions are the recorded ones.
    pub fn new(changes: Map<String, Json>) -> Self {
        Self {
            settings: DirectorSettings::read(&[changes.clone().into()], &mut Warnings::default()),
            changes,
            ..Self::default()
        }
    }

    /// What it was made with.
    pub fn into_changes(self) -> Map<String, Json> {
        self.changes
    }

    /// A start is given back too, and a step as an empty one before the decisions that it causes.
    pub fn take(&mut self, record: &Record) -> Result<Vec<Record>, Refusal> {
        let warnings = &mut Warnings::default();
        match (record, &mut self.director) {
            (Record::Settings { section, values }, director)
                if section == DirectorSettings::HEADING.name =>
            {
                let layers = [values.clone().into(), self.changes.clone().into()];
                self.settings = DirectorSettings::read(&layers, warnings);
                if let Some(director) = director {
                    director.configure(self.settings.clone());
                }
            }
            (Record::Director { seed, resume }, director) => {
                let mirror = resume.as_ref().and_then(|it| Mirror::deserialize(it).ok());
                *director = Some(Director::open(
                    self.settings.clone(),
                    *seed,
                    mirror.unwrap_or_default(),
                ));
                (self.steps, self.decisions) = Default::default();
                return Ok(vec![record.clone()]);
            }
            (Record::Tracks { lengths }, Some(director)) => {
                director.measure(lengths.clone(), warnings)?;
            }
            (Record::Step(step), Some(director)) => {
                let stepped = director.step(self.steps.decode(step), warnings)?;
                let mut records = vec![Record::Step(Default::default())];
                records.extend(self.decisions.changes(director, &stepped));
                return Ok(records);
            }
            _ => {}
        }
        Ok(Vec::new())
    }
}
