//! The players whom the director follows: whether each is in play, and where.

use std::collections::BTreeMap;

use super::Step;
use crate::{geometry::Position, units::MachineId};

/// What the director knows of one player.
#[derive(Clone, Debug, Default)]
pub(super) struct Player {
    /// Alive and not hidden.
    pub is_in_play: bool,
    /// Where they last were in play. It is unknown for a moment after a lost session.
    pub position: Option<Position>,
    pub group: String,
}

/// Everyone who belongs in an audience.
#[derive(Debug, Default)]
pub(super) struct Roster(BTreeMap<MachineId, Player>);

impl Roster {
    /// Goes on with the members of a lost session.
    pub fn resume(members: impl Iterator<Item = MachineId>) -> Self {
        Self(members.map(|id| (id, Player::default())).collect())
    }

    /// A player comes in with their first place, and stays while dead or hidden.
    pub fn update(&mut self, step: &Step) {
        let mut is_in_play = BTreeMap::new();
        is_in_play.extend(step.dead.iter().chain(&step.hidden).map(|id| (*id, false)));
        is_in_play.extend(step.living.iter().map(|id| (*id, true)));

        for place in step.places.iter().flatten() {
            let player = self.0.entry(place.machine).or_default();
            // A body may be bagged, and a waiting soul's new unit is parked anywhere.
            if is_in_play.get(&place.machine) == Some(&true) || player.position.is_none() {
                player.position = Some(place.position);
                player.group.clone_from(&place.group);
            }
        }
        self.0.retain(|id, player| {
            player.is_in_play = is_in_play.get(id) == Some(&true);
            is_in_play.contains_key(id)
        });
    }

    pub fn get(&self, id: MachineId) -> Option<&Player> {
        self.0.get(&id)
    }

    pub fn is_in_play(&self, id: MachineId) -> bool {
        self.get(id).is_some_and(|player| player.is_in_play)
    }

    /// In rising order.
    pub fn ids(&self) -> impl Iterator<Item = MachineId> {
        self.0.keys().copied()
    }
}
