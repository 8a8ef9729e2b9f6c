//! Hordes, from the request to the last corpse.
//!
//! [`Hordes::plan`] answers a request, and [`Hordes::place`] then finds ground for it, a frame at
//! a time. From its birth on, [`Hordes::step`] steers a horde and retires what is left behind.

mod approach;
mod classes;
mod cleanup;
mod hunt;
mod observation;
mod plan;
mod room;
mod sanctuary;
mod search;
mod step;

use std::collections::BTreeMap;

use serde::Deserialize;

use super::MOST_PLAYERS;
use crate::{
    Refusal, RunsFor, System, Warnings,
    geometry::Position,
    settings::{DirectorSettings, HordePool},
    units::Seconds,
};
pub use approach::{Traveller, Vector, Watcher, Weather};
use cleanup::Corpses;
pub use cleanup::{Deletions, MOST_CORPSES};
use hunt::Hunt;
pub use hunt::{Chase, Cue, Record, Steering};
pub use observation::{
    ChaseLimits, Health, HordeId, Kind, LifeState, Observation, Player, SeenHorde, UnitId,
};
pub use plan::{Order, Plan};
pub use sanctuary::{AcceptedSanctuary, AddedSanctuary, PlacedSanctuary, ShelterQuery};
pub use search::{Findings, Placement, SightProbe, SightSample};
use search::{Search, UNITS_A_FRAME};
pub use step::{Event, Fate, Stepped};

/// What the shim keeps, so that hordes outlive a lost session.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Mirror {
    /// Of the living hordes.
    pub records: Vec<Record>,
    /// The dead that have not been deleted.
    pub corpses: Vec<(UnitId, Position)>,
}

/// The server's hordes. It spawns one at a time.
pub struct Hordes {
    settings: DirectorSettings,
    random: fastrand::Rng,
    /// The time since the session was opened.
    now: Seconds,
    /// Until its first step, a session that was opened from a mirror knows of no unit.
    has_stepped: bool,
    /// As of the last step.
    players: Vec<Player>,
    hunts: BTreeMap<HordeId, Hunt>,
    corpses: Corpses,
    search: Option<Search>,
}

impl System for Hordes {
    const RUNS_FOR: RunsFor = RunsFor::Server;
    type Settings = DirectorSettings;
    type Mirror = Mirror;

    fn open(settings: DirectorSettings, seed: u64, mirror: Mirror) -> Self {
        let now = Seconds::ZERO;
        let mut corpses = Corpses::default();
        for (id, position) in mirror.corpses {
            corpses.add(id, position, false, now);
        }
        let hunt = |record: Record| (record.id, Hunt::new(record, now));
        Self {
            settings,
            random: fastrand::Rng::with_seed(seed),
            now,
            has_stepped: false,
            players: Vec::new(),
            hunts: mirror.records.into_iter().map(hunt).collect(),
            corpses,
            search: None,
        }
    }

    fn configure(&mut self, settings: DirectorSettings) {
        self.settings = settings;
    }
}

impl Hordes {
    /// The pools in force from this index on. A reply has room for one, and none marks the end.
    pub fn pools(&mut self, index: usize, _: &mut Warnings) -> Result<Vec<HordePool>, Refusal> {
        let pool = self.settings.horde_pools.get(index);
        Ok(pool.into_iter().cloned().collect())
    }

    /// Decides whether a horde comes, and how large it is.
    pub fn plan(&mut self, order: Order, warnings: &mut Warnings) -> Result<Plan, Refusal> {
        Refusal::check_limit("audiences", order.audiences.len(), MOST_PLAYERS)?;
        if !self.has_stepped {
            return Err(Refusal::new("the living horde units have not been counted"));
        }
        let plan = self.decide(&order, warnings);
        Ok(plan.unwrap_or_else(|Refusal(refusal)| Plan::Refused { refusal }))
    }

    /// Takes one frame of the search for ground.
    pub fn place(&mut self, findings: Findings, _: &mut Warnings) -> Result<Placement, Refusal> {
        Refusal::check_limit("players", findings.players.len(), MOST_PLAYERS)?;
        Refusal::check_limit("samples", findings.samples.len(), UNITS_A_FRAME)?;
        let search = self.search.as_mut();
        let search = search.ok_or_else(|| Refusal::new("no horde is under way"))?;
        Ok(search.advance(&findings, &self.settings))
    }

    /// Takes in what the shim sees, and says what to do about it.
    pub fn step(&mut self, observation: Observation, _: &mut Warnings) -> Result<Stepped, Refusal> {
        Refusal::check_limit("players", observation.players.len(), MOST_PLAYERS)?;
        self.now += observation.dt.max(Seconds::ZERO);
        self.has_stepped = true;
        let history = self.observe(&observation);
        let unsettled = self.hunts.iter().filter(|(_, hunt)| !hunt.is_settled);
        Ok(Stepped {
            describe: unsettled.map(|(id, _)| *id).collect(),
            steering: self.steer(&observation.chase_limits),
            deletions: self.retire(),
            history,
        })
    }

    /// The horde units that lived at the last step.
    pub fn alive(&self) -> usize {
        self.hunts.values().map(|hunt| hunt.units.len()).sum()
    }
}
