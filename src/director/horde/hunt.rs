//! One living horde: whom it hunts, when the players notice it, and where its units are sent.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    cleanup::FarTimer,
    observation::{
        ChaseLimits, Health, HordeId, Kind, LifeState, Player, SeenHorde, UnitId, nearest,
    },
    sanctuary::{PlacedSanctuary, is_sheltered},
};
use crate::{
    geometry::Position,
    settings::DirectorSettings,
    units::{MachineId, Metres, Seconds},
};

/// A WBK zombie cancels any order that it gets in its first half second.
const FIRST_ORDER_DELAY: Seconds = Seconds(1.5);
/// AI forgets a revealed player after about a minute, and the players move on.
const ORDER_INTERVAL: Seconds = Seconds(10.0);
/// WBK's scripts start some time after a unit is made, so a young horde's kinds are read again.
const SETTLING_TIME: Seconds = Seconds(3.5);
/// A unit of an ambush is in place this near to the target.
const AMBUSH_RADIUS: Metres = Metres(15.0);
/// A step's orders for one horde must fit in a reply. A larger horde gets them over several steps.
const UNITS_A_STEP: usize = 250;
const CHASES_A_STEP: usize = 64;

/// When a horde's music starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Cue {
    /// As soon as it is spawned.
    #[default]
    AtBirth,
    /// When it comes near a player, or is hurt.
    AtContact,
    /// It has started.
    Given,
}

/// What is known of a horde besides its units. The shim keeps a copy, for a session that is lost.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Record {
    /// Which horde.
    pub id: HordeId,
    /// As the settings spell it.
    #[serde(deserialize_with = "crate::units::short_text")]
    pub pool: String,
    /// Where it was sent, on the ground.
    pub target: Position,
    /// The headless client that creates its units, if the server does not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<MachineId>,
    /// The players whom it hunts.
    pub prey: BTreeSet<MachineId>,
    /// It has never had prey, and waits at its target.
    pub is_ambush: bool,
    /// Automatic pacing sent it.
    pub is_paced: bool,
    /// It adds no threat yet.
    pub is_unnoticed: bool,
    /// When its music starts.
    pub cue: Cue,
}

/// What the shim is to do with a horde. Players and units are indexes into the step's lists.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Steering {
    /// To be kept in place of the last one.
    pub record: Record,
    /// Start the cue for these players; with none, for everyone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cue: Option<Vec<usize>>,
    /// The players whom the horde is to know of.
    pub reveal: Vec<usize>,
    /// Units to send after a player.
    pub chases: Vec<Chase>,
    /// Units to send to the horde's target.
    pub to_target: Vec<usize>,
}

/// An order for some units to go to one player.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Chase {
    /// Whom they go to.
    pub player: usize,
    /// A unit that has come nearer than this by the time that the order arrives is left alone.
    pub limit: Metres,
    /// Who goes.
    pub units: Vec<usize>,
}

/// A living unit.
pub(super) struct Unit {
    pub id: UnitId,
    pub position: Position,
    pub far: FarTimer,
    health: Option<Health>,
    kind: Option<Kind>,
}

pub(super) struct Hunt {
    pub record: Record,
    /// In the order of the last observation.
    pub units: Vec<Unit>,
    /// When it next needs a [`Steering`].
    pub due_at: Seconds,
    /// Its units' kinds are final.
    pub is_settled: bool,
    known_since: Seconds,
    is_hurt: bool,
    /// The first unit that the last step's orders did not reach.
    next_unit: usize,
}

impl Hunt {
    pub fn new(record: Record, now: Seconds) -> Self {
        Self {
            record,
            units: Vec::new(),
            due_at: now,
            is_settled: false,
            known_since: now,
            is_hurt: false,
            next_unit: 0,
        }
    }

    /// Takes in the units that live now, and gives back those that no longer do.
    pub fn observe(&mut self, seen: &SeenHorde, now: Seconds) -> Vec<Unit> {
        let mut before: BTreeMap<_, _> = self.units.drain(..).map(|unit| (unit.id, unit)).collect();
        for (index, (&id, &position)) in seen.units.iter().zip(&seen.positions).enumerate() {
            let (far, old_health, old_kind) = match before.remove(&id) {
                Some(unit) => (unit.far, unit.health, unit.kind),
                None => Default::default(),
            };
            let health = seen.health.get(index).cloned();
            let both = health.as_ref().zip(old_health.as_ref());
            self.is_hurt |= both.is_some_and(|(health, old)| health.is_worse_than(old));
            let kind = seen.kinds.get(index).cloned().or(old_kind);
            self.units.push(Unit {
                id,
                position,
                far,
                health,
                kind,
            });
        }
        self.is_hurt |= seen.is_wounded;
        self.is_settled |= !seen.kinds.is_empty() && now - self.known_since >= SETTLING_TIME;
        before.into_values().collect()
    }

    /// One of its units was killed.
    pub fn note_death(&mut self) {
        self.is_hurt = true;
    }

