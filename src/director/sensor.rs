//! Sums up one player's scan into a report of fixed size.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::{Refusal, RunsFor, System, Warnings, settings::DirectorSettings, units::Metres};

/// The most enemies that one scan holds.
pub const MOST_CONTACTS: usize = 1000;

/// How much of a threat one kind of enemy is.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Profile {
    /// A walker has 1.
    pub weight: f64,
    /// The weight counts for more within this distance.
    pub urgency_radius: Metres,
}

impl Profile {
    /// The commonest zombie.
    pub const WALKER: Self = Self {
        weight: 1.0,
        urgency_radius: Metres(10.0),
    };

    /// What one aware enemy adds to the weighted danger.
    pub fn danger_at(&self, distance: Metres, settings: &DirectorSettings) -> f64 {
        let danger = self.weight * (1.0 - distance / settings.scan_radius).max(0.0);
        if distance <= self.urgency_radius {
            danger * settings.urgency_factor
        } else {
            danger
        }
    }
}

/// What a player's machine found around them.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Scan {
    /// Enemies in range, aware or not.
    pub enemies: u32,
    /// The distances of the aware ones, by profile.
    pub aware: Vec<(Profile, Vec<Metres>)>,
    /// Shots within the shot window.
    pub recent_shots: u32,
    /// Shots since the scan before.
    pub new_shots: u32,
}

/// What a player reports. In JSON it is an array, in the order of the fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(into = "[f64; 6]")]
pub struct Summary {
    /// Enemies in range, aware or not.
    pub enemies: f64,
    /// Those of them that know of a player.
    pub aware: f64,
    /// The aware enemies' weights, each scaled by its nearness.
    pub weighted_danger: f64,
    /// The mean over the shot window.
    pub shots_a_second: f64,
    /// Shots since the report before.
    pub new_shots: f64,
    /// The aware enemies within their urgency radius. It may be left out.
    #[serde(default)]
    pub close: f64,
}

/// The five numbers that `FFATM_fnc_report` has always taken.
impl From<[f64; 5]> for Summary {
    fn from([enemies, aware, weighted_danger, shots_a_second, new_shots]: [f64; 5]) -> Self {
        Self {
            enemies,
            aware,
            weighted_danger,
            shots_a_second,
            new_shots,
            close: 0.0,
        }
    }
}

impl From<Summary> for [f64; 6] {
    fn from(it: Summary) -> Self {
        [
            it.enemies,
            it.aware,
            it.weighted_danger,
            it.shots_a_second,
            it.new_shots,
            it.close,
        ]
    }
}

impl Summary {
    /// A sensor could have made it.
    pub fn is_possible(&self) -> bool {
        <[f64; 6]>::from(*self).iter().all(|number| *number >= 0.0)
            && self.enemies <= MOST_CONTACTS as f64
            && self.aware <= self.enemies
            && self.close <= self.aware
            && self.enemies.fract() == 0.0
            && self.aware.fract() == 0.0
            && (self.aware > 0.0 || self.weighted_danger == 0.0)
    }

    /// It holds neither an enemy nor a shot. A sensor says so once, and is then silent.
    pub fn is_calm(&self) -> bool {
        *self == Self::default()
    }
}

impl Scan {
    /// Weighs the enemies, and averages the shots.
    pub fn summarise(&self, settings: &DirectorSettings) -> Summary {
        let mut summary = Summary {
            enemies: self.enemies.into(),
            shots_a_second: f64::from(self.recent_shots) / settings.shot_window.0,
            new_shots: self.new_shots.into(),
            ..Summary::default()
        };
        for (profile, distances) in &self.aware {
            for distance in distances {
                summary.aware += 1.0;
                summary.close += f64::from(*distance <= profile.urgency_radius);
                summary.weighted_danger += profile.danger_at(distance.max(Metres(0.0)), settings);
            }
        }
        summary
    }
}

/// Sums up scans. It remembers nothing, so the server's one serves every relayed player.
pub struct Sensor {
    settings: DirectorSettings,
}

impl System for Sensor {
    const RUNS_FOR: RunsFor = RunsFor::Server;
    type Settings = DirectorSettings;
    type Mirror = ();

    fn open(settings: DirectorSettings, _: u64, (): ()) -> Self {
        Self { settings }
    }

    fn configure(&mut self, settings: DirectorSettings) {
        self.settings = settings;
    }
}

impl Sensor {
    /// `None` for what is no scan. It comes from a client, so that is counted and is no error.
    pub fn sense(&mut self, scan: Json, _: &mut Warnings) -> Result<Option<Summary>, Refusal> {
        let scan = Scan::deserialize(scan).ok();
        Ok(scan.map(|scan| scan.summarise(&self.settings)))
    }
}
