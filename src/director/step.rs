//! What the shim and the [`Director`](super::Director) say to each other.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{AudienceId, AudienceView, Readings, Rejections, Report, Revision};
use crate::units::{MachineId, Seconds};

/// All that has happened since the step before.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Step {
    /// The time since then.
    pub dt: Seconds,
    /// The machines whose players are alive and on a player side.
    pub living: Vec<MachineId>,
    /// The reports that came in.
    pub reports: Vec<Report>,
    /// Reports that the shim could not pass on, for their shape.
    pub unreadable: u32,
    /// Reports that it did not pass on, for their number.
    pub overflowed: u32,
    /// An override.
    pub order: Option<Request>,
}

/// What a curator or a script asks for.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Request {
    /// As they were given to `FFATM_fnc_zeusRequest`.
    pub arguments: Vec<Json>,
}

/// The reply to a [`Step`].
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Stepped {
    /// If the shim knows of an earlier one, it asks for the audiences that have changed since.
    pub revision: Revision,
    /// Those of the audience with the highest mood.
    pub readings: Readings,
    /// The reports that were turned away so far.
    pub rejected: Rejections,
    /// For the [`Mirror`]. An audience with nothing above 0 is left out.
    pub levels: Vec<Levels>,
    /// Why the order was not carried out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<String>,
    /// The catalog waits for [`Director::measure`](super::Director::measure). Until then no music
    /// is chosen, and an order must be given again.
    pub needs_lengths: bool,
}

/// The numbers of an audience that change with no new view: its threat and gunfire charge. They are
/// whole, so that those of the most audiences fit one reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Levels(pub AudienceId, pub u8, pub u8);

/// Some of the audiences that have changed since a revision.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct AudiencePage {
    /// In the order in which they changed.
    pub audiences: Vec<AudienceView>,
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
    /// Each view with its age at the last step.
    pub audiences: Vec<(AudienceView, Seconds)>,
}
