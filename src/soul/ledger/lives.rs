//! Who may come back.
//!
//! Lives are kept in pools: one for each player, group or side, as the shim names them by
//! `livesScope`. A death reserves a life, and the return spends it.

use serde::{Deserialize, Serialize};

use super::Ledger;
use crate::soul::Phase;

/// So that the changed records fit one reply.
const MOST_GIVEN_AT_ONCE: usize = 6;

/// A player's UID, a group's network id or a side, with the scope in front.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(transparent)]
pub struct PoolId(#[serde(deserialize_with = "crate::units::short_text")] pub String);

/// How the shim refers to a pool.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct PoolName {
    /// Its key.
    pub id: PoolId,
    /// A group's side and callsign; empty for other pools.
    #[serde(deserialize_with = "crate::units::short_text")]
    pub callsign: String,
}

/// A stock of lives that has been drawn on or added to.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Pool {
    /// How many more it holds than `lives`, so that a change of that setting reaches every pool.
    pub balance: i32,
    callsign: String,
}

impl Ledger {
    /// The lives in a pool, reserved ones included; `None` with no limit.
    pub fn lives_left(&self, pool: &PoolId) -> Option<u32> {
        let balance = self.records.pools.get(pool).map_or(0, |pool| pool.balance);
        Some(self.settings.lives?.saturating_add_signed(balance))
    }

    fn reserved(&self, pool: &PoolId) -> u32 {
        let souls = self.records.souls();
        souls
            .filter(|(_, soul)| !soul.is_gone && soul.pool.id == *pool)
            .count() as u32
    }

    pub(super) fn has_free_life(&self, pool: &PoolId) -> bool {
        self.lives_left(pool)
            .is_none_or(|left| left > self.reserved(pool))
    }

    /// A life that is reserved cannot be taken, since a shield may have been paid for it.
    pub(super) fn add_lives(&mut self, pool: PoolName, count: i32) {
        let (Some(lives), Some(left)) = (self.settings.lives, self.lives_left(&pool.id)) else {
            return;
        };
        let wanted = left
            .saturating_add_signed(count)
            .max(self.reserved(&pool.id).min(left));
        let balance = i32::try_from(i64::from(wanted) - i64::from(lives)).unwrap_or(i32::MAX);
        self.set_pool(
            pool.id,
            Pool {
                balance,
                callsign: pool.callsign,
            },
        );
    }

    /// Gives free lives to those who have none, the longest dead first.
    pub(super) fn hand_out_lives(&mut self) {
        let gone = self.records.souls().filter(|(_, soul)| soul.is_gone);
        let mut gone: Vec<_> = gone
            .map(|(uid, soul)| (soul.number, uid.clone(), soul.pool.id.clone()))
            .collect();
        gone.sort();
        let mut given = 0;
        for (_, uid, pool) in gone {
            if !self.has_free_life(&pool) {
                continue;
            } else if given == MOST_GIVEN_AT_ONCE {
                self.update.has_more = true;
                return;
            }
            given += 1;
            self.edit_soul(&uid, |soul| {
                (soul.is_gone, soul.phase) = (false, Phase::Wake)
            });
        }
    }

    /// The game deletes a group when its last player quits, and makes it anew under another id.
    pub(super) fn inherit_pool(&mut self, heir: &PoolName) {
        if heir.callsign.is_empty() || self.records.pools.contains_key(&heir.id) {
            return;
        }
        let mut pools = self.records.pools.iter();
        if let Some((id, pool)) = pools.find(|(_, pool)| pool.callsign == heir.callsign) {
            let (id, pool) = (id.clone(), pool.clone());
            self.set_pool(
                id,
                Pool {
                    callsign: String::new(),
                    ..pool
                },
            );
            self.set_pool(heir.id.clone(), pool);
        }
    }

    fn set_pool(&mut self, id: PoolId, pool: Pool) {
        self.update.changed.pools.insert(id.clone(), pool.clone());
        self.records.pools.insert(id, pool);
    }
}
