//! A soul from the death to the return, over any number of reconnects.

use serde::Deserialize;

use super::{Action, Entry, Ledger, Player, PoolName, Soul, shields::ShieldOrders};
use crate::{
    settings::Side,
    soul::Phase,
    units::{MachineId, NetId, Uid},
};

/// A player's death, as the server sees it.
#[derive(Clone, Debug, Deserialize)]
pub struct Death {
    /// Who died.
    pub player: Player,
    /// Their body.
    pub body: NetId,
    /// Their machine.
    pub machine: MachineId,
    /// Their side.
    pub side: Side,
    /// Their group.
    pub group: NetId,
    /// The lives that they draw on.
    pub pool: PoolName,
    /// The killer's name or class, or another cause, in the words of their machine.
    pub cause: String,
}

impl Ledger {
    /// A soul that the player still has is replaced: they died again before they were back.
    pub(super) fn die(&mut self, death: Death) {
        let Death {
            player,
            body,
            machine,
            side,
            group,
            pool,
            cause,
        } = death;
        let earlier = self.edit(&player.uid).soul.take();
        let restored = earlier.as_ref().filter(|soul| soul.is_restored);
        let notices = &mut self.records.notices;
        notices.deaths = notices.deaths.saturating_add(1);
        let soul = Soul {
            body,
            phase: Phase::Wake,
            is_shielded: restored.is_some_and(|soul| soul.is_shielded),
            number: earlier.as_ref().map_or(notices.deaths, |soul| soul.number),
            is_gone: !self.has_free_life(&pool.id),
            is_away: false,
            is_restored: false,
            machine,
            name: player.name.clone(),
            position: player.position,
            side,
            group,
            pool,
            orders: ShieldOrders::default(),
        };
        if soul.is_gone && !earlier.as_ref().is_some_and(|soul| soul.is_gone) {
            self.update.actions.push(Action::OutOfLives { machine });
        }
        self.edit(&player.uid).soul = Some(soul);
        if restored.is_none() {
            self.update.history.push(Entry::Death { player, cause });
        }
    }

    pub(super) fn progress(&mut self, player: &Player, phase: Phase, is_shielded: bool) {
        // Phases only go forward, so a report that comes twice or late changes nothing.
        if self
            .soul(&player.uid)
            .is_some_and(|soul| phase > soul.phase)
        {
            self.edit_soul(&player.uid, |soul| soul.phase = phase);
        }
        if is_shielded {
            self.grant_shield(player);
        }
    }

    pub(super) fn come_back(&mut self, player: Player) {
        if self.soul(&player.uid).is_none() {
            return;
        }
        // With the soul goes its reservation. One that had none cannot take another's.
        if let Some(soul) = self.edit(&player.uid).soul.take() {
            self.add_lives(soul.pool, -1);
        }
        self.update.history.push(Entry::Return { player });
    }

    /// An absent player reserves no life, since they may never come back.
    pub(super) fn leave(&mut self, machine: MachineId, empty_shields: u32) {
        let Some(uid) = self.soul_on(machine) else {
            return;
        };
        self.refund_unconfirmed(&uid, empty_shields);
        if self.settings.remember_dead || self.settings.lives.is_some() {
            self.edit_soul(&uid, |soul| soul.is_away = true);
        } else {
            self.edit(&uid).soul = None;
        }
    }

    pub(super) fn join(&mut self, player: Player, machine: MachineId, pool: PoolName) {
        self.inherit_pool(&pool);
        let Some(mut soul) = self.soul(&player.uid).filter(|soul| soul.is_away).cloned() else {
            return;
        };
        let was_gone = soul.is_gone;
        soul.is_gone = !self.has_free_life(&pool.id);
        let is_newly_gone = soul.is_gone && !was_gone;
        self.edit(&player.uid).soul = Some(Soul {
            phase: Phase::Wake,
            is_away: false,
            is_restored: true,
            machine,
            pool,
            orders: ShieldOrders::default(),
            ..soul
        });
        if !self.settings.remember_dead {
            // They are alive again, so joining was their way back.
            return self.come_back(player);
        }
        self.update.actions.push(Action::Restore {
            machine,
            uid: player.uid,
        });
        if is_newly_gone {
            self.update.actions.push(Action::OutOfLives { machine });
        }
    }

    fn soul_on(&self, machine: MachineId) -> Option<Uid> {
        let (uid, _) = self
            .records
            .souls()
            .find(|(_, soul)| soul.machine == machine)?;
        Some(uid.clone())
    }
}
