//! Checks the players' reports, keeps the latest of each, and finds the strongest.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Summary;
use crate::settings::{DirectorSettings, Side};

pub const MOST_PLAYERS: usize = 256;

/// A report, with what the server saw as it came in.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Report {
    /// The machine that sent it.
    pub sender: u32,
    /// The unit that it names is that machine's player.
    pub is_own: bool,
    pub is_alive: bool,
    pub side: Side,
    pub age: f64,
    /// Living players within the crowd radius, the reporter included.
    pub crowd: u32,
    pub summary: Summary,
}

/// How many reports were turned away, by reason.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Rejections {
    pub stale: u32,
    pub dead: u32,
    pub wrong_sender: u32,
    pub wrong_side: u32,
    pub malformed: u32,
    pub too_frequent: u32,
}

/// One player's situation.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Encounter {
    pub summary: Summary,
    pub crowd_factor: f64,
    pub pressure: f64,
}

impl Encounter {
    pub fn new(summary: Summary, players: u32, settings: &DirectorSettings) -> Self {
        let floor = settings.crowd_floor;
        let crowd_factor = floor + (1.0 - floor) / f64::from(players.max(1));
        let shots =
            (settings.shot_pressure * summary.shots_a_second).min(settings.max_shot_pressure);
        let danger = settings.danger_pressure * summary.weighted_danger;
        let pressure = if summary.aware > 0.0 {
            (crowd_factor * (danger + shots)).min(100.0)
        } else {
            0.0
        };
        Self {
            summary,
            crowd_factor,
            pressure,
        }
    }

    fn strength(&self) -> (f64, f64, f64) {
        (
            self.pressure,
            self.summary.enemies,
            self.summary.shots_a_second,
        )
    }

    /// It meets the conditions of the jump to combat.
    pub fn is_overwhelming(&self, settings: &DirectorSettings) -> bool {
        self.summary.aware >= settings.jump_enemies.into()
            && self.summary.shots_a_second >= settings.jump_shots
            && self.pressure >= settings.jump_pressure
    }
}

/// All players' reports, over one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Situation {
    pub strongest: Encounter,
    /// The gunfire charge gained.
    pub gunfire: f64,
    /// Someone meets the conditions of the jump to combat.
    pub is_overwhelming: bool,
    /// The age of the newest report that holds an enemy.
    pub enemy_age: Option<f64>,
}

struct Held {
    summary: Summary,
    crowd: u32,
    age: f64,
    /// Shots are fed to the charge over a scan's length. Fed at once, the same shots would count
    /// again for each player who reports them in another step.
    unspent_shots: f64,
    is_new: bool,
}

#[derive(Default)]
pub struct Reports {
    held: BTreeMap<u32, Held>,
    pub rejections: Rejections,
}

impl Reports {
    pub fn reporters(&self) -> usize {
        self.held.len()
    }

    /// Lets `dt` pass, takes in what came meanwhile, and forgets whoever is not among the `living`.
    pub fn step(
        &mut self,
        dt: f64,
        reports: &[Report],
        mut living: Vec<u32>,
        settings: &DirectorSettings,
    ) -> Situation {
        for held in self.held.values_mut() {
            held.age += dt;
            held.is_new = false;
        }
        for report in reports {
            self.take(report, settings);
        }
        living.sort_unstable();
        self.held.retain(|sender, held| {
            held.age <= settings.report_max_age && living.binary_search(sender).is_ok()
        });

        let mut all = Situation::default();
        for held in self.held.values_mut() {
            let encounter = Encounter::new(held.summary, held.crowd, settings);
            if encounter.strength() > all.strongest.strength() {
                all.strongest = encounter;
            }
            all.is_overwhelming |= encounter.is_overwhelming(settings);
            let due = held.summary.new_shots * dt / settings.scan_interval;
            let shots = due.min(held.unspent_shots);
            held.unspent_shots -= shots;
            if held.summary.enemies > 0.0 {
                all.gunfire = all.gunfire.max(shots * encounter.crowd_factor);
                all.enemy_age = Some(all.enemy_age.map_or(held.age, |age| age.min(held.age)));
            }
        }
        all
    }

    fn take(&mut self, report: &Report, settings: &DirectorSettings) {
        let counts = &mut self.rejections;
        let reason = if !report.summary.is_possible() {
            &mut counts.malformed
        } else if !report.is_own {
            &mut counts.wrong_sender
        } else if !report.is_alive {
            &mut counts.dead
        } else if !settings.player_sides.contains(&report.side) {
            &mut counts.wrong_side
        } else if report.age.abs() > settings.report_max_age {
            &mut counts.stale
        } else if self
            .held
            .get(&report.sender)
            .is_some_and(|held| held.is_new)
        {
            &mut counts.too_frequent
        } else {
            let held = Held {
                summary: report.summary,
                crowd: report.crowd,
                age: report.age.max(0.0),
                unspent_shots: report.summary.new_shots,
                is_new: true,
            };
            self.held.insert(report.sender, held);
            return;
        };
        *reason = reason.saturating_add(1);
    }
}
