//! `maxHordeUnits`: how much of it a new horde may have, and who gives way to it.

use super::observation::UnitId;
use crate::{Refusal, settings::DirectorSettings, units::Metres};

/// How many times the size for one player a horde has for so many players.
pub(super) fn growth(players: usize, settings: &DirectorSettings) -> f64 {
    1.0 + settings.horde_growth * players.saturating_sub(1) as f64
}

/// Whose share a living unit counts against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Holder {
    /// The audience of its nearest prey, by index.
    Audience(usize),
    /// Its prey has left the game.
    Nobody,
    /// It waits for its first prey, and gives way to no other horde.
    Ambush,
}

/// One living unit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Occupant {
    pub id: UnitId,
    pub holder: Holder,
    /// To the nearest player.
    pub distance: Metres,
    /// It was to give way, but a player sees it or Zeus controls it.
    pub is_spared: bool,
}

/// The cap, as one new horde meets it.
pub(super) struct Room<'a> {
    settings: &'a DirectorSettings,
    /// The farthest first.
    occupants: Vec<Occupant>,
    /// By audience. There are none unless the cap is shared.
    shares: Vec<usize>,
    /// The audience that the new horde will hunt, if the cap is shared.
    own: Option<usize>,
}

impl<'a> Room<'a> {
    /// `audiences` has the number of living players in each. An audience's share is in proportion to the
    /// size of its usual horde, and is of what the ambushes leave.
    pub fn new(
        settings: &'a DirectorSettings,
        mut occupants: Vec<Occupant>,
        audiences: &[usize],
        own: Option<usize>,
    ) -> Self {
        occupants.sort_by(|one, other| other.distance.total_cmp(&one.distance));
        let mut room = Self {
            settings,
            occupants,
            shares: Vec::new(),
            own: None,
        };
        if audiences.len() > 1 {
            let shared = room.cap().saturating_sub(room.held_by(Holder::Ambush)) as f64;
            let weights = audiences.iter().map(|&players| match players {
                0 => 0.0,
                _ => growth(players, settings),
            });
            let total: f64 = weights.clone().sum();
            let share = |weight| ((shared * weight / total) as usize).max(1);
            (room.shares, room.own) = (weights.map(share).collect(), own);
        }
        room
    }

    /// How many units the new horde may have now.
    pub fn free(&self) -> Result<usize, Refusal> {
        let (cap, alive) = (self.cap(), self.occupants.len());
        if alive >= cap {
            return Err(Refusal(format!(
                "{alive} horde units live, and maxHordeUnits is {cap}"
            )));
        }
        let Some(own) = self.own else {
            return Ok(cap - alive);
        };
        let (share, held) = (self.shares[own], self.held_by(Holder::Audience(own)));
        if held >= share {
            return Err(Refusal(format!(
                "{held} horde units hunt these players, and their share of maxHordeUnits is {share}"
            )));
        }
        Ok((share - held).min(cap - alive))
    }

    /// The fewest units whose deletion lets a horde of this size in, or all that can help.
    pub fn give_way(mut self, wanted: usize) -> Vec<UnitId> {
        let settings = self.settings;
        let is_straggler = |unit: &Occupant| {
            unit.holder != Holder::Ambush && unit.distance > settings.horde_retire_distance
        };
        let (mut gone, mut wanted) = (Vec::new(), wanted);

        // Only an audience's own stragglers make room in its share.
        if let Some(own) = self.own {
            let (share, holder) = (self.shares[own], Holder::Audience(own));
            let excess = (self.held_by(holder) + wanted).saturating_sub(share);
            gone = self.evict(excess, |unit| unit.holder == holder && is_straggler(unit));
            wanted = wanted.min(share.saturating_sub(self.held_by(holder)));
        }
        if wanted == 0 {
            return gone;
        }
        gone.extend(self.evict(self.over_cap(wanted), is_straggler));

        // After a parting, one audience may hold what is now another's share.
        let audiences = if self.own.is_some() {
            self.shares.len()
        } else {
            0
        };
        for audience in 0..audiences {
            let holder = Holder::Audience(audience);
            let excess = self.held_by(holder).saturating_sub(self.shares[audience]);
            gone.extend(self.evict(excess.min(self.over_cap(wanted)), |unit| {
                unit.holder == holder && unit.distance > settings.horde_contact_distance
            }));
        }
        gone
    }

    fn cap(&self) -> usize {
        self.settings.max_horde_units as usize
    }

    fn over_cap(&self, wanted: usize) -> usize {
        (self.occupants.len() + wanted).saturating_sub(self.cap())
    }

    fn held_by(&self, holder: Holder) -> usize {
        let units = self.occupants.iter();
        units.filter(|unit| unit.holder == holder).count()
    }

    fn evict(&mut self, most: usize, may_go: impl Fn(&Occupant) -> bool) -> Vec<UnitId> {
        let evicted = self
            .occupants
            .extract_if(.., |unit| !unit.is_spared && may_go(unit));
        evicted.take(most).map(|unit| unit.id).collect()
    }
}
