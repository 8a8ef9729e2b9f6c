//! Checks the players' reports, keeps the latest of each, and finds the strongest.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Summary;
use crate::{
    settings::{DirectorSettings, Side},
    units::{MachineId, Seconds},
};

/// A report, with what the server saw as it came in. In JSON it is an array, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Report {
    /// The machine that sent it.
    pub sender: MachineId,
    /// The unit that it names is that machine's player.
    pub is_own: bool,
    /// That unit lives.
    pub is_alive: bool,
    /// That unit's side.
    pub side: Side,
    /// The time since the scan.
    pub age: Seconds,
    /// Players on their feet within the crowd radius, the reporter included.
    pub crowd: u32,
    /// What the sensor found.
    pub summary: Summary,
}

/// How many reports were turned away, by reason.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Rejections {
    /// Dated too far from now.
    pub stale: u32,
    /// From a dead unit.
    pub dead: u32,
    /// About a unit that is not the sender's.
    pub wrong_sender: u32,
    /// From outside the player sides.
    pub wrong_side: u32,
    /// Of the wrong shape, or with numbers that no sensor could give.
    pub malformed: u32,
    /// Not the sender's first in a step.
    pub too_frequent: u32,
}

/// What one player is up against.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Encounter {
    /// Their report.
    pub summary: Summary,
    /// The share of the pressure that their company leaves.
    pub crowd_factor: f64,
    /// Where threat would settle, from 0 to 100.
    pub pressure: f64,
}

impl Encounter {
    /// Scores the report of one of so many `players` who stand together.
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

/// The reports of an audience's players, over one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Situation {
    /// The encounter with the most pressure.
    pub strongest: Encounter,
    /// The gunfire charge gained.
    pub gunfire: f64,
    /// Someone meets the conditions of the jump to combat.
    pub is_overwhelming: bool,
    /// The age of the newest report that holds an enemy.
    pub enemy_age: Option<Seconds>,
    /// The players whose reports count.
    pub reporters: usize,
}

struct Latest {
    summary: Summary,
    crowd: u32,
    age: Seconds,
    /// Shots are fed to the charge over a scan's length. Fed at once, the same shots would count
    /// again for each player who reports them in another step.
    unspent_shots: f64,
    shots_this_step: f64,
    is_new: bool,
}

/// Each living player's latest report.
#[derive(Default)]
pub struct Reports {
    latest: BTreeMap<MachineId, Latest>,
    /// Counted since the director started.
    pub rejections: Rejections,
}

impl Reports {
    /// Lets `dt` pass, takes in what came meanwhile, and forgets whoever no longer `counts`.
    pub fn step(
        &mut self,
        dt: Seconds,
        reports: &[Report],
        counts: impl Fn(MachineId) -> bool,
        settings: &DirectorSettings,
    ) {
        for latest in self.latest.values_mut() {
            latest.age += dt;
            latest.is_new = false;
        }
        for report in reports {
            self.take(report, settings);
        }
        self.latest.retain(|sender, latest| {
            let is_fresh = latest.age <= settings.report_max_age || latest.summary.is_calm();
            is_fresh && counts(*sender)
        });
        for latest in self.latest.values_mut() {
            let due = latest.summary.new_shots * (dt / settings.scan_interval);
            latest.shots_this_step = due.min(latest.unspent_shots);
            latest.unspent_shots -= latest.shots_this_step;
        }
    }

    /// An aware enemy is within its urgency radius of this player.
    pub fn is_engaged(&self, player: MachineId) -> bool {
        self.latest
            .get(&player)
            .is_some_and(|latest| latest.summary.close > 0.0)
    }

    /// What the last step's reports say of some players.
    pub fn situation(&self, players: &[MachineId], settings: &DirectorSettings) -> Situation {
        let mut all = Situation::default();
        for latest in players.iter().filter_map(|player| self.latest.get(player)) {
            let encounter = Encounter::new(latest.summary, latest.crowd, settings);
            all.reporters += 1;
            if encounter.strength() > all.strongest.strength() {
                all.strongest = encounter;
            }
            all.is_overwhelming |= encounter.is_overwhelming(settings);
            if latest.summary.enemies > 0.0 {
                let gunfire = latest.shots_this_step * encounter.crowd_factor;
                all.gunfire = all.gunfire.max(gunfire);
                all.enemy_age = Some(all.enemy_age.map_or(latest.age, |age| age.min(latest.age)));
            }
        }
        all
    }

    fn take(&mut self, report: &Report, settings: &DirectorSettings) {
        let counts = &mut self.rejections;
        let earlier = self.latest.get(&report.sender);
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
        } else if earlier.is_some_and(|earlier| earlier.is_new) {
            &mut counts.too_frequent
        } else {
            let latest = Latest {
                summary: report.summary,
                crowd: report.crowd,
                age: report.age.max(Seconds::ZERO),
                unspent_shots: report.summary.new_shots,
                shots_this_step: 0.0,
                is_new: true,
            };
            self.latest.insert(report.sender, latest);
            return;
        };
        *reason = reason.saturating_add(1);
    }
}
