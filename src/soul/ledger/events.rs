//! What the ledger is told, and what it answers.

use serde::{Deserialize, Serialize};

use super::{Confirmation, Death, Outcome, PoolName, Records, ShieldRequest, Survivor};
use crate::{
    geometry::Position,
    settings::Side,
    soul::Phase,
    units::{MachineId, NetId, Seconds, Uid},
};

/// A player, and where the event found them.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Player {
    /// Their account's key.
    pub uid: Uid,
    /// Their name in the game.
    #[serde(deserialize_with = "crate::units::short_text")]
    pub name: String,
    /// Where the body is, or the new unit once they are back.
    pub position: Position,
}

/// Something that has happened in the game.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Event {
    /// A player has died.
    Died(Death),
    /// A dead player's machine says how far its sequence has come.
    Progressed {
        /// Who.
        player: Player,
        /// The sequence's phase.
        phase: Phase,
        /// By any means, a timeout included.
        is_shielded: bool,
        /// Nobody has been able to help for `wipeTimeout`.
        is_wiped: bool,
    },
    /// A dead player has a unit again.
    Returned {
        /// Who.
        player: Player,
    },
    /// A player has disconnected.
    Left {
        /// The machine that they had.
        machine: MachineId,
        /// How many empty shields their body holds.
        empty_shields: u32,
    },
    /// A player has joined the running mission, and has a unit.
    Joined {
        /// Who.
        player: Player,
        /// Their machine.
        machine: MachineId,
        /// The lives that they draw on.
        pool: PoolName,
    },
    /// Zeus or a script shields a body for free.
    ShieldGranted {
        /// Whose body.
        player: Player,
    },
    /// A helper wants to spend a shield.
    ShieldRequested(ShieldRequest),
    /// A payer's machine answers an order.
    ShieldConfirmed(Confirmation),
    /// Zeus or a script gives lives, or takes them.
    LivesAdded {
        /// To whom.
        pool: PoolName,
        /// How many; below zero takes.
        count: i32,
    },
    /// The answer to [`Update::needs_census`].
    Census {
        /// Every player who has no soul under way.
        survivors: Vec<Survivor>,
    },
    /// Nothing has happened, but the settings have changed or [`Update::has_more`] was set.
    Resumed {},
}

/// Something that the shim is to do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Action {
    /// Have a machine empty one of the payer's shields.
    Order {
        /// The machine that holds the inventory.
        machine: MachineId,
        /// The body that is to be shielded.
        body: NetId,
        /// That body, or the helper.
        payer: NetId,
        /// An order that arrives later than this is declined.
        seconds: Seconds,
    },
    /// Have a machine give back the shield that it emptied.
    Refund {
        /// The machine that confirmed the payment.
        machine: MachineId,
        /// The body that it was meant for.
        body: NetId,
        /// Who paid.
        payer: NetId,
    },
    /// Give back a shield to a body whose player has left.
    RefundBody {
        /// That body.
        body: NetId,
    },
    /// Tell a machine what became of a request.
    Tell {
        /// The helper's machine, or the dead player's.
        machine: MachineId,
        /// Who asked.
        helper: NetId,
        /// For which body.
        body: NetId,
        /// What became of it.
        outcome: Outcome,
    },
    /// Make a player who has joined again dead again.
    Restore {
        /// Their new machine.
        machine: MachineId,
        /// Who.
        uid: Uid,
    },
    /// Tell the mission that a player is dead with no life left.
    OutOfLives {
        /// Their machine.
        machine: MachineId,
    },
    /// Tell the mission that nobody is left to help these players.
    Wiped {
        /// Their machines.
        machines: Vec<MachineId>,
    },
    /// Tell the mission that every player of a side is dead with no life left.
    AllGone {
        /// That side.
        side: Side,
    },
}

/// A turn in a player's night, for a record of the mission.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// They died.
    Death {
        /// Who, and where.
        player: Player,
        /// Of what.
        cause: String,
    },
    /// Their body was shielded.
    Shield {
        /// Who, and where.
        player: Player,
        /// The helper's name; `None` for Zeus or a timeout.
        helper: Option<String>,
    },
    /// They came back.
    Return {
        /// Who, and where.
        player: Player,
    },
}

/// The ledger's answer to an event.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Update {
    /// The records that have changed, each in full.
    pub changed: Records,
    /// What to do, in this order.
    pub actions: Vec<Action>,
    /// More changes than fit one reply are due.
    pub has_more: bool,
    /// There may be a wipe or a lost side to tell of.
    pub needs_census: bool,
    /// What the event amounted to. The shim has no use for it.
    #[serde(skip)]
    pub history: Vec<Entry>,
}
