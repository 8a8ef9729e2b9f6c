//! Answers a request for a horde: whether it comes, how large, for whom and on which machine.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    Cue, HordeId, Hordes, PlacedSanctuary, Record, UnitId,
    approach::{Traveller, Weather},
    classes::{Classes, find_pool},
    observation::{Player, nearest},
    room::{Holder, Occupant, Room, growth},
    sanctuary::is_sheltered,
    search::Search,
};
use crate::{
    Refusal, Warnings,
    geometry::Position,
    settings::{HordeCue, HordeOwner},
    units::{MachineId, Metres},
};

/// How often other units are asked to give way in place of those that were spared.
const MOST_TRIES: usize = 3;

/// A request for a horde. It is judged by the last step, which must be a fresh one.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Order {
    /// For the new horde.
    pub id: HordeId,
    /// Empty for the default pool.
    pub pool: String,
    /// The pools' classes that the game does not have.
    pub absent: Vec<String>,
    /// Where the horde is sent.
    pub target: Position,
    /// The size for one player, in place of `hordeSize`.
    pub count: Option<f64>,
    /// Only automatic pacing gives one. It multiplies `hordeSize`.
    pub scale: Option<f64>,
    /// Who was near the target when the horde was asked for. Requests may wait their turn.
    pub near_at_first: Vec<MachineId>,
    /// The players who are near it now.
    pub travellers: Vec<Traveller>,
    /// At the target.
    pub weather: Weather,
    /// The players of each audience.
    pub audiences: Vec<Vec<MachineId>>,
    /// The headless clients that can create units.
    pub headless: Vec<MachineId>,
    /// No unit appears in one.
    pub sanctuaries: Vec<PlacedSanctuary>,
    /// Each [`Plan::MakeRoom`] so far for this request. Those of them that still live were spared.
    pub tried: Vec<Vec<UnitId>>,
}

impl Order {
    fn ground_at_target(&self) -> Position {
        Position {
            z: self.weather.ground.0.max(0.0),
            ..self.target
        }
    }
}

/// The answer to an [`Order`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all_fields = "camelCase", untagged)]
pub enum Plan {
    /// No horde comes.
    Refused {
        /// Why not.
        refusal: String,
    },
    /// The shim is to make room, take a step and ask again.
    MakeRoom {
        /// Each is deleted, unless a player sees it or Zeus controls it.
        give_way: Vec<UnitId>,
    },
    /// The search for ground has begun.
    Accepted {
        /// To be handed back with the horde's first step.
        record: Record,
        /// The units that it will have, if there is ground for all.
        size: usize,
        /// Players within this distance of the target belong in the search's findings.
        reach: Metres,
    },
}

impl Hordes {
    pub(super) fn decide(
        &mut self,
        order: &Order,
        warnings: &mut Warnings,
    ) -> Result<Plan, Refusal> {
        let settings = &self.settings;
        let pool = find_pool(&settings.horde_pools, &order.pool)?;
        let classes = Classes::of(pool, &order.absent, warnings)?;
        let ground = order.ground_at_target();
        let near = self.players.iter().filter(|player| {
            let distance = player.position.horizontal_distance(order.target);
            let is_spared =
                order.scale.is_some() && is_sheltered(&order.sanctuaries, player.position);
            player.is_present()
                && !is_spared
                && !player.is_high_over(ground, settings)
                && (distance <= settings.horde_player_radius
                    || order.near_at_first.contains(&player.machine))
        });
        let wanted = self.wanted_size(order, near.clone().count())?;
        let prey = near.filter(|player| player.can_be_hunted());
        let prey: BTreeSet<_> = prey.map(|player| player.machine).collect();

        // Corpses take no room from the living, but do not stay once both together pass the cap.
        let room = self.room(order, &prey);
        let free = room.free();
        let give_way = room.give_way(wanted);
        let bodies = self.alive() + self.corpses.count();
        if bodies + wanted > settings.max_horde_units as usize || !give_way.is_empty() {
            self.corpses.give_way();
        }
        if order.tried.len() < MOST_TRIES && !give_way.is_empty() {
            let units = self.hunts.values_mut().flat_map(|hunt| &mut hunt.units);
            for unit in units.filter(|unit| give_way.contains(&unit.id)) {
                unit.far.order(self.now);
            }
            return Ok(Plan::MakeRoom { give_way });
        }
        let size = wanted.min(free?);

        let random = self.random.fork();
        self.search = Some(Search::new(classes, order, size, settings, random));
        Ok(Plan::Accepted {
            record: self.first_record(order, pool.name.clone(), prey),
            size,
            reach: Search::reach(settings),
        })
    }

