//! Sums up one player's scan into a report of fixed size.

use serde::{Deserialize, Serialize};

use crate::{Refusal, RunsFor, System, Warnings, settings::DirectorSettings};

pub const MOST_CONTACTS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Profile {
    pub weight: f64,
    pub urgency_radius: f64,
}

/// A unit near the player. It travels as an array, to keep a relayed scan small.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Contact {
    /// Huge for a unit that was deleted during the scan.
    pub decimetres: f64,
    /// Its owner says that it knows of a player.
    pub is_flagged: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Scan {
    pub contacts: Vec<Contact>,
    /// One for each contact. A negative weight marks a unit that is no enemy.
    pub profiles: Vec<Profile>,
    /// For each recent round of rays: its age, and the contacts, by index, that saw the player.
    /// One that has since left is -1.
    pub sightings: Vec<(f64, Vec<isize>)>,
    /// Within the shot window.
    pub recent_shots: u32,
    /// Since the scan before.
    pub new_shots: u32,
}

/// What a player reports. In JSON it is an array, in the order of the fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(from = "[f64; 5]", into = "[f64; 5]")]
pub struct Summary {
    pub enemies: f64,
    pub aware: f64,
    pub weighted_danger: f64,
    pub shots_a_second: f64,
    pub new_shots: f64,
}

impl From<[f64; 5]> for Summary {
    fn from([enemies, aware, weighted_danger, shots_a_second, new_shots]: [f64; 5]) -> Self {
        Self {
            enemies,
            aware,
            weighted_danger,
            shots_a_second,
            new_shots,
        }
    }
}

impl From<Summary> for [f64; 5] {
    fn from(it: Summary) -> Self {
        [
            it.enemies,
            it.aware,
            it.weighted_danger,
            it.shots_a_second,
            it.new_shots,
        ]
    }
}

impl Summary {
    /// A sensor could have made it.
    pub fn is_possible(&self) -> bool {
        <[f64; 5]>::from(*self).iter().all(|number| *number >= 0.0)
            && self.enemies <= MOST_CONTACTS as f64
            && self.aware <= self.enemies
            && self.enemies.fract() == 0.0
            && self.aware.fract() == 0.0
            && (self.aware > 0.0 || self.weighted_danger == 0.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Sensed {
    pub summary: Summary,
    /// The contacts, by index, whose line of sight is to be tested before the next scan.
    pub rays: Vec<usize>,
}

pub struct Sensor {
    settings: DirectorSettings,
    next_ray: usize,
}

impl System for Sensor {
    const RUNS_FOR: RunsFor = RunsFor::Player;
    type Settings = DirectorSettings;
    type Mirror = ();

    fn open(settings: DirectorSettings, _: u64, (): ()) -> Self {
        Self {
            settings,
            next_ray: 0,
        }
    }

    fn configure(&mut self, settings: DirectorSettings) {
        self.settings = settings;
    }
}

impl Sensor {
    pub fn sense(&mut self, scan: Scan, _: &mut Warnings) -> Result<Sensed, Refusal> {
        Refusal::check_limit("contacts", scan.contacts.len(), MOST_CONTACTS)?;
        if scan.contacts.len() != scan.profiles.len() {
            return Err(Refusal::new("each contact needs one profile"));
        }
        let settings = &self.settings;
        let mut summary = Summary {
            shots_a_second: f64::from(scan.recent_shots) / settings.shot_window,
            new_shots: scan.new_shots.into(),
            ..Summary::default()
        };
        let mut has_seen = vec![false; scan.contacts.len()];
        let remembered = scan
            .sightings
            .iter()
            .filter(|(age, _)| *age <= settings.sight_memory);
        for index in remembered.flat_map(|(_, contacts)| contacts) {
            if let Some(has_seen) = has_seen.get_mut(*index as usize) {
                *has_seen = true;
            }
        }
        let mut rays = Vec::new();
        for (index, (contact, profile)) in scan.contacts.iter().zip(&scan.profiles).enumerate() {
            let distance = contact.decimetres.max(0.0) / 10.0;
            if profile.weight < 0.0 || distance > settings.scan_radius {
                continue;
            }
            summary.enemies += 1.0;
            if contact.is_flagged || has_seen[index] {
                summary.aware += 1.0;
                summary.weighted_danger += profile.danger_at(distance, settings);
            }
            if !contact.is_flagged && distance <= settings.sight_radius {
                rays.push(index);
            }
        }
        self.take_turn(&mut rays);
        Ok(Sensed { summary, rays })
    }

    /// Leaves the candidates whose turn it is.
    fn take_turn(&mut self, candidates: &mut Vec<usize>) {
        let most = self.settings.sight_rays as usize;
        if candidates.len() > most {
            let first = self.next_ray % candidates.len();
            candidates.rotate_left(first);
            candidates.truncate(most);
            self.next_ray = first + most;
        }
    }
}

impl Profile {
    pub const WALKER: Self = Self {
        weight: 1.0,
        urgency_radius: 10.0,
    };

    /// What one aware enemy adds to the weighted danger.
    pub fn danger_at(&self, distance: f64, settings: &DirectorSettings) -> f64 {
        let danger = self.weight * (1.0 - distance / settings.scan_radius).max(0.0);
        if distance <= self.urgency_radius {
            danger * settings.urgency_factor
        } else {
            danger
        }
    }
}
