//! What the shim tells a [`Sequence`](super::Sequence).

use serde::Deserialize;

use super::{Findings, Help, Keys, Orb};
use crate::{
    geometry::Position,
    settings::SoulSettings,
    units::{Metres, Seconds},
};

/// Where ACE puts a body that is in a bag.
const MORGUE: Position = Position::new(-5000.0, -5000.0, 0.0);
const MORGUE_RADIUS: Metres = Metres(100.0);

/// What the shim knows of a death when the session opens.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Death {
    /// Where the player died.
    pub position: Position,
    /// An earlier session has answered, and is lost.
    pub is_under_way: bool,
    /// That session had begun recovery.
    pub is_recovering: bool,
    /// The id of the last task that it gave out.
    pub last_task: u32,
}

/// The dead player's body.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Body {
    /// Where it is now.
    pub position: Position,
    /// As while ACE drags it.
    pub is_hidden: bool,
    /// It sits in a vehicle.
    pub is_in_vehicle: bool,
    /// The server has a record of its soul.
    pub is_known: bool,
    /// ACE has put it in a body bag.
    pub is_bagged: bool,
}

impl Body {
    /// Whether no friend could apply a shield, however near they came.
    pub(super) fn is_unreachable(&self, settings: &SoulSettings) -> bool {
        let depth = Metres(-self.position.z);
        self.is_hidden || self.is_in_vehicle || !self.is_known || depth > settings.shield_distance
    }

    fn is_in_bag(&self) -> bool {
        self.is_bagged || self.position.horizontal_distance(MORGUE) < MORGUE_RADIUS
    }
}

/// Whether the player has a life to come back with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Life {
    /// One is reserved, or lives have no limit.
    #[default]
    Granted,
    /// The server has yet to say.
    Unknown,
    /// None is left.
    Denied,
}

/// What has happened since the last answer.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Observation {
    /// The time that has passed.
    pub dt: Seconds,
    /// `None` once it is deleted.
    pub body: Option<Body>,
    /// The keyboard.
    pub keys: Keys,
    /// By an item, by Zeus or by the mission.
    pub is_shielded: bool,
    /// Who could apply a shield.
    pub help: Help,
    /// What the server has said of the way back.
    pub life: Life,
    /// Present while seeking.
    pub orb: Option<Orb>,
    /// The answer to the last task, once there is one.
    pub findings: Option<Findings>,
    /// How often Zeus has said to skip ahead, since the death.
    pub skips: u32,
    /// Zeus or the mission wants the sequence cut short.
    pub force_respawn: bool,
}

impl Observation {
    /// Why the sequence cannot go on, if it cannot.
    pub(super) fn cause_for_recovery(&self) -> Option<&'static str> {
        match self.body {
            _ if self.force_respawn => Some("a respawn was forced"),
            None => Some("the body is gone"),
            Some(body) if body.is_in_bag() => Some("the body is in a bag"),
            Some(_) => None,
        }
    }
}
