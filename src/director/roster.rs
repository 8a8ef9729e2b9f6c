//! The players whom the director follows: whether each is in play, where, and how hard pressed.

use std::collections::BTreeMap;

use super::{
    Reports, Step,
    intensity::{Intensity, Ordeal},
};
use crate::{
    geometry::Position,
    settings::DirectorSettings,
    units::{MachineId, Seconds},
};

/// What the director knows of one player.
#[derive(Clone, Debug, Default)]
pub(super) struct Player {
    /// Alive and not hidden.
    pub is_in_play: bool,
    /// Where they last were in play. It is unknown for a moment after a lost session.
    pub position: Option<Position>,
    pub group: String,
    intensity: Intensity,
}

/// Everyone who belongs in an audience.
#[derive(Debug, Default)]
pub(super) struct Roster(BTreeMap<MachineId, Player>);

impl Roster {
    /// Goes on with the members of a lost session, each with their audience's intensity.
    pub fn resume(members: impl Iterator<Item = (MachineId, f64)>) -> Self {
        let player = |intensity| Player {
            intensity: Intensity::resume(intensity),
            ..Player::default()
        };
        Self(
            members
                .map(|(id, intensity)| (id, player(intensity)))
                .collect(),
        )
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

    /// Moves each player's intensity on by what they went through in a step.
    pub fn suffer(
        &mut self,
        dt: Seconds,
        step: &Step,
        reports: &Reports,
        settings: &DirectorSettings,
    ) {
        let damage: BTreeMap<_, _> = step.damaged.iter().copied().collect();
        for (id, player) in &mut self.0 {
            let wounds = step.wounds.iter().filter(|(other, _)| other == id);
            let ordeal = Ordeal {
                damage: player
                    .is_in_play
                    .then(|| damage.get(id).copied().unwrap_or_default()),
                wounds: wounds.map(|(_, percent)| percent.max(0.0)).sum(),
                is_down: step.down.contains(id),
                has_died: step.deaths.contains(id),
                is_engaged: reports.is_engaged(*id),
            };
            player.intensity.step(dt, ordeal, settings);
        }
    }

    /// Lifts some players' intensity to their audience's threat. Gives the highest, and whether
    /// any of them has just died or gone down.
    pub fn share_threat(&mut self, members: &[MachineId], threat: f64) -> (f64, bool) {
        let (mut highest, mut is_shock) = (threat, false);
        for id in members {
            if let Some(Player { intensity, .. }) = self.0.get_mut(id) {
                intensity.value = intensity.value.max(threat);
                highest = highest.max(intensity.value);
                is_shock |= intensity.is_shock;
            }
        }
        (highest, is_shock)
    }

    /// In play, and not down.
    pub fn is_standing(&self, id: MachineId) -> bool {
        self.get(id)
            .is_some_and(|player| player.is_in_play && !player.intensity.is_down())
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
