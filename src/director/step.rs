//! What the shim and the [`Director`](super::Director) say to each other.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{AudienceId, AudienceView, Dispatch, Music, Refuge, Rejections, Report, Revision};
use crate::{
    geometry::Position,
    units::{MachineId, Seconds},
};

/// All that has happened since the step before.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Step {
    /// The time since then.
    pub dt: Seconds,
    /// The machines whose players are alive, not hidden, and on a player side.
    pub living: Vec<MachineId>,
    /// Those whose players are dead, on any side.
    pub dead: Vec<MachineId>,
    /// Those whose players are on a player side and hidden, such as a soul's waiting unit.
    pub hidden: Vec<MachineId>,
    /// Every other machine: other sides, virtual curators, headless clients, a dedicated server.
    pub others: Vec<MachineId>,
    /// Where the players of the player sides are. They are sent every other second, and whenever
    /// one has come.
    pub places: Option<Vec<Place>>,
    /// The camera of each curator who has Zeus open.
    pub cameras: Vec<(MachineId, Position)>,
    /// Those of the living who are unconscious.
    pub down: Vec<MachineId>,
    /// The game's `damage`, in percent, of those of the living who have any.
    pub damaged: Vec<(MachineId, f64)>,
    /// The wounds that ACE has dealt, in percent.
    pub wounds: Vec<(MachineId, f64)>,
    /// The players who were killed.
    pub deaths: Vec<MachineId>,
    /// The players whom a new horde hunts.
    pub hunted: Vec<MachineId>,
    /// The audiences whose [`Dispatch`] gave no horde, each with the cause.
    pub failures: Vec<(AudienceId, String)>,
    /// Those of the living whom no horde can reach. The shim looks only with an order, or when
    /// [`Stepped::is_horde_waiting`]. A step without it sends no horde.
    pub unreachable: Option<Vec<(MachineId, Refuge)>>,
    /// The reports that came in.
    pub reports: Vec<Report>,
    /// Reports that the shim could not pass on, for their shape.
    pub unreadable: u32,
    /// Reports that it did not pass on, for their number.
    pub overflowed: u32,
    /// An override.
    pub order: Option<Request>,
}

/// Where one player is. In JSON it is an array, in this order.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Place {
    /// The player's machine.
    pub machine: MachineId,
    /// To the metre.
    pub position: Position,
    /// The same for all players of one group.
    pub group: String,
}

/// What a curator or a script asks for.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Request {
    /// As they were given to `FFATM_fnc_zeusRequest`, less the target.
    pub arguments: Vec<Json>,
    /// The machines of the target's players. With none given it is for everyone.
    pub target: Option<Vec<MachineId>>,
}

/// The reply to a [`Step`].
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Stepped {
    /// If the shim knows of an earlier one, it asks for the audiences that have changed since.
    pub revision: Revision,
    /// The reports that were turned away so far.
    pub rejected: Rejections,
    /// For the [`Mirror`]. An audience with nothing above 0 is left out.
    pub levels: Vec<Levels>,
    /// For the [`Mirror`]: the highest id that an audience has had.
    pub last_id: AudienceId,
    /// For the [`Mirror`]: the overrides that are for everyone, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standing: Option<Music>,
    /// For the [`Mirror`]: automatic hordes are paused for everyone.
    pub is_paused: bool,
    /// Pacing is not off, so the players' machines are to tell of their wounds.
    pub is_pacing: bool,
    /// A horde waits for [`Step::unreachable`].
    pub is_horde_waiting: bool,
    /// The hordes to spawn now.
    pub hordes: Vec<Dispatch>,
    /// Why the order was not carried out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<String>,
    /// The catalog waits for [`Director::measure`](super::Director::measure). Until then no music
    /// is chosen, and an order must be given again.
    pub needs_lengths: bool,
}

/// The numbers of an audience that change with no new view: its threat, gunfire charge and intensity. They are
/// whole, so that those of the most audiences fit one reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Levels(pub AudienceId, pub u8, pub u8, pub u8);

/// Some of the audiences that have changed since a revision.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct AudiencePage {
    /// In the order in which they changed.
    pub audiences: Vec<AudienceView>,
    /// Every audience that there is, changed or not.
    pub ids: Vec<AudienceId>,
    /// Where the next page starts. After the last page it is the director's own revision.
    pub revision: Revision,
}

/// What the shim keeps for a lost session: the last [`Stepped`], and each audience's last view.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Mirror {
    /// As in the last reply.
    pub revision: Revision,
    /// As in the last reply.
    pub rejected: Rejections,
    /// As in the last reply.
    pub levels: Vec<Levels>,
    /// As in the last reply.
    pub last_id: AudienceId,
    /// As in the last reply.
    pub standing: Option<Music>,
    /// As in the last reply.
    pub is_paused: bool,
    /// Each view with its age at the last step.
    pub audiences: Vec<(AudienceView, Seconds)>,
}
