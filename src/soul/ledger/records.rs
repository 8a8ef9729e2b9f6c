//! All that the ledger remembers. The shim keeps a copy, from which a lost session starts again.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Player,
    shields::{Receipt, ShieldOrders},
};
use crate::{
    geometry::Position,
    soul::Phase,
    units::{MachineId, NetId, Uid},
};

/// The whole ledger, or the part of it that an event has changed.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Records {
    /// One for each player who has ever died.
    pub accounts: BTreeMap<Uid, Account>,
}

impl Records {
    /// Every death that is under way.
    pub fn souls(&self) -> impl Iterator<Item = (&Uid, &Soul)> {
        (self.accounts.iter()).filter_map(|(uid, account)| Some((uid, account.soul.as_ref()?)))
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
    pub(super) machine: MachineId,
    pub(super) name: String,
    pub(super) position: Position,
    pub(super) orders: ShieldOrders,
}

impl Soul {
    pub(super) fn new(player: &Player, body: NetId, machine: MachineId) -> Self {
        Self {
            body,
            phase: Phase::Wake,
            is_shielded: false,
            machine,
            name: player.name.clone(),
            position: player.position,
            orders: ShieldOrders::default(),
        }
    }

    pub(super) fn awaits_shield(&self) -> bool {
        self.phase == Phase::Wake && !self.is_shielded
    }

    pub(super) fn player(&self, uid: &Uid) -> Player {
        Player {
            uid: uid.clone(),
            name: self.name.clone(),
            position: self.position,
        }
    }
}
