//! When units that have lost their players, and corpses, are deleted.

use std::collections::BTreeMap;

use serde::Serialize;

use super::observation::{Player, UnitId, distance_to_players};
use crate::{
    geometry::Position,
    settings::DirectorSettings,
    units::{Metres, Seconds},
};

/// Each deletion costs the shim a test of sight, so a step orders at most this many.
const DELETIONS_A_STEP: usize = 30;
/// A unit that the shim spared is not put up again before this time has passed.
const RETRY_DELAY: Seconds = Seconds(30.0);
/// Even where corpses are otherwise left alone.
pub const MOST_CORPSES: usize = 1000;

/// What the shim is to delete.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Deletions {
    /// Each unless a player sees it or Zeus controls it.
    pub if_unseen: Vec<UnitId>,
    /// Corpses beyond the limit, which go even in view.
    pub corpses: Vec<UnitId>,
}

impl Deletions {
    pub(super) fn is_full(&self) -> bool {
        self.if_unseen.len() + self.corpses.len() >= DELETIONS_A_STEP
    }
}

/// How long something has been beyond `hordeRetireDistance` of every player.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct FarTimer {
    /// To the nearest player.
    pub distance: Metres,
    since: Option<Seconds>,
    ordered_at: Option<Seconds>,
}

impl FarTimer {
    pub fn update(&mut self, distance: Metres, settings: &DirectorSettings, now: Seconds) {
        self.distance = distance;
        self.since = (distance > settings.horde_retire_distance).then(|| self.since.unwrap_or(now));
    }

    pub fn is_far(&self) -> bool {
        self.since.is_some()
    }

    pub fn has_run_out(&self, settings: &DirectorSettings, now: Seconds) -> bool {
        let limit = settings.horde_retire_seconds;
        limit > Seconds::ZERO && self.since.is_some_and(|since| now - since >= limit)
    }

    /// Its deletion was ordered a short while ago.
    pub fn is_ordered(&self, now: Seconds) -> bool {
        self.ordered_at.is_some_and(|then| now - then < RETRY_DELAY)
    }

    /// Notes that its deletion is ordered.
    pub fn order(&mut self, now: Seconds) {
        self.ordered_at = Some(now);
    }
}

struct Corpse {
    position: Position,
    died_at: Seconds,
    /// Nobody tidies up after automatic pacing, so its corpses go even where units never retire.
    is_paced: bool,
    /// A new horde needs the room.
    is_surplus: bool,
    far: FarTimer,
}

/// The hordes' dead. They do not move, so the shim need not look at them.
#[derive(Default)]
pub(super) struct Corpses(BTreeMap<UnitId, Corpse>);

impl Corpses {
    pub fn add(&mut self, id: UnitId, position: Position, is_paced: bool, now: Seconds) {
        let corpse = Corpse {
            position,
            died_at: now,
            is_paced,
            is_surplus: false,
            far: FarTimer::default(),
        };
        self.0.insert(id, corpse);
    }

    pub fn remove(&mut self, id: UnitId) {
        self.0.remove(&id);
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The far ones go at the next step, however short a time they have been far.
    pub fn give_way(&mut self) {
        for corpse in self.0.values_mut() {
            corpse.is_surplus = corpse.far.is_far();
        }
    }

    /// Adds those whose time has come, as far as this step has room.
    pub fn sweep(
        &mut self,
        deletions: &mut Deletions,
        players: &[Player],
        settings: &DirectorSettings,
        now: Seconds,
    ) {
        for corpse in self.0.values_mut() {
            let distance = distance_to_players(players, corpse.position);
            corpse.far.update(distance, settings, now);
        }
        let mut nearest_first: Vec<_> = self.0.iter_mut().collect();
        nearest_first
            .sort_by(|(_, one), (_, other)| one.far.distance.total_cmp(&other.far.distance));

        // The nearest are kept, so those beyond a limit are the least likely to be missed.
        let is_retiring = settings.horde_retire_seconds > Seconds::ZERO;
        for (rank, (id, corpse)) in nearest_first.into_iter().enumerate().rev() {
            if deletions.is_full() {
                return;
            }
            if corpse.far.is_ordered(now) {
                continue;
            }
            let is_tidied = is_retiring || corpse.is_paced;
            let is_over_limit = is_tidied && rank >= settings.max_horde_corpses as usize;
            let is_old = is_tidied && now - corpse.died_at >= settings.horde_corpse_seconds;
            let is_surplus = corpse.is_surplus && corpse.far.is_far();
            if is_over_limit || rank >= MOST_CORPSES {
                deletions.corpses.push(*id);
            } else if is_old || is_surplus || corpse.far.has_run_out(settings, now) {
                deletions.if_unseen.push(*id);
            } else {
                continue;
            }
            corpse.far.order(now);
        }
    }
}