    /// Forgets players who have left, and takes up those who have come near the horde or its target.
    pub fn update_prey(
        &mut self,
        players: &[Player],
        sanctuaries: &[PlacedSanctuary],
        settings: &DirectorSettings,
        now: Seconds,
    ) {
        let is_connected = |id: &MachineId| players.iter().any(|player| player.machine == *id);
        self.record.prey.retain(is_connected);
        let radius = settings.horde_player_radius;
        for player in players.iter().filter(|player| player.can_be_hunted()) {
            let is_at_target = player.position.horizontal_distance(self.record.target) <= radius
                && !player.is_high_over(self.record.target, settings);
            let is_near = is_at_target || self.is_within(radius, player);
            let is_spared = || self.record.is_paced && is_sheltered(sanctuaries, player.position);
            if is_near && !is_spared() && self.record.prey.insert(player.machine) {
                self.record.is_ambush = false;
                self.due_at = now;
            }
        }
    }

    /// The players for whom the cue starts, if this is its moment.
    pub fn due_cue(&self, players: &[Player], settings: &DirectorSettings) -> Option<Vec<usize>> {
        let all = players.iter().enumerate();
        let huntable = all.clone().filter(|(_, player)| player.can_be_hunted());
        match self.record.cue {
            Cue::Given => None,
            // Where its prey has left meanwhile, an empty list would start everyone's cue.
            Cue::AtBirth if self.record.is_ambush || !self.record.prey.is_empty() => {
                let prey = all.filter(|(_, player)| self.hunts(player));
                Some(prey.map(|(index, _)| index).collect())
            }
            Cue::AtBirth | Cue::AtContact => {
                let distance = settings.horde_contact_distance;
                let met = huntable.clone();
                let met = met.filter(|(_, player)| self.is_within(distance, player));
                let met: Vec<_> = met.map(|(index, _)| index).collect();
                if !met.is_empty() {
                    return Some(met);
                }
                // The game does not say who hurt it, so the nearest player is taken.
                let first = self.units.first().filter(|_| self.is_hurt)?;
                nearest(huntable, first.position).map(|(index, _)| vec![index])
            }
        }
    }

    /// Gives the orders that are due, and starts the cue if there is one.
    pub fn steer(
        &mut self,
        cue: Option<Vec<usize>>,
        players: &[Player],
        limits: &ChaseLimits,
        now: Seconds,
    ) -> Steering {
        if cue.is_some() {
            (self.record.cue, self.record.is_unnoticed) = (Cue::Given, false);
        }
        let prey = self.reachable_prey(players);
        let mut steering = Steering {
            record: self.record.clone(),
            cue,
            reveal: prey.iter().map(|(index, _)| *index).collect(),
            chases: Vec::new(),
            to_target: Vec::new(),
        };
        let first_order_at = self.known_since + FIRST_ORDER_DELAY;
        if now < first_order_at || self.units.iter().any(|unit| unit.kind.is_none()) {
            self.due_at = first_order_at;
            return steering;
        }
        self.due_at = now + ORDER_INTERVAL;

        let first = std::mem::take(&mut self.next_unit);
        for (index, unit) in self.units.iter().enumerate().skip(first) {
            if index - first == UNITS_A_STEP || steering.chases.len() == CHASES_A_STEP {
                (self.next_unit, self.due_at) = (index, now);
                break;
            }
            let Some((player, _)) = nearest(prey.iter().copied(), unit.position) else {
                let is_in_place =
                    unit.position.horizontal_distance(self.record.target) <= AMBUSH_RADIUS;
                if self.record.is_ambush && !is_in_place {
                    steering.to_target.push(index);
                }
                continue;
            };
            let limit = unit
                .kind
                .as_ref()
                .map_or(Metres::ZERO, |kind| limits.of(kind));
            if unit.position.distance(players[player].position) >= limit {
                steering.add_chase(player, limit, index);
            }
        }
        steering
    }

    pub fn hunts(&self, player: &Player) -> bool {
        self.record.prey.contains(&player.machine)
    }

    /// The unconscious are left alone while anyone else is up.
    fn reachable_prey<'a>(&self, players: &'a [Player]) -> Vec<(usize, &'a Player)> {
        let all = players.iter().enumerate();
        let prey = all.filter(|(_, player)| player.can_be_hunted() && self.hunts(player));
        let (down, up): (Vec<_>, Vec<_>) =
            prey.partition(|(_, player)| player.life == LifeState::Incapacitated);
        if up.is_empty() { down } else { up }
    }

    fn is_within(&self, distance: Metres, player: &Player) -> bool {
        let mut units = self.units.iter();
        units.any(|unit| unit.position.distance(player.position) <= distance)
    }
}

impl Steering {
    fn add_chase(&mut self, player: usize, limit: Metres, unit: usize) {
        let mut chases = self.chases.iter_mut();
        match chases.find(|chase| (chase.player, chase.limit) == (player, limit)) {
            Some(chase) => chase.units.push(unit),
            None => self.chases.push(Chase {
                player,
                limit,
                units: vec![unit],
            }),
        }
    }
}
