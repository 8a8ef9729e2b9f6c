//! One step in the life of all hordes.

use serde::Serialize;

use super::{
    Deletions, HordeId, Hordes, Observation, Record, Steering,
    hunt::Hunt,
    observation::{ChaseLimits, distance_to_players},
};
use crate::{boundary::REPLY_BYTES, geometry::Position};

/// A reply takes no further horde once its orders are this long. The rest wait for the next step.
const STEERING_BYTES: usize = REPLY_BYTES / 4;

/// What the shim is to do after a step.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Stepped {
    /// For the hordes that are due.
    pub steering: Vec<Steering>,
    /// Units that retire, and corpses.
    pub deletions: Deletions,
    /// The hordes whose units' kinds belong in the next observation.
    pub describe: Vec<HordeId>,
    /// What has happened, for the record. The shim does not get it.
    #[serde(skip)]
    pub history: Vec<Event>,
}

/// A horde's birth or end.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Its last unit has been created.
    Born {
        /// Its id, pool, target and prey.
        record: Record,
        /// How many units came.
        size: usize,
        /// Where the first of them stands.
        place: Position,
    },
    /// None of its units lives any more.
    Ended {
        /// Which horde.
        id: HordeId,
        /// What became of the last ones.
        fate: Fate,
    },
}

/// What became of a horde's last units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Fate {
    /// They died.
    Killed,
    /// They were far from the players, and retired or gave way.
    Retired,
    /// A script or Zeus deleted them, or their headless client left.
    Removed,
}

impl Hordes {
    /// Brings the hordes, the corpses and the players up to date.
    pub(super) fn observe(&mut self, observation: &Observation) -> Vec<Event> {
        let (settings, now) = (&self.settings, self.now);
        self.players.clone_from(&observation.players);
        if let Some(record) = &observation.born {
            self.hunts.insert(record.id, Hunt::new(record.clone(), now));
        }
        for id in &observation.deleted {
            self.corpses.remove(*id);
        }

        let mut history = Vec::new();
        self.hunts.retain(|&id, hunt| {
            let seen = observation.hordes.iter().find(|seen| seen.id == id);
            let mut fate = Fate::Removed;
            for unit in hunt.observe(seen.unwrap_or(&Default::default()), now) {
                if !observation.deleted.contains(&unit.id) {
                    self.corpses
                        .add(unit.id, unit.position, hunt.record.is_paced, now);
                    hunt.note_death();
                    fate = Fate::Killed;
                } else if unit.far.is_ordered(now) {
                    fate = Fate::Retired;
                }
            }
            hunt.update_prey(&self.players, &observation.sanctuaries, settings, now);
            for unit in &mut hunt.units {
                let distance = distance_to_players(&self.players, unit.position);
                unit.far.update(distance, settings, now);
            }

            if observation.born.as_ref().is_some_and(|born| born.id == id) {
                let first = hunt.units.first();
                history.push(Event::Born {
                    record: hunt.record.clone(),
                    size: hunt.units.len(),
                    place: first.map_or(hunt.record.target, |unit| unit.position),
                });
            }
            if hunt.units.is_empty() {
                history.push(Event::Ended { id, fate });
            }
            !hunt.units.is_empty()
        });
        history
    }

    /// Orders for the hordes that are due: first those with a cue, then the longest overdue.
    pub(super) fn steer(&mut self, limits: &ChaseLimits) -> Vec<Steering> {
        let hunts = self.hunts.values_mut();
        let cues = hunts.map(|hunt| (hunt.due_cue(&self.players, &self.settings), hunt));
        let mut due: Vec<_> = cues
            .filter(|(cue, hunt)| cue.is_some() || hunt.due_at <= self.now)
            .collect();
        due.sort_by(|(_, one), (_, other)| one.due_at.total_cmp(&other.due_at));
        due.sort_by_key(|(cue, _)| cue.is_none());

        let (mut orders, mut bytes) = (Vec::new(), 0);
        for (cue, hunt) in due {
            if bytes >= STEERING_BYTES {
                break;
            }
            let steering = hunt.steer(cue, &self.players, limits, self.now);
            bytes += serde_json::json!(steering).to_string().len();
            orders.push(steering);
        }
        orders
    }

    /// The units and corpses whose time has come.
    pub(super) fn retire(&mut self) -> Deletions {
        let (settings, now) = (&self.settings, self.now);
        let mut deletions = Deletions::default();
        let hunters = self
            .hunts
            .values_mut()
            .filter(|hunt| !hunt.record.is_ambush);
        for unit in hunters.flat_map(|hunt| &mut hunt.units) {
            if unit.far.has_run_out(settings, now)
                && !unit.far.is_ordered(now)
                && !deletions.is_full()
            {
                unit.far.order(now);
                deletions.if_unseen.push(unit.id);
            }
        }
        self.corpses
            .sweep(&mut deletions, &self.players, settings, now);
        deletions
    }
}
