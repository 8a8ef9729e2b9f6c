//! All that the ledger remembers. The shim keeps a copy, from which a lost session starts again.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    Player, Pool, PoolId, PoolName,
    shields::{Receipt, ShieldOrders},
};
use crate::{
    geometry::Position,
    settings::Side,
    soul::Phase,
    units::{MachineId, NetId, Uid},
};

/// The whole ledger, or the part of it that an event has changed.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Records {
    /// One for each player who has ever died.
    pub accounts: BTreeMap<Uid, Account>,
    /// The stocks of lives that differ, or have differed, from `lives`.
    pub pools: BTreeMap<PoolId, Pool>,
    /// What the mission has been told.
    pub notices: Notices,
}

/// Keeps the mission from being told twice. Deaths go by their numbers.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Notices {
    /// How many deaths there have been.
    pub(super) deaths: u32,
    /// Those whose machine has claimed a wipe since the last census.
    pub(super) claims: BTreeSet<u32>,
    pub(super) wiped: BTreeSet<u32>,
    pub(super) lost_sides: Vec<Side>,
}

impl Records {
    /// The deaths of the players who are connected.
    pub fn souls(&self) -> impl Iterator<Item = (&Uid, &Soul)> {
        let souls = self
            .accounts
            .iter()
            .filter_map(|(uid, account)| Some((uid, account.soul.as_ref()?)));
        souls.filter(|(_, soul)| !soul.is_away)
    }
}

/// One player.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Account {
    /// Present from a death to the return.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub soul: Option<Soul>,
    /// The payments for their last few deaths.
    pub(super) receipts: Vec<Receipt>,
}

/// One death that is under way.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Soul {
    /// The body, which tells this death from the player's others.
    pub body: NetId,
    /// How far the sequence has come.
    pub phase: Phase,
    /// By an item, by Zeus or by a timeout.
    pub is_shielded: bool,
    /// No life is reserved for it.
    pub is_gone: bool,
    /// The player has disconnected.
    pub(super) is_away: bool,
    /// The player has joined again, and their machine is about to make them dead again.
    pub(super) is_restored: bool,
    /// Which of the mission's deaths it is.
    pub(super) number: u32,
    pub(super) side: Side,
    pub(super) group: NetId,
    pub(super) pool: PoolName,
    /// The dead player's.
    pub machine: MachineId,
    pub(super) name: String,
    pub(super) position: Position,
    pub(super) orders: ShieldOrders,
}

impl Soul {
    pub(super) fn awaits_shield(&self) -> bool {
        self.phase == Phase::Wake && !self.is_shielded && !self.is_gone
    }

    pub(super) fn player(&self, uid: &Uid) -> Player {
        Player {
            uid: uid.clone(),
            name: self.name.clone(),
            position: self.position,
        }
    }
}
