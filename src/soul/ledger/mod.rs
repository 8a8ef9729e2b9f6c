//! The server's account of souls, shields and lives, by player UID.
//!
//! The shim feeds it one [`Event`] at a time, after checking the event against the game. Each
//! [`Update`] holds the changed records, which the shim keeps. After a failed call the shim opens
//! the ledger again from those records and repeats the event, so every event counts exactly once.

mod events;
mod lives;
mod records;
mod shields;
mod souls;
mod wipes;

pub use events::{Action, Entry, Event, Player, Update};
pub use lives::{Pool, PoolId, PoolName};
pub use records::{Account, Notices, Records, Soul};
pub use shields::{Answer, Confirmation, Helper, Outcome, ShieldRequest};
pub use souls::Death;
pub use wipes::Survivor;

use crate::{Refusal, RunsFor, System, Warnings, settings::SoulSettings, units::Uid};

/// Knows who is dead, who paid for which shield, and who may come back.
#[derive(Debug)]
pub struct Ledger {
    settings: SoulSettings,
    records: Records,
    /// What the event under way has brought about so far.
    update: Update,
}

impl System for Ledger {
    const RUNS_FOR: RunsFor = RunsFor::Server;
    type Settings = SoulSettings;
    type Mirror = Records;

    fn open(settings: SoulSettings, _: u64, records: Records) -> Self {
        Self {
            settings,
            records,
            update: Update::default(),
        }
    }

    fn configure(&mut self, settings: SoulSettings) {
        self.settings = settings;
    }
}

impl Ledger {
    /// Books one event, and says what has changed and what the shim is to do.
    pub fn book(&mut self, event: Event, _: &mut Warnings) -> Result<Update, Refusal> {
        let is_census = matches!(event, Event::Census { .. });
        match event {
            Event::Died(death) => self.die(death),
            Event::Progressed {
                player,
                phase,
                is_shielded,
                is_wiped,
            } => {
                self.progress(&player, phase, is_shielded);
                if is_wiped {
                    self.claim_wipe(&player.uid);
                }
            }
            Event::Returned { player } => self.come_back(player),
            Event::Left {
                machine,
                empty_shields,
            } => self.leave(machine, empty_shields),
            Event::Joined {
                player,
                machine,
                pool,
            } => self.join(player, machine, pool),
            Event::ShieldGranted { player } => self.grant_shield(&player),
            Event::ShieldRequested(request) => self.request_shield(request),
            Event::ShieldConfirmed(confirmation) => self.confirm_shield(confirmation),
            Event::LivesAdded { pool, count } => self.add_lives(pool, count),
            Event::Census { survivors } => self.take_census(&survivors),
            Event::Resumed {} => {}
        }
        self.hand_out_lives();
        self.update.needs_census = !is_census && self.needs_census();

        let mut update = std::mem::take(&mut self.update);
        for (uid, account) in &mut update.changed.accounts {
            account.clone_from(&self.records.accounts[uid]);
        }
        update.changed.notices.clone_from(&self.records.notices);
        Ok(update)
    }

    fn soul(&self, uid: &Uid) -> Option<&Soul> {
        self.records.accounts.get(uid)?.soul.as_ref()
    }

    /// The only way to change an account, so that the shim hears of every change.
    fn edit(&mut self, uid: &Uid) -> &mut Account {
        self.update.changed.accounts.entry(uid.clone()).or_default();
        self.records.accounts.entry(uid.clone()).or_default()
    }

    fn edit_soul(&mut self, uid: &Uid, change: impl FnOnce(&mut Soul)) {
        if let Some(soul) = &mut self.edit(uid).soul {
            change(soul);
        }
    }
}
