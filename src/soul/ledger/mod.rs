//! The server's account of souls and shields, by player UID.
//!
//! The shim feeds it one [`Event`] at a time, after checking the event against the game. Each
//! [`Update`] holds the changed records, which the shim keeps. After a failed call the shim opens
//! the ledger again from those records and repeats the event, so every event counts exactly once.

mod events;
mod records;
mod shields;

pub use events::{Action, Entry, Event, Player, Update};
pub use records::{Account, Records, Soul};
pub use shields::{Answer, Confirmation, Helper, Outcome, ShieldRequest};

use super::Phase;
use crate::{
    Refusal, RunsFor, System, Warnings,
    settings::SoulSettings,
    units::{MachineId, NetId, Uid},
};

/// Knows who is dead, and who paid for which shield.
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
        match event {
            Event::Died {
                player,
                body,
                machine,
                cause,
            } => self.die(player, body, machine, cause),
            Event::Progressed {
                player,
                phase,
                is_shielded,
            } => self.progress(&player, phase, is_shielded),
            Event::Returned { player } => self.come_back(player),
            Event::Left { uid, empty_shields } => self.leave(&uid, empty_shields),
            Event::ShieldGranted { player } => self.grant_shield(&player),
            Event::ShieldRequested(request) => self.request_shield(request),
            Event::ShieldConfirmed(confirmation) => self.confirm_shield(confirmation),
        }
        let mut update = std::mem::take(&mut self.update);
        for (uid, account) in &mut update.changed.accounts {
            account.clone_from(&self.records.accounts[uid]);
        }
        Ok(update)
    }

    fn die(&mut self, player: Player, body: NetId, machine: MachineId, cause: String) {
        self.edit(&player.uid).soul = Some(Soul::new(&player, body, machine));
        self.update.history.push(Entry::Death { player, cause });
    }

    fn progress(&mut self, player: &Player, phase: Phase, is_shielded: bool) {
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

    fn come_back(&mut self, player: Player) {
        if self.soul(&player.uid).is_some() {
            self.edit(&player.uid).soul = None;
            self.update.history.push(Entry::Return { player });
        }
    }

    fn leave(&mut self, uid: &Uid, empty_shields: u32) {
        if self.soul(uid).is_some() {
            self.refund_unconfirmed(uid, empty_shields);
            self.edit(uid).soul = None;
        }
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
