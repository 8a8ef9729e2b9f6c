//! What the shim sees of the players and the living hordes.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{PlacedSanctuary, Record};
use crate::{
    geometry::Position,
    settings::DirectorSettings,
    units::{MachineId, Metres, Seconds},
};

/// A horde, as `FFATM_fnc_getHordes` numbers it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(transparent)]
pub struct HordeId(pub u32);

/// A unit of a horde, alive or dead. No two have the same in one mission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(transparent)]
pub struct UnitId(pub u32);

/// The world at one step.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Observation {
    /// The time since the last step.
    pub dt: Seconds,
    /// Every player who has a body, alive or dead.
    pub players: Vec<Player>,
    /// Every horde that lived at the last step, and the one that is `born`.
    pub hordes: Vec<SeenHorde>,
    /// The units and corpses that were deleted since the last step, by anyone.
    pub deleted: Vec<UnitId>,
    /// A horde whose spawning has just ended.
    pub born: Option<Record>,
    /// A horde of automatic pacing takes up no player who is in one.
    pub sanctuaries: Vec<PlacedSanctuary>,
    /// WBK's settings on the server.
    pub chase_limits: ChaseLimits,
}

/// What `lifeState` says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum LifeState {
    /// Unhurt.
    Healthy,
    /// Hurt, and on their feet.
    Injured,
    /// Unconscious.
    Incapacitated,
    /// The game has several words for it.
    #[serde(other)]
    Dead,
}

/// One player. The list is long, so the shim writes each as an array of these fields in this order.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Player {
    /// It stays the same over deaths.
    pub machine: MachineId,
    /// Of the body.
    pub position: Position,
    /// Whether they are up, down or dead.
    pub life: LifeState,
    /// As an invisible Zeus is.
    pub is_hidden: bool,
    /// Their side is one of `playerSides`.
    pub is_on_player_side: bool,
}

impl Player {
    /// Alive and in the world.
    pub(super) fn is_present(&self) -> bool {
        self.life != LifeState::Dead && !self.is_hidden
    }

    /// They fly too high to count as near a horde's target.
    pub(super) fn is_high_over(&self, ground: Position, settings: &DirectorSettings) -> bool {
        Metres(self.position.z - ground.z) > settings.horde_player_radius
    }

    pub(super) fn can_be_hunted(&self) -> bool {
        self.is_present() && self.is_on_player_side
    }
}

/// The one of some players who is nearest to a place, with the distance on the map.
pub(super) fn nearest<'a, T>(
    players: impl IntoIterator<Item = (T, &'a Player)>,
    place: Position,
) -> Option<(T, Metres)> {
    let distances = players
        .into_iter()
        .map(|(key, player)| (key, player.position.horizontal_distance(place)));
    distances.min_by(|(_, one), (_, other)| one.total_cmp(other))
}

/// How far a place is from the nearest player. The dead count, since they may come back there.
pub(super) fn distance_to_players(players: &[Player], place: Position) -> Metres {
    nearest(players.iter().enumerate(), place).map_or(Metres::INFINITY, |(_, distance)| distance)
}

/// The living units of one horde. All its lists are in the same order.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct SeenHorde {
    /// Which horde.
    pub id: HordeId,
    /// A unit that is missing here, and was not deleted, has died.
    pub units: Vec<UnitId>,
    /// Where they are.
    pub positions: Vec<Position>,
    /// Only while the horde is unnoticed.
    pub health: Vec<Health>,
    /// ACE has reported a wound, which leaves no trace in `health`.
    pub is_wounded: bool,
    /// Only when the last step asked for them.
    pub kinds: Vec<Kind>,
}

/// A unit's health, written as an array.
#[derive(Clone, Debug, Deserialize)]
pub struct Health {
    /// From 0 to 1.
    pub damage: f64,
    /// WBK keeps health in a variable, into which any machine can write anything.
    pub hit_points: Json,
}

impl Health {
    pub(super) fn is_worse_than(&self, before: &Self) -> bool {
        let hit_points = self.hit_points.as_f64().zip(before.hit_points.as_f64());
        self.damage > before.damage || hit_points.is_some_and(|(now, before)| now < before)
    }
}

/// What moves a unit, written as an array.
#[derive(Clone, Debug, Deserialize)]
pub struct Kind {
    /// Its class name.
    pub class: String,
    /// WBK's scripts run on it.
    pub is_wbk: bool,
}

/// How far each sort of WBK zombie chases by itself. Older versions lack some of these settings.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct ChaseLimits {
    /// `WBK_Zombies_MoveDistanceLimit`
    pub common: Option<Metres>,
    /// `WBK_Zombies_SpecialInfected_MoveDistanceLimit`
    pub special: Option<Metres>,
    /// `WBK_Zombies_Smasher_MoveDistanceLimit`
    pub smasher: Option<Metres>,
    /// `WBK_Zombies_Goliath_MoveDistanceLimit`
    pub goliath: Option<Metres>,
}

impl ChaseLimits {
    const COMMON: Metres = Metres(150.0);
    const SPECIAL: Metres = Metres(300.0);

    /// Within this distance of its prey a unit steers itself, and an order would make it stumble.
    pub(super) fn of(&self, kind: &Kind) -> Metres {
        let class = kind.class.to_lowercase();
        let special = self.special.unwrap_or(Self::SPECIAL);
        match class {
            _ if !kind.is_wbk => Metres::ZERO,
            // WBK spells it so.
            _ if class.contains("goliaph") => self.goliath.unwrap_or(special),
            _ if class.contains("smasher") => self.smasher.unwrap_or(special),
            _ if class.contains("special") => special,
            _ => self.common.unwrap_or(Self::COMMON),
        }
    }
}