    fn wanted_size(&self, order: &Order, players: usize) -> Result<usize, Refusal> {
        let usual = f64::from(self.settings.horde_size) * order.scale.unwrap_or(1.0);
        let count = order.count.unwrap_or(usual.max(1.0));
        if count < 1.0 {
            return Err(Refusal(format!(
                "expected a count of at least 1, got {count}"
            )));
        }
        let size = (count * growth(players, &self.settings)).round() as usize;
        Ok(size.min(self.settings.max_horde_units as usize))
    }

    fn room(&self, order: &Order, prey: &BTreeSet<MachineId>) -> Room<'_> {
        let audience_of = |player: &Player| {
            let mut audiences = order.audiences.iter();
            audiences.position(|members| members.contains(&player.machine))
        };
        let members = self.players.iter();
        let members: Vec<_> = members
            .filter_map(|it| Some((audience_of(it)?, it)))
            .collect();
        let nearest_audience = |prey: &BTreeSet<MachineId>, place| {
            let hunted = members.iter().filter(|(_, it)| prey.contains(&it.machine));
            nearest(hunted.copied(), place).map(|(audience, _)| audience)
        };

        let mut occupants = Vec::new();
        for hunt in self.hunts.values() {
            occupants.extend(hunt.units.iter().map(|unit| Occupant {
                id: unit.id,
                holder: match nearest_audience(&hunt.record.prey, unit.position) {
                    _ if hunt.record.is_ambush => Holder::Ambush,
                    Some(audience) => Holder::Audience(audience),
                    None => Holder::Nobody,
                },
                distance: unit.far.distance,
                is_spared: order.tried.iter().any(|ids| ids.contains(&unit.id)),
            }));
        }
        let mut sizes = vec![0; order.audiences.len()];
        for (audience, player) in &members {
            sizes[*audience] += usize::from(player.is_present());
        }
        let own = nearest_audience(prey, order.target);
        Room::new(&self.settings, occupants, &sizes, own)
    }

    fn first_record(&self, order: &Order, pool: String, prey: BTreeSet<MachineId>) -> Record {
        let is_paced = order.scale.is_some();
        let is_unnoticed = self.settings.horde_cue == HordeCue::Contact;
        // Among several audiences, it is not yet known whose music an ambush should change.
        let is_for_nobody = prey.is_empty() && order.audiences.len() > 1;
        Record {
            id: order.id,
            pool,
            target: order.ground_at_target(),
            owner: self.least_busy(&order.headless),
            is_ambush: prey.is_empty() && !is_paced,
            prey,
            is_paced,
            is_unnoticed,
            cue: if is_unnoticed || is_for_nobody {
                Cue::AtContact
            } else {
                Cue::AtBirth
            },
        }
    }

    fn least_busy(&self, headless: &[MachineId]) -> Option<MachineId> {
        let load = |machine: &MachineId| -> usize {
            let hunts = self.hunts.values();
            let own = hunts.filter(|hunt| hunt.record.owner == Some(*machine));
            own.map(|hunt| hunt.units.len()).sum()
        };
        match self.settings.horde_owner {
            HordeOwner::Server => None,
            HordeOwner::Headless => headless.iter().copied().min_by_key(load),
        }
    }
}
